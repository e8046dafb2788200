// Prints a student's summary sheet, and nothing else of the page.

export function printSheet() {
  const page = document.documentElement.classList;
  page.add("cl-printing");
  addEventListener("afterprint", () => page.remove("cl-printing"), { once: true });
  print();
}

// Runs before the first paint of every page.
{
  try {
    if (localStorage.getItem("cards-lesson.lang") === "es") {
      document.documentElement.dataset.clLang = "es";
      document.documentElement.lang = "es";
    }
  } catch {
    // A browser that refuses storage gets English.
  }

  // A cookie holds the token from here on, and a projector would show the address bar.
  const address = new URL(location.href);
  if (address.searchParams.has("token")) {
    address.searchParams.delete("token");
    history.replaceState(null, "", address);
  }

  // A page that Back restores from memory has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

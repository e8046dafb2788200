// A tap on a Spanish word, in the prose or in a widget, shows its meaning.

export function offerMeanings() {
  if (document.getElementById("cl-meaning")) return;
  const bubble = document.body.appendChild(document.createElement("div"));
  bubble.id = "cl-meaning";
  bubble.lang = "en";
  bubble.setAttribute("aria-live", "polite");
  let word = null;

  function hide() {
    word = null;
    bubble.replaceChildren();
  }

  // The bubble follows its word, because the tap itself may scroll the page: JupyterLab does.
  function follow() {
    const box = word?.getClientRects()[0];
    if (!box) return hide();
    const { left, width, top, bottom } = box;
    const widest = document.documentElement.clientWidth - bubble.offsetWidth - 8;
    bubble.style.left = `${Math.max(8, Math.min(widest, left + (width - bubble.offsetWidth) / 2))}px`;
    bubble.style.top = `${top > bubble.offsetHeight + 12 ? top - bubble.offsetHeight - 6 : bottom + 6}px`;
  }

  document.addEventListener("click", (event) => {
    word = event.target.closest?.(".cl-word");
    if (word) bubble.textContent = word.title;
    follow();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide(), true);
  document.addEventListener("scroll", () => word && follow(), true);
}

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

  // An activity has too many Spanish words for each to be a stop of Tab, so "?" goes through them.
  function showNext(widget) {
    const words = [...widget.querySelectorAll(".cl-word")];
    word = words[words.indexOf(word) + 1];
    if (word) bubble.textContent = `${word.textContent}: ${word.title}`;
    word?.scrollIntoView({ block: "nearest" });
    follow();
  }

  function pressed({ key, target }) {
    const widget = target.closest?.(".cl-widget");
    if (key === "Escape") hide();
    else if (key === "?" && widget && !target.matches("input, textarea")) showNext(widget);
  }

  document.addEventListener("click", (event) => {
    word = event.target instanceof Element ? event.target.closest(".cl-word") : null;
    if (word) bubble.textContent = word.title;
    follow();
  });
  document.addEventListener("keydown", pressed, true);
  document.addEventListener("scroll", () => word && follow(), true);
}

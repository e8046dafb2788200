// Python sends a view in both languages. This lends each Spanish text the English of its twin.
import { h, local } from "./dom.js";
import { sentence } from "./text.js";

const WORDED = { Text: "text", Feedback: "text", Button: "text", TextBox: "label" };

// A card is read out differently in each language, but looks the same.
const written = (spans = []) => spans.map((span) => span.text).join("");

// Gives what the view has: any English at all, and a text that is `taught`, whose English shows unasked.
export function lendEnglish(spanish, english, found = { any: false, taught: false }) {
  if (spanish?.type === "Saved" && spanish.state !== "failed") return found;
  const field = WORDED[spanish?.type];
  if (field && spanish[field] && written(spanish[field]) !== written(english[field])) {
    // An English label may be "Baja · lay down".
    const [first, second, ...rest] = english[field];
    const twice = first?.es && second?.text.startsWith(" · ");
    spanish.english = twice ? [{ ...second, text: second.text.slice(3) }, ...rest] : english[field];
    found.any = true;
  }
  found.taught ||= Boolean(spanish?.taught);
  for (const part of ["blocks", "result", "menu"])
    for (const [place, inner] of (spanish?.[part] ?? []).entries())
      lendEnglish(inner, english[part][place], found);
  return found;
}

export const underneath = (block, page) =>
  page.english &&
  block.english &&
  h("span", { key: "english", class: "cl-english", lang: "en" }, sentence(block.english));

export const englishButton = (shown) =>
  h(
    "button",
    {
      key: "english",
      type: "button",
      class: "cl-in-english",
      lang: "en",
      ...local("english"),
      "aria-pressed": String(shown),
    },
    "English",
  );

// The characters' faces, and what goes with a win.
import { h } from "./dom.js";
import { shape } from "./pictures.js";
import { plain, symbol } from "./text.js";

const CAST = ["lobo", "tito", "abuela"];
const COATS = ["#4f9a8c", "#a86fb0", "#b58a4a", "#5d8fd1", "#c96f7b", "#7f9a4f"];
const PIECES = 28;

// Anyone who is not in the cast has the stranger's face, in a coat that goes with their name.
export function portrait(name, mood = "glad") {
  const face = CAST.find((each) => each === name.toLowerCase()) ?? "stranger";
  const color = COATS[[...name].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COATS.length];
  const parts = [face, mood].map(shape);
  return h("svg", { class: "cl-portrait", color, "aria-hidden": "true" }, parts);
}

export const drawStars = ({ count, label }) =>
  h(
    "span",
    { class: "cl-stars", role: "img", "aria-label": plain(label) },
    [1, 2, 3].map((place) => symbol("prize", place <= count ? "cl-star cl-won" : "cl-star")),
  );

export const drawConfetti = ({ key }) =>
  h(
    "div",
    { key: `confetti ${key}`, class: "cl-confetti", "aria-hidden": "true" },
    Array.from({ length: PIECES }, (_, n) =>
      h("i", { style: `--x:${(n * 37) % 100}%;--n:${n};--lag:${(n * 7) % 10}` }),
    ),
  );

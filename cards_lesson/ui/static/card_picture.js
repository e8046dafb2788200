// A card is one image, cut from the page's sprite. Drawn in place it would be a hundred elements, and a full
// table would take a tenth of a second to restyle.
import { h } from "./dom.js";

const addresses = new Map();

function withParts(id, found = new Map()) {
  const part = document.getElementById(id);
  if (found.has(id)) return found;
  found.set(id, new XMLSerializer().serializeToString(part));
  for (const use of part.querySelectorAll("use")) withParts(use.getAttribute("href").slice(1), found);
  return found;
}

export function cardPicture(name, style) {
  if (!addresses.has(name)) {
    const parts = [...withParts(`cl-${name}`).values()].join("");
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140"><defs>${parts}</defs><use href="#cl-${name}"/></svg>`;
    addresses.set(name, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return h("img", { class: style, src: addresses.get(name), alt: "", draggable: "false" });
}

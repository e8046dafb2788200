// Sentences arrive as spans and become text nodes, never markup.

import { h } from "./dom.js";
import { glossed } from "./glossary.js";
import { shape } from "./pictures.js";

export function symbol(name, style) {
  return h("svg", { class: style, "aria-hidden": "true" }, shape(name));
}

export function plain(spans = []) {
  return spans.map((span) => span.spoken ?? span.text).join("");
}

function chip({ text, spoken }) {
  const suit = text.slice(-1);
  const attributes = {
    class: `cl-chip ${"♥♦".includes(suit) ? "cl-red" : ""}`,
    role: "img",
    "aria-label": spoken,
  };
  return h("span", attributes, text.slice(0, -1), symbol(suit, "cl-suit"));
}

// With `meanings` true, a span that brings its own has it on a tap. With "es", so has every word of the glossary.
export function sentence(spans = [], meanings = /** @type {boolean | string} */ (false)) {
  return spans.map((span) => {
    const spanish = { class: "cl-es", lang: "es", translate: "no" };
    const word = ({ text, meaning }) =>
      meaning ? h("span", { class: "cl-word", title: meaning }, text) : text;
    let node = span.spoken ? chip(span) : span.text;
    if (span.en) node = h("span", { lang: "en" }, node);
    else if (meanings && span.meaning)
      node = h("span", { ...spanish, class: "cl-es cl-word", title: span.meaning }, node);
    else if (meanings === "es" && !span.spoken) node = glossed(span.text).map(word);
    else if (span.es) node = h("span", spanish, node);
    return span.bold ? h("b", {}, node) : node;
  });
}

// Whether the words of a text give their meanings.
export const meaningsOf = (block, page) => !page.linked && (page.lang === "es" ? !block.plain && "es" : true);

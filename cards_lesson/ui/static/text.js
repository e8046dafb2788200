// Sentences arrive as spans and become text nodes, never markup.

import { h } from "./dom.js";

export function symbol(name, style) {
  return h("svg", { class: style, "aria-hidden": "true" }, h("use", { href: `#cl-${name}` }));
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

export function sentence(spans = [], glossed = false) {
  return spans.map((span) => {
    let node = span.spoken ? chip(span) : span.text;
    const spanish = { class: "cl-es", lang: "es", translate: "no" };
    if (glossed && span.meaning)
      node = h("span", { ...spanish, class: "cl-es cl-word", title: span.meaning }, node);
    else if (span.es) node = h("span", spanish, node);
    return span.bold ? h("b", {}, node) : node;
  });
}

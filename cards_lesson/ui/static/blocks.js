// One function for each block of activities/view.py.

import { h } from "./dom.js";
import { drawEntry } from "./entry.js";
import { badge, drawFelt } from "./felt.js";
import { drawScores } from "./scores.js";
import { drawReadAloud, drawSpeech } from "./speech.js";
import { plain, sentence } from "./text.js";

function classes(style = "") {
  return style
    .split(" ")
    .filter(Boolean)
    .map((name) => `cl-${name}`)
    .join(" ");
}

const BLOCKS = {
  Felt: drawFelt,

  Box: (box, page) =>
    h("div", { key: box.style.split(" ")[0], class: classes(box.style) }, drawBlocks(box.blocks, page)),

  Text: ({ text, style, key }, page) =>
    style === "title"
      ? h("h2", { class: "cl-title", tabindex: -1, "data-key": key }, sentence(text, !page.linked))
      : h("p", { class: classes(style ?? "text") }, sentence(text, !page.linked)),

  // A button that is off stays focusable, so the keyboard does not lose its place.
  Button: (button, page) =>
    h(
      "button",
      {
        key: `${button.do} ${button.value ?? ""}`,
        type: "button",
        class: classes(`button ${button.style ?? ""}`),
        "data-do": button.do,
        "data-value": button.value,
        "data-mark": button.mark,
        "data-focus": button.focus,
        "data-repeats": button.repeats,
        "aria-pressed": (button.do === "sort" ? Number(button.value) === page.order : button.on)?.toString(),
        "aria-disabled": button.off && "true",
        "aria-description": page.words[button.mark],
      },
      badge(button.mark),
      h("span", {}, sentence(button.text)),
    ),

  Entry: drawEntry,

  Scores: drawScores,

  Speech: drawSpeech,

  ReadAloud: drawReadAloud,

  Address: () => null,
  Drafts: () => null,

  Download: ({ text, key }) =>
    h(
      "button",
      { key: `download ${key}`, type: "button", class: "cl-button", "data-download": key },
      sentence(text),
    ),

  Drop: ({ text, do: action, several }) =>
    h(
      "label",
      { key: `drop ${action}`, class: "cl-drop" },
      h("span", {}, sentence(text)),
      h("input", { type: "file", multiple: several, "data-files": action }),
    ),

  Copy: ({ text, content }, page) =>
    h(
      "button",
      { key: "copy", type: "button", class: "cl-button cl-primary", "data-copy": plain(content) },
      page.copied === plain(content) ? `✓ ${page.words.copied}` : sentence(text),
    ),

  Progress: ({ steps, label }) =>
    h(
      "div",
      { key: "progress", class: "cl-progress", role: "img", "aria-label": plain(label) },
      steps.map((step) => h("span", { "data-step": step })),
    ),

  // A remark arrives as one new paragraph, to be announced once and whole. A change of language makes a new
  // region instead, which is not announced, or every widget of the page would speak at once.
  Feedback: ({ text, tone }, { lang, tries }) =>
    h(
      "div",
      { key: `feedback ${lang}`, class: "cl-feedback", role: "status", "data-tone": tone },
      text && h("p", { key: `${tries} ${plain(text)}` }, sentence(text, true)),
    ),

  Link: (link, page) =>
    h(
      "a",
      { class: classes(`link ${link.style ?? ""}`), href: page.address(link.to) },
      drawBlocks(link.blocks, { ...page, linked: true }),
    ),

  Picture: ({ svg, label }) =>
    h(
      "figure",
      { class: "cl-picture" },
      h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" }),
      h("figcaption", {}, sentence(label)),
    ),

  Grid: ({ header, rows }, page) => {
    const cell = (content) => (content.type ? BLOCKS[content.type](content, page) : sentence(content));
    const row = ([first, ...rest]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, cell(first)),
        rest.map((content) => h("td", {}, cell(content))),
      );
    const head = h(
      "tr",
      {},
      header.map((content) => h("th", { scope: "col" }, cell(content))),
    );
    return h("table", { class: "cl-grid" }, h("thead", {}, head), h("tbody", {}, rows.map(row)));
  },

  Scenes: ({ scenes }, page) => BLOCKS.Box(scenes[page.scene], page),

  Timer: () => null,

  LanguageSwitch: (_, page) =>
    h(
      "div",
      { class: "cl-switch" },
      Object.entries({ en: "English", es: "Español" }).map(([lang, name]) =>
        h(
          "button",
          {
            type: "button",
            lang,
            translate: "no",
            "data-lang": lang,
            "aria-pressed": String(lang === page.lang),
          },
          name,
        ),
      ),
    ),
};

export function drawBlocks(blocks, page) {
  return (blocks ?? []).filter(Boolean).map((block) => BLOCKS[block.type](block, page));
}

export function findBlock(block, test) {
  if (!block || test(block)) return block;
  for (const inner of block.blocks ?? block.rows?.flat() ?? []) {
    const found = findBlock(inner, test);
    if (found) return found;
  }
}

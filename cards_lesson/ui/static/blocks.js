// One function for each block of ui/blocks.py.
import { h, local } from "./dom.js";
import { badge, drawFelt } from "./felt.js";
import { drawScores } from "./scores.js";
import { drawReadAloud, drawSpeech } from "./speech.js";
import { plain, sentence } from "./text.js";
import { drawTextBox } from "./text_box.js";

const classes = (...names) =>
  names
    .filter(Boolean)
    .map((name) => `cl-${name.toLowerCase()}`)
    .join(" ");

function group({ type, look, tone, blocks }, page, attributes = {}, tag = "div") {
  const own = { key: `${type} ${look}`, class: classes(type, look), "data-tone": tone };
  return h(tag, { ...own, ...attributes }, drawBlocks(blocks, page));
}

const BLOCKS = {
  Felt: drawFelt,

  Panel: group,
  Stack: group,
  Inline: group,
  Head: group,
  Tiles: group,
  Notice: group,
  Buttons: group,
  Choices: group,
  Tabs: group,
  Setting: group,
  Projector: group,
  Columns: ({ blocks: [main, side] }, page) =>
    h(
      "div",
      { key: "columns", class: "cl-columns" },
      group({ ...main, look: "main" }, page),
      group({ ...side, look: "side" }, page),
    ),
  Seat: (seat, page) => group(seat, page, { "data-to-move": seat.to_move, "data-team": seat.team }),
  Saved: (saved, page) => group(saved, page, { "data-state": saved.state }),
  Phases: ({ names, states }) =>
    h(
      "div",
      { key: "phases", class: "cl-phases" },
      names.map((name, place) => h("p", { "data-state": states[place] }, sentence(name))),
    ),
  Text: ({ text, style, key }, page) =>
    style === "title"
      ? h("h2", { class: "cl-title", tabindex: -1, "data-key": key }, sentence(text, !page.linked))
      : h("p", { class: classes(style ?? "text") }, sentence(text, !page.linked)),

  // A button that is off stays focusable, so the keyboard does not lose its place.
  Button: (button, page) =>
    h(
      "button",
      {
        key: `${button.do.name} ${button.do.value ?? button.value}`,
        type: "button",
        class: classes("button", button.style),
        "data-do": button.do.name,
        "data-value": button.do.value || button.value,
        "data-local": button.do.local,
        "data-mark": button.mark,
        "data-focus": button.focus,
        "data-repeats": button.repeats,
        "aria-pressed": (button.do.local && button.do.name === "sort"
          ? button.value === page.order
          : button.on
        )?.toString(),
        "aria-disabled": button.off && "true",
        "aria-description": page.words[button.mark],
      },
      badge(button.mark),
      h("span", {}, sentence(button.text)),
    ),

  TextBox: drawTextBox,

  Scores: drawScores,

  Speech: drawSpeech,

  ReadAloud: drawReadAloud,

  Signal: () => null,

  Download: ({ text, key }) =>
    h(
      "button",
      { key: `download ${key}`, type: "button", class: "cl-button", ...local("download", key) },
      sentence(text),
    ),

  Drop: ({ text, do: action, several }) =>
    h(
      "label",
      { key: `drop ${action.name}`, class: "cl-drop" },
      h("span", {}, sentence(text)),
      h("input", { type: "file", multiple: several, "data-files": action.name }),
    ),

  Copy: ({ text, key }, page) =>
    h(
      "button",
      { key: "copy", type: "button", class: "cl-button cl-primary", ...local("copy", key) },
      page.copied === key ? `✓ ${page.words.copied}` : sentence(text),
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

  Link: (link, page) => group(link, { ...page, linked: true }, { href: page.address(link.to) }, "a"),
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

  Scenes: ({ blocks }, page) => group(blocks[page.scene], page),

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
            ...local("language", lang),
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

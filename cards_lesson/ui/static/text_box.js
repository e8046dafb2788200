// A box to type in, with its accent buttons and word tiles.

import { h } from "./dom.js";
import { underneath } from "./english.js";
import { plain, sentence } from "./text.js";

const LETTERS = [..."áéíóúñ¿¡"];

export function drawTextBox(entry, page) {
  const field = {
    key: entry.key,
    name: entry.id,
    lang: entry.spanish && "es",
    readonly: entry.off,
    placeholder: entry.placeholder && plain(entry.placeholder),
    maxlength: entry.most ?? 1000,
    "data-draft": entry.draft,
    "data-leads": entry.leads,
    "data-enter": entry.do?.name,
    "data-value": entry.do?.value || undefined,
    autocomplete: "off",
  };
  const unaided = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const line = {
    type: "text",
    value: entry.value,
    inputmode: entry.numeric && "numeric",
  };
  const box = entry.long
    ? h("textarea", { ...field, rows: 2 }, entry.value)
    : h("input", { ...field, ...unaided, ...line });
  const key = (data, text, label) =>
    h(
      "button",
      {
        key: text,
        type: "button",
        lang: label ? page.lang : "es",
        translate: "no",
        "aria-label": label,
        ...data,
      },
      text,
    );
  const tiles = (entry.tiles ?? []).map((word) => key({ "data-tile": word }, word));
  const letters = entry.spanish ? LETTERS.map((letter) => key({ "data-letter": letter }, letter)) : [];
  return h(
    "div",
    { key: entry.id, class: tiles.length ? "cl-box" : "cl-box cl-typed" },
    h(
      "label",
      { class: entry.numeric ? "cl-entry cl-numeric" : "cl-entry" },
      h("span", {}, sentence(entry.label), underneath(entry, page)),
      box,
    ),
    !entry.off && letters.length > 0 && h("div", { key: "letters", class: "cl-keys cl-letters" }, letters),
    !entry.off &&
      tiles.length > 0 &&
      h("div", { key: "tiles", class: "cl-keys" }, tiles, key({ "data-erase": true }, "⌫", page.words.erase)),
  );
}

// Gives whether the button was one that types. A tile leaves the focus alone, so a phone's keyboard stays shut.
export function typeFrom(button) {
  const box = button.closest(".cl-box")?.querySelector("input, textarea");
  if (!box) return false;
  const { letter, tile } = button.dataset;
  if (letter) {
    box.setRangeText(letter, box.selectionStart, box.selectionEnd, "end");
    box.focus();
  } else if (tile) {
    box.value = box.value.trim() ? `${box.value.trim()} ${tile}` : tile[0].toUpperCase() + tile.slice(1);
  } else {
    box.value = box.value.replace(/\s*\S+\s*$/, "");
  }
  if (!letter) box.scrollLeft = box.scrollWidth;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

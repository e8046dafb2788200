// The frame around a game, the other players' seats, and a move's button.

import { portrait } from "./cast.js";
import { h, local } from "./dom.js";
import { underneath } from "./english.js";
import { cardPicture } from "./pictures.js";
import { iconButton } from "./speech.js";
import { sentence } from "./text.js";

const MOST_BACKS = 10;

// The other cells are put away behind a game that fills the screen, so that the keyboard cannot reach them.
export function fillPage(root, full) {
  root.toggleAttribute("data-full", full);
  root.closest("#cl-cells > *")?.toggleAttribute("data-filling", full);
}

export function drawArena({ heading, menu, blocks }, page, drawBlocks) {
  const { words } = page;
  const size = page.full ? "close" : "fill";
  const opener = { ...local("menu"), "aria-expanded": String(page.menu) };
  return h(
    "div",
    { key: "arena", class: "cl-arena" },
    h(
      "div",
      { key: "head", class: "cl-head" },
      page.mayFill && iconButton(size, words[size], { ...local("fill"), key: "size" }),
      h("p", {}, sentence(heading)),
      iconButton("menu", words.menu, opener),
    ),
    page.menu && h("div", { key: "menu", class: "cl-menu" }, drawBlocks(menu, page)),
    drawBlocks(blocks, page),
  );
}

export function drawSeat(seat, page, drawBlocks) {
  const backs = Array.from({ length: Math.min(seat.held, MOST_BACKS) }, () => cardPicture("back", "cl-back"));
  const facts = {
    "data-seat": seat.number,
    "data-held": seat.held,
    "data-to-move": seat.to_move,
    "data-team": seat.team,
  };
  return h(
    "div",
    { key: seat.number, class: "cl-seat", ...facts },
    portrait(seat.face || String(seat.number), seat.mood),
    h("span", { class: "cl-backs", style: `--backs:${backs.length}` }, backs),
    drawBlocks(seat.blocks, page),
  );
}

const twoLines = (spanish, english) => [
  h("span", { lang: "es", translate: "no" }, spanish),
  english && h("span", { class: "cl-english", lang: "en" }, english),
];

// What a button reads, given the cards that are picked. Nothing, if it is not for those.
export function wordsOn(button, page) {
  const about = (cards) => button.sayings?.find(([its]) => its === cards);
  const own = page.cards.length > 0 && about(page.cards.join(" "));
  if (!own && button.picks && !button.picks.includes(page.cards.length)) return undefined;
  const saying = own || (page.cards.length > 0 && about(""));
  if (saying) return twoLines(saying[1], (page.lang === "en" || page.english) && saying[2]);
  const [first, dot, english] = button.text;
  if (first?.es && dot?.text === " · " && english) return twoLines(first.text, english.text);
  return [sentence(button.text), underneath(button, page)];
}

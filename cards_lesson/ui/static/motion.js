// Cards move from where they were to where the new view has them. A card that changes piles travels as a
// copy above the page, since its pile may scroll and would clip it.
import { effect, isCalm } from "./effects.js";

const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const DEAL_EVERY_MS = 55;
const ANSWER_WITHIN_MS = 3000;
const CARDS = ".cl-arena > .cl-felt .cl-card:not(.cl-empty)";

const boxOf = (element) => element?.getBoundingClientRect();
const middle = (box) => [box.left + box.width / 2, box.top + box.height / 2];

function between(home, there, width = there.width) {
  const [[x, y], [toX, toY]] = [middle(home), middle(there)];
  return `translate(${toX - x}px, ${toY - y}px) scale(${width / home.width})`;
}

function copyOf(card, { left, top, width, height }) {
  const copy = document.createElement("div");
  copy.className = "cl-flying";
  copy.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  copy.append(card.querySelector(".cl-face").cloneNode(true));
  return document.body.appendChild(copy);
}

function arrive(card, home, from, delay = 0) {
  const copy = copyOf(card, home);
  const start = { transform: between(home, from, Math.min(from.width, 1.5 * home.width)), offset: 0 };
  copy.animate([start], { ...FLIGHT, delay, fill: "backwards" }).onfinish = () => copy.remove();
  card.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
}

function leave(card, home, to) {
  const copy = copyOf(card, home);
  const end = { transform: between(home, to, home.width / 2), opacity: 0.2 };
  copy.animate([end], { ...FLIGHT, duration: 1.5 * FLIGHT.duration }).onfinish = () => copy.remove();
}

// `last` is the Arena block that the page opened on, if any.
export function motion(root, last) {
  // The cards that a student has picked up or sent off, each with its copy, until Python answers.
  const lifted = new Map();
  let patience;

  const pile = (id) => root.querySelector(`.cl-arena .cl-pile[data-pile="${id}"]`);
  const top = (id) => pile(id)?.querySelector(".cl-card");
  const seat = (number) => root.querySelector(`[data-seat="${number}"] .cl-backs`);
  const isStock = (card) => card === top("mazo");

  function lift(card) {
    if (!lifted.has(card)) {
      const home = boxOf(card);
      const hidden = isStock(card) ? undefined : card.animate({ opacity: 0 }, { fill: "forwards" });
      lifted.set(card, { home, hidden, copy: copyOf(card, home) });
    }
    return lifted.get(card);
  }

  // Gives where each of them had got to.
  function putDown() {
    clearTimeout(patience);
    const places = new Map([...lifted].map(([card, { copy }]) => [card, boxOf(copy)]));
    for (const { copy, hidden } of lifted.values()) {
      copy.remove();
      hidden?.cancel();
    }
    lifted.clear();
    return places;
  }

  function comeBack() {
    for (const [card, from] of putDown()) if (!isCalm()) arrive(card, boxOf(card), from);
  }

  // `control` is a move's button, or a pile.
  function setOff(control) {
    const { do: action, value, toward } = control.dataset;
    const picked = [...root.querySelectorAll('.cl-arena [data-pile="hand"] [aria-pressed="true"]')];
    const source = { draw: "mazo", take: "pozo" }[action] ?? (action === "pile" && value);
    const drawing = source === "mazo" || (source === "pozo" && (action === "take" || !picked.length));
    const target = drawing ? pile("hand") : pile(source || toward) || (toward && pile("mazo")?.parentElement);
    if (isCalm() || !target) return;
    for (const card of drawing ? [top(source)] : picked) {
      if (!card?.querySelector(".cl-face")) continue;
      const { home, copy } = lift(card);
      copy.animate({ transform: between(home, boxOf(target), home.width) }, { ...FLIGHT, fill: "forwards" });
    }
    patience = setTimeout(comeBack, ANSWER_WITHIN_MS);
  }

  // Call this before Python's view is drawn, and what it gives afterwards, with the new Arena block.
  function follow() {
    const carried = putDown();
    const was = new Map(isCalm() ? [] : [...root.querySelectorAll(CARDS)].map((card) => [card, boxOf(card)]));
    const held = new Map([...root.querySelectorAll("[data-seat]")].map((each) => [each, each.dataset.held]));
    return (arena) => {
      const before = last;
      last = arena;
      if (!arena?.deal || isCalm() || !root.offsetHeight) return;
      const now = new Map([...root.querySelectorAll(CARDS)].map((card) => [card, boxOf(card)]));
      const stock = carried.get(top("mazo")) ?? now.get(top("mazo"));
      if (arena.deal !== before?.deal) {
        const hand = [...now].filter(([card]) => stock && pile("hand").contains(card)).slice(0, 10);
        for (const [place, [card, home]] of hand.entries()) arrive(card, home, stock, place * DEAL_EVERY_MS);
        return;
      }
      const moved = arena.turn !== before.turn;
      const mover = boxOf(seat(arena.mover ?? 0) ?? pile("hand"));
      const gone = [...was.keys()].filter((card) => !now.has(card));
      gone.sort((one, other) => Number(carried.has(other)) - Number(carried.has(one)));
      for (const [card, home] of now) {
        const twin = gone.findIndex((old) => old.dataset.card === card.dataset.card);
        const old = was.has(card) ? card : twin >= 0 && gone.splice(twin, 1)[0];
        const from = old && (carried.get(old) ?? was.get(old));
        if (isStock(card) || (from && Math.hypot(from.left - home.left, from.top - home.top) < 2)) continue;
        if (old === card && !carried.has(card))
          card.animate([{ transform: between(home, from), offset: 0 }], FLIGHT);
        else if (from && (moved || carried.has(old))) arrive(card, home, from);
        else if (moved && arena.played?.includes(card.dataset.card)) arrive(card, home, mover);
        else if (moved && stock && card.dataset.card && pile("hand").contains(card))
          arrive(card, home, stock);
      }
      if (!moved) return;
      effect("card");
      for (const card of arena.gathers ? gone : []) if (card.dataset.card) leave(card, was.get(card), mover);
      for (const [each, count] of held) {
        const drew = Number(each.dataset.held) > Number(count) && !arena.gathers;
        if (drew && top("mazo")?.firstChild) leave(top("mazo"), stock, boxOf(seat(each.dataset.seat)));
      }
    };
  }

  return { lift, setOff, comeBack, follow, stop: putDown };
}

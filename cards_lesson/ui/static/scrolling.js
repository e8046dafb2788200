// Brings into sight whatever an answer has put on the page.

import { isCalm } from "./effects.js";

const REMARK = ".cl-dock:has(.cl-feedback:not(:empty)), .cl-panel > .cl-feedback:not(:empty) ~ .cl-buttons";

function bringIntoSight(element, block) {
  element?.scrollIntoView({ block, behavior: isCalm() ? "instant" : "smooth" });
}

export function showQuestion(root) {
  bringIntoSight(root.querySelector(".cl-panel"), "nearest");
}

export function showRemark(root) {
  // In a step the remark is always in view, and may cover a story's latest line.
  if (root.closest("[data-stepping]"))
    return bringIntoSight([...root.querySelectorAll(".cl-bubble")].at(-1), "nearest");
  bringIntoSight(root.querySelector(REMARK), "nearest");
}

export function readOn(root) {
  // A lesson in steps takes this, and goes to the next.
  if (!root.dispatchEvent(new Event("cl-read-on", { bubbles: true, cancelable: true }))) return;
  root.lastChild.focus({ preventScroll: true });
  bringIntoSight(root.lastChild, "start");
}

// Brings into sight whatever an answer has put on the page.

const REMARK = ".cl-columns .cl-feedback[data-tone], .cl-panel > .cl-feedback:not(:empty) ~ .cl-buttons";

function bringIntoSight(element, block) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element?.scrollIntoView({ block, behavior: calm ? "instant" : "smooth" });
}

export function showQuestion(root) {
  bringIntoSight(root.querySelector(".cl-panel"), "nearest");
}

export function showRemark(root) {
  bringIntoSight(root.querySelector(REMARK), "nearest");
}

export function readOn(root) {
  root.lastChild.focus({ preventScroll: true });
  bringIntoSight(root.lastChild, "start");
}

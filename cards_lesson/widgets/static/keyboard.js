// Where the keyboard's focus goes.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function moveWithArrows(event) {
  const group = event.target.closest(".cl-felt, .cl-choices, .cl-tabs, .cl-keys");
  if (!group || !(event.key in STEPS)) return;
  const buttons = [...group.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target) + STEPS[event.key]) % buttons.length)?.focus();
  event.preventDefault();
}

// Call this before a redraw, and what it returns after. A widget that did not have the focus never takes it.
export function holdFocus(root) {
  const held = document.activeElement;
  if (!root.contains(held)) return () => {};
  const question = () => root.querySelector(".cl-title")?.dataset.key;
  const [asked, offered] = [question(), root.querySelector("[data-focus]")];
  return () => {
    const wanted = root.querySelector("[data-focus]");
    let target = root.contains(held)
      ? held
      : (root.querySelector(".cl-say input, .cl-felt button") ??
        root.querySelector(".cl-buttons button, button, .cl-title"));
    if (question() !== asked)
      target =
        root.querySelector(".cl-panel:has(> .cl-head) > .cl-typed input:not([readonly])") ??
        root.querySelector(".cl-title");
    else if (wanted && wanted !== offered) target = wanted;
    target?.focus({ preventScroll: true });
  };
}

// Events go to Python one at a time, each aimed at the latest view. One that had to wait is sent only if its
// control is still there, for the same question, so a quick tap is never lost and never lands on something else.
import { questionOf } from "./keyboard.js";

export function outbox(root, post, isReady) {
  let flying;
  const waiting = [];

  function stillApplies({ control, question, event }) {
    if (!control) return true;
    const { do: action, value = "" } = control.dataset;
    const same = !action || (action === event.do && value === event.value);
    const there = root.contains(control) && !control.getAttribute("aria-disabled") && same;
    return there && (question === questionOf(root) || "repeats" in control.dataset);
  }

  function next() {
    while (!flying && isReady() && waiting.length) {
      const entry = waiting.shift();
      entry.control?.removeAttribute("data-waiting");
      if (!stillApplies(entry)) continue;
      flying = entry;
      post(entry.event, entry.control);
    }
  }

  return {
    busy: () => Boolean(flying),
    // A second tap on a control whose first is still on its way would be a double move, unless it repeats.
    add(event, control) {
      const again = control && [flying, ...waiting].some((entry) => entry?.control === control);
      if (again && !("repeats" in control.dataset)) return;
      if (!isReady()) control?.setAttribute("data-waiting", "");
      waiting.push({ event, control, question: questionOf(root) });
      next();
    },
    answered(changed) {
      if (changed) flying = undefined;
      next();
    },
  };
}

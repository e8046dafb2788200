// The seconds that teams have to answer. Nothing happens at the end but a sound, so the teacher keeps the pace.
import { h, local } from "./dom.js";
import { effect } from "./effects.js";
import { plain, sentence } from "./text.js";

export function drawCountdown({ label, over, seconds }, { clock }) {
  const attributes = {
    key: "countdown",
    type: "button",
    class: "cl-countdown",
    style: `--left:${clock.left / seconds}`,
    title: plain(label),
    "aria-pressed": String(clock.paused),
    "aria-keyshortcuts": "P . B",
    ...local("pause"),
  };
  return h("button", attributes, clock.left ? String(clock.left) : sentence(over));
}

export function countdown(draw) {
  const clock = { left: 0, paused: false };
  let key;
  let timer;

  function tick() {
    if (clock.paused || !clock.left) return;
    clock.left -= 1;
    if (!clock.left) effect("right");
    draw();
  }

  return {
    // `block` is the Countdown on show, if any.
    now(block) {
      if (block?.key !== key) {
        clearInterval(timer);
        [key, clock.left, clock.paused] = [block?.key, block?.seconds, false];
        timer = block && setInterval(tick, 1000);
      }
      return clock;
    },
    actions: {
      pause() {
        clock.paused = !clock.paused;
      },
    },
    stop: () => clearInterval(timer),
  };
}

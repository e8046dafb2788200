// The time that teams have to answer, or pairs to talk. Nothing happens at the end but a sound, so the teacher keeps the pace.
import { effect } from "./effects.js";
import { local, usePage } from "./page.js";
import { plain, Sentence } from "./text.jsx";

const written = (seconds) =>
  seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Countdown({ block: { label, over, seconds } }) {
  const { clock } = usePage();
  return (
    <button
      type="button"
      class="cl-countdown"
      style={`--left:${clock.left / seconds}`}
      title={plain(label)}
      aria-pressed={clock.paused}
      aria-keyshortcuts="P . B"
      {...local("pause")}
    >
      {clock.left ? written(clock.left) : <Sentence of={over} />}
    </button>
  );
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

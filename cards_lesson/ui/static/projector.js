// The projector: turning scenes, a clicker's keys, and full screen.

const TURNS = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const otherProjector = (root) =>
  [...document.querySelectorAll(".cl-widget:has(> .cl-projector)")].find(
    (other) => other !== root && other.clientHeight,
  );

function isOnShow(root) {
  if (document.fullscreenElement) return document.fullscreenElement === root;
  const { top, bottom, height } = root.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 3;
}

// A browser may refuse, and a phone may not have it. The page then shows the same thing, smaller.
async function fillScreen(root) {
  try {
    await root.requestFullscreen();
  } catch {
    root.scrollIntoView();
  }
}

// Some clickers send the space bar, which presses whatever has the focus.
function focusOn(root) {
  const wanted = root.querySelector('[data-do="scene-next"]') ?? root.querySelector(".cl-title");
  wanted.focus({ preventScroll: true });
}

// `count` gives how many scenes the widget holds, and `draw` shows it again.
export function projector(root, count, draw) {
  let scene = 0;
  const turnTo = (wanted) => {
    scene = Math.max(0, Math.min(wanted, count() - 1));
  };

  const actions = {
    scene: (value) => turnTo(Number(value)),
    "scene-next": () => turnTo(scene + 1),
    "scene-back": () => turnTo(scene - 1),
    "full-screen": () => fillScreen(root).then(() => focusOn(root)),
    "leave-screen": async () => {
      // Any cards may lie on top of the round.
      while (document.fullscreenElement) await document.exitFullscreen();
    },
    "other-projector": () => swapTo(otherProjector(root)),
  };

  async function swapTo(other) {
    if (!other) return;
    if (!document.fullscreenElement) other.scrollIntoView();
    else if (other.matches(":fullscreen")) await document.exitFullscreen();
    else await fillScreen(other);
    focusOn(other);
  }

  // A clicker types into whatever has the focus, so this listens to the whole page, ahead of JupyterLab.
  function onKey(event) {
    if (!(event.key in TURNS) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!count() || !isOnShow(root)) return;
    const { target } = event;
    const elsewhere = !root.contains(target) && target.closest?.(".cl-projector .cl-panel");
    if (elsewhere || target.isContentEditable || target.closest?.("input, textarea, select, [role=menu]"))
      return;
    event.preventDefault();
    event.stopPropagation();
    // A button held down would give the answer away with its question.
    if (event.repeat) return;
    turnTo(scene + TURNS[event.key]);
    draw();
  }

  addEventListener("keydown", onKey, true);
  return {
    scene: () => scene,
    actions,
    stop: () => removeEventListener("keydown", onKey, true),
  };
}

// The projector: turning scenes, a clicker's keys, and full screen.

// As aria-keyshortcuts names it. A digit goes by its place on the keyboard, which Shift does not change.
function nameOf({ key, code, shiftKey }) {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return `${shiftKey ? "Shift+" : ""}${digit ?? (key.length === 1 ? key.toUpperCase() : key)}`;
}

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
  const wanted = root.querySelector('[aria-keyshortcuts~="PageDown"]') ?? root.querySelector(".cl-title");
  wanted?.focus({ preventScroll: true });
}

// `count` gives how many scenes the widget holds.
export function projector(root, count) {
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
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // The controls come last, and have the better claim to a key.
    const button = [...root.querySelectorAll(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}"]`)].at(-1);
    if (!button || !isOnShow(root)) return;
    const { target } = event;
    const elsewhere = !root.contains(target) && target.closest?.(".cl-projector .cl-panel");
    const typing = target.isContentEditable || target.closest?.("input, textarea, select, [role=menu]");
    if (elsewhere || (typing && !(root.contains(target) && event.key.startsWith("Page")))) return;
    event.preventDefault();
    event.stopPropagation();
    // A button held down would give the answer away with its question.
    if (event.repeat) return;
    button.click();
    focusOn(root);
  }

  addEventListener("keydown", onKey, true);
  return {
    scene: () => scene,
    actions,
    stop: () => removeEventListener("keydown", onKey, true),
  };
}

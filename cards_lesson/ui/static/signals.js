// What the page tells Python with no tap. ui/blocks.py describes each signal.
import { hasDrafts } from "./drafts.js";
import { isSounding } from "./sound.js";

const FAST_MS = 400;

export function signals(root, find, send, isBusy) {
  const stop = new AbortController();
  let timer;

  function tellAddress(opened) {
    if (find("address")) send(find("address").do, { address: location.href, opened });
  }

  function wind() {
    clearTimeout(timer);
    const signal = find("timer");
    // At any pace but a fast one, a move waits until the one before it has been said.
    const ring = () => {
      if (signal.delay > FAST_MS && isSounding()) timer = setTimeout(ring, FAST_MS / 2);
      else if (!isBusy()) send(signal.do);
    };
    timer = signal && setTimeout(ring, signal.delay);
  }

  const sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting) && find("sight")) send(find("sight").do);
  });
  sight.observe(root);
  addEventListener("hashchange", () => tellAddress("link"), { signal: stop.signal });
  tellAddress(performance.getEntriesByType("navigation")[0]?.toJSON().type);
  if (find("drafts") && hasDrafts()) send(find("drafts").do, "drafts");
  wind();

  return {
    answered: (changed) => (changed || !timer) && wind(),
    stop() {
      clearTimeout(timer);
      sight.disconnect();
      stop.abort();
    },
  };
}

"""A browser that times itself, and the way that a time is set beside a peer's."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tests.browser.conftest import QUIET

PATIENCE_MS = 600_000

# `until` waits for a change to the page, and `painted` for the end of the frame that shows it.
CLOCKS = """
window.until = (find) => new Promise((resolve) => {
  const look = () => { const found = find(); if (found) { watcher.disconnect(); resolve(found); } };
  const watcher = new MutationObserver(look);
  watcher.observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
  look();
});
window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(0);
}));
"""


@contextmanager
def chromium() -> Iterator[Browser]:
    # Stock Voilà asks a CDN for MathJax. Failing at once spares it the wait.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*QUIET, offline])


def new_context(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(CLOCKS)
    return context


def ratio(figures: Sequence[float], peers: Sequence[float]) -> str:
    """The median and the range of each figure over the peer's that was taken beside it."""
    ratios = [figure / peer for figure, peer in zip(figures, peers, strict=False)]
    return f"{median(ratios):.2f}" + f" ({min(ratios):.2f}–{max(ratios):.2f})" * (len(ratios) > 1)

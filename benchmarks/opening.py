"""Seconds to open a lesson, beside notebooks that hold almost nothing."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks import stock
from benchmarks.timing import chromium, new_context, ratio
from tests.launch.running import running

RUNS = 9
# Each ends when the page has answered a click, or for the empty one when its heading shows.
HEADING = "await until(() => document.querySelector('h1')?.checkVisibility())"
COUNTER = """
  const find = () => document.querySelector(".jp-OutputArea-output button");
  await until(() => find()?.checkVisibility());
  find().click();
  await until(() => find().textContent === "clicked 1")"""
QUIZ = """
  const find = () => document.querySelector(".MCButton");
  await until(() => find()?.checkVisibility());
  find().click();
  await until(() => document.querySelector(".Feedback")?.textContent)"""
CARD = """
  const find = () => document.querySelector(".cl-ready [data-do=hint]");
  const widget = (await until(find)).closest(".cl-widget");
  find().click();
  await until(() => widget.dataset.rev !== "0")"""


def seconds_to(context: BrowserContext, address: str, script: str) -> float:
    """From the start of navigation until the script has ended and its result is painted."""
    page = context.new_page()
    page.add_init_script(f"window.done = (async () => {{ {script}; return painted(); }})()")
    page.goto(address, wait_until="commit")
    seconds: float = page.evaluate("window.done") / 1000
    # Leaving ends the kernel, which must be gone before the next visit is timed.
    page.goto("about:blank")
    page.wait_for_timeout(1500)
    page.close()
    return seconds


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        running(Path(scratch)) as kit,
        stock.voila(Path(scratch, "stock")) as peer,
        chromium() as browser,
    ):
        kit.add("button.ipynb", stock.ONE_BUTTON)
        pages = {
            "One anywidget button, stock Voilà": (peer("button"), COUNTER),
            "Empty notebook, stock Voilà": (peer("empty"), HEADING),
            "jupyterquiz, stock Voilà": (peer("jupyterquiz"), QUIZ),
            "One anywidget button, the kit's server": (kit.lesson("button.ipynb"), COUNTER),
            "Lesson 2, Piernas": (kit.lesson("02-piernas.ipynb"), CARD),
            "Lesson 8, Hola: las bazas": (kit.lesson("08-hola-las-bazas.ipynb"), CARD),
        }
        contexts = {name: new_context(browser) for name in pages}
        # The first turn only fills the caches.
        _, *turns = [
            {name: seconds_to(contexts[name], *page) for name, page in pages.items()} for _ in range(RUNS + 1)
        ]
    times = {name: [turn[name] for turn in turns] for name in pages}
    print("| Page | Seconds | ÷ one button |\n|---|---:|---|")
    for name, seconds in times.items():
        print(f"| {name} | {median(seconds):.2f} | {ratio(seconds, next(iter(times.values())))} |")


if __name__ == "__main__":
    main()

"""Seconds to open Inicio with ten terms of answers stored, beside a new student's."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks import term
from benchmarks.opening import RUNS, seconds_to
from benchmarks.timing import chromium, new_context, ratio
from cards_lesson.progress import summary
from cards_lesson.records.entry import to_line
from cards_lesson.records.local import RECORDS_FOLDER, LocalStore
from cards_lesson.records.record import Record
from cards_lesson.records.visit import FIRST_STUDENT
from tests.browser.hosting import hosting
from tests.launch.running import COMMAND, running

# The site draws a new student's map ahead of time. This waits for the one that Python draws.
MAP = "await until(() => document.querySelector('.cl-ready :not([data-ahead]) > .cl-widget .cl-go'))"
SKILLS = "await until(() => document.querySelector('.cl-ready .cl-skill'))"
FILL = """async (rows) => {
  const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.startsWith("cards-lesson:"));
  const opening = indexedDB.open(name);
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("records", "readwrite");
  for (const [student, id, line] of rows) transaction.objectStore("records").put(line, [student, id, 0]);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""
# The answers that no summary holds yet.
LATEST = 30

Visit = tuple[BrowserContext, str]


def _compare(place: str, new: Visit, old: Visit, add_the_latest: Callable[[], object]) -> None:
    """The first opening finds no summary that fits, and stores one. A lesson's answers are then added."""
    seconds_to(*new, MAP)
    fresh_once, stale = seconds_to(*new, MAP), seconds_to(*old, SKILLS)
    print(f"| {place}, once after an upgrade | {fresh_once:.2f} | {stale:.2f} | {stale / fresh_once:.2f} |")
    add_the_latest()
    _, *turns = [(seconds_to(*new, MAP), seconds_to(*old, SKILLS)) for _ in range(RUNS + 1)]
    fresh, full = zip(*turns, strict=True)
    print(f"| {place} | {median(fresh):.2f} | {median(full):.2f} | {ratio(full, fresh)} |", flush=True)


def _locally(scratch: Path, records: list[Record]) -> None:
    for name in ("new", "old"):
        (scratch / name).mkdir()
    with running(scratch / "new") as new, running(scratch / "old") as old, chromium() as browser:
        store = LocalStore(old.folder / RECORDS_FOLDER)
        store.append(FIRST_STUDENT, records[:-LATEST], lambda _: None)
        _compare(
            "Voilà",
            (new_context(browser), new.lesson("00-inicio.ipynb")),
            (new_context(browser), old.lesson("00-inicio.ipynb")),
            lambda: store.append(FIRST_STUDENT, records[-LATEST:], lambda _: None),
        )


def _on_the_site(folder: Path, records: list[Record]) -> None:
    subprocess.run([*COMMAND, "site", folder], check=True, stdout=subprocess.DEVNULL)
    rows = [[FIRST_STUDENT, record.id, to_line(FIRST_STUDENT, record).decode()] for record in records]
    with hosting(folder) as host, chromium() as browser:
        new, old = new_context(browser), new_context(browser)

        def fill(context: BrowserContext, stored: list[list[str]]) -> None:
            with context.new_page() as page:
                page.goto(host.url)
                page.locator("body[data-offline=ready][data-snapshot]").wait_for()
                page.evaluate(FILL, stored)

        fill(new, [])
        fill(old, rows[:-LATEST])
        _compare("The site", (new, host.url), (old, host.url), lambda: fill(old, rows[-LATEST:]))


def _summaries(answers: list[Record]) -> list[Record]:
    """A log that grew day by day holds many, which must all be read."""
    one = summary.of_whole(answers[: term.ANSWERS_IN_A_TERM])
    return [Record.of(one, f"s{each.id}", each.at) for each in answers[: -LATEST : summary.STORE_AFTER]]


def main() -> None:
    answers = term.answers(10 * term.ANSWERS_IN_A_TERM)
    records = [*_summaries(answers), *answers]
    print(f"| Where | New student, s | With {len(answers):,} answers, s | Ratio |\n|---|---:|---:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        _locally(Path(scratch), records)
        _on_the_site(Path(scratch, "site"), records)


if __name__ == "__main__":
    main()

"""Seconds to open Inicio with ten terms of answers stored, beside a new student's."""

import subprocess
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks import term
from benchmarks.opening import RUNS, seconds_to
from benchmarks.timing import chromium, new_context, ratio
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

Visit = tuple[BrowserContext, str]


def _compare(place: str, new: Visit, old: Visit) -> None:
    _, *turns = [(seconds_to(*new, MAP), seconds_to(*old, SKILLS)) for _ in range(RUNS + 1)]
    fresh, full = zip(*turns, strict=True)
    print(f"| {place} | {median(fresh):.2f} | {median(full):.2f} | {ratio(full, fresh)} |", flush=True)


def _locally(scratch: Path, records: list[Record]) -> None:
    for name in ("new", "old"):
        (scratch / name).mkdir()
    with running(scratch / "new") as new, running(scratch / "old") as old, chromium() as browser:
        LocalStore(old.folder / RECORDS_FOLDER).append(FIRST_STUDENT, records, lambda _: None)
        _compare("Voilà", *((new_context(browser), it.lesson("00-inicio.ipynb")) for it in (new, old)))


def _on_the_site(folder: Path, records: list[Record]) -> None:
    subprocess.run([*COMMAND, "site", folder], check=True, stdout=subprocess.DEVNULL)
    rows = [[FIRST_STUDENT, record.id, to_line(FIRST_STUDENT, record).decode()] for record in records]
    with hosting(folder) as host, chromium() as browser:
        new, old = new_context(browser), new_context(browser)
        for context, stored in ((new, []), (old, rows)):
            with context.new_page() as page:
                page.goto(host.url)
                page.locator("body[data-offline=ready][data-snapshot]").wait_for()
                page.evaluate(FILL, stored)
        _compare("The site", (new, host.url), (old, host.url))


def main() -> None:
    records = term.answers(10 * term.ANSWERS_IN_A_TERM)
    print(f"| Where | New student, s | With {len(records):,} answers, s | Ratio |\n|---|---:|---:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        _locally(Path(scratch), records)
        _on_the_site(Path(scratch, "site"), records)


if __name__ == "__main__":
    main()

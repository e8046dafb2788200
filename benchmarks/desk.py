"""Opening My classes on the site with a term's work remembered, beside an empty desk.

python -m benchmarks.desk [runs]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.site.throttles import Host
from benchmarks.timing import chromium, new_context, ratio
from cards_lesson.course.assignments.code import to_code
from cards_lesson.files import sheet_writing
from cards_lesson.records.hand_in import HandIn, to_text
from cards_lesson.records.record import Record
from cards_lesson.teacher.grading import sample
from cards_lesson.teacher.unit import days

CLASSES, STUDENTS, WEEKS, EACH_WEEK = 5, 30, 10, 3
# From the start of the navigation, until the frame that shows it.
SHOWN = "(selector) => until(() => document.querySelector(selector)).then(painted)"


def write_term(folder: Path) -> list[Path]:
    """The assignments, a roster for each class, and then each week's export of one form."""
    drafts = [day.homework for day in days.plans()["ten"].days if day.homework.lessons]
    assignments = [
        replace(draft, id=f"{number + 1:04x}", title=f"Tarea {number + 1}")
        for number, draft in enumerate(islice(cycle(drafts), WEEKS * EACH_WEEK))
    ]
    files = {f"tarea-{each.id}.txt": to_code(each).encode() for each in assignments}
    names = [f"{first} {last}" for first, last in sample.names(CLASSES * STUDENTS)]
    for period in range(CLASSES):
        rows = [["Name"], *([name] for name in names[period * STUDENTS :][:STUDENTS])]
        files[f"period-{period + 1}.csv"] = sheet_writing.as_csv(rows)
    students = [sample.SimulatedStudent(Random(name)) for name in names]
    for week in range(WEEKS):
        rows = [["Work"]]
        for assignment in assignments[week * EACH_WEEK :][:EACH_WEEK]:
            for place, (name, student) in enumerate(zip(names, students, strict=True)):
                period = str(place // STUDENTS + 1)
                named = Record(f"name-{place}", 0, "name", {"name": name, "period": period})
                rows.append([to_text(HandIn(name, period, (named, *student.homework(assignment))))])
        files[f"week-{week + 1}.csv"] = sheet_writing.as_csv(rows)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in files]


@contextmanager
def timed(what: str, page: Page) -> Iterator[None]:
    start, before = time.perf_counter(), page.locator(".cl-widget").get_attribute("data-rev")
    yield
    page.locator(f".cl-widget:not([data-rev='{before}'])").wait_for()
    print(f"{what}: {time.perf_counter() - start:.1f} s")


def opening(context: BrowserContext, address: str, selector: str) -> float:
    with context.new_page() as page:
        page.goto(address, wait_until="commit")
        return float(page.evaluate(SHOWN, selector)) / 1000


def fill(page: Page, files: list[Path]) -> None:
    *earlier, last_week = files
    with timed("Dropping nine weeks at once", page):
        page.locator("input[type=file]").set_input_files(earlier)
    page.locator("[data-do=remember]").click()
    page.locator("[data-unsaved]").wait_for(state="detached")
    page.wait_for_timeout(5000)
    page.reload()
    page.locator(".cl-scores").wait_for()
    page.wait_for_timeout(1000)
    with timed("Dropping the tenth week, on another day", page):
        page.locator("input[type=file]").set_input_files(last_week)
    page.wait_for_timeout(5000)
    page.reload()
    page.locator(".cl-scores").wait_for()
    page.wait_for_timeout(1000)
    with timed("The first student's page of a visit", page):
        page.locator("[data-do=student]").first.click()
    with timed("The next student's", page):
        page.locator("[data-do=next-student]").click()


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else 5
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = Path(scratch)
        subprocess.run([sys.executable, "-m", "cards_lesson", "site", folder / "site"], check=True)
        files = write_term(folder)
        with Host(folder) as host:
            address = f"{host.url}/site/teacher/gradebook.html"
            empty, full = new_context(browser), new_context(browser)
            for context in (empty, full):
                with context.new_page() as page:
                    page.goto(address)
                    page.locator("body[data-offline=ready][data-snapshot]").wait_for()
                    if context is full:
                        fill(page, files)
            turns = [
                (opening(empty, address, ".cl-welcome"), opening(full, address, ".cl-scores"))
                for _ in range(runs)
            ]
    peers, figures = zip(*turns, strict=True)
    print(f"Empty: {median(peers):.1f} s. With the term: {median(figures):.1f} s, {ratio(figures, peers)}×")


if __name__ == "__main__":
    main()

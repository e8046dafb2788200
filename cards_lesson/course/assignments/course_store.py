"""The store inside a course system. The browser keeps all the work, and the system what it has room for."""

import json
from collections.abc import Callable, Iterable

from cards_lesson.course.assignments.reporting import Reporter
from cards_lesson.records import hand_in
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.entry import Entry
from cards_lesson.records.parcel import LONGEST_NAME, tidy
from cards_lesson.records.record import Record


class CourseStore(BrowserStore):
    signed_in = reporting = True

    def __init__(self, send: Callable[[str], object], launch: str) -> None:
        """`launch` is the JSON of what teacher/exporting/scorm/launch.js was told by the system."""
        super().__init__(send)
        told = json.loads(launch)
        self.owner, self.reported_mark = told["student"], int(told["mark"])
        self._reporter = Reporter(told["code"])
        last, _, first = told["name"].partition(",")
        name = {"name": tidy(f"{first} {last}", LONGEST_NAME) or "?", "period": ""}
        kept = [each for each in hand_in.read_each(told["kept"]) if isinstance(each, hand_in.HandIn)]
        records = [Record(f"name-{self.owner}", 0, "name", name), *(kept[0].records if kept else ())]
        self._unsaved += [Entry(self.owner, record) for record in records]
        self._hold(self._unsaved)

    def report(self) -> str:
        report = self._reporter.report(self.load(self.owner))
        self.reported_mark = max(self.reported_mark, report.mark or 0)
        return json.dumps(report._asdict())

    def finished(self, error: str) -> None:
        self.reporting = not error
        super().finished(error)

    def not_loaded(self, error: str) -> None:
        """A browser often refuses a frame its storage, and the system's copy then serves."""

    def _hold(self, entries: Iterable[Entry]) -> None:
        held = [Entry(self.owner, record) for record in self._shelves[self.owner].records.values()]
        super()._hold([*held, *entries])

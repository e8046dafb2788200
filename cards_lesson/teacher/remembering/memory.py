"""What the desk remembers, in a store of its own. docs/formats.md describes it."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from cards_lesson.course.assignments import code
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records import codec
from cards_lesson.records.record import Record
from cards_lesson.records.store import Store
from cards_lesson.records.visit import new_id

T = TypeVar("T")

# The first two name no student. The other two are written only once the teacher has said that they may be.
SETTINGS, HOMEWORK, CLASSES, OVERVIEWS = "settings", "homework", "classes", "overviews"
# Every press of a clicker adds a setting. Past this many, those that were replaced are removed.
_MOST_SETTINGS = 300


@dataclass(frozen=True)
class Addresses:
    """The teacher's Google Form, and the site if the desk is not on it."""

    form: str = ""
    site: str = ""


@dataclass(frozen=True)
class OpenDay:
    """`slide` is where the period stands, and `projecting` whether it fills the screen."""

    day: str = ""
    slide: int = 0
    projecting: bool = False


@dataclass(frozen=True)
class OpenClass:
    name: str = ""


@dataclass(frozen=True)
class PaperSize:
    size: str = "letter"


@dataclass(frozen=True)
class SetWork:
    """An assignment's code, the `query` that fixes its language, and the `day` of the unit that set it."""

    code: str
    query: str = ""
    day: str = ""

    @property
    def assignment(self) -> Assignment:
        return _read_code(self.code)


_read_code = lru_cache(maxsize=1000)(code.read_code)
_SETTINGS: dict[type, str] = {Addresses: "addresses", OpenDay: "day", OpenClass: "class", PaperSize: "paper"}


class Memory:
    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()
        # Why the latest write failed, if it did.
        self.problem: Message | None = None
        self.on_saved: Callable[[], None] = lambda: None

    def ids(self, log: str) -> set[str]:
        return set(self.store.logs()[log].records)

    def record(self, log: str, id: str, type: str, data: dict[str, Any], place: int = 0) -> Record:
        """One that comes after all in its log, whatever the clock says, and then by its `place`."""
        at = max(int(time.time() * 1000), self.store.logs()[log].latest + 1)
        return Record(id, at + place, type, data)

    def add(self, log: str, records: Sequence[Record]) -> None:
        if records:
            self.store.append(log, records, self._done)

    def remove(self, log: str, ids: Collection[str]) -> None:
        if ids:
            self.store.remove(log, ids, self._done)

    def erase(self, log: str) -> None:
        self.store.erase(log, self._done)

    def get(self, kind: type[T]) -> T:
        """The latest setting of its kind."""
        for record in reversed(self.store.load(SETTINGS)):
            if record.type == _SETTINGS[kind] and (setting := record.read_as(kind)):
                return setting
        return kind()

    def put(self, setting: object) -> None:
        if setting == self.get(type(setting)):
            return
        self.add(
            SETTINGS, [self.record(SETTINGS, new_id(), _SETTINGS[type(setting)], codec.to_data(setting))]
        )
        if len(records := self.store.load(SETTINGS)) > _MOST_SETTINGS:
            latest = {record.type: record.id for record in records}
            self.remove(SETTINGS, self.ids(SETTINGS) - set(latest.values()))

    def homework(self) -> list[SetWork]:
        """In the order that it was first set, each as it was last changed."""
        return list({work.assignment.id: work for _, work in self._homework()}.values())

    def keep(self, *works: SetWork) -> None:
        kept = self.homework()
        new = [codec.to_data(work) for work in works if work not in kept]
        self.add(
            HOMEWORK, [self.record(HOMEWORK, new_id(), "set", data, place) for place, data in enumerate(new)]
        )

    def forget(self, assignment: str) -> None:
        self.remove(
            HOMEWORK, {record.id for record, work in self._homework() if work.assignment.id == assignment}
        )

    def _homework(self) -> list[tuple[Record, SetWork]]:
        return set_work_in(self.store.load(HOMEWORK))

    def _done(self, problem: Message | None) -> None:
        self.problem = problem
        self.on_saved()


def set_work_in(records: Iterable[Record]) -> list[tuple[Record, SetWork]]:
    found = []
    for record in records:
        with suppress(Refusal):
            if record.type == "set" and (work := record.read_as(SetWork)) and work.assignment:
                found.append((record, work))
    return found

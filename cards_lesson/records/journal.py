"""One student's records, as one activity reads and writes them."""

import os
import time
from collections.abc import Callable, Sequence
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.records.record import Record
from cards_lesson.records.store import Store

FIRST_STUDENT = "first"
# The shelf that says whose turn it is at this computer. It holds no name.
_COMPUTER = "computer"


class Journal:
    """It stays with the student it was opened for, even if a sibling is chosen in another tab."""

    def __init__(self, store: Store | None = None, clock: Callable[[], float] = time.time) -> None:
        self.store = store or Store()
        self.clock = clock
        self.problem: Message | None = None
        self.wrote = False
        self.on_change: Callable[[], None] | None = None
        self._waiting = 0
        self._latest = 0
        switches = self.store.load(_COMPUTER)
        self.student: str = switches[-1].data["student"] if switches else FIRST_STUDENT

    @property
    def saving(self) -> bool:
        return self._waiting > 0

    def records(self, type: str = "") -> list[Record]:
        return [record for record in self.store.load(self.student) if type in ("", record.type)]

    def latest(self, type: str) -> dict[str, Any]:
        records = self.records(type)
        return records[-1].data if records else {}

    def write(self, type: str, /, **data: Any) -> None:
        self.add([self._record(self.student, type, data)])

    def add(self, records: Sequence[Record]) -> None:
        self.store.append(self.student, records, self._begin())

    def students(self) -> dict[str, str]:
        """Everyone who uses this computer, each with a name or an empty one."""
        known = dict.fromkeys(
            [FIRST_STUDENT, *(record.data["student"] for record in self.store.load(_COMPUTER))]
        )
        shelves = {student: self.store.load(student) for student in known}
        return {
            student: next((r.data["name"] for r in reversed(records) if r.type == "name"), "")
            for student, records in shelves.items()
            if records or student == self.student
        }

    def switch(self, student: str | None = None) -> None:
        """Hand the computer to another student, or with None to a new one."""
        self.student = student or new_id()
        record = self._record(_COMPUTER, "switch", {"student": self.student})
        self.store.append(_COMPUTER, [record], self._begin())

    def erase(self) -> None:
        self.store.erase(self.student, self._begin())

    def _record(self, student: str, type: str, data: dict[str, Any]) -> Record:
        # A clock can be coarse, or be put back. A record still comes after those that were there before it.
        if not self._latest or student == _COMPUTER:
            self._latest = max([self._latest, *(record.at for record in self.store.load(student)[-1:])])
        self._latest = max(self._latest + 1, int(self.clock() * 1000))
        return Record(new_id(), self._latest, type, data)

    def _begin(self) -> Callable[[Message | None], None]:
        self._waiting += 1
        self.wrote = True

        def done(problem: Message | None) -> None:
            self._waiting -= 1
            self.problem = problem
            if self.on_change:
                self.on_change()

        return done


def new_id() -> str:
    return os.urandom(6).hex()

"""One student's records, as one panel of a page reads and writes them."""

import time
from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from cards_lesson.language.messages import Message
from cards_lesson.records.record import Record, events_in, latest_in
from cards_lesson.records.store import Done, Store
from cards_lesson.records.visit import Visit, new_id

E = TypeVar("E")


class Journal:
    def __init__(self, place: Visit | Store | None = None, clock: Callable[[], float] = time.time) -> None:
        """Given only a store, the panel is alone on its page."""
        self.visit = place if isinstance(place, Visit) else Visit(place, clock)
        self.store = self.visit.store
        self.problem: Message | None = None
        self.wrote = False
        self.on_saved: Callable[[], None] | None = None
        self._waiting = 0
        self._own: set[str] = set()
        self._catch_up()

    @property
    def saving(self) -> bool:
        return self._waiting > 0

    @property
    def name(self) -> str:
        return self.visit.name_of(self.visit.student)

    def records(self) -> list[Record]:
        return self.store.load(self.visit.student)

    def events(self, kind: type[E]) -> list[E]:
        return list(events_in(self.records(), kind))

    def latest(self, kind: type[E]) -> E | None:
        return latest_in(self.records(), kind)

    def news(self) -> list[Record] | None:
        """What other tabs and panels have added since the last call, or None if all may have changed."""
        self.visit.settle()
        turn, log, seen, own = self._turn, self._log, self._seen, self._own
        self._catch_up()
        if turn != self._turn or log is not self._log:
            return None
        added = islice(reversed(log.records.values()), self._seen - seen)
        return [record for record in added if record.id not in own]

    def write(self, event: object) -> None:
        """`event` is one of events.py."""
        self.visit.claim()
        self._append(event, self._begin())
        if self.visit.made_a_hand_in:
            self.visit.announce()

    def note(self, event: object) -> None:
        """Write what the student did not do, with no word of saving. If it fails, it goes with the next."""
        self._append(event, lambda problem: None)

    def bring(self, records: Sequence[Record], then: Callable[[], None] = lambda: None) -> None:
        """Add records that were written elsewhere. `then` is called once they are safe."""
        saved = self._begin()

        def done(problem: Message | None) -> None:
            if not problem:
                then()
            saved(problem)

        self.store.append(self.visit.student, records, done)
        self.visit.start_again()

    def take_over(self, student: str) -> None:
        """Move another log's work to this one."""
        records = [record for record in self.store.load(student) if record.type != "switch"]
        self.bring(records, lambda: self.store.erase(student, self._begin()))

    def leave_with(self, records: Sequence[Record], student: str | None) -> None:
        """Switch, and move these records along. They leave this log only once they are safe in that one.

        No panel opens in between, since it would begin a new attempt on top of the one that is coming.
        """
        left, ids = self.visit.student, {record.id for record in records}
        self.visit.switch(student or new_id(), self._begin())
        self.bring(records, lambda: self.store.remove(left, ids, self._begin()))

    def switch(self, student: str | None = None) -> None:
        """Hand the computer to another student, or with None to a new one."""
        self.visit.switch(student or new_id(), self._begin())
        self.visit.start_again()

    def erase(self) -> None:
        self.store.erase(self.visit.student, self._begin())
        self.visit.start_again()

    def _append(self, event: object, done: Done) -> None:
        record = self.visit.record(event)
        self._own.add(record.id)
        self.store.append(self.visit.student, [record], done)

    def _catch_up(self) -> None:
        self._turn, self._log = self.visit.turn, self.store.logs()[self.visit.student]
        self._seen, self._own = len(self._log.records), set()

    def _begin(self) -> Done:
        self._waiting += 1
        self.wrote = True

        def done(problem: Message | None) -> None:
            self._waiting -= 1
            self.problem = problem
            if self.on_saved:
                self.on_saved()

        return done

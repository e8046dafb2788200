"""One open page: whose work it shows, and who else uses the computer."""

import os
import re
import time
from collections.abc import Callable
from weakref import WeakMethod

from cards_lesson.records.events import StudentSwitched
from cards_lesson.records.record import Record
from cards_lesson.records.store import Done, Store

FIRST_STUDENT = "first"
# The log that says whose turn it is at this computer. It holds no name.
_COMPUTER = "computer"
# Merely opening a page writes these, so they are nobody's work.
_IN_PASSING = (
    "switch",
    "shown",
    "name",
    "assignment",
    "assignment-code",
    "place",
    "pace",
    "class-game",
    "class-state",
    "summary",
)
# Records that are written together take a millisecond each, which is no sign of a wrong clock.
_DRIFT_MS = 60_000
# After a longer pause, someone else may have sat down.
_LONGEST_PAUSE_MS = 20 * 60_000
_BOOKMARK = re.compile("(.+) ([0-9a-f]{8})")


class Visit:
    """It stays with its student, even if a sibling is chosen in another tab.

    A sitting is one person's stretch of work in one tab. The ids of its records all begin alike.
    """

    def __init__(
        self, store: Store | None = None, clock: Callable[[], float] = time.time, desk: Store | None = None
    ) -> None:
        self.store = store or Store()
        # The teacher's desk has a store of its own, which no student's page has to read.
        self.desk = desk or Store()
        self.clock = clock
        # It goes up whenever the panels must read the student's work again.
        self.turn = 0
        # Once one has been made on this page, more work in any panel must take it off the screen.
        self.made_a_hand_in = False
        self._followers: list[WeakMethod[Callable[[], None]]] = []
        # Nothing can be misfiled under a sign-in, or with no store.
        self._has_sittings = store is not None and not store.signed_in
        self._sitting = self._new_sitting()
        # Whether this sitting has been handed in, so that the next work begins another.
        self.signed = False
        self._may_resume, self._student_of_tab = True, ""
        self.student = self._whose_turn()
        # With the store out of reach nobody knows who this is, so their work gets a log of its own.
        self._unsure = not (self.store.opened or self.store.signed_in)
        if self._unsure:
            self.student = new_id()

    @property
    def bookmark(self) -> str:
        """What the tab keeps, so that its next page can `resume`. It holds no name."""
        return f"{self.student} {self._sitting}" if self._has_sittings else ""

    def resume(self, bookmark: str) -> None:
        """Go on with the student and the sitting of the tab's last page, unless this page has its own."""
        found = _BOOKMARK.fullmatch(bookmark) if self._may_resume and self._has_sittings else None
        self._may_resume = False
        if not found:
            return
        self._student_of_tab, self._sitting = found.groups()
        if not self._unsure and (student := self._whose_turn()) != self.student:
            self.student = student
            self.turn += 1
        self.announce()

    def begin_sitting(self) -> None:
        self.signed = False
        self._sitting, self._may_resume = self._new_sitting(), False
        self.announce()

    def sitting(self) -> list[Record]:
        """This sitting's records, back to its last long pause. Empty if they hold no work."""
        found: list[Record] = []
        later = int(self.clock() * 1000)
        for record in reversed(self.store.load(self.student) if self._has_sittings else []):
            if record.id.startswith(self._sitting) and record.type not in ("switch", "name"):
                if abs(later - record.time) > _LONGEST_PAUSE_MS:
                    break
                found.append(record)
                later = record.time
        return found[::-1] if any(map(is_work, found)) else []

    def follow(self, method: Callable[[], None]) -> None:
        """Have it called whenever one panel changes what the others show."""
        self._followers.append(WeakMethod(method))

    def announce(self) -> None:
        self._followers = [follower for follower in self._followers if follower()]
        for follower in list(self._followers):
            if method := follower():
                method()

    def start_again(self) -> None:
        self.turn += 1
        self.announce()

    def settle(self) -> None:
        """Once the store can be read, a page on which nothing was done goes to the student whose turn it
        is.
        """
        if not self._unsure:
            return
        others = self.students().keys() - {self.student}
        self._unsure = not self.store.opened
        if others and not self.is_taken(self.student):
            self.student = self._whose_turn()
            self.start_again()

    def students(self) -> dict[str, str]:
        """Everyone who uses this computer, each with a name or an empty one."""
        known = sorted({self.student, *self.store.logs()} - {_COMPUTER})
        return {each: self.name_of(each) for each in known if each == self.student or self.is_taken(each)}

    def name_of(self, student: str) -> str:
        names = [record for record in self.store.logs()[student].records.values() if record.type == "name"]
        return str(max(names, key=lambda record: record.at).data.get("name", "")) if names else ""

    def has_work(self, student: str) -> bool:
        return any(map(is_work, self.store.logs()[student].records.values()))

    def is_taken(self, student: str) -> bool:
        return self.has_work(student) or bool(self.name_of(student))

    def record(self, event: object) -> Record:
        """A new record, which comes after all that are here, whatever the clock says."""
        now = int(self.clock() * 1000)
        at = max([now, *(log.latest + 1 for log in self.store.logs().values())])
        return Record.of(event, self._sitting + new_id(), at, clock=now if at - now > _DRIFT_MS else None)

    def switch(self, student: str, done: Done) -> None:
        self.student, self._unsure = student, False
        self._sitting, self._may_resume = self._new_sitting(), False
        self._take_turn(done)

    def claim(self) -> None:
        """Whoever last did some work has the computer, so that a new tab is theirs too."""
        self._may_resume = False
        if self.signed:
            self.begin_sitting()
        switches = self.store.load(_COMPUTER)
        if (switches[-1].data.get("student") if switches else FIRST_STUDENT) != self.student:
            self._take_turn(lambda problem: None)

    def _new_sitting(self) -> str:
        return new_id()[-8:] if self._has_sittings else ""

    def _take_turn(self, done: Done) -> None:
        """It is noted in two logs, so that one damaged row loses nothing."""
        record = self.record(StudentSwitched(self.student))
        self.store.append(self.student, [record], lambda problem: None)
        self.store.append(_COMPUTER, [record], done)

    def _whose_turn(self) -> str:
        if self.store.owner:
            return self.store.owner
        if self._student_of_tab and self.is_taken(self._student_of_tab):
            return self._student_of_tab
        logs = self.store.logs()
        switches = [
            (record.at, record.data.get("student") if student == _COMPUTER else student)
            for student, log in list(logs.items())
            for record in log.records.values()
            if record.type == "switch"
        ]
        turns = [(at, student) for at, student in switches if isinstance(student, str) and student]
        if self.store.notice or len(turns) < len(switches):
            # A switch may be lost, and then the latest work is the better witness.
            turns += [(logs[each].latest, each) for each in logs.keys() - {_COMPUTER} if self.is_taken(each)]
        return max(turns)[1] if turns else FIRST_STUDENT


def is_work(record: Record) -> bool:
    return record.type not in _IN_PASSING


def new_id() -> str:
    return os.urandom(6).hex()

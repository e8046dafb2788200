"""Where records are kept: the one interface that SQLite and the browser's storage both stand behind."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice

from cards_lesson.language.messages import Message
from cards_lesson.records.delivery import Delivery
from cards_lesson.records.entry import Entry
from cards_lesson.records.record import Record, in_order

# Called once a write is really on disk, with None, or else with what went wrong.
Done = Callable[[Message | None], None]


class StudentLog:
    """One student's records by id, in the order that they arrived. It only grows."""

    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.latest = 0
        self._in_order: list[Record] = []

    def add(self, record: Record) -> bool:
        """Whether it is new. An id keeps its first record."""
        if record.id in self.records:
            return False
        self.records[record.id] = record
        if record.at > self.latest:
            self.latest = record.at
        return True

    def in_order(self) -> list[Record]:
        if added := list(islice(self.records.values(), len(self._in_order), None)):
            self._in_order = sorted(self._in_order + added, key=in_order)
        return self._in_order.copy()


class Store:
    """As it stands it keeps records in memory alone. A `student` is one person's log on this computer.

    A record that could not be written is still given by `load`, so that it can be handed in.
    """

    # Whether a sign-in has already said whose store this is.
    signed_in = False
    # A course system also says which student it is, and the store is `reporting` their grade to it.
    owner = ""
    reporting = False
    delivery: Delivery | None = None

    def __init__(self) -> None:
        self._logs: dict[str, StudentLog] = defaultdict(StudentLog)
        # What the student should know about the store itself, such as that a damaged one was set aside.
        self.notice: Message | None = None
        # False for as long as nothing could be read, when an empty store says nothing of who uses it.
        self.opened = True
        self.on_delivery: Callable[[], None] = lambda: None

    def logs(self) -> dict[str, StudentLog]:
        return self._logs

    def load(self, student: str) -> list[Record]:
        return self.logs()[student].in_order()

    def append(self, student: str, records: Sequence[Record], done: Done) -> None:
        for record in records:
            self._logs[student].add(record)
        done(None)

    def erase(self, student: str, done: Done) -> None:
        self._logs.pop(student, None)
        done(None)

    def remove(self, student: str, ids: Collection[str], done: Done) -> None:
        """Only for records that are safe in another log."""
        held = (Entry(whose, each) for whose, its in self._logs.items() for each in its.records.values())
        self._hold([each for each in held if each.student != student or each.record.id not in ids])
        done(None)

    def finish(self) -> None:
        """End the session with the course system, if there is one."""

    def _hold(self, entries: Iterable[Entry]) -> None:
        """Hold these and no others. A log that has lost a record is replaced, which tells its readers."""
        found: dict[str, StudentLog] = defaultdict(StudentLog)
        for student, record in entries:
            found[student].add(record)
        for student, log in self._logs.items():
            if log.records.keys() <= found[student].records.keys():
                for record in found[student].records.values():
                    log.add(record)
                found[student] = log
        self._logs, self.opened = found, True

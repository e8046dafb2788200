"""Where records are kept: the one interface that SQLite and the browser's storage both stand behind."""

from collections.abc import Callable, Sequence

from cards_lesson.language.messages import Message
from cards_lesson.records.record import Record, in_order

# Called once a write is really on disk, with None, or else with what went wrong.
Done = Callable[[Message | None], None]


class Store:
    """As it stands it keeps records in memory alone. A `student` is one person's shelf on this computer.

    A record that could not be written is still given by `load`, so that it can be handed in.
    """

    def __init__(self) -> None:
        self._shelves: dict[str, dict[str, Record]] = {}
        # What the student should know about the store itself, such as that a damaged one was set aside.
        self.notice: Message | None = None

    def load(self, student: str) -> list[Record]:
        return sorted(self._shelves.get(student, {}).values(), key=in_order)

    def append(self, student: str, records: Sequence[Record], done: Done) -> None:
        """A record whose id is already on this shelf is left as it was."""
        shelf = self._shelves.setdefault(student, {})
        for record in records:
            shelf.setdefault(record.id, record)
        done(None)

    def erase(self, student: str, done: Done) -> None:
        self._shelves.pop(student, None)
        done(None)

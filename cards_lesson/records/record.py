"""One thing that happened. Records are only ever added, so two tabs or two restores are simply a union."""

import builtins
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, TypeVar

from cards_lesson.records import codec, events

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Record:
    """`at` is in milliseconds since 1970. Outside this folder, `data` is read only as a dataclass."""

    id: str
    at: int
    type: str
    data: dict[str, Any]
    _event: object = field(default=..., init=False, repr=False, compare=False)

    @classmethod
    def of(cls, event: object, id: str, at: int, *, clock: int | None = None) -> "Record":
        data = codec.to_data(event)
        return cls(id, at, events.TYPE_OF[type(event)], data if clock is None else data | {"clock": clock})

    @property
    def event(self) -> object:
        """One of events.py. None if the type is unknown or the data does not fit it."""
        if self._event is ...:
            object.__setattr__(self, "_event", self._read())
        return self._event

    @property
    def time(self) -> int:
        """What the clock said. `at` puts records in order, so after a clock that ran ahead it stays ahead."""
        clock = self.data.get("clock")
        return clock if type(clock) is int else self.at

    @property
    def source(self) -> str:
        """The practice, quiz or assignment that it is about, if any. This is quicker than its `event`."""
        source = self.data.get("from")
        return source if type(source) is str else ""

    @property
    def attempt(self) -> str:
        attempt = self.data.get("run")
        return attempt if type(attempt) is str else ""

    def read_as(self, kind: builtins.type[E]) -> E | None:
        """None if the data does not fit, as a later release's may not."""
        try:
            return codec.from_data(kind, self.data)
        except (TypeError, ValueError):
            return None

    def _read(self) -> object:
        return self.read_as(events.BY_TYPE[self.type]) if self.type in events.BY_TYPE else None


in_order = attrgetter("at", "id")


def events_in(records: Iterable[Record], kind: type[E]) -> Iterator[E]:
    name = events.TYPE_OF[kind]
    return (event for record in records if record.type == name and isinstance(event := record.event, kind))


def latest_in(records: Sequence[Record], kind: type[E]) -> E | None:
    return next(events_in(reversed(records), kind), None)

"""One thing that happened. Records are only ever added, so two tabs or two restores are simply a union."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any


@dataclass(frozen=True, slots=True)
class Record:
    """`at` is in milliseconds since 1970. What `data` holds for each `type` is in docs/formats.md."""

    id: str
    at: int
    type: str
    data: dict[str, Any]

    @property
    def time(self) -> int:
        """What the clock said. `at` puts records in order, so after a clock that ran ahead it stays ahead."""
        clock = self.data.get("clock")
        return clock if type(clock) is int else self.at


in_order = attrgetter("at", "id")

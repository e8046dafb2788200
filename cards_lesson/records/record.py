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


in_order = attrgetter("at", "id")

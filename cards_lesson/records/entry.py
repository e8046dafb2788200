"""A record as both back ends keep it: a line with a checksum, which can be found even in a wrecked file."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cards_lesson.records import plain_json
from cards_lesson.records.record import Record

_LINE = rb"cl1:([0-9a-f]{8})(\[[^\n\0]*)\n"


class Entry(NamedTuple):
    student: str
    record: Record


def to_line(student: str, record: Record) -> bytes:
    body = plain_json.dumps([student, record.id, record.at, record.type, record.data])
    return b"cl1:%08x%b\n" % (zlib.crc32(body), body)


def from_line(line: object) -> Entry:
    """Raises ValueError unless it is just as it was written."""
    found = re.fullmatch(_LINE, line) if isinstance(line, bytes) else None
    if found and zlib.crc32(found[2]) == int(found[1], 16):
        match plain_json.loads(found[2]):
            case [str(student), str(id), int(at), str(type), dict(data)]:
                return Entry(student, Record(id, at, type, data))
    raise ValueError("a damaged entry")


def within(wreck: bytes) -> Iterator[Entry]:
    # A lookahead, so that a line that has lost its end does not swallow the next.
    for found in re.finditer(b"(?=(%b))" % _LINE, wreck):
        with suppress(ValueError):
            yield from_line(found[1])

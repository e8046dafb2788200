"""A record as both back ends keep it: a line with a checksum, which can be found even in a wrecked file."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cards_lesson.records import plain_json
from cards_lesson.records.record import Record

_BODY_STARTS = len("cl1:12345678")
_BATCH = 500
_MOST_STARTS = 100


class Entry(NamedTuple):
    student: str
    record: Record


def to_line(student: str, record: Record) -> bytes:
    return _line(plain_json.dumps([student, record.id, record.at, record.type, record.data]))


def from_line(line: object) -> Entry:
    """Raises ValueError unless it is just as it was written."""
    return _entry(plain_json.loads(_body(line), one_of_many=True))


def from_lines(lines: Sequence[object]) -> list[Entry]:
    """The same for many, and faster: each batch is read as one piece of JSON."""
    entries: list[Entry] = []
    for start in range(0, len(lines), _BATCH):
        batch = lines[start : start + _BATCH]
        try:
            values = plain_json.loads(b"[%b]" % b",".join(map(_body, batch)))
        except plain_json.TooLarge:
            # The limits are for one line, and the batch is larger and a level deeper.
            values = []
        entries += map(_entry, values) if len(values) == len(batch) else map(from_line, batch)
    return entries


def by_line(lines: Sequence[bytes], known: dict[bytes, Entry]) -> dict[bytes, Entry]:
    """A store is read again and again, so only the lines that are not `known` are parsed."""
    new = [line for line in lines if line not in known]
    parsed = known | dict(zip(new, from_lines(new), strict=True))
    return {line: parsed[line] for line in lines}


def within(wreck: bytes) -> Iterator[Entry]:
    for line in wreck.split(b"\n")[:-1]:
        # Lines that have lost their ends may come before the whole one, which may itself quote a start.
        for start in list(re.finditer(b"cl1:", line))[-_MOST_STARTS:]:
            with suppress(ValueError):
                yield from_line(line[start.start() :] + b"\n")


def _line(body: bytes) -> bytes:
    return b"cl1:%08x%b\n" % (zlib.crc32(body), body)


def _body(line: object) -> bytes:
    if isinstance(line, bytes) and line == _line(body := line[_BODY_STARTS:-1]):
        return body
    raise ValueError("a damaged entry")


def _entry(value: object) -> Entry:
    if type(value) is list and tuple(map(type, value)) == (str, str, int, str, dict):
        student, *record = value
        return Entry(student, Record(*record))
    raise ValueError("a damaged entry")

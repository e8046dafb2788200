"""The classes and the assignments as one file, to keep or to take to another computer."""

import json
import re
from collections.abc import Iterable

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records.entry import Entry, from_lines, to_line

VERSION = 1
_FIRST_LINE = re.compile(r"CARDS-LESSON-DESK v(\d{1,6}) n(\d{1,9})")


def write(entries: Iterable[Entry]) -> bytes:
    lines = [to_line(*entry) for entry in entries]
    return b"CARDS-LESSON-DESK v%d n%d\n%b" % (VERSION, len(lines), b"".join(lines))


def is_one(content: bytes) -> bool:
    return b"CARDS-LESSON-DESK" in content[:200].replace(b"\0", b"")


def read(content: bytes) -> list[Entry]:
    """All or nothing, since a part of it could give wrong grades."""
    text = content.decode(json.detect_encoding(content), "replace")
    first, *lines = (line.strip() for line in re.split("[\r\n]", text.strip()))
    header = _FIRST_LINE.fullmatch(first)
    if header and int(header[1]) > VERSION:
        raise Refusal(Message("desk.file_newer"))
    try:
        entries = from_lines([f"{line}\n".encode() for line in lines if line])
    except ValueError as error:
        raise Refusal(Message("desk.file_damaged")) from error
    if not header or len(entries) != int(header[2]):
        raise Refusal(Message("desk.file_damaged"))
    return entries

"""A student's work as one line of text, which is also the file. docs/formats.md describes it."""

import base64
import json
import re
import string
import unicodedata
import zlib
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records import plain_json
from cards_lesson.records.record import Record

# Every version is laid out alike. Its number makes an older kit ask for an update, where it would mismark.
VERSION = 3
# For all that one call reads.
MOST_BYTES = 8 * 2**20
MOST_HAND_INS = 1000
MOST_INFLATED_IN_ALL = 32 * 2**20
# For each hand-in.
MOST_INFLATED = 8 * 2**20
MOST_RECORDS = 25_000

# A reader drops every character outside base64's alphabet first, so the marks are found without their own.
_START, _END = b"CARDSLESSONHANDIN", b"ENDOFHANDIN"
_HEADER = re.compile(rb"v(\d{1,6})n(\d{1,9})x")
_NOISE = bytes(set(range(256)) - set(f"{string.ascii_letters}{string.digits}+/".encode()))
# Course systems keep a pasted answer as a web page. A stray "<" must not swallow a whole hand-in, so a long
# tag has to end in a quoted value, as a pasted style does.
_MARKUP = re.compile(r"""<(/?[a-z]|!)([^<>]{0,500}|[^<>]*["'])>|&#?\w{2,8};""", re.IGNORECASE)
_GZIP = 31
_WORD = 76
_LATEST_TIME = 2**53


class BrokenHandIn(Message):
    """Why a hand-in that was found cannot be read."""


class NoHandIn(Message):
    def __init__(self) -> None:
        super().__init__("hand_in.not_a_hand_in")


@dataclass(frozen=True)
class HandIn:
    name: str
    period: str
    records: tuple[Record, ...]
    # These two are for people, and are never read back.
    title: str = field(default="", compare=False)
    mark: int | None = field(default=None, compare=False)
    # The bytes that it inflated to, if it was read.
    size: int = field(default=0, compare=False)


def to_text(hand_in: HandIn) -> str:
    """One line, so that it lands in one cell. Refuses work that `read` would find too large."""
    code = base64.b64encode(zlib.compress(as_columns(hand_in), 9, _GZIP)).decode().rstrip("=")
    words = " ".join(code[place : place + _WORD] for place in range(0, len(code), _WORD))
    mark = "" if hand_in.mark is None else f"{hand_in.mark}%"
    label = " · ".join(filter(None, (_label(hand_in), _for_file_name(hand_in.title), mark)))
    label = "" if _START in _squeeze(label) else label
    return f"Cards lesson ({label}) CARDS-LESSON-HAND-IN v{VERSION} n{len(code)} x {words} END-OF-HAND-IN"


def to_file(hand_in: HandIn) -> bytes:
    return f"{to_text(hand_in)}\n".encode()


def file_name(hand_in: HandIn) -> str:
    """An assignment's title tells this week's file from the last."""
    label = _for_file_name(f"{_label(hand_in)} {hand_in.title[:200]}")
    return "-".join(["cards", "lesson", *label.split()]) + ".txt"


def read(content: bytes | str) -> list[HandIn]:
    """Every hand-in within the content, of which there is at least one. Refuses if any cannot be read."""
    hand_ins = []
    for found in read_each(content):
        if isinstance(found, Message):
            raise Refusal(found)
        hand_ins.append(found)
    return hand_ins


def read_each(content: bytes | str) -> list[HandIn | Message]:
    """The same, but with the reason in the place of one that cannot be read. It never raises."""
    if len(content) > MOST_BYTES:
        return [BrokenHandIn("hand_in.too_large")]
    blocks = _squeeze(_as_text(content)).split(_START, MOST_HAND_INS + 1)[1:]
    if len(blocks) > MOST_HAND_INS:
        return [BrokenHandIn("hand_in.too_large")]
    found: list[HandIn | Message] = []
    inflater = _Inflater()
    for block in blocks:
        try:
            found.append(_from_columns(inflater.inflate(_packed(block))))
        except Refusal as refusal:
            found.append(refusal.message)
        except plain_json.TooLarge:
            found.append(BrokenHandIn("hand_in.too_large"))
        except (ValueError, zlib.error):
            found.append(BrokenHandIn("hand_in.damaged"))
    return found or [NoHandIn()]


def is_within(content: bytes | str) -> bool:
    """Whether a hand-in starts anywhere in the content, be it whole or broken."""
    return _START in _squeeze(_as_text(content))


def _label(hand_in: HandIn) -> str:
    return _for_file_name(f"{hand_in.name[:200]} {hand_in.period[:200]}")


def _for_file_name(text: str) -> str:
    """Letters and digits, few enough for a file's name at four bytes each."""
    text = unicodedata.normalize("NFC", text)
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    return " ".join(kept.split())[:50].strip()


def as_columns(hand_in: HandIn) -> bytes:
    """Like beside like, and each time as a step from the last, packs much smaller than rows do."""
    records = hand_in.records
    content = plain_json.dumps(
        {
            "name": hand_in.name,
            "period": hand_in.period,
            "ids": [record.id for record in records],
            "steps": [after - before for before, after in pairwise([0, *(record.at for record in records)])],
            "types": [record.type for record in records],
            "data": [record.data for record in records],
        }
    )
    if len(records) > MOST_RECORDS or len(content) > MOST_INFLATED:
        raise Refusal(BrokenHandIn("hand_in.too_large"))
    return content


def _from_columns(content: bytes) -> HandIn:
    match columns := plain_json.loads(content):
        case {"name": str(name), "period": str(period)}:
            times = list(accumulate(_column(columns, "steps", int)))
            if max(map(abs, times), default=0) > _LATEST_TIME:
                raise ValueError("no such time")
            ids, types = _column(columns, "ids", str), _column(columns, "types", str)
            rows = zip(ids, times, types, _column(columns, "data", dict), strict=True)
            return HandIn(name, period, tuple(Record(*row) for row in rows), size=len(content))
    raise ValueError("no name or period")


def _column(columns: dict[str, Any], name: str, kind: type) -> list[Any]:
    column = columns.get(name)
    if not isinstance(column, list) or set(map(type, column)) - {kind}:
        raise ValueError(name)
    if len(column) > MOST_RECORDS:
        raise plain_json.TooLarge
    return column


def _as_text(content: bytes | str) -> str:
    # Its table of entities is slow to load in a browser, where most visits read no hand-in.
    import html

    if isinstance(content, bytes):
        content = content.decode(json.detect_encoding(content), "replace")
    return _MARKUP.sub(lambda found: html.unescape(found[0]) if found[0][0] == "&" else "", content)


def _squeeze(text: str) -> bytes:
    return text.encode("ascii", "ignore").translate(None, _NOISE)


def _packed(block: bytes) -> bytes:
    """The block runs from its start mark to the next, so other text may follow the code."""
    if (version := re.match(rb"v(\d{1,6})", block)) and int(version[1]) > VERSION:
        raise Refusal(BrokenHandIn("hand_in.newer"))
    header = _HEADER.match(block)
    if header and int(header[1]) >= 1:
        code = block[header.end() : header.end() + int(header[2])]
        rest = block[header.end() + len(code) :]
        if len(code) == int(header[2]) and (rest.startswith(_END) or _END.startswith(rest)):
            return base64.b64decode(code + b"==")
    raise Refusal(BrokenHandIn("hand_in.damaged" if _END in block else "hand_in.cut_short"))


class _Inflater:
    """One allowance for a whole text, so that many small bombs cost no more than a few."""

    def __init__(self) -> None:
        self._left = MOST_INFLATED_IN_ALL

    def inflate(self, packed: bytes) -> bytes:
        limit = min(MOST_INFLATED, self._left)
        stream = zlib.decompressobj(_GZIP)
        content = b""
        # In pieces, so that a stream that fails at its very end is still charged for.
        while not stream.eof:
            piece = stream.decompress(packed, min(2**18, limit + 1 - len(content)))
            content, packed = content + piece, stream.unconsumed_tail
            self._left = max(0, self._left - len(piece))
            if len(content) > limit:
                raise plain_json.TooLarge
            if not piece and not stream.eof:
                raise ValueError("the stream stops early")
        return content

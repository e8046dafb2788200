"""JSON that is safe to read from anywhere and to write out again: shallow, finite, and valid Unicode."""

import json
import math
import re
from sys import intern
from typing import Any

MOST_DEPTH = 16
MOST_CONTAINERS = 500_000

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


class TooLarge(ValueError):
    pass


def dumps(value: Any) -> bytes:
    """Half of an emoji, which a browser can send, becomes a question mark."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode("utf-8", "replace")


def loads(content: bytes, *, one_of_many: bool = False) -> Any:
    """Raises ValueError for anything that `dumps` would not write.

    `one_of_many` is slower, but shares its keys and texts with the others, which halves a log's memory.
    """
    check(content)
    return (_SHARING if one_of_many else _DECODER).decode(content.decode("utf-8"))


def check(content: bytes) -> None:
    """Measures the nesting without recursion, since Pyodide does not survive a stack overflow."""
    unescaped = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    if _SURROGATE.search(unescaped):
        raise ValueError("an escaped surrogate")
    structure = unescaped.translate(_AS_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    if len(structure) > 2 * MOST_CONTAINERS:
        raise TooLarge
    brackets = b"".join(structure.split(b'"')[::2])
    for _ in range(MOST_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or len(brackets) > MOST_DEPTH:
        raise TooLarge


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _shared(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {intern(key): intern(value) if type(value) is str else value for key, value in pairs}


_SHARING = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, object_pairs_hook=_shared)
_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)

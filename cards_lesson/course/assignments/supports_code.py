"""A student's supports as text that fits in a link. docs/formats.md describes it."""

import re
from collections.abc import Collection

from cards_lesson.course.assignments.code import squeezed
from cards_lesson.language.messages import Message, Refusal

VERSION = 1
_LETTERS = {"two_choices": "c", "word_bank": "w", "accents": "a", "aloud": "r"}
_CODE = re.compile(r"apoyos([0-9]{1,3})-([a-z]*)(0?)")


def to_code(supports: Collection[str]) -> str:
    """With no supports, it turns them off."""
    return f"apoyos{VERSION}-{''.join(letter for name, letter in _LETTERS.items() if name in supports)}0"


def read_code(text: str | bytes) -> tuple[str, ...] | None:
    """None if the text holds no such code."""
    if not (found := _CODE.search(squeezed(text))):
        return None
    version, letters, end = found.groups()
    if int(version) > VERSION or not end or not set(letters) <= set(_LETTERS.values()):
        raise Refusal(Message("supports.bad_link"))
    return tuple(name for name, letter in _LETTERS.items() if letter in letters)

"""What the quizzes ask. A released edition never changes, so neither does an attempt's score."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cards_lesson.language import data_files
from cards_lesson.questions.dealing import Recipe


@dataclass(frozen=True)
class Edition:
    """content/editions/1.toml says what each field holds."""

    number: int
    spanish_skills: Sequence[str]
    assignment: Mapping[str, Any]
    game: Mapping[str, Any]
    quizzes: Mapping[str, Sequence[Recipe]]
    focus: Mapping[str, int] = field(default_factory=dict)


@cache
def every() -> dict[int, Edition]:
    sources = (data_files.kit() / "course/content/editions").iterdir()
    texts = {int(each.name.removesuffix(".toml")): each.read_text(encoding="utf-8") for each in sources}
    return {number: Edition(number, **tomllib.loads(texts[number])) for number in sorted(texts)}


def latest() -> Edition:
    return every()[max(every())]


def named_in(data: Mapping[str, Any]) -> Edition | None:
    """The edition of a record or a link. None for one that a later release made."""
    number = data.get("edition", 1)
    return every().get(number) if type(number) is int else None

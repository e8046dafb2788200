"""A game on paper, as data. teacher/paper/ lays it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Question


@dataclass(frozen=True)
class Section:
    """Its `lines` are numbered if `marker` is "1", and otherwise each starts with the marker."""

    heading: Message | None
    lines: Sequence[Message] = ()
    examples: Sequence[Question] = ()
    marker: str = ""


@dataclass(frozen=True)
class Handout:
    """The score sheet has `columns` for each of its `sides`. Each recipe is the start of one in a quiz."""

    rules: Sequence[Section]
    reminder: Message
    side: Message
    sides: int
    columns: Sequence[Message]
    worksheet: Sequence[Mapping[str, Any]]
    ticket: Sequence[Mapping[str, Any]]
    # The hands that partners talk about on the speaking cards.
    speaking: Sequence[Mapping[str, Any]] = ()
    # Its boxes on the phrase mat. Each has a heading and six phrases in paper_text.toml.
    phrases: Sequence[str] = ()


def words(key: str, /, **facts: object) -> Message:
    return Message(f"paper_text.{key}", **facts)

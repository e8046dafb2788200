"""A sentence of the kit's own for each mistake of Spanish, so that no student's words go on the wall."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cards_lesson.language.messages import Message
from cards_lesson.questions.conversation.in_context import mistake_in
from cards_lesson.questions.sentence import read, recast_of
from cards_lesson.teacher.grading.mistakes import SpanishMistake


@dataclass(frozen=True)
class SpanishExample:
    students: int
    wrong: str
    right: str
    rule: Message
    words: Sequence[str]


@cache
def sentences() -> dict[str, str]:
    source = files("cards_lesson.teacher.grading") / "spanish_examples.toml"
    return tomllib.loads(source.read_text(encoding="utf-8"))


def of(mistakes: Iterable[SpanishMistake]) -> list[SpanishExample]:
    found = []
    for mistake in mistakes:
        wrong, _, wants = sentences()[mistake.rule].partition(" | ")
        marking = mistake_in(wrong, wants) or recast_of(read(wrong))
        if rule := marking.broken_rule:
            found.append(SpanishExample(mistake.students, wrong, marking.better, rule, mistake.words))
    return found

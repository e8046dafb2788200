"""Answers to a teacher's questions, marked by the teacher's copy.

Work belongs to a question, which is known by its words and its cards. So no title, file name or place in the
notebook can part the two, and neither can a corrected answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from cards_lesson.course.own.arguments import LONGEST_TITLE
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.questions.attempts import Attempt, attempts
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.record import Record

# What follows is the lesson's title on the day.
SOURCE = "own/"
_RESPELLED = 0.8


def is_own(record: Record) -> bool:
    return str(record.data.get("from")).startswith(SOURCE)


def title_in(record: Record) -> str:
    return str(record.data["from"]).removeprefix(SOURCE)[:LONGEST_TITLE]


class Keys:
    def __init__(self, questions: Iterable[Question]) -> None:
        self._by_stem: dict[object, list[Question]] = defaultdict(list)
        for question in questions:
            self._by_stem[_stem(question)].append(question)

    @classmethod
    def of(cls, lessons: Iterable[OwnLesson]) -> "Keys":
        return cls(question for lesson in lessons for question in lesson.questions)

    def regraded(self, attempt: Attempt) -> Attempt | None:
        """None for a question that the teacher does not have."""
        if not (key := self._key_for(attempt.question)):
            return None
        judge, answer, offered = key, attempt.answer, attempt.question.options()
        if isinstance(key, Own) and not key.could_be(answer):
            # An option whose spelling was mended is the same option. Any other answer is marked as if typed.
            mended = get_close_matches(answer, key.options().keys() - offered.keys(), 1, _RESPELLED)
            judge, answer = (key, mended[0]) if mended and offered else (replace(key, wrong=()), answer)
        return replace(attempt, question=key, marking=judge.mark(answer))

    def first_tries(self, records: Sequence[Record]) -> dict[Question, Attempt]:
        found: dict[Question, list[tuple[Attempt, bool]]] = defaultdict(list)
        for attempt in attempts(filter(is_own, records), first_only=True):
            if marked := self.regraded(attempt):
                found[marked.question].append((marked, marked.question == attempt.question))
        # A question that is only alike, under another title, may be from another lesson.
        return {
            key: next(each for each, same in tries if same or each.source == tries[-1][0].source)
            for key, tries in found.items()
        }

    def _key_for(self, asked: Question) -> Question | None:
        """Questions in the same words are told apart by their options."""
        alike = self._by_stem.get(_stem(asked), [])
        if not alike:
            return None
        if asked in alike:
            return asked
        offered = set(asked.options())
        best = max(alike, key=lambda key: len(offered & set(key.options())))
        return best if offered & set(best.options()) or not (offered and best.options()) else None


def _stem(question: Question) -> object:
    return question.topic if isinstance(question, Own) else question

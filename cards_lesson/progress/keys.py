"""Answers to a teacher's questions, marked by the teacher's copy.

Work belongs to a question, which is known by its words and its cards. So no title, file name or place in the
notebook can part the two, and neither can a corrected answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from difflib import get_close_matches
from typing import Protocol

from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import Answer, question_in
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.events import Posed
from cards_lesson.records.record import Record

# What follows is the lesson's title on the day.
SOURCE = "own/"
_RESPELLED = 0.8


class WrittenLesson(Protocol):
    """All that grading needs of a teacher's lesson."""

    @property
    def name(self) -> str: ...

    @property
    def cells(self) -> Sequence[Sequence[Question]]: ...


def posed_in(records: Iterable[Record]) -> Iterator[Posed]:
    """Each time that a question of a teacher's lesson was shown or answered."""
    own = (record for record in records if record.source.startswith(SOURCE))
    events = (record.event for record in own if record.type in ("shown", "answer"))
    return (each for each in events if isinstance(each, Posed))


def titles(ledger: Ledger) -> list[str]:
    """Those of the teacher's lessons that the student worked on."""
    return [source.removeprefix(SOURCE) for source in ledger.sources if source.startswith(SOURCE)]


class Keys:
    def __init__(self, questions: Iterable[Question]) -> None:
        self._by_stem: dict[object, list[Question]] = defaultdict(list)
        for question in questions:
            self._by_stem[_stem(question)].append(question)

    def regraded(self, answer: Answer) -> Answer | None:
        """None for a question that the teacher does not have."""
        if not (key := self._key_for(answer.question)):
            return None
        if key == answer.question:
            return answer
        judge, text, offered = key, answer.text, answer.question.options()
        if isinstance(key, Own) and not key.could_be(text):
            # An option whose spelling was mended is the same option. Any other answer is marked as if typed.
            mended = get_close_matches(text, key.options().keys() - offered.keys(), 1, _RESPELLED)
            judge, text = (key, mended[0]) if mended and offered else (replace(key, wrong=()), text)
        return replace(answer, question=key, marking=judge.mark(text).with_supports(answer.given.supports))

    def first_tries(self, ledger: Ledger) -> list[Answer]:
        given = (answer for title in titles(ledger) for answer in ledger.first_tries(SOURCE + title))
        return list(filter(None, map(self.regraded, given)))

    def met(self, ledger: Ledger) -> dict[str, set[Question]]:
        """The questions that came up under each title, as the teacher has them now if at all."""
        found = defaultdict(set)
        for posed in posed_in(ledger.records):
            if question := question_in(posed):
                found[posed.source.removeprefix(SOURCE)].add(self._key_for(question) or question)
        return dict(found)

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


class OwnWork:
    """What these students did in the teacher's lessons."""

    def __init__(self, lessons: Sequence[WrittenLesson], ledgers: Iterable[Ledger]) -> None:
        keys = Keys(question for lesson in lessons for cell in lesson.cells for question in cell)
        met = {ledger: keys.met(ledger) for ledger in ledgers}
        by_anyone = defaultdict[str, set[Question]](set)
        for title, questions in (each for its in met.values() for each in its.items()):
            by_anyone[title] |= questions
        # The titles under which anyone opened one of these lessons.
        self.titles: set[str] = set()
        self._opened: dict[Ledger, list[WrittenLesson]] = {ledger: [] for ledger in met}
        for ledger, its in met.items():
            for title, questions in its.items():
                if found := _lessons_called(title, questions, lessons, by_anyone[title]):
                    self._opened[ledger] += found
                    self.titles.add(title)
        self.first_tries = {ledger: keys.first_tries(ledger) for ledger in met}

    def opened(self, lesson: WrittenLesson, ledger: Ledger) -> bool:
        return lesson in self._opened[ledger]

    def first_tries_in(self, lesson: WrittenLesson, ledger: Ledger) -> list[Answer]:
        """Once a lesson is opened, a question that it shares counts wherever it was answered."""
        return self.first_tries[ledger] if self.opened(lesson, ledger) else []


def _lessons_called(
    title: str, met: Set[Question], lessons: Sequence[WrittenLesson], met_by_anyone: Set[Question]
) -> list[WrittenLesson]:
    """The lessons that a student had open under this title, in which they `met` these questions.

    One that has been renamed since is known by its questions, of which it must have more than any other.
    What classmates met under the same title settles a tie. If nothing does, no work is lost: all are given.
    """

    def likelihood(lesson: WrittenLesson) -> tuple[int, bool, int, bool]:
        asked = {question for cell in lesson.cells for question in cell}
        shared, named = len(asked & met), lesson.name == title
        # A hand in common with a lesson that is not at hand does not make this that lesson.
        if not named and shared * 2 <= min(len(met), len(asked)):
            return 0, False, 0, False
        return shared, named, len(asked & met_by_anyone), asked <= met_by_anyone

    found = list(map(likelihood, lessons))
    best = max(found, default=None)
    return [
        lesson
        for lesson, its in zip(lessons, found, strict=True)
        if lesson.name == title or (its == best and its[0])
    ]


def _stem(question: Question) -> object:
    return question.topic if question.skill == "own" else question

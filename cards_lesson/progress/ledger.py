"""A student's records, folded into answers, games, writing and effort."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from cards_lesson.questions.answers import Answer, Marker, question_in
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records import codec
from cards_lesson.records.events import (
    AnswerGiven,
    Carried,
    GameEnded,
    Posed,
    QuestionPassed,
    QuizFinished,
    ReflectionWritten,
    SentenceUnknown,
    TextWritten,
    TurnsCounted,
)
from cards_lesson.records.record import Record, events_in

E = TypeVar("E")

# The boxes of the reflection, and whom a student can have taught.
QUESTIONS = ("used", "hard", "different")
WHO = ("family", "friend", "classmate")
LONGEST_TEXT = 2000
# A longer gap between two records is a break.
_LONGEST_GAP_MS = 120_000
# A game's count above this was edited.
_MOST_TURNS = 10_000


class Turns(NamedTuple):
    """In games on two devices. Of those understood, `at_once` were so at the first try."""

    said: int
    understood: int
    at_once: int


@dataclass(frozen=True)
class Effort:
    """`hinted` and `questions` count questions, however many tries each took."""

    questions: int
    hinted: int
    quizzes: int
    games: int
    minutes: int
    said: int
    understood: int
    at_once: int


class Ledger:
    """Marking is slow, so an answer is marked only when it is asked for, and only once."""

    def __init__(self, records: Sequence[Record], accepted: Collection[str] = ()) -> None:
        """`accepted` are the ids of the unknown sentences that the teacher calls right."""
        self.records = _with_accepted(records, accepted) if accepted else records
        self._marker = Marker(self.records, accepted)

    def events(self, kind: type[E]) -> Iterator[E]:
        return events_in(self.records, kind)

    @cached_property
    def sources(self) -> dict[str, list[Record]]:
        """The answers that were given in each practice, quiz or assignment."""
        found = defaultdict(list)
        for record in self.records:
            if record.type == "answer":
                found[record.source].append(record)
        return dict(found)

    def answer(self, record: Record) -> Answer | None:
        return self._marker.answer(record)

    def is_first_try(self, record: Record) -> bool:
        return self._marker.is_first_try(record)

    def answers(self, source: str) -> list[Answer]:
        return list(filter(None, map(self.answer, self.sources.get(source, ()))))

    def first_tries(self, source: str | None = None) -> list[Answer]:
        """In one source, or in all. They are in order."""
        return self.first_tries_among(self.records if source is None else self.sources.get(source, ()))

    def first_tries_among(self, records: Iterable[Record]) -> list[Answer]:
        answers = (record for record in records if record.type == "answer")
        return list(filter(None, map(self.answer, filter(self.is_first_try, answers))))

    def passed(self, source: str) -> list[tuple[Record, QuestionPassed]]:
        """The questions that the student went on from, unsolved."""
        return [(record, event) for record, event in self._passed if event.source == source]

    def passed_with_no_try(self) -> list[Question]:
        """Those in which all that the student wrote was unknown."""
        tried = {(each.given.attempt, each.given.number) for each in self.first_tries()}
        passed = {(each.attempt, each.number): each for _, each in self._passed}
        questions = (question_in(each) for place, each in passed.items() if place not in tried)
        return [question for question in questions if question and can_be_shown(question)]

    @cached_property
    def _passed(self) -> list[tuple[Record, QuestionPassed]]:
        kept = (record for record in self.records if record.type == "passed")
        return [(record, event) for record in kept if isinstance(event := record.event, QuestionPassed)]

    def unknown_sentences(self) -> list[tuple[Record, Posed, str]]:
        """What the student wrote that could not be marked, each with where it was asked."""
        found: list[tuple[Record, Posed, str]] = []
        for record in self.records:
            if isinstance(event := record.event, SentenceUnknown):
                found.append((record, event, event.sentence))
            elif isinstance(event, AnswerGiven) and self._marker.is_unknown(record):
                found.append((record, event, event.answer))
        return found

    @cached_property
    def carried(self) -> list[tuple[Record, Carried]]:
        kept = (record for record in self.records if record.type == "carried")
        return [(record, event) for record in kept if isinstance(event := record.event, Carried)]

    @cached_property
    def games(self) -> list[GameEnded]:
        """Those that were played to the end."""
        return list({end.id: end for end in self.events(GameEnded) if end.over}.values())

    def turns(self, assignment: str | None = None) -> Turns:
        """In one assignment's games, or in all, finished or not."""
        latest = {
            each.game: each
            for each in self.events(TurnsCounted)
            if assignment in (None, each.assignment)
            and 0 <= each.said <= _MOST_TURNS
            and 0 <= each.at_once <= each.understood <= _MOST_TURNS
        }
        return Turns(
            sum(each.said for each in latest.values()),
            sum(each.understood for each in latest.values()),
            sum(each.at_once for each in latest.values()),
        )

    @cached_property
    def texts(self) -> dict[str, str]:
        """The latest text of each box. What is empty is left out."""
        found: dict[str, str] = {}
        for event in (each.event for each in self.records if each.type in ("reflection", "written")):
            if isinstance(event, ReflectionWritten):
                found |= codec.to_data(event)
            elif isinstance(event, TextWritten):
                found[event.box] = event.text
        # Two tabs may each have filled the box, and then both texts were kept.
        return {box: text[: 2 * LONGEST_TEXT] for box, text in found.items() if text}

    @property
    def reflection(self) -> dict[str, str]:
        """Whom the student taught, and what they wrote about it."""
        who = {"who": self.texts["who"]} if self.texts.get("who") in WHO else {}
        return who | {box: self.texts[box] for box in QUESTIONS if box in self.texts}

    @cached_property
    def effort(self) -> Effort:
        gaps = (after.time - before.time for before, after in pairwise(self.records))
        return Effort(
            questions=len({(each.given.attempt, each.given.number) for each in self.first_tries()}),
            hinted=len({(each.attempt, each.number) for each in self.events(AnswerGiven) if each.hints}),
            quizzes=len(set(self.events(QuizFinished))),
            games=len(self.games),
            minutes=round(sum(gap for gap in gaps if 0 <= gap <= _LONGEST_GAP_MS) / 60_000),
            **self.turns()._asdict(),
        )

    @cached_property
    def unmarked(self) -> int:
        """How many first tries make no sense, as after a hand-in was edited."""
        answers = [record for record in self.records if record.type == "answer"]
        retries = sum(each.event is not None and not self.is_first_try(each) for each in answers)
        unknown = sum(self.is_first_try(each) and self._marker.is_unknown(each) for each in answers)
        return len(answers) - retries - unknown - len(self.first_tries())


def _with_accepted(records: Sequence[Record], accepted: Collection[str]) -> list[Record]:
    """An accepted sentence is an answer, given when it was written. Whatever came after it is a later try."""
    found, tries, solved = [], Counter[tuple[str, int]](), set[tuple[str, int]]()
    for record in records:
        event = record.event
        if not isinstance(event, AnswerGiven | SentenceUnknown):
            found.append(record)
            continue
        question = (event.attempt, event.number)
        if isinstance(event, SentenceUnknown) and record.id in accepted:
            event = codec.convert(AnswerGiven, event, answer=event.sentence, tries=tries[question])
        elif isinstance(event, AnswerGiven) and question in solved:
            event = replace(event, tries=event.tries + 1)
        found.append(
            record if event is record.event else Record.of(event, record.id, record.at, clock=record.time)
        )
        tries[question] += isinstance(event, AnswerGiven)
        if record.id in accepted:
            solved.add(question)
    return found

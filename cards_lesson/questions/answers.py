"""Stored answers, marked again by the rules. No stored record says whether it was right."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cards_lesson.language.messages import Message
from cards_lesson.questions import index
from cards_lesson.questions.question import Marking, Question, from_data, kind_named
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.questions.soundness import NONSENSE
from cards_lesson.records.events import AnswerGiven, Posed, QuestionShown, QuizFinished
from cards_lesson.records.record import Record, events_in

# No real question comes near these. A larger one would only make marking slow.
_LONGEST_FIELD = 100
_LONGEST_OWN_FIELD = 10_000


@dataclass(frozen=True, slots=True)
class Answer:
    record: Record
    given: AnswerGiven
    question: Question
    marking: Marking
    skill: str

    @property
    def text(self) -> str:
        return self.given.answer

    @property
    def unaided(self) -> bool:
        """Right at the first try, with no hint."""
        return self.marking.right and not (self.given.tries or self.given.hints)


class Marker:
    """Marks each of a student's answers once, when it is asked for.

    An answer may have been judged, when it was given, in words that the grammar does not know. What the
    student did next shows how: one that was accepted stays right, and one that was refused costs no try.
    """

    def __init__(self, records: Sequence[Record], accepted: Collection[str] = ()) -> None:
        """`accepted` are the ids of answers that the grammar does not know, and the teacher calls right."""
        self._records, self._accepted = records, accepted
        self._marked: dict[str, Answer | None] = {}

    def answer(self, record: Record) -> Answer | None:
        """None for a record that is no answer, makes no sense, or is unknown."""
        answer = self._mark(record)
        if not answer or answer.marking.unknown:
            return None
        if answer.given.tries and isinstance(answer.question, SentenceQuestion):
            return replace(answer, given=replace(answer.given, tries=self._real_tries(answer)))
        return answer

    def is_unknown(self, record: Record) -> bool:
        """Whether it is an answer that was refused, and that the grammar does not know."""
        given = record.event
        answer = isinstance(given, AnswerGiven) and takes_a_sentence(given) and self._mark(record)
        return bool(answer and answer.marking.unknown)

    def is_first_try(self, record: Record) -> bool:
        if not isinstance(given := record.event, AnswerGiven):
            return False
        if given.tries and takes_a_sentence(given) and (answer := self.answer(record)):
            return not answer.given.tries
        return not given.tries

    def _mark(self, record: Record) -> Answer | None:
        if record.id not in self._marked:
            answer = marked(record)
            if (
                answer
                and answer.marking.unknown
                and (record.id in self._accepted or self._was_accepted(answer))
            ):
                answer = replace(answer, marking=Marking("", Message("spanish.was_accepted")))
            self._marked[record.id] = answer
        return self._marked[record.id]

    @cached_property
    def _attempts(self) -> dict[str, list[Record]]:
        found = defaultdict(list)
        for record in self._records:
            found[record.attempt].append(record)
        return found

    def _attempt_of(self, answer: Answer) -> list[tuple[Record, Posed]]:
        records = self._attempts[answer.given.attempt]
        return [(record, posed) for record in records if isinstance(posed := record.event, Posed)]

    def _was_accepted(self, answer: Answer) -> bool:
        """It was the last thing done at its question, and the attempt went on or finished."""
        given, attempt = answer.given, self._attempt_of(answer)
        at_question = [
            record
            for record, posed in attempt
            if posed.number == given.number and (posed.hints or not isinstance(posed, QuestionShown))
        ]
        if at_question[-1].id != answer.record.id:
            return False
        went_on = any(posed.number > given.number for _, posed in attempt)
        finished = any(events_in(self._attempts[given.attempt], QuizFinished))
        # An assignment leaves no record of finishing, so its last answer has the benefit of the doubt.
        return went_on or finished or given.source.startswith("assignment/")

    def _real_tries(self, answer: Answer) -> int:
        """The tries that it counted, less those that are unknown."""
        before: dict[int, Record] = {}
        for record, posed in self._attempt_of(answer):
            if record.id == answer.record.id:
                break
            if isinstance(posed, AnswerGiven) and posed.number == answer.given.number:
                before[posed.tries] = record
        counted = (record for tries, record in before.items() if 0 <= tries < answer.given.tries)
        return answer.given.tries - sum(map(self.is_unknown, counted))


def takes_a_sentence(posed: Posed) -> bool:
    kind = str(posed.question.get("kind"))
    return kind in index.listed("kinds") and issubclass(kind_named(kind), SentenceQuestion)


def marked(record: Record) -> Answer | None:
    """None for a record that is no answer, or cannot be marked."""
    given = record.event
    if not (isinstance(given, AnswerGiven) and (question := question_in(given))):
        return None
    try:
        if not question.could_be(given.answer):
            return None
        marking = question.mark(given.answer).with_supports(given.supports)
        return Answer(record, given, question, marking, question.skill)
    except NONSENSE:
        return None


def question_in(posed: Posed) -> Question | None:
    """The question that was shown or answered, unless it makes no sense."""
    try:
        return from_data(posed.question) if posed.number >= 0 and is_small(posed.question) else None
    except NONSENSE:
        return None


def is_small(question: Mapping[str, object]) -> bool:
    longest = _LONGEST_OWN_FIELD if question.get("kind") in ("own", "open") else _LONGEST_FIELD
    return all(len(str(value)) <= longest for value in question.values())

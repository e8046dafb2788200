"""What each student wrote in words of their own, with the corrections."""

from dataclasses import dataclass
from typing import Literal

from cards_lesson.language.answers import MAX_LENGTH
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.answers import Answer, takes_a_sentence
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.events import AnswerGiven
from cards_lesson.records.parcel import one_line
from cards_lesson.teacher.grading import unknown
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.students import Student

# Of one student. These are the latest.
MOST = 200
HEADER = [Message(f"gradebook.said_{name}") for name in ("question", "sentence", "spanish")]


@dataclass(frozen=True)
class Sentence:
    """It is `better` when mended. Only one that the kit did not know has a `likeness`."""

    at: int
    question: Question
    text: str
    outcome: Literal["right", "wrong", "waiting"]
    remark: Message | None = None
    better: str = ""
    likeness: str = ""

    def cells(self) -> list[Message]:
        sign = {"right": "✓", "wrong": "✗", "waiting": "?"}[self.outcome]
        verdict = as_is([part for part in (sign, self.better or self.remark) if part])
        return [as_is(unknown.asked(self.question).text("es")), as_is(self.text), verdict]


def of(book: Book, student: Student) -> list[Sentence]:
    """Each once, in the order written."""
    ledger, judged = student.ledger, book.judged
    unknown_ids = {each.record.id for each in student.unknown}
    records = (
        record
        for its in ledger.sources.values()
        for record in its
        if isinstance(given := record.event, AnswerGiven)
        and takes_a_sentence(given)
        and record.id not in unknown_ids
    )
    answers = sorted(filter(None, map(ledger.answer, records)), key=lambda each: each.record.at)[-MOST:]
    once = {(each.question.topic, each.text): each for each in answers}.values()
    found = [_checked(each) for each in once if can_be_shown(each.question, each.marking)]
    found += [_judged(each, judged.get(each.likeness)) for each in unknown.once_each(student.unknown)]
    return sorted(found, key=lambda each: each.at)


def _checked(answer: Answer) -> Sentence:
    marking, given = answer.marking, answer.given
    written = (answer.record.at, answer.question, one_line(answer.text, MAX_LENGTH))
    if marking.right:
        helped = "with_a_hint" if given.hints else "later_try" if given.tries else ""
        return Sentence(*written, "right", Message(f"desk.{helped}") if helped else None)
    if rule := marking.broken_rule:
        return Sentence(*written, "wrong", rule, marking.better)
    return Sentence(*written, "wrong", Message("desk.no_answer"))


def _judged(sentence: unknown.UnknownSentence, right: bool | None) -> Sentence:
    written = (sentence.record.at, sentence.question, sentence.text)
    if right is None:
        return Sentence(*written, "waiting", Message("desk.not_known"), likeness=sentence.likeness)
    remark = Message("desk.accepted" if right else "desk.refused")
    return Sentence(*written, "right" if right else "wrong", remark, likeness=sentence.likeness)

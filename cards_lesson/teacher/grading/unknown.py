"""The sentences that the kit could not judge, which wait for the teacher."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cards_lesson.language.answers import MAX_LENGTH, words_in
from cards_lesson.language.messages import Message
from cards_lesson.language.names import fold
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import question_in, takes_a_sentence
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.parcel import one_line
from cards_lesson.records.record import Record

# Of one student. These are the latest.
MOST = 200


@dataclass(frozen=True)
class UnknownSentence:
    record: Record
    question: Question
    text: str

    @cached_property
    def likeness(self) -> str:
        """The same for the same words to the same question, whatever their capitals, accents and marks."""
        question = self.question
        return f"{question.topic or question.solution()} | {' '.join(words_in(fold(self.text)))}"


def sentences(ledger: Ledger) -> list[UnknownSentence]:
    found = []
    for record, posed, sentence in ledger.unknown_sentences()[-MOST:]:
        question = question_in(posed) if takes_a_sentence(posed) else None
        if question and can_be_shown(question):
            found.append(UnknownSentence(record, question, one_line(sentence, MAX_LENGTH)))
    return found


def once_each(found: Iterable[UnknownSentence]) -> list[UnknownSentence]:
    return list({each.likeness: each for each in found}.values())


def alike(everyone: Iterable[Iterable[UnknownSentence]]) -> dict[str, list[UnknownSentence]]:
    """By likeness, with one from each student who wrote it. The commonest come first."""
    found = defaultdict(list)
    for sentence in (each for theirs in everyone for each in once_each(theirs)):
        found[sentence.likeness].append(sentence)
    return dict(sorted(found.items(), key=lambda group: -len(group[1])))


def asked(question: Question) -> Message:
    """What a friend said, or else the instruction."""
    return lines[0].text if (lines := question.lines()) else question.instructions()

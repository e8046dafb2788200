"""A question that takes a sentence of the student's own: the grammar reads it, and it wants a meaning."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar

from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import fold
from cards_lesson.questions.question import UNKNOWN, Marking
from cards_lesson.questions.slips import differences
from cards_lesson.questions.spanish import Typed

if TYPE_CHECKING:
    from cards_lesson.language.grammar.check import SentenceCheck
    from cards_lesson.language.grammar.meaning import Statement

OTHER_MEANING = Marking("wrong_meaning", Message("spanish.other_meaning"))
# It may be a way of saying it that the question has not thought of.
UNSURE = Marking(UNKNOWN, Message("spanish.unsure"))
# Any of these may undo the rest of a sentence, as in "antes de las cuatro" and "menos de veinte puntos".
_QUALIFIERS = frozenset(
    {"sin", "antes de", "después de", "hasta", "desde", "más", "menos", "casi", "uno", "rojo", "negro"}
    | {
        "imposible",
        "difícil",
        "malo",
        "mal",
        "ocupado",
        "cansado",
        "enfermo",
        "aburrido",
        "terrible",
        "horrible",
    }
)
# The code of a mistake of Spanish starts so.
NAMED = "spanish_"
NO_VERB = Marking("spanish_no_verb", Message("spanish.whole_sentence"))


def read(sentence: str) -> SentenceCheck:
    """The grammar is slow to load, so no page opens with it."""
    from cards_lesson.language.grammar.check import check_sentence

    return check_sentence(sentence)


def recast(reason: str, better: str, rule: Message) -> Marking:
    """A mistake that has a name, with the sentence as it should be."""
    mended = Message("spanish.mended", rule=rule, better=better)
    return Marking(f"{NAMED}{reason}", mended, broken_rule=rule, better=better)


def recast_of(checked: SentenceCheck) -> Marking:
    return recast(checked.rule, checked.better, checked.message)


def with_changes_marked(sentence: str, other: str) -> Message:
    """The sentence, with each word that the other does not have in bold."""
    words = sentence.split()
    ours, theirs = ([word.lower().strip("¿?¡!.,") for word in text.split()] for text in (sentence, other))
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    kept = {place for block in blocks for place in range(block.a, block.a + block.size)}
    return as_is([as_is(word, "phrase" if place in kept else "changed") for place, word in enumerate(words)])


@dataclass(frozen=True)
class SentenceQuestion(Typed):
    """`accepted` has its model sentences, which are all that an exported quiz can take."""

    # Whether the student may say what they like, so that nothing they add can take the answer back.
    any_meaning: ClassVar[bool] = False

    @abstractmethod
    def objection(self, said: Sequence[Statement]) -> Marking | None:
        """Why this is not the meaning that is wanted. None if it is."""

    def guesses(self) -> list[str]:
        return [self.solution(), fold(self.solution()), "Bailo mucho."]

    def mark(self, answer: str) -> Marking:
        model = self.solution()
        if words_in(answer) == words_in(model):
            return Marking("", Message("answers.right", expected=model))
        said = read(answer)
        if said.outcome == "unknown":
            return Marking(UNKNOWN, said.message)
        if said.outcome == "mistake":
            return recast_of(said)
        undone = None if self.any_meaning else _undone(said.meaning, model)
        # The meaning comes before an accent, which an assignment may forgive.
        if objection := self.objection(said.meaning) or undone:
            aside = recast_of(said).message if said.outcome == "accent" else Message("spanish.good_spanish")
            return replace(objection, message=Message("ui.and_more", line=objection.message, more=aside))
        if said.outcome == "accent":
            return recast_of(said)
        return Marking("", Message("answers.right", expected=said.better))

    def nearly(self, answer: str, marking: Marking) -> bool:
        """One word is amiss, and the mended sentence says what is wanted."""
        said = read(answer)
        if said.outcome not in ("mistake", "accent"):
            return False
        return differences(words_in(answer), words_in(said.better)) <= 1 and self.mark(said.better).right


def _undone(said: Sequence[Statement], model: str) -> Marking | None:
    """Whether a sentence that has what is wanted also has something that takes it back."""
    for claim, reason in pairwise(said):
        is_a_meld = claim.verbs == ("ser",) and any(
            each.word in ("pierna", "escalera") for each in claim.what
        )
        if is_a_meld and reason.link == "porque" and not claim.denied:
            return OTHER_MEANING
    return UNSURE if _qualifiers(said) - _qualifiers(read(model).meaning) else None


def _qualifiers(said: Sequence[Statement]) -> frozenset[str]:
    words = {word for clause in said for word in clause.words}
    mentioned = {word for clause in said for each in clause.mentions for word in (each.word, each.link)}
    return _QUALIFIERS & (words | mentioned)

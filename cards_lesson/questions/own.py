"""A question that a teacher wrote. It is the one kind whose answer does not come from the rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.language.answers import check_answer
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Clue, Marking, Question
from cards_lesson.ui.felt import Felt, Pile, faces

_SPANISH = re.compile(
    r"[¿¡áéíóúñ]|\b(el|la|los|las|una?|de|es|pierna|escalera|mazo|pozo|baza|picas)\b", re.IGNORECASE
)
_ENGLISH = re.compile(r"\b(the|is|are|what|which|how|who|of|in|you)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Own(Question, kind="own"):
    """With no `wrong` options, any of `accepted` may be typed. Otherwise the first is an option."""

    question: str
    accepted: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    cards: Cards = field(default_factory=Cards)
    explanation: str = ""
    skill = "own"

    @classmethod
    def generate(cls, rng: Random, *args: object) -> Own:
        raise ValueError("A teacher's question is read from a sheet, and is never generated.")

    @property
    def form(self) -> Literal["tap", "text"]:
        return "tap" if self.wrong else "text"

    def prompt(self) -> Message:
        return as_is(self.question)

    def instructions(self) -> Message:
        """A sheet does not say what language it is in. A question that may mix the two is not read aloud."""
        spanish, english = _SPANISH.search(self.question), _ENGLISH.search(self.question)
        wording = "unspoken" if bool(spanish) == bool(english) else "spoken_es" if spanish else "spoken_en"
        return Message(f"assignment.{wording}", text=self.question)

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.cards))]] if self.cards else [])

    def options(self) -> dict[str, Message]:
        texts = shuffled((self.accepted[0], *self.wrong), Random(self.question)) if self.wrong else []
        return {text: as_is(text) for text in texts}

    def guesses(self) -> list[str]:
        return self.answers() or [self.accepted[0], "no sé"]

    def solution(self) -> str:
        return self.accepted[0]

    def mark(self, answer: str) -> Marking:
        if self.wrong:
            right = answer == self.accepted[0]
            said = Message("assignment.own_right" if right else "assignment.own_wrong", answer=answer)
            mistake = "" if right else "own_wrong"
        else:
            checked = check_answer(answer, self.accepted)
            different = checked.reason == "different"
            said = Message("assignment.own_right", answer=checked.expected) if different else checked.message
            mistake = checked.reason and f"spanish_{checked.reason}"
        # The explanation would give the answer away before the second try.
        return Marking(mistake, said if mistake else Message("ui.both", first=said, second=self.explanation))

    def clue(self) -> Clue:
        if self.wrong:
            return Clue(Message("assignment.own_wrong", answer=self.wrong[0]))
        return Clue(
            Message("spanish.starts_with", start=self.accepted[0][: max(1, len(self.accepted[0]) // 3)])
        )

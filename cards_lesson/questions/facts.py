"""Questions on the games' fixed numbers. Each answer is read from the rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

from cards_lesson.language import data_files
from cards_lesson.language.messages import Message
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions import index
from cards_lesson.questions.question import Clue, HowMany, Marking, choices_around
from cards_lesson.ui.felt import Felt, Pile, faces


class Known(NamedTuple):
    skill: str
    answer: Callable[[], int]
    wrong: tuple[int, ...]
    cards: str = ""


@cache
def every_fact() -> dict[str, Known]:
    return data_files.joined(index.load("facts", game) for game in index.listed("facts"))


@dataclass(frozen=True)
class Fact(HowMany, kind="fact"):
    name: str

    @classmethod
    def generate(cls, rng: Random, name: str) -> Fact:
        known = every_fact()[name]
        right, wrong = known.answer(), known.wrong
        lower = sum(number < right for number in wrong)
        size = max(2, 1 + min(lower, len(wrong) - lower))
        places = [choices_around(right, wrong, place, size, rng) for place in range(size)]
        return cls(name, choices=rng.choice([choices for choices in places if choices]))

    @property
    def _known(self) -> Known:
        return every_fact()[self.name]

    @property
    def skill(self) -> str:
        return self._known.skill

    def prompt(self) -> Message:
        return Message(f"facts.{self.name}")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(parse_cards(self._known.cards) or [None]), shape="small")]])

    def total(self) -> int:
        return self._known.answer()

    def working(self) -> Clue:
        return Clue(Message(f"facts.{self.name}_why", n=self.total()))

    def slips(self) -> dict[int, Marking]:
        return dict.fromkeys(self._known.wrong, Marking(f"forgot_{self.name}", self.working().message))

    def clue(self) -> Clue:
        wrong = [number for number in self.choices if number != self.total()]
        return Clue(Message("facts.it_is_not", n=wrong[0]))

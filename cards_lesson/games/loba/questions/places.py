"""Questions on what the parts of the table are called."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import Card, Cards
from cards_lesson.games.loba.questions import rigging
from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Clue, Marking, Question
from cards_lesson.ui.felt import Felt, Pile, faces

PLACES = ("mazo", "pozo", "mesa", "mano")


@dataclass(frozen=True)
class FindPlace(Question, kind="find-place"):
    place: str
    discard: Card
    meld: Cards
    hand: Cards
    skill = "places"

    @classmethod
    def generate(cls, rng: Random, place: str = "") -> FindPlace:
        meld = rigging.escalera(rng, 3)
        discard, *hand = rigging.padded([], 6, rng, [meld])
        return cls(place or rng.choice(PLACES), discard, meld, Cards(hand))

    def prompt(self) -> Message:
        return Message("names.find_place", place=Message(f"ui.{self.place}"))

    def felt(self, solved: str | None) -> Felt:
        piles = [
            Pile("mazo", faces([None]), tap="pile", shape="small"),
            Pile("pozo", faces([self.discard]), tap="pile", shape="small"),
            Pile("mesa", faces(self.meld), tap="pile", shape="fan"),
            Pile("mano", faces(self.hand), tap="pile"),
        ]
        for pile in piles if solved else ():
            pile.label = Message(f"ui.{pile.id}")
        return Felt([piles[:3], piles[3:]])

    def mark(self, answer: str) -> Marking:
        meaning = Message(f"names.{self.place}_means")
        if answer == self.place:
            return Marking("", meaning)
        return Marking("wrong_place", Message("names.that_place", place=Message(f"ui.{answer}"), why=meaning))

    def clue(self) -> Clue:
        return Clue(Message(f"names.{self.place}_means"))

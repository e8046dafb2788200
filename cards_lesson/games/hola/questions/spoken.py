"""Hola's rules, asked so that only someone who follows the Spanish can answer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import Cards
from cards_lesson.games.hola.questions.scores import PilePoints
from cards_lesson.games.hola.questions.tricks import TrickWinner
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.numbers import in_spanish, points_in_spanish
from cards_lesson.language.sentences import card_tiles
from cards_lesson.questions import dealing
from cards_lesson.questions.listening import Heard, holding
from cards_lesson.questions.question import NAMES, Marking
from cards_lesson.questions.spanish import Typed
from cards_lesson.rules import hola
from cards_lesson.ui.felt import Felt


@dataclass(frozen=True)
class HearTrick(Heard, TrickWinner, kind="hear-trick"):
    def situation(self) -> Message:
        return Message("tricks.listen")

    def said(self) -> Message:
        return as_is(
            [
                Message(
                    "tricks.says",
                    name=NAMES[place % self.players],
                    move=Message("talk.play" if place else "talk.lead", card=card),
                )
                for place, card in enumerate(self.trick)
            ]
        )


@dataclass(frozen=True)
class HearPoints(Heard, PilePoints, kind="hear-points"):
    @classmethod
    def generate(cls, rng: Random, options: int = 0) -> HearPoints:
        """Four cards are as many as can be kept in mind."""
        return cls(dealing.until(lambda: Cards(PilePoints.generate(rng).pile[:4]), hola.points))

    def said(self) -> Message:
        return holding(self.pile)


@dataclass(frozen=True)
class SayWinner(Typed, kind="say-winner"):
    trick: Cards
    skill = "sentences"

    @classmethod
    def generate(cls, rng: Random) -> SayWinner:
        return cls(TrickWinner.generate(rng).trick)

    def situation(self) -> Message:
        return TrickWinner(self.trick).situation()

    def prompt(self) -> Message:
        return Message("tricks.say_winner")

    def rule(self) -> Message:
        return TrickWinner(self.trick).rule()

    def felt(self, solved: str | None) -> Felt:
        return TrickWinner(self.trick).felt(solved).still()

    def tiles(self) -> list[str]:
        return card_tiles(["gana", *NAMES[: len(self.trick)], "con", "el", "la"], self.trick)

    def accepted(self) -> list[str]:
        return self._wordings(hola.winning_place(self.trick))

    def other_meanings(self) -> Iterator[tuple[list[str], Marking]]:
        for seat, name in enumerate(NAMES[: len(self.trick)]):
            if not (marking := TrickWinner(self.trick).mark(name)).right:
                yield self._wordings(seat), marking

    def _wordings(self, seat: int) -> list[str]:
        name, card = NAMES[seat], as_is(self.trick[seat], "spanish").text("es")
        starts = (f"Gana {name}", f"{name} gana", f"{name} gana la baza", f"Gana la baza {name}")
        return [*(f"{start} con {card}." for start in starts), *(f"Con {card} {start}." for start in starts)]


@dataclass(frozen=True)
class SayScore(Typed, kind="say-score"):
    pile: Cards
    skill = "numbers"

    @classmethod
    def generate(cls, rng: Random) -> SayScore:
        return cls(PilePoints.generate(rng).pile)

    def prompt(self) -> Message:
        return Message("scores.say_score")

    def rule(self) -> Message:
        return PilePoints(self.pile).rule()

    def felt(self, solved: str | None) -> Felt:
        return PilePoints(self.pile).felt(solved)

    def accepted(self) -> list[str]:
        return _scores(hola.points(self.pile))

    def other_meanings(self) -> Iterator[tuple[list[str], Marking]]:
        for points in range(0, 100, hola.CARD_POINTS):
            if not (marking := PilePoints(self.pile).mark(str(points))).right:
                yield _scores(points), marking


def _scores(points: int) -> list[str]:
    amounts = (points_in_spanish(points), in_spanish(points))
    return [
        f"{start}{amount}." for start in ("Tengo ", "", "Yo tengo ", "Son ", "Hay ") for amount in amounts
    ]

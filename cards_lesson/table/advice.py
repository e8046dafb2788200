"""What the coach says: a hint before a move, and a moment to look at again after the round."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import Move


class Why(StrEnum):
    """The reason for a hint."""

    DEAL = auto()

    DRAW = auto()
    TAKE = auto()
    GO_OUT = auto()
    MELD = auto()
    ADD = auto()
    AVOID_STUCK = auto()
    KEEP_JOKER = auto()
    KEEP_NEAR_MELD = auto()
    KEEP_FOR_TABLE = auto()
    DO_NOT_FEED = auto()
    SHED_POINTS = auto()
    LOOSE_CARD = auto()
    LEAST_USEFUL = auto()

    ONLY_MOVE = auto()
    LEAD_BACKED_POINTS = auto()
    LEAD_PAIR = auto()
    LEAD_PLAIN = auto()
    NO_PLAIN_CARD = auto()
    MATCH = auto()
    PRESS_ON = auto()
    WILD_FOR_POINTS = auto()
    WILD_FOR_LEAD = auto()
    POINTS_TO_PARTNER = auto()
    PARTNER_WINNING = auto()
    SAVE_WILD = auto()
    THROW_PLAIN = auto()
    STOP_WINNING = auto()
    STOP_LOSING = auto()


class Slip(StrEnum):
    """The reason for a second look."""

    MISSED_OUT = auto()
    MISSED_MELD = auto()
    MISSED_ADDITION = auto()
    MISSED_TAKE = auto()
    FED_NEXT_PLAYER = auto()
    BROKE_NEAR_MELD = auto()
    KEPT_POINTS = auto()
    WASTED_JOKER = auto()

    WASTED_WILD = auto()
    GAVE_POINTS = auto()
    GAVE_UP_TRICK = auto()
    NEEDLESS_FIGHT = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    """`cards` are the ones to mark on the table."""

    move: Move
    reason: Why
    cards: Cards
    message: Message = field(compare=False, repr=False)

    @classmethod
    def of(cls, move: Move, reason: Why, cards: Iterable[Card] = (), case: str = "", **facts: Any) -> Hint:
        return cls(move, reason, Cards(cards), _message(reason, case, facts))

    def explain(self, lang: Lang = "en") -> str:
        return self.message.text(lang)


@dataclass(frozen=True, slots=True)
class Moment:
    """`view` is from before the move. `cost` is a rough count of points, good only for ranking moments."""

    view: loba.View | hola.View = field(repr=False)
    played: Move
    better: Move
    reason: Slip
    cards: Cards
    cost: float
    message: Message = field(compare=False, repr=False)

    def explain(self, lang: Lang = "en") -> str:
        return self.message.text(lang)


@dataclass(frozen=True, slots=True)
class Decision:
    """A move that differs from the hint, which is `better`."""

    view: loba.View | hola.View
    played: Move
    better: Move

    def moment(
        self, reason: Slip, cost: float, cards: Iterable[Card], case: str = "", **facts: Any
    ) -> Moment:
        message = _message(reason, case, facts)
        return Moment(self.view, self.played, self.better, reason, Cards(cards), cost, message)


def _message(reason: Why | Slip, case: str, facts: dict[str, Any]) -> Message:
    """`case` picks one of several wordings of a reason."""
    return Message(f"coach.{reason}_{case}" if case else f"coach.{reason}", **facts)

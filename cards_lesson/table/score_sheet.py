"""The scores of a game played with real cards. The rules module decides whatever follows from them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.rules import hola, loba
from cards_lesson.rules.hola import deck_for
from cards_lesson.rules.loba import HAND_SIZE
from cards_lesson.rules.match import left_of

MOST_ROUNDS = 200
_WORST_HAND = max(map(loba.penalty, LOBA_DECK[:13])) * (HAND_SIZE + 1)


@dataclass
class ScoreSheet:
    """A row holds La Loba's penalties by seat, or Hola's points by side before the 170 is applied."""

    game: str
    names: list[str]
    target: int = 200
    rows: list[tuple[int, ...]] = field(default_factory=list)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> ScoreSheet:
        return cls(data["game"], list(data["names"]), data["target"], [tuple(row) for row in data["rows"]])

    def to_data(self) -> dict[str, Any]:
        rows = [list(row) for row in self.rows]
        return {"game": self.game, "names": list(self.names), "target": self.target, "rows": rows}

    @property
    def sides(self) -> list[list[str]]:
        return (
            [[name] for name in self.names] if self.game == "loba" else [self.names[0::2], self.names[1::2]]
        )

    def scored(self) -> list[tuple[int, ...]]:
        return self.rows if self.game == "loba" else [hola.with_sweep(row[0], row[1]) for row in self.rows]

    def totals(self, rounds: int | None = None) -> list[int]:
        return [sum(row[side] for row in self.scored()[:rounds]) for side in range(len(self.sides))]

    def result(self) -> tuple[int, tuple[int, ...]] | None:
        """The first round that ended the match, and the sides that won. A correction can move it earlier."""
        totals = [0] * len(self.sides)
        for number, row in enumerate(self.scored(), 1):
            totals = [total + more for total, more in zip(totals, row, strict=True)]
            if self.game == "loba" and (winners := loba.winners(totals, self.target)):
                return number, winners
            if self.game == "hola" and (side := hola.winning_side(totals, self.target)) is not None:
                return number, (side,)
        return None

    def dealer(self) -> str:
        seat, players = 0, len(self.names)
        for row in self.scored():
            seat = left_of(seat, players) if self.game == "loba" else hola.next_dealer(seat, row, players)
        return self.names[seat]

    def row_from(self, points: Sequence[int | None], before: Sequence[int] | None = None) -> tuple[int, ...]:
        """Check a round as it was entered.

        None is a box left empty, and `before` the round that it corrects.
        """
        if all(number is None for number in points):
            raise Refusal(Message("keeper.empty"))
        if self.game == "loba":
            return self._loba_row(points)
        changed = [
            new if new != old else None for new, old in zip(points, before or (None, None), strict=True)
        ]
        # Correcting one side's points corrects the other's, wherever they follow.
        follows = len(self.names) < 6 and any(number is not None for number in changed)
        return self._hola_row(changed if follows else points)

    def _loba_row(self, points: Sequence[int | None]) -> tuple[int, ...]:
        # Only one player can go out, so one empty box is a 0 and two are an oversight.
        empty = [name for name, number in zip(self.names, points, strict=True) if number is None]
        if len(empty) > 1 or (empty and 0 in points):
            raise Refusal(Message("keeper.missing", names=empty))
        if points.count(0) > 1:
            out = [name for name, number in zip(self.names, points, strict=True) if number == 0]
            raise Refusal(Message("keeper.two_out", names=out))
        for number in points:
            if number and not 2 <= number <= _WORST_HAND:
                raise Refusal(Message("keeper.no_such_hand", points=number, most=_WORST_HAND))
        return tuple(number or 0 for number in points)

    def _hola_row(self, points: Sequence[int | None]) -> tuple[int, ...]:
        players = len(self.names)
        most = hola.points(deck_for(players)) + hola.last_trick_points(players)
        first, second = (most if number == hola.ALL_THE_POINTS else number for number in points)
        if players == 6 and (first is None or second is None) and most not in (first, second):
            raise Refusal(Message("keeper.both_sides"))
        first = most - (second or 0) if first is None else first
        second = most - first if second is None else second
        # With six players two cards stay out of play, and may have been worth points.
        least = most - 2 * hola.CARD_POINTS * (players == 6)
        if first % 10 or second % 10 or min(first, second) < 0 or not least <= first + second <= most:
            raise Refusal(
                Message("keeper.bad_sum_six" if players == 6 else "keeper.bad_sum", least=least, most=most)
            )
        return first, second

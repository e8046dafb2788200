"""The scores of a game played with real cards: the sheet, and one side's points as they are entered."""

from dataclasses import dataclass, field

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.numbers import read_number
from cards_lesson.table.tally import Points, Tally

MOST_ROUNDS = 200


@dataclass
class ScoreSheet:
    """A row holds each side's points as they were entered."""

    game: str
    names: list[str]
    target: int
    rows: list[tuple[int, ...]] = field(default_factory=list)

    def totals(self, tally: Tally, rounds: int | None = None) -> list[int]:
        scored = [tally.scored(row) for row in self.rows[:rounds]]
        return [sum(row[side] for row in scored) for side in range(len(tally.sides(self.names)))]

    def result(self, tally: Tally) -> tuple[int, Points] | None:
        """The first round that ended the match, and the sides that won. A correction can move it earlier."""
        totals = self.totals(tally, 0)
        for number, row in enumerate(self.rows, 1):
            totals = [total + more for total, more in zip(totals, tally.scored(row), strict=True)]
            if winners := tally.winners(totals, self.target):
                return number, winners
        return None

    def dealer(self, tally: Tally) -> str:
        seat = 0
        for row in self.rows:
            seat = tally.next_dealer(seat, tally.scored(row), len(self.names))
        return self.names[seat]


@dataclass(frozen=True)
class PointCount:
    """The `cards` that were tapped and the `bonus` go on top of what was `typed`, or saved earlier."""

    typed: str = ""
    cards: Cards = field(default_factory=Cards)
    bonus: int = 0

    def points(self, tally: Tally) -> int | None:
        """None for an empty box, and a Refusal for one that holds no number."""
        try:
            typed = read_number(self.typed) if self.typed else None
        except ValueError:
            raise Refusal(Message("reading.number", piece=self.typed)) from None
        if self.cards or self.bonus:
            return (typed or 0) + tally.count(self.cards) + self.bonus
        return typed

    def text(self, tally: Tally) -> str:
        """What its box shows."""
        return str(self.points(tally)) if self.cards or self.bonus else self.typed

"""A quick copy of a Hola round, on kinds alone, in which everyone follows the rules of thumb."""

from __future__ import annotations

from dataclasses import dataclass

from cards_lesson.games.hola.bots.thumb import SCORING, WILD, fight, follow, lead
from cards_lesson.rules import hola
from cards_lesson.rules.hola import share


@dataclass(slots=True)
class Playout:
    """`won` is each side's points so far. `led`, `points` and `winner` are of the trick on the table."""

    hands: list[list[int]]
    stock: list[int]
    won: list[int]
    leader: int
    winner_draws_first: bool = False
    led: int = 0
    points: int = 0
    winner: int = 0

    @property
    def over(self) -> bool:
        return not self.hands[0]

    def finish_trick(self, seat: int, card: int) -> None:
        """This seat plays this card, or stops with `NO_CARD`, and the trick runs to its end."""
        hands, leader = self.hands, self.leader
        led, points, winner = self.led or card, self.points, self.winner
        players = len(hands)
        bonus = hola.last_trick_points(players) if len(self.stock) < players else 0
        hand = hands[seat]
        while card:
            hand.remove(card)
            if card in SCORING:
                points += hola.CARD_POINTS
            if card in (led, WILD):
                winner = seat
            seat = (seat + 1) % players
            hand = hands[seat]
            stake = points + bonus if len(hand) == 1 else points
            ours = (seat - winner) % 2 == 0
            card = (
                fight(hand, led, stake, ours, players > 2)
                if seat == leader
                else follow(hand, led, stake, ours)
            )
        self.won[winner % 2] += points if hand else points + bonus
        first = winner if self.winner_draws_first else leader
        for drawn in range(first, first + players * share(len(hand), len(self.stock), players)):
            hands[drawn % players].append(self.stock.pop())
        self.leader, self.led, self.points = winner, 0, 0

    def play_trick(self) -> None:
        self.finish_trick(self.leader, lead(self.hands[self.leader], len(self.hands) > 2))

    def scores(self) -> tuple[int, int]:
        """The round's scores, once it is over."""
        return hola.with_sweep(*self.won)

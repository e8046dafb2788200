"""One round of Hola: tricks, fights and refills."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.rules.match import left_of
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.rules.verdict import LEGAL, Reason, Verdict

HAND_SIZE = 4
WILD_RANKS = (2, 7)
_PLAY = {card: Move("play", Cards([card])) for card in DECK}


class Trick(NamedTuple):
    """A finished trick."""

    leader: int
    cards: Cards
    winner: int


def deck_for(players: int) -> Cards:
    return Cards(DECK * (2 if players == 6 else 1))


def side_of(seat: int) -> int:
    return seat % 2


def is_wild(card: Card) -> bool:
    return card.rank in WILD_RANKS


def beats(card: Card, led: Card) -> bool:
    return card.rank == led.rank or card.rank in WILD_RANKS


def winning_place(trick: Sequence[Card]) -> int:
    """The place in the trick of the last card that is of the rank led, or wild."""
    return max(place for place, card in enumerate(trick) if beats(card, trick[0]))


def check_trick(cards: Cards, players: int) -> Verdict:
    """Whether these cards, in this order, could be played to one trick."""
    if extra := cards.without(deck_for(players)):
        return Verdict.no(
            Reason.TOO_MANY_COPIES,
            extra,
            case="deck",
            card=extra[0],
            most=cards.count(extra[0]) - extra.count(extra[0]),
        )
    if len(cards) > HAND_SIZE * players:
        return Verdict.no(Reason.NOT_IN_HAND, cards[HAND_SIZE * players :], case="laps", most=HAND_SIZE)
    if fighter := next((card for card in cards[players::players] if not beats(card, cards[0])), None):
        return Verdict.no(Reason.CANNOT_FIGHT, [fighter], card=fighter, led=cards[0])
    return LEGAL


def piles_won(tricks: Sequence[Trick]) -> list[Cards]:
    """The cards that each side has won."""
    return [
        Cards(c for trick in tricks if side_of(trick.winner) == side for c in trick.cards) for side in (0, 1)
    ]


def share(held: int, stock_size: int, players: int) -> int:
    """How many cards each player draws after a trick."""
    return min(HAND_SIZE - held, stock_size // players)


@dataclass
class HolaRound:
    """The top of the stock is its last card."""

    hands: list[Cards]
    stock: list[Card]
    dealer: int = 0
    leader: int = 0
    to_move: int = 0
    fight_with_any_card: bool = False
    winner_draws_first: bool = False
    trick: Cards = field(default_factory=Cards)
    tricks: list[Trick] = field(default_factory=list)
    over: bool = False

    @classmethod
    def deal(cls, players: int, dealer: int, rng: Random) -> HolaRound:
        stock = shuffled(deck_for(players), rng)
        hands = [Cards(stock.pop() for _ in range(HAND_SIZE)) for _ in range(players)]
        leader = left_of(dealer, players)
        return cls(hands, stock, dealer, leader, leader)

    @property
    def hand(self) -> Cards:
        return self.hands[self.to_move]

    @property
    def came_back(self) -> bool:
        """Everyone has played, and the leader must stop or fight."""
        return bool(self.trick) and self.to_move == self.leader

    def legal_moves(self) -> list[Move]:
        faces = dict.fromkeys(self.hand)
        if self.came_back:
            return [*[_PLAY[card] for card in faces if self._fights(card)], STOP]
        return [_PLAY[card] for card in faces]

    def check(self, move: Move) -> Verdict:
        if move.verb == "stop":
            case = "follow" if self.trick else "lead"
            return LEGAL if self.came_back else Verdict.no(Reason.MUST_PLAY, case=case)
        if move.verb != "play":
            return Verdict.no(Reason.UNKNOWN_MOVE, text=str(move))
        if move.card not in self.hand:
            return Verdict.no(Reason.NOT_IN_HAND, move.cards)
        if self.came_back and not self._fights(move.card):
            return Verdict.no(Reason.CANNOT_FIGHT, move.cards, card=move.card, led=self.trick[0])
        return LEGAL

    def make(self, move: Move) -> None:
        """Make a move that `check` has passed."""
        players = len(self.hands)
        if move.verb == "play":
            self.hands[self.to_move] = self.hand.without(move.cards)
            self.trick = self.trick.plus(move.card)
            self.to_move = left_of(self.to_move, players)
            return
        winner = (self.leader + winning_place(self.trick)) % players
        self.tricks.append(Trick(self.leader, self.trick, winner))
        first = winner if self.winner_draws_first else self.leader
        for drawn in range(players * share(len(self.hand), len(self.stock), players)):
            seat = (first + drawn) % players
            self.hands[seat] = self.hands[seat].plus(self.stock.pop())
        self.trick, self.leader, self.to_move = Cards(), winner, winner
        self.over = not self.hand

    def _fights(self, card: Card) -> bool:
        return self.fight_with_any_card or beats(card, self.trick[0])

"""One round of La Loba: draw, lay down, add, discard."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random
from typing import Literal, NamedTuple

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK, shuffled
from cards_lesson.rules import melds
from cards_lesson.rules.match import left_of
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, TAKE, Move
from cards_lesson.rules.verdict import LEGAL, Kind, Reason, Verdict

HAND_SIZE = 9
BLOCKING_REBUILD = 3

Ending = Literal["out", "joker", "blocked"]

_JOKERS = frozenset([JOKER])
_DISCARD = {card: Move("discard", Cards([card])) for card in DECK}


class Played(NamedTuple):
    """A move that everyone saw. A `take` names the card taken."""

    seat: int
    move: Move
    taken: Card | None = None


def rebuild(discards: list[Card]) -> tuple[list[Card], list[Card]]:
    """The discards that become the new draw pile, and the one that stays."""
    return discards[:-1], discards[-1:]


@dataclass
class LobaRound:
    """The top of a pile is its last card. `opened` are the seats that have laid down a meld."""

    hands: list[Cards]
    stock: list[Card]
    discards: list[Card]
    to_move: int = 0
    table: list[Meld] = field(default_factory=list)
    opened: set[int] = field(default_factory=set)
    take_only_to_add: bool = False
    rng: Random = field(default_factory=Random)
    drew: bool = False
    taken: Card | None = None
    idle_rebuilds: int = 0
    history: list[Played] = field(default_factory=list)
    ending: Ending | None = None
    over: bool = False

    @classmethod
    def deal(cls, players: int, dealer: int, rng: Random, *, take_only_to_add: bool) -> LobaRound:
        stock = shuffled(LOBA_DECK, rng)
        hands = [Cards(stock.pop() for _ in range(HAND_SIZE)) for _ in range(players)]
        discards = [stock.pop()]
        return cls(
            hands, stock, discards, left_of(dealer, players), take_only_to_add=take_only_to_add, rng=rng
        )

    @property
    def hand(self) -> Cards:
        return self.hands[self.to_move]

    def legal_moves(self) -> list[Move]:
        if not self.drew:
            return [DRAW, TAKE] if self._may_take() else [DRAW]
        hand = self.hands[self.to_move]
        if self.taken:
            laying = [] if self.take_only_to_add else _new_melds(hand)
            return self._additions([self.taken]) + [move for move in laying if self.taken in move.cards]
        discards = {card: _DISCARD[card] for card in hand if card is not JOKER}
        return [*_new_melds(hand), *self._additions(hand), *discards.values()]

    def check(self, move: Move) -> Verdict:
        verb, cards = move.verb, move.cards
        if verb in ("draw", "take"):
            if self.drew:
                return Verdict.no(Reason.ALREADY_DREW)
            return LEGAL if verb == "draw" or self._may_take() else self._why_not_take()
        if verb not in ("discard", "meld", "add"):
            return Verdict.no(Reason.UNKNOWN_MOVE, text=str(move))
        if not self.drew:
            return Verdict.no(Reason.DRAW_FIRST, cards)
        if not self.hands[self.to_move].holds(cards):
            return Verdict.no(Reason.NOT_IN_HAND, cards.without(self.hand))
        if self.taken and (self.taken not in cards or verb == "discard"):
            return Verdict.no(Reason.MUST_PLAY_TAKEN, [self.taken], card=self.taken)
        if verb == "discard":
            return Verdict.no(Reason.JOKER_DISCARD, cards) if JOKER in cards else LEGAL
        if verb == "add":
            return self._check_addition(move)
        if self.taken and self.take_only_to_add:
            return Verdict.no(Reason.TAKE_ONLY_TO_ADD, [self.taken], card=self.taken)
        return melds.check(cards)

    def make(self, move: Move) -> None:
        """Make a move that `check` has passed."""
        seat, hand = self.to_move, self.hands[self.to_move]
        self.taken = None
        if move.verb == "draw":
            if self.stock or self._restock():
                hand, self.drew = hand.plus(self.stock.pop()), True
        elif move.verb == "take":
            self.taken = self.discards.pop()
            hand, self.drew = hand.plus(self.taken), True
        elif move.verb == "discard":
            hand = hand.without(move.cards)
            self.discards += move.cards
            self.to_move, self.drew = left_of(seat, len(self.hands)), False
        else:
            hand, move = hand.without(move.cards), self._lay(move)
        self.hands[seat] = hand
        self.history.append(Played(seat, move, self.taken))
        if not hand:
            self._end("out")
        elif self.drew and _JOKERS.issuperset(hand) and not self._additions(hand):
            self._end("joker")

    def after(self, move: Move) -> LobaRound:
        """A copy in which a legal move has been made."""
        other = copy(self)
        for name in ("hands", "stock", "discards", "table", "opened", "history"):
            setattr(other, name, getattr(self, name).copy())
        if move.verb == "draw" and not self.stock:
            other.rng = copy(self.rng)
        other.make(move)
        return other

    def _restock(self) -> bool:
        """Make a new draw pile, unless the round is blocked."""
        self.idle_rebuilds += 1
        reused, kept = rebuild(self.discards)
        if self.idle_rebuilds == BLOCKING_REBUILD or not reused:
            self._end("blocked")
        else:
            self.stock, self.discards = shuffled(reused, self.rng), kept
        return not self.over

    def _lay(self, move: Move) -> Move:
        """Put cards on the table, and give the move as they came to lie."""
        self.idle_rebuilds = 0
        if move.verb == "add":
            grown = {(card, low): meld for card, low, meld in melds.growths(self.table[move.to - 1])}
            self.table[move.to - 1] = grown[move.card, move.low]
            return move
        self.table.append(melds.laid(move.cards))
        self.opened.add(self.to_move)
        return Move("meld", self.table[-1].cards)

    def _end(self, ending: Ending) -> None:
        self.ending, self.over = ending, True

    def _may_take(self) -> bool:
        if not self.discards:
            return False
        top, hand = self.discards[-1], self.hands[self.to_move]
        return bool(self._additions([top])) or (not self.take_only_to_add and melds.completes(top, hand))

    def _why_not_take(self) -> Verdict:
        if not self.discards:
            return Verdict.no(Reason.CANNOT_PLAY_DISCARD, case="empty")
        top = self.discards[-1]
        if melds.completes(top, self.hand):
            return Verdict.no(Reason.TAKE_ONLY_TO_ADD, [top], card=top)
        if any(top in melds.fits(meld) for meld in self.table):
            return Verdict.no(Reason.MELD_FIRST, [top], case="take", card=top)
        return Verdict.no(Reason.CANNOT_PLAY_DISCARD, [top], card=top)

    def _check_addition(self, move: Move) -> Verdict:
        if not 1 <= move.to <= len(self.table):
            return Verdict.no(Reason.NO_SUCH_MELD, move.cards, number=move.to)
        if self.to_move not in self.opened:
            return Verdict.no(Reason.MELD_FIRST, move.cards)
        return melds.check_addition(self.table[move.to - 1], move.card, low=move.low)

    def _additions(self, hand: Sequence[Card]) -> list[Move]:
        moves = []
        if self.to_move in self.opened:
            for number, meld in enumerate(self.table, 1):
                for card, move in _additions_to(meld.kind, meld.cards, number):
                    if card in hand:
                        moves.append(move)
        return moves


def _new_melds(hand: Cards) -> list[Move]:
    found = melds.melds_in(hand)
    return [_laying(meld.cards) for meld in found] if found else []


# Building a Move costs more than finding it, so the same ones are handed out again.
@cache
def _laying(meld: Cards) -> Move:
    return Move("meld", meld)


@lru_cache(maxsize=4096)
def _additions_to(kind: Kind, meld: Cards, number: int) -> tuple[tuple[Card, Move], ...]:
    ways = melds.growths(Meld(kind, meld))
    return tuple((card, Move("add", Cards([card]), number, low)) for card, low, _ in ways)

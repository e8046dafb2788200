"""One round of La Loba: draw, lay down, add, discard."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import LOBA_DECK, shuffled
from cards_lesson.rules import melds
from cards_lesson.rules.match import left_of
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, TAKE, Move
from cards_lesson.rules.verdict import LEGAL, Reason, Verdict

HAND_SIZE = 9
BLOCKING_REBUILD = 3

Ending = Literal["out", "joker", "blocked"]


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
    def deal(cls, players: int, dealer: int, rng: Random, *, take_only_to_add: bool = False) -> LobaRound:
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
            return [DRAW, TAKE] if self._check_take() else [DRAW]
        if self.taken:
            return list(self._uses_of(self.taken, self.hand))
        discards = [Move("discard", Cards([c])) for c in dict.fromkeys(self.hand) if not c.is_joker]
        return [*self._new_melds(self.hand), *self._additions(self.hand), *discards]

    def check(self, move: Move) -> Verdict:
        if move.verb in ("draw", "take"):
            if self.drew:
                return Verdict.no(Reason.ALREADY_DREW)
            return LEGAL if move.verb == "draw" else self._check_take()
        if move.verb not in ("meld", "add", "discard"):
            return Verdict.no(Reason.UNKNOWN_MOVE, text=str(move))
        if not self.drew:
            return Verdict.no(Reason.DRAW_FIRST, move.cards)
        if missing := move.cards.without(self.hand):
            return Verdict.no(Reason.NOT_IN_HAND, missing)
        if self.taken and (self.taken not in move.cards or move.verb == "discard"):
            return Verdict.no(Reason.MUST_PLAY_TAKEN, [self.taken], card=self.taken)
        if move.verb == "discard":
            return Verdict.no(Reason.JOKER_DISCARD, move.cards) if move.card.is_joker else LEGAL
        if move.verb == "add":
            return self._check_addition(move)
        if self.taken and self.take_only_to_add:
            return Verdict.no(Reason.TAKE_ONLY_TO_ADD, [self.taken], card=self.taken)
        return melds.check(move.cards)

    def make(self, move: Move) -> None:
        """Make a move that `check` has passed."""
        seat = self.to_move
        self.taken = None
        if move.verb == "draw":
            self._draw()
        elif move.verb == "take":
            self.taken = self.discards.pop()
            self._pick_up(self.taken)
        elif move.verb == "discard":
            self.discards.append(move.card)
            self.to_move, self.drew = left_of(seat, len(self.hands)), False
        else:
            move = self._lay(move)
        self.history.append(Played(seat, move, self.taken))
        if move.cards:
            self.hands[seat] = self.hands[seat].without(move.cards)
        if not self.hands[seat]:
            self._end("out")
        elif self.drew and set(self.hand) == {JOKER} and not any(self._additions(self.hand)):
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

    def _draw(self) -> None:
        if not self.stock:
            self.idle_rebuilds += 1
            reused, kept = rebuild(self.discards)
            if self.idle_rebuilds == BLOCKING_REBUILD or not reused:
                self._end("blocked")
                return
            self.stock, self.discards = shuffled(reused, self.rng), kept
        self._pick_up(self.stock.pop())

    def _pick_up(self, card: Card) -> None:
        self.hands[self.to_move] = self.hand.plus(card)
        self.drew = True

    def _lay(self, move: Move) -> Move:
        """Put cards on the table, and give the move as they came to lie."""
        self.idle_rebuilds = 0
        if move.verb == "add":
            meld = self.table[move.to - 1]
            self.table[move.to - 1] = Meld(
                meld.kind, melds.check_addition(meld, move.card, low=move.low).cards
            )
            return move
        self.table.append(melds.laid(move.cards))
        self.opened.add(self.to_move)
        return Move("meld", self.table[-1].cards)

    def _end(self, ending: Ending) -> None:
        self.ending, self.over = ending, True

    def _check_take(self) -> Verdict:
        if not self.discards:
            return Verdict.no(Reason.CANNOT_PLAY_DISCARD, case="empty")
        top = self.discards[-1]
        hand = self.hand.plus(top)
        if any(self._uses_of(top, hand)):
            return LEGAL
        if any(top in meld.cards for meld in melds.melds_in(hand)):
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

    def _uses_of(self, taken: Card, hand: Cards) -> Iterator[Move]:
        yield from self._additions(Cards([taken]))
        if not self.take_only_to_add:
            yield from (move for move in self._new_melds(hand) if taken in move.cards)

    def _new_melds(self, hand: Cards) -> Iterator[Move]:
        return (Move("meld", meld.cards) for meld in melds.melds_in(hand))

    def _additions(self, hand: Cards) -> Iterator[Move]:
        for number, meld in enumerate(self.table if self.to_move in self.opened else (), 1):
            for card in melds.fits(meld):
                for low in (False, True) if card.is_joker else (False,):
                    if card in hand and melds.check_addition(meld, card, low=low):
                        yield Move("add", Cards([card]), number, low)

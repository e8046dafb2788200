"""The ways in which a La Loba turn can go, from the draw up to the discard."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.rules import loba, meld_search
from cards_lesson.rules.match import left_of
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import Move

# A player with this few cards can go out with one good draw.
NEARLY_OUT = 3


class Plan(NamedTuple):
    """Melds and additions in order, and how things stand after them."""

    moves: tuple[Move, ...]
    hand: Cards
    table: tuple[Meld, ...]
    opened: bool

    @property
    def discards(self) -> list[Card]:
        return [card for card in dict.fromkeys(self.hand) if not card.is_joker]

    @property
    def goes_out(self) -> bool:
        return not self.hand or (len(self.hand) == 1 and not self.hand[0].is_joker)

    @property
    def laid(self) -> Cards:
        return Cards(card for move in self.moves for card in move.cards)

    def first_move(self, discard: Card | None) -> Move:
        if self.moves:
            return self.moves[0]
        assert discard
        return Move("discard", Cards([discard]))


def plans(view: loba.View, opening: Move | None = None) -> list[Plan]:
    """Each position in which the turn could end, reached by the fewest moves. A way out is given alone.

    `opening` fixes the first move.
    """
    start = Plan((), view.hand.by_suit(), view.table, view.seat in view.opened)
    if opening:
        queue = [step for step in _steps(start) if _same(step.moves[0], opening)]
    else:
        queue = [step for step in _steps(start) if _may_follow_take(view, step)] if view.taken else [start]
    reached = set()
    found = []
    for plan in queue:
        if plan.goes_out:
            return [plan]
        steps = list(_steps(plan))
        # Someone left with only jokers has to play those that fit.
        if plan.discards or not steps:
            found.append(plan)
        for step in steps:
            if (position := (step.hand, frozenset(step.table))) not in reached:
                reached.add(position)
                queue.append(step)
    return found


def holds_back(plan: Plan) -> bool:
    """Whether a meld or an addition with no joker is left in the hand."""
    return not plan.goes_out and any(JOKER not in step.moves[-1].cards for step in _steps(plan))


def after_taking(view: loba.View) -> loba.View:
    """Enough of the view that follows `take` to plan from."""
    assert view.top_discard
    hand, discards = view.hand.plus(view.top_discard), Cards(view.discards[:-1])
    return replace(view, hand=hand, discards=discards, taken=view.top_discard, drew=True)


def next_seat(view: loba.View) -> int:
    return left_of(view.seat, len(view.hand_sizes))


def shortest_rival_hand(view: loba.View) -> int:
    return min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)


def _same(listed: Move, made: Move) -> bool:
    """A player may give a meld's cards in any order."""
    return listed == (Move("meld", loba.laid(made.cards).cards) if made.verb == "meld" else made)


def _may_follow_take(view: loba.View, step: Plan) -> bool:
    move = step.moves[0]
    return view.taken in move.cards and (move.verb == "add" or not view.rules.take_only_to_add)


def _steps(plan: Plan) -> Iterator[Plan]:
    moves, hand, table, opened = plan
    for meld in sorted(meld_search.melds_in(hand), key=lambda meld: (JOKER in meld.cards, -len(meld.cards))):
        yield Plan((*moves, Move("meld", meld.cards)), hand.without(meld.cards), (*table, meld), True)
    for place, meld in enumerate(table if opened else ()):
        for card, low, grown in meld_search.growths(meld):
            if card in hand:
                move = Move("add", Cards([card]), place + 1, low)
                yield Plan(
                    (*moves, move), hand.without([card]), (*table[:place], grown, *table[place + 1 :]), True
                )

"""La Loba by rules of thumb: shed cards, keep near-melds, drop points, feed nobody."""

from collections.abc import Iterator
from typing import NamedTuple

from cards_lesson.cards.card import JOKER, Card
from cards_lesson.games.loba.bots import outs
from cards_lesson.games.loba.bots.outs import PENALTY, Unseen
from cards_lesson.games.loba.bots.plans import (
    NEARLY_OUT,
    Plan,
    after_taking,
    next_seat,
    plans,
    shortest_rival_hand,
)
from cards_lesson.rules import loba
from cards_lesson.rules.moves import DRAW, TAKE, Move

# What each thing adds to, or takes from, the burden of a hand.
CARD = 11.0
POINT = 0.3
POINT_IN_DANGER = 1.2
OUT = 1.0
OUT_OF_SHORT_HAND = 2.0
BRIDGE = 0.3
FITS_LATER = 4.0
JOKER_KEPT = 6.0
FEEDING = 8.0
STUCK = 1000.0


class Choice(NamedTuple):
    """A whole turn. There is no discard when the plan ends the round without one."""

    burden: float
    plan: Plan
    discard: Card | None

    @property
    def move(self) -> Move:
        return self.plan.first_move(self.discard)


def move(view: loba.View, out: Unseen) -> Move:
    if view.drew:
        return best(view, out).move
    return TAKE if TAKE in view.moves and not is_stuck(best(after_taking(view), out).plan) else DRAW


def best(view: loba.View, out: Unseen, opening: Move | None = None) -> Choice:
    turns = (choice for plan in plans(view, opening) for choice in choices(view, plan, out))
    return min(turns, key=lambda choice: choice.burden)


def is_stuck(plan: Plan) -> bool:
    return bool(plan.hand) and not plan.discards


def choices(view: loba.View, plan: Plan, out: Unseen) -> Iterator[Choice]:
    """The plan with each discard that could follow it."""
    if not plan.discards:
        yield Choice(STUCK * len(plan.hand), plan, None)
        return
    near = outs.near_melds(plan.hand)
    fitting, bridges = outs.fitting(plan.table), outs.bridges(plan.table)
    point = POINT_IN_DANGER if shortest_rival_hand(view) <= NEARLY_OUT else POINT
    per_out = OUT_OF_SHORT_HAND if len(plan.hand) - 1 <= NEARLY_OUT else OUT

    def weight(card: Card) -> float:
        if card is JOKER:
            return CARD + point * PENALTY[card] - JOKER_KEPT
        if card in fitting and not plan.opened:
            return CARD + point * PENALTY[card] - FITS_LATER
        return CARD + point * PENALTY[card] - BRIDGE * outs.count(bridges.get(card, ()), out)

    whole = sum(map(weight, plan.hand))
    for card in plan.discards:
        kept = near if plan.hand.count(card) > 1 else [pair for pair in near if card not in pair]
        feeds = card in fitting and next_seat(view) in view.opened
        burden = whole - weight(card) - per_out * outs.outs(kept, out) + FEEDING * feeds
        yield Choice(round(burden, 6), plan, card)

"""Hola by rules of thumb. Playouts run these thousands of times, so a card is only its kind.

A kind is a rank, with both wild ranks as `WILD`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards_lesson.cards.card import Card
from cards_lesson.cards.faces import ACE
from cards_lesson.rules import hola
from cards_lesson.rules.hola import WILD_RANKS, is_wild, side_of, winning_place
from cards_lesson.rules.moves import STOP, Move

WILD, TEN = WILD_RANKS[0], 10
NO_CARD = 0
SCORING = hola.SCORING_RANKS
NOT_PLAIN = (WILD, *SCORING)
# In teams, points are led with this many cards to fight back with. One against one, they are hoarded.
BACKERS = 2


class Contest(NamedTuple):
    """A trick as the player to move sees it. `stake` counts the last trick's bonus too."""

    led: int
    stake: int
    ours: bool


def kind(card: Card) -> int:
    return WILD if is_wild(card) else card.rank


def kinds(cards: Iterable[Card]) -> list[int]:
    return [kind(card) for card in cards]


def standing(view: hola.View) -> Contest:
    players = len(view.hand_sizes)
    winner = view.leader + winning_place(view.trick)
    bonus = hola.last_trick_points(players) if len(view.hand) == 1 and view.stock_size < players else 0
    return Contest(
        led=kind(view.trick[0]),
        stake=hola.points(view.trick) + bonus,
        ours=side_of(winner) == side_of(view.seat),
    )


def move(view: hola.View) -> Move:
    hand, teams = kinds(view.hand), len(view.hand_sizes) > 2
    if not view.trick:
        return move_of(view, lead(hand, teams))
    led, stake, ours = standing(view)
    if view.seat == view.leader:
        return move_of(view, fight(hand, led, stake, ours, teams))
    return move_of(view, follow(hand, led, stake, ours))


def move_of(view: hola.View, chosen: int) -> Move:
    return next((move for move in view.moves if move.cards and kind(move.card) == chosen), STOP)


def lead(hand: Sequence[int], teams: bool) -> int:
    """Lead plain cards, a pair first, and gather points and wilds for a fight that can be won."""
    scoring = ACE if hand.count(ACE) >= hand.count(TEN) else TEN
    if teams and scoring in hand and hand.count(scoring) + hand.count(WILD) > BACKERS:
        return scoring
    if plain := [card for card in hand if card not in NOT_PLAIN]:
        return max(plain, key=hand.count)
    return scoring if scoring in hand else WILD


def follow(hand: Sequence[int], led: int, stake: int, ours: bool) -> int:
    """Match when behind, spend a wild only on points, and give points only to a partner."""
    if ours:
        if led in SCORING and led in hand:
            return led
        if scoring := [card for card in hand if card in SCORING]:
            return min(scoring, key=hand.count)
    elif led in hand and led != WILD:
        return led
    elif stake and WILD in hand:
        return WILD
    if plain := [card for card in hand if card not in NOT_PLAIN]:
        return min(plain, key=hand.count)
    return WILD if WILD in hand else min(hand, key=hand.count)


def fight(hand: Sequence[int], led: int, stake: int, ours: bool, teams: bool) -> int:
    """Fight with a match unless points are already won, and with a wild for points or to lead them."""
    if led in hand and led != WILD and not (ours and stake):
        return led
    can_lead_points = not teams and (ACE in hand or TEN in hand)
    if not ours and WILD in hand and (stake or can_lead_points):
        return WILD
    return NO_CARD

"""Hola by rules of thumb. Playouts run these thousands of times, so a card is only its kind.

A kind is a rank, with both wild ranks as `WILD`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards_lesson.cards.card import ACE, Card
from cards_lesson.rules import hola
from cards_lesson.rules.hola_round import WILD_RANKS, is_wild, side_of, winning_place
from cards_lesson.rules.moves import STOP, Move

WILD, TEN = WILD_RANKS[0], 10
NO_CARD = 0
SCORING = hola.SCORING_RANKS
NOT_PLAIN = (WILD, *SCORING)
P = dict(
    back=1,
    backlate=1,
    pair=1,
    wildfirst=0,
    wildlead=9,
    noplain=1,
    fightplain=1,
    gift=1,
    fightwild=9,
    pl=0,
    fw=0,
)


class Standing(NamedTuple):
    """A trick as the player to move sees it. `stake` counts the last trick's bonus too."""

    led: int
    stake: int
    ours: bool
    last_to_play: bool
    came_back: bool


def kind(card: Card) -> int:
    return WILD if is_wild(card) else card.rank


def kinds(cards: Iterable[Card]) -> list[int]:
    return [kind(card) for card in cards]


def standing(view: hola.View) -> Standing:
    players = len(view.hand_sizes)
    winner = view.leader + winning_place(view.trick)
    ends_round = len(view.hand) == 1 and view.stock_size < players
    return Standing(
        led=kind(view.trick[0]),
        stake=hola.points(view.trick) + hola.last_trick_points(players) * ends_round,
        ours=side_of(winner) == side_of(view.seat),
        last_to_play=len(view.trick) % players == players - 1,
        came_back=view.seat == view.leader,
    )


def move(view: hola.View) -> Move:
    hand = kinds(view.hand)
    if not view.trick:
        return move_of(view, lead(hand, len(view.hand_sizes)))
    led, stake, ours, last_to_play, came_back = standing(view)
    return move_of(
        view, fight(hand, led, stake, ours) if came_back else follow(hand, led, stake, ours, last_to_play)
    )


def move_of(view: hola.View, chosen: int) -> Move:
    return next((move for move in view.moves if move.cards and kind(move.card) == chosen), STOP)


def lead(hand: Sequence[int], players: int) -> int:
    """Lead points only with a card to fight back with. Otherwise lead a plain card, a pair if there is one."""
    scoring = ACE if hand.count(ACE) >= hand.count(TEN) else TEN
    if scoring in hand and hand.count(scoring) + hand.count(WILD) > P["back" if players == 2 else "backlate"]:
        return scoring
    if plain := [card for card in hand if card not in NOT_PLAIN]:
        return (max if P["pair"] else min)(plain, key=hand.count)
    return scoring if scoring in hand else WILD


def follow(hand: Sequence[int], led: int, stake: int, ours: bool, last_to_play: bool) -> int:
    """Match when that is free, spend a wild only on points, and give points only to a partner."""
    if ours:
        if P["gift"] == 2 or (last_to_play and P["gift"]):
            for card in SCORING:
                if card in hand:
                    return card
    elif led in hand and led != WILD:
        return WILD if P["wildfirst"] and led in SCORING and WILD in hand else led
    elif WILD in hand and (stake or hand.count(WILD) + (ACE in hand or TEN in hand) * 1.5 >= P["wildlead"]):
        return WILD
    if plain := [card for card in hand if card not in NOT_PLAIN]:
        return min(plain, key=hand.count)
    if WILD in hand and P["noplain"] and not ours:
        return WILD
    return min(hand, key=lambda card: (card == WILD, hand.count(card)))


def fight(hand: Sequence[int], led: int, stake: int, ours: bool) -> int:
    """Fight only when behind: with a match for any trick, and with a wild for points."""
    if ours:
        return NO_CARD
    if led in hand and led != WILD and (stake or P["fightplain"]):
        return WILD if P["fw"] and led in SCORING and WILD in hand else led
    return (
        WILD
        if WILD in hand and (stake or hand.count(WILD) + (ACE in hand or TEN in hand) * 1.5 >= P["fightwild"])
        else NO_CARD
    )

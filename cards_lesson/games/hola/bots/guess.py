"""Guesses at the hidden cards in Hola, from the cards played and from what each seat chose not to play.

A hand's shape is how many wilds, aces and 10s it holds. Each seat's shapes are weighed by how well they
explain its moves, supposing that it mostly follows the rules of thumb.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import perm, prod
from random import Random
from typing import NamedTuple

from cards_lesson.cards.deck import shuffled
from cards_lesson.games.hola.bots import thumb
from cards_lesson.games.hola.bots.thumb import NO_CARD, NOT_PLAIN, SCORING, WILD, kinds
from cards_lesson.rules import hola
from cards_lesson.rules.hola import Trick, deck_for, share, side_of

# How much a move that breaks the rules of thumb counts against a shape. People break them often.
SURPRISE = 0.04
# Stand-ins for plain cards that match nothing.
_UNKNOWN = (-1, -2, -3, -4)

# A shape is sorted kinds, with every plain card as `_PLAIN`.
_PLAIN = 99
Shape = tuple[int, ...]
_SORTS = (*NOT_PLAIN, _PLAIN)


class Reading(NamedTuple):
    """What one seat's moves tell. A weight leaves out how many cards of each sort are unseen."""

    weights: dict[Shape, float]
    held: int
    stock_size: int


class World(NamedTuple):
    """One guess at every hand and the stock, as kinds."""

    hands: list[list[int]]
    stock: list[int]


def unseen(view: hola.View) -> list[int]:
    cards = kinds(deck_for(len(view.hand_sizes)))
    for seen in (view.hand, view.trick, *(trick.cards for trick in view.tricks)):
        for card in kinds(seen):
            cards.remove(card)
    return cards


def worlds(view: hola.View, rng: Random) -> Iterator[World]:
    """Guesses without end, each about as often as it is likely."""
    cards, mine = unseen(view), kinds(view.hand)
    pools = {sort: [card for card in cards if _sort(card) == sort] for sort in _SORTS}
    odds = {seat: _odds(view, seat, pools) for seat in range(len(view.hand_sizes)) if seat != view.seat}
    while True:
        left = {sort: pool.copy() for sort, pool in pools.items()}
        hands = [mine] * len(view.hand_sizes)
        for seat, (shapes, totals) in odds.items():
            shape = shapes[bisect(totals, rng.random() * totals[-1], hi=len(shapes) - 1)]
            # An earlier seat may have been given the last card of a sort.
            hands[seat] = [_pick(left[sort] or max(left.values(), key=len), rng) for sort in shape]
        yield World(hands, shuffled([card for pool in left.values() for card in pool], rng))


def _pick(pool: list[int], rng: Random) -> int:
    return pool.pop(int(rng.random() * len(pool)))


def _sort(card: int) -> int:
    return card if card in NOT_PLAIN else _PLAIN


def _odds(view: hola.View, seat: int, pools: dict[int, list[int]]) -> tuple[list[Shape], list[float]]:
    """The seat's possible shapes, and the running total of their weights."""
    players = len(view.hand_sizes)
    reading = _watch(_read(view.tricks, seat, players), kinds(view.trick), view.leader, seat, players)
    odds = {
        shape: weight * ways
        for shape, weight in reading.weights.items()
        if (ways := prod(perm(len(pools[sort]), shape.count(sort)) for sort in _SORTS))
    }
    return list(odds), list(accumulate(odds.values()))


@lru_cache(maxsize=256)
def _read(tricks: tuple[Trick, ...], seat: int, players: int) -> Reading:
    if not tricks:
        return _refill(Reading({(): 1.0}, 0, len(deck_for(players))), players)
    last = tricks[-1]
    cards = [*kinds(last.cards), NO_CARD]
    return _refill(_watch(_read(tricks[:-1], seat, players), cards, last.leader, seat, players), players)


def _refill(reading: Reading, players: int) -> Reading:
    weights, held, stock_size = reading
    drawn = share(held, stock_size, players)
    for _ in range(drawn):
        grown: dict[Shape, float] = {}
        for shape, weight in weights.items():
            for sort in _SORTS:
                longer = tuple(sorted((*shape, sort)))
                grown[longer] = grown.get(longer, 0.0) + weight
        weights = grown
    return Reading(weights, held + drawn, stock_size - drawn * players)


def _watch(reading: Reading, trick: Sequence[int], leader: int, seat: int, players: int) -> Reading:
    """Follow one seat through a trick. `NO_CARD` is the leader's stop."""
    weights, held, stock_size = reading
    for place in range((seat - leader) % players, len(trick), players):
        card, before = trick[place], trick[:place]
        bonus = hola.last_trick_points(players) if held == 1 and stock_size < players else 0
        weighed = {}
        for shape, weight in weights.items():
            rest = list(shape)
            if card:
                if _sort(card) not in rest:
                    continue
                rest.remove(_sort(card))
            kept = [_UNKNOWN[i] if sort == _PLAIN else sort for i, sort in enumerate(rest)]
            expected = _expected([card, *kept] if card else kept, before, bonus, players)
            weighed[tuple(rest)] = weight * (1 if _same_sort(expected, card) else SURPRISE)
        weights, held = weighed, held - 1 if card else held
    return Reading(weights, held, stock_size)


def _same_sort(expected: int, played: int) -> bool:
    return _sort(expected) == _sort(played) if expected and played else expected == played


def _expected(hand: list[int], before: Sequence[int], bonus: int, players: int) -> int:
    if not before:
        return thumb.lead(hand, players > 2)
    led = before[0]
    stake = bonus + sum(hola.CARD_POINTS for card in before if card in SCORING)
    winning = max(place for place, card in enumerate(before) if card in (led, WILD))
    ours = side_of(winning) == side_of(len(before))
    if len(before) % players:
        return thumb.follow(hand, led, stake, ours)
    return thumb.fight(hand, led, stake, ours, players > 2)

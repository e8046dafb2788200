"""The decks, and a shuffle that is the same on every Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from cards_lesson.cards.card import JOKER, Cards, card
from cards_lesson.cards.faces import RANKS, SUITS

T = TypeVar("T")

DECK = Cards(card(rank, suit) for suit in SUITS for rank in RANKS)
LOBA_DECK = Cards((*DECK, *DECK, *[JOKER] * 4))


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Fisher–Yates on `random()` alone, the one method whose results Python promises to keep."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return pile

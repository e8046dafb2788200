"""La Loba's outs: the cards that would help a hand, and how many of them are still unseen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.rules import loba, melds
from cards_lesson.rules.meld_search import growths
from cards_lesson.rules.melds import Meld

Unseen = Mapping[Card, int]
_COPIES = dict(Counter(LOBA_DECK))
PENALTY = {card: loba.penalty([card]) for card in _COPIES}


class NearMeld(NamedTuple):
    """Two cards, and each face that would make them a meld."""

    first: Card
    second: Card
    needs: tuple[Card, ...]


def unseen(view: loba.View, *, remember: bool = True) -> Unseen:
    """How many of each face may be in the draw pile or another hand. Memory adds the buried discards."""
    counts = _COPIES.copy()
    discards = view.discards if remember else view.discards[-1:]
    for cards in (view.hand, discards, *(meld.cards for meld in view.table)):
        for card in cards:
            counts[card] -= 1
    return counts


def count(faces: Iterable[Card], out: Unseen) -> int:
    return sum(map(out.__getitem__, faces))


def points(cards: Iterable[Card]) -> int:
    return sum(map(PENALTY.__getitem__, cards))


@cache
def needs(first: Card, second: Card) -> tuple[Card, ...]:
    """Each face that makes a meld with these two."""
    if first.rank == second.rank:
        candidates = [card for card in DECK if card.rank == first.rank]
    elif first.suit == second.suit or JOKER in (first, second):
        candidates = [*(card for card in DECK if card.suit in (first.suit, second.suit)), JOKER]
    else:
        return ()
    return tuple(card for card in candidates if loba.check_meld(Cards((first, second, card))))


def near_melds(hand: Iterable[Card]) -> list[NearMeld]:
    pairs = combinations(dict.fromkeys(hand), 2)
    return [NearMeld(first, second, faces) for first, second in pairs if (faces := needs(first, second))]


def outs(near: Iterable[NearMeld], out: Unseen) -> int:
    """How many unseen cards finish at least one of these."""
    return count({face for pair in near for face in pair.needs}, out)


def fitting(table: Iterable[Meld]) -> set[Card]:
    return {card for meld in table for card, _, _ in growths(meld)}


def bridges(table: Iterable[Meld]) -> dict[Card, set[Card]]:
    """For each card that is one step short of an escalera, the faces that would close the gap."""
    found: dict[Card, set[Card]] = {}
    for meld in table:
        for card, bridge in _second_steps(meld):
            found.setdefault(card, set()).add(bridge)
    return found


@lru_cache(maxsize=4096)
def _second_steps(meld: Meld) -> tuple[tuple[Card, Card], ...]:
    now = melds.fits(meld)
    return tuple(
        (card, bridge) for bridge, _, grown in growths(meld) for card in melds.fits(grown) if card not in now
    )

"""Finds La Loba's melds and additions quickly.

It decides nothing: the tests hold it to loba.py's verdicts.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, product

from cards_lesson.cards.card import JOKER, Card, Cards, card
from cards_lesson.cards.faces import ACE, KING, RANKS, SUITS
from cards_lesson.rules.melds import (
    HIGH_ACE,
    LONGEST_ESCALERA,
    PIERNA_SUITS,
    SHORTEST,
    Meld,
    ends,
    fits,
    rank_on,
)
from cards_lesson.rules.moves import Move
from cards_lesson.rules.verdict import Kind

# What a hand holds of a suit is kept as one number, with a bit for each step. The ace has two.
_BITS = {rank: 1 << rank for rank in RANKS} | {ACE: 1 << ACE | 1 << HIGH_ACE}
_NO_STEPS = dict.fromkeys(SUITS, 0)


def new_melds(hand: Cards) -> list[Move]:
    found = melds_in(hand)
    return [_laying(meld.cards) for meld in found] if found else []


def additions(table: Sequence[Meld], hand: Sequence[Card]) -> list[Move]:
    moves = []
    for number, meld in enumerate(table, 1):
        for new, move in _additions_to(meld.kind, meld.cards, number):
            if new in hand:
                moves.append(move)
    return moves


@lru_cache(maxsize=4096)
def growths(meld: Meld) -> tuple[tuple[Card, bool, Meld], ...]:
    """Each face that the meld takes, whether it is a joker put low, and the meld that results."""
    if meld.kind == "pierna":
        return tuple((new, False, Meld("pierna", meld.cards.plus(new))) for new in fits(meld))
    (below, above), ways = ends(meld.cards), []
    for new in fits(meld):
        if above and new in (above, JOKER):
            ways.append((new, False, Meld("escalera", meld.cards.plus(new))))
        if below and new in (below, JOKER) and new is not above:
            ways.append((new, new is JOKER, Meld("escalera", Cards((new, *meld.cards)))))
    return tuple(ways)


def grown(meld: Meld, move: Move) -> Meld:
    return next(after for new, low, after in growths(meld) if new is move.card and low == move.low)


def melds_in(hand: Cards) -> list[Meld]:
    """Every distinct meld that these cards can make. Most hands make none, which the bits tell quickly."""
    held, joker = _NO_STEPS.copy(), False
    for c in hand:
        if c is JOKER:
            joker = True
        else:
            held[c.suit] |= _BITS[c.rank]
    spades, hearts, clubs, diamonds = held.values()
    in_three_suits = (spades & hearts & (clubs | diamonds)) | (clubs & diamonds & (spades | hearts))
    found = _piernas_in(hand, in_three_suits) if in_three_suits else []
    for suit, steps in held.items():
        # An escalera needs a card and the two above it. With a joker, either of the two will do.
        if steps & (steps >> 1 | steps >> 2 if joker else steps >> 1 & steps >> 2):
            found += _escaleras_in(suit, steps, joker)
    return found


def completes(new: Card, hand: Cards) -> bool:
    """Whether the card makes a meld with cards of the hand. If it makes any, it makes one of three."""
    near = hand if new is JOKER else _neighbours(new).intersection(hand)
    return len(near) >= SHORTEST - 1 and any(new in meld.cards for meld in melds_in(Cards((*near, new))))


@cache
def _neighbours(plain: Card) -> frozenset[Card]:
    """The faces that can be in a meld of three with this one."""
    steps = [(plain.rank + away) % KING or KING for away in (-2, -1, 1, 2)]
    same_rank = [card(plain.rank, suit) for suit in SUITS if suit != plain.suit]
    return frozenset([JOKER, *same_rank, *(card(step, plain.suit) for step in steps)])


def _piernas_in(hand: Cards, steps: int) -> list[Meld]:
    by_rank: dict[int, list[Card]] = {}
    for c in hand:
        if steps >> c.rank & 1:
            by_rank.setdefault(c.rank, []).append(c)
    return [pierna for cards in by_rank.values() for pierna in _piernas_of(*cards)]


@lru_cache(maxsize=4096)
def _piernas_of(*one_rank: Card) -> tuple[Meld, ...]:
    return tuple(
        Meld("pierna", Cards(chain(*copies)).by_suit())
        for three in combinations(dict.fromkeys(one_rank), PIERNA_SUITS)
        for copies in product(*([[c], [c, c]][: one_rank.count(c)] for c in three))
    )


@lru_cache(maxsize=4096)
def _escaleras_in(suit: str, steps: int, joker: bool) -> tuple[Meld, ...]:
    found = []
    for low in range(ACE, HIGH_ACE - SHORTEST + 2):
        holes = []
        for high in range(low, min(low + LONGEST_ESCALERA, HIGH_ACE + 1)):
            if not steps >> high & 1:
                holes.append(high)
            if len(holes) > joker:
                break
            if len(flight := range(low, high + 1)) >= SHORTEST:
                # With no hole to fill, a joker may stay in the hand or stand in for any card.
                places: Sequence[int | None] = holes or [None, *(flight if joker else ())]
                found += [_escalera_on(flight, suit, place) for place in places]
    return tuple(found)


@cache
def _escalera_on(flight: range, suit: str, joker_at: int | None) -> Meld:
    return Meld(
        "escalera", Cards(JOKER if step == joker_at else card(rank_on(step), suit) for step in flight)
    )


# Building a Move costs more than finding it, so the same ones are handed out again.
@cache
def _laying(meld: Cards) -> Move:
    return Move("meld", meld)


@lru_cache(maxsize=4096)
def _additions_to(kind: Kind, meld: Cards, number: int) -> tuple[tuple[Card, Move], ...]:
    ways = growths(Meld(kind, meld))
    return tuple((new, Move("add", Cards([new]), number, low)) for new, low, _ in ways)

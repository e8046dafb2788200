"""The suits and the ranks."""

from typing import Protocol

SPADES, HEARTS, CLUBS, DIAMONDS = SUITS = ("♠", "♥", "♣", "♦")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


def rank_symbol(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


class Printed(Protocol):
    """What is printed on a card. A joker has neither rank nor suit."""

    @property
    def rank(self) -> int: ...
    @property
    def suit(self) -> str: ...

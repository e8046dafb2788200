"""Lotería's boards. They are printed and kept for years, so a board's cards never change."""

from collections.abc import Collection
from hashlib import sha256

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK

BOARDS, SIDE = 40, 4


def board(number: int) -> list[Cards]:
    """Its rows. A hash orders the deck, since Python does not promise the same shuffle in every version."""
    cards = sorted(DECK, key=lambda card: sha256(f"{number} {card}".encode()).digest())
    return [Cards(cards[row * SIDE : (row + 1) * SIDE]) for row in range(SIDE)]


def missing(number: int, called: Collection[Card], *, whole: bool) -> Cards:
    """What the board still needs: for all of it, or for its nearest row, column or diagonal."""
    rows = board(number)
    if whole:
        return Cards(card for row in rows for card in row if card not in called)
    diagonals = [[row[n] for n, row in enumerate(each)] for each in (rows, rows[::-1])]
    lines = [*rows, *zip(*rows, strict=True), *diagonals]
    return min((Cards(card for card in line if card not in called) for line in lines), key=len)

"""The rules once more, slowly: list everything that is allowed, and look it up.

Nothing here comes from the package. A card is its text, such as "10♠" or "Joker".
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

SUITS = ("♠", "♥", "♦", "♣")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "Joker"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
FACES = (*DECK, JOKER)
LOBA_PACK = DECK * 2 + (JOKER,) * 4

Row = tuple[str, ...]


def bag(cards: Iterable[object]) -> Row:
    """Cards as text with their order forgotten and their twins kept."""
    return tuple(sorted(map(str, cards)))


def row(cards: Iterable[object]) -> Row:
    return tuple(map(str, cards))


def holds(hand: Sequence[str], cards: Sequence[str]) -> bool:
    return all(cards.count(card) <= hand.count(card) for card in cards)


def without(hand: Sequence[str], cards: Iterable[str]) -> Row:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def _every_pierna() -> set[Row]:
    return {
        bag(rank + suit for suit, count in zip(suits, counts, strict=True) for _ in range(count))
        for rank in RANKS
        for suits in combinations(SUITS, 3)
        for counts in product((1, 2), repeat=3)
    }


def _every_escalera() -> set[Row]:
    found = set()
    for suit, ladder in product(SUITS, (RANKS, (*RANKS[1:], "A"))):
        for start, end in combinations(range(14), 2):
            steps = tuple(rank + suit for rank in ladder[start:end])
            if len(steps) >= 3:
                found.add(steps)
                found.update((*steps[:at], JOKER, *steps[at + 1 :]) for at in range(len(steps)))
    return found


PIERNAS = _every_pierna()
ESCALERAS = _every_escalera()  # Each from low to high, with its joker in its place.
KINDS = dict.fromkeys(PIERNAS, "pierna") | dict.fromkeys(map(bag, ESCALERAS), "escalera")
_FACES_NEEDED = [(frozenset(meld), meld) for meld in sorted(PIERNAS | ESCALERAS)]


def kind(cards: Iterable[object]) -> str | None:
    return KINDS.get(bag(cards))


def as_laid(cards: Iterable[object]) -> Row:
    """A meld in the form that the lists above use: order counts only in an escalera."""
    cards = row(cards)
    return bag(cards) if bag(cards) in PIERNAS else cards


def melds_in(hand: Sequence[str]) -> set[Row]:
    faces = set(hand)
    return {meld for needed, meld in _FACES_NEEDED if needed <= faces and holds(hand, meld)}


def grown(meld: Row, card: str, *, low: bool) -> Row | None:
    """The meld with the card at one end, if that is still a meld."""
    if bag(meld) in PIERNAS:
        longer = bag((*meld, card))
        return longer if longer in PIERNAS else None
    longer = (card, *meld) if low else (*meld, card)
    return longer if longer in ESCALERAS else None


def fits(meld: Row, card: str) -> bool:
    return bool(grown(meld, card, low=False) or grown(meld, card, low=True))


def additions(hand: Iterable[str], table: Sequence[Row]) -> set[str]:
    found = set()
    for (number, meld), card in product(enumerate(table, 1), hand):
        if card == JOKER:
            if grown(meld, card, low=False):
                found.add(f"add Joker to {number}")
            if grown(meld, card, low=True):
                found.add(f"add Joker to {number} low")
        elif fits(meld, card):
            found.add(f"add {card} to {number}")
    return found


def penalty(hand: Iterable[str]) -> int:
    return sum(int(card[:-1]) if card[0].isdigit() else 10 for card in hand)


def is_wild(card: str) -> bool:
    return card[:-1] in ("2", "7")


def claims(card: str, lead: str) -> bool:
    return card[:-1] == lead[:-1] or is_wild(card)


def trick_winner(trick: Sequence[str], players: int) -> int:
    return max(at for at, card in enumerate(trick) if claims(card, trick[0])) % players


def hola_points(pile: Iterable[str]) -> int:
    return sum(10 for card in pile if card[:-1] in ("A", "10"))


def hola_score(piles: Sequence[Sequence[str]], last_trick: int, players: int) -> tuple[int, int]:
    score = [hola_points(pile) for pile in piles]
    if players != 6:
        score[last_trick] += 10
    if score[1] == 0:
        return 170, 0
    if score[0] == 0:
        return 0, 170
    return score[0], score[1]

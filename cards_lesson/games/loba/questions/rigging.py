"""Rigged cards for questions: melds, near misses, and cards that help with nothing."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from cards_lesson.cards.card import JOKER, Card, Cards, card
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.cards.faces import ACE, KING, RANKS, SUITS
from cards_lesson.questions.dealing import mixed, until
from cards_lesson.rules import loba, meld_search, melds
from cards_lesson.rules.verdict import Reason


def step_card(step: int, suit: str) -> Card:
    """Steps carry on past the king, and back before the ace."""
    return card((step - 1) % KING + 1, suit)


def pierna(rng: Random) -> Cards:
    rank = rng.choice(RANKS)
    return Cards(card(rank, suit) for suit in rng.sample(SUITS, 3))


def escalera(rng: Random, length: int = 0) -> Cards:
    """Two in five hold an ace, since that is where the mistakes are."""
    length = length or rng.choice((3, 3, 4))
    highest = melds.HIGH_ACE - length + 1
    low = rng.choice((ACE, highest)) if rng.random() < 0.4 else rng.randint(ACE + 1, highest - 1)
    suit = rng.choice(SUITS)
    return Cards(step_card(step, suit) for step in range(low, low + length))


def joker_escalera(rng: Random) -> Cards:
    """The joker is never at an end, where its place would be a ruling."""
    return _swap(escalera(rng), rng, lambda _: JOKER, inner=True)


MELDS: dict[str, Callable[[Random], Cards]] = {
    "pierna": pierna,
    "escalera": escalera,
    "joker": joker_escalera,
}


def near_miss(reason: str, rng: Random, *, joker: bool = False) -> Cards:
    """Cards with this one fault and no other."""
    suit = rng.choice(SUITS)
    three = pierna(rng)
    match reason:
        case Reason.FOURTH_SUIT:
            return mixed((card(three[0].rank, suit) for suit in SUITS), rng)
        case Reason.REPEATED_SUIT:
            return mixed((three[0], three[0], three[1]), rng)
        case Reason.MIXED_RANKS:
            return _swap(three, rng, lambda old: step_card(old.rank + rng.choice((-1, 1)), old.suit))
        case Reason.JOKER_IN_PIERNA:
            return _swap(three, rng, lambda _: JOKER)
        case Reason.TWO_JOKERS:
            first, *_, last = escalera(rng, 4)
            return Cards((first, JOKER, JOKER, last))
        case Reason.MIXED_SUITS:
            run = joker_escalera(rng) if joker else escalera(rng)
            return _swap(run, rng, lambda old: card(old.rank, other_suit(old.suit, rng)))
        case Reason.REPEATED_RANK:
            run, place = escalera(rng, 3), rng.randrange(3)
            return Cards((*run[: place + 1], *run[place:]))
        case Reason.ACE_BOTH_ENDS:
            low, high = rng.choice(((13, 15), (13, 15), (12, 15), (13, 16)))
            return Cards(
                JOKER if joker and step == 14 else step_card(step, suit) for step in range(low, high + 1)
            )
        case Reason.GAP if joker:
            run = escalera(rng, 5)
            return Cards((*run[:2], JOKER, run[4]) if rng.random() < 0.5 else (run[0], JOKER, *run[3:]))
        case Reason.GAP:
            run = escalera(rng, rng.choice((4, 4, 5)))
            return run.without([rng.choice(run[1:-1])])
    raise KeyError(reason)


def fit(meld: Cards, rng: Random) -> Card:
    """A card, not a joker, that the meld can take."""
    return rng.choice([c for c in melds.fits(loba.laid(meld)) if not c.is_joker])


def misfits(meld: Cards, rng: Random) -> list[Card]:
    """Cards that a beginner would try to add, the likeliest first. None hinges on a ruling."""
    laid = loba.laid(meld)
    first, last = meld[0], meld[-1]
    if laid.kind == "pierna":
        likely = [card(first.rank, suit) for suit in SUITS]
        others = [step_card(first.rank + step, rng.choice(meld).suit) for step in (-1, 1, 2)]
    else:
        likely = [step_card(first.rank - 1, first.suit), step_card(last.rank + 1, last.suit)]
        likely += melds.jokers_in(meld)
        others = [
            step_card(first.rank - 2, first.suit),
            step_card(last.rank + 2, last.suit),
            rng.choice(meld),
        ]
        others += [step_card(end, other_suit(first.suit, rng)) for end in (first.rank - 1, last.rank + 1)]
    return [c for c in dict.fromkeys((*likely, *shuffled(others, rng))) if c not in melds.fits(laid)]


def padded(cards: Iterable[Card], size: int, rng: Random, table: Sequence[Cards] = ()) -> Cards:
    """The cards, and after them others that join no meld, in the hand or on the table."""
    hand = Cards(cards)
    count = len(meld_search.melds_in(hand))
    barred = {c for meld in table for c in (*meld, *melds.fits(loba.laid(meld)))}
    for extra in shuffled(DECK, rng):
        if len(hand) >= size:
            break
        if extra not in barred and extra not in hand and len(meld_search.melds_in(hand.plus(extra))) == count:
            hand = hand.plus(extra)
    return hand


def apart(kinds: Sequence[str], rng: Random) -> list[Cards]:
    """Melds of these kinds that share no card."""
    return until(lambda: [MELDS[kind](rng) for kind in kinds], _share_no_card)


def _share_no_card(table: Sequence[Cards]) -> bool:
    plain = [c for meld in table for c in meld if not c.is_joker]
    return len(set(plain)) == len(plain)


def other_suit(suit: str, rng: Random) -> str:
    return rng.choice([other for other in SUITS if other != suit])


def _swap(cards: Cards, rng: Random, change: Callable[[Card], Card], *, inner: bool = False) -> Cards:
    places = range(1, len(cards) - 1) if inner else range(len(cards))
    place = rng.choice([p for p in places if not cards[p].is_joker])
    return Cards((*cards[:place], change(cards[place]), *cards[place + 1 :]))

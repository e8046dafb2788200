"""Piernas and escaleras: what makes one, and what may be added to one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, combinations, pairwise, product

from cards_lesson.cards.card import ACE, JOKER, KING, RANKS, SUITS, Card, Cards, card
from cards_lesson.rules.verdict import IllegalMove, Kind, Reason, Verdict

SHORTEST = 3
PIERNA_SUITS = 3
LONGEST_ESCALERA = 13
COPIES = 2
# A message names this many missing cards in a row. A wider gap is told by its two sides.
NARROW_GAP = 3
# The steps of an escalera are the ranks, and one more for the ace above the king.
HIGH_ACE = KING + 1
# The rank on each step. There is no step 0.
_STAIRS = (0, *RANKS, ACE)
# What a hand holds of a suit is kept as one number, with a bit for each step. The ace has two.
_BITS = {rank: 1 << rank for rank in RANKS} | {ACE: 1 << ACE | 1 << HIGH_ACE}
_NO_STEPS = dict.fromkeys(SUITS, 0)


@dataclass(frozen=True, slots=True)
class Meld:
    """A legal meld on the table. An escalera's cards go from low to high."""

    kind: Kind
    cards: Cards

    def __str__(self) -> str:
        return str(self.cards)

    def _repr_html_(self) -> str:
        return self.cards._repr_html_()


def check(cards: Cards) -> Verdict:
    """Judge cards as whichever meld they come closest to."""
    if len(cards) < SHORTEST:
        return Verdict.no(Reason.TOO_FEW, cards)
    plain = _plain(cards)
    if len(plain) < 2:
        return check_escalera(cards)
    ranks, suits = {c.rank for c in plain}, {c.suit for c in plain}
    if len(ranks) == 1 or len(ranks) < len(suits):
        return check_pierna(cards)
    if len(suits) < len(ranks) or (len(plain) == len(ranks) and any(_flights(ranks, len(cards)))):
        return check_escalera(cards)
    return Verdict.no(Reason.NO_PATTERN, cards)


@lru_cache(maxsize=4096)
def laid(cards: Cards) -> Meld:
    """The meld that these cards make. If they make none, a ValueError says why."""
    verdict = check(cards)
    if verdict.kind is None:
        raise IllegalMove(verdict)
    return Meld(verdict.kind, verdict.cards if verdict.kind == "escalera" else cards.by_suit())


def check_pierna(cards: Cards) -> Verdict:
    """One rank in exactly three suits, and no joker."""
    if len(cards) < SHORTEST:
        return Verdict.no(Reason.TOO_FEW, cards)
    if JOKER in cards:
        return Verdict.no(Reason.JOKER_IN_PIERNA, _jokers(cards))
    ranks = [c.rank for c in cards]
    rank = max(ranks, key=ranks.count)
    if strays := [c for c in cards if c.rank != rank]:
        return Verdict.no(Reason.MIXED_RANKS, strays)
    suits = list(dict.fromkeys(c.suit for c in cards))
    if len(suits) > PIERNA_SUITS:
        return Verdict.no(Reason.FOURTH_SUIT, [c for c in cards if c.suit == suits[-1]])
    if len(suits) < PIERNA_SUITS:
        twins = [c for c in cards if cards.count(c) > 1]
        return Verdict.no(Reason.REPEATED_SUIT, twins, suit=twins[0].suit)
    if extra := [c for c in cards if cards.count(c) > COPIES]:
        return Verdict.no(Reason.TOO_MANY_COPIES, extra, card=extra[0])
    return Verdict(None, "pierna", cards, {"rank": rank, "suits": suits})


def check_escalera(cards: Cards) -> Verdict:
    """A sequence in one suit with at most one joker, given in any order."""
    if len(cards) < SHORTEST:
        return Verdict.no(Reason.TOO_FEW, cards)
    if cards.count(JOKER) > 1:
        return Verdict.no(Reason.TWO_JOKERS, _jokers(cards))
    plain = _plain(cards)
    suits = [c.suit for c in plain]
    suit = max(suits, key=suits.count)
    if strays := [c for c in plain if c.suit != suit]:
        return Verdict.no(Reason.MIXED_SUITS, strays, suit=suit)
    ranks = {c.rank for c in plain}
    twins = [c for c in plain if plain.count(c) > 1]
    if len(cards) > LONGEST_ESCALERA and all(c.rank == ACE for c in twins):
        return Verdict.no(Reason.ACE_BOTH_ENDS, [c for c in cards if c.rank <= ACE], case="full")
    if twins:
        return Verdict.no(Reason.REPEATED_RANK, twins, card=twins[0])
    if layouts := [_layout(flight, suit, ranks) for flight in _flights(ranks, len(cards))]:
        as_written = [layout for layout in layouts if layout in (cards, cards[::-1])]
        return _escalera((as_written or layouts)[-1])
    return _broken_escalera(cards, suit, ranks)


def check_in_order(cards: Cards) -> Verdict:
    """Judge an escalera exactly as it is laid, from low to high."""
    verdict = check_escalera(cards)
    if not verdict or verdict.cards == cards:
        return verdict
    place = cards.index(JOKER) if JOKER in cards else -1
    if (place == 0 and cards[1].rank == ACE) or (place == len(cards) - 1 and cards[-2].rank == ACE):
        return Verdict.no(Reason.ACE_BOTH_ENDS, [c for c in cards if c.rank <= ACE], case="joker")
    return Verdict.no(Reason.GAP, _jokers(cards) or cards, case="order" if JOKER in cards else "unsorted")


def check_addition(meld: Meld, new: Card, *, low: bool = False) -> Verdict:
    """Judge one card added to a meld. A joker goes on the high end unless `low`."""
    if meld.kind == "pierna":
        return _add_to_pierna(meld.cards, new)
    cards = meld.cards
    flight, suit = _steps(cards), _plain(cards)[0].suit
    if new.is_joker and JOKER in cards:
        return Verdict.no(Reason.TWO_JOKERS, [JOKER, JOKER])
    if not new.is_joker and new.suit != suit:
        return Verdict.no(Reason.MIXED_SUITS, [new], suit=suit)
    if len(cards) == LONGEST_ESCALERA:
        return Verdict.no(Reason.ACE_BOTH_ENDS, [new], case="full")
    below, above = _card_on(flight[0] - 1, suit), _card_on(flight[-1] + 1, suit)
    if above and (new is above or (new.is_joker and not low)):
        return _escalera(cards.plus(new))
    if below and (new is below or (new.is_joker and low)):
        return _escalera(Cards((new, *cards)))
    if new.is_joker:
        return Verdict.no(Reason.ACE_BOTH_ENDS, [new], case="joker")
    if new in cards:
        return Verdict.no(Reason.REPEATED_RANK, [new, new], card=new)
    if JOKER in cards and new is joker_stands_for(cards):
        return Verdict.no(Reason.JOKER_KEEPS_PLACE, [new, JOKER], card=new)
    if (not above and new.rank == 2) or (not below and new.rank == KING):
        return Verdict.no(Reason.ACE_BOTH_ENDS, [new, cards[0] if above else cards[-1]])
    return Verdict.no(Reason.GAP, [new], case="add", card=new, fits=[end for end in (below, above) if end])


def fits(meld: Meld) -> list[Card]:
    """Every face that the meld can take."""
    cards = meld.cards
    if meld.kind == "pierna":
        return [c for c in cards if cards.count(c) < COPIES]
    if len(cards) == LONGEST_ESCALERA:
        return []
    flight, suit = _steps(cards), _plain(cards)[0].suit
    ends = dict.fromkeys((_card_on(flight[0] - 1, suit), _card_on(flight[-1] + 1, suit)))
    return [end for end in ends if end] + ([] if JOKER in cards else [JOKER])


@lru_cache(maxsize=4096)
def growths(meld: Meld) -> tuple[tuple[Card, bool, Meld], ...]:
    """Each face that the meld takes, whether it is a joker put low, and the meld that results."""
    ways = [(new, low) for new in fits(meld) for low in (False, True) if new.is_joker or not low]
    verdicts = [(new, low, check_addition(meld, new, low=low)) for new, low in ways]
    return tuple((new, low, Meld(meld.kind, verdict.cards)) for new, low, verdict in verdicts if verdict)


def joker_stands_for(escalera: Cards) -> Card:
    return card(_rank_on(_steps(escalera)[escalera.index(JOKER)]), _plain(escalera)[0].suit)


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
        "escalera", Cards(JOKER if step == joker_at else card(_rank_on(step), suit) for step in flight)
    )


def _add_to_pierna(cards: Cards, new: Card) -> Verdict:
    suits = list(dict.fromkeys(c.suit for c in cards))
    if not new.is_joker and new.rank != cards[0].rank:
        return Verdict.no(Reason.MIXED_RANKS, [new], case="add", rank=cards[0].rank, card=new)
    if not new.is_joker and new.suit not in suits:
        takes = fits(Meld("pierna", cards))
        case = "add" if takes else "full"
        return Verdict.no(Reason.FOURTH_SUIT, [new], case=case, suits=suits, card=new, fits=takes)
    return check_pierna(cards.plus(new))


def _escalera(cards: Cards) -> Verdict:
    facts: dict[str, object] = {"suit": _plain(cards)[0].suit}
    if JOKER in cards:
        facts |= {"case": "joker", "card": joker_stands_for(cards)}
    return Verdict(None, "escalera", cards, facts)


def _broken_escalera(cards: Cards, suit: str, ranks: set[int]) -> Verdict:
    """Cards of one suit that are no sequence: they turn the corner at the ace, or leave a gap."""
    ace_high = sorted(HIGH_ACE if rank == ACE else rank for rank in ranks)
    steps = min(sorted(ranks), ace_high, key=lambda steps: steps[-1] - steps[0])
    holes = [step for step in range(steps[0], steps[-1]) if step not in steps]
    corners = (range(low, low + len(cards)) for low in range(KING - len(cards) + 3, KING + 1))
    # Nearly a whole suit always joins up round the corner too, but its few holes are the nearer fault.
    if len(holes) > NARROW_GAP and any(ranks <= set(map(_rank_on, corner)) for corner in corners):
        return Verdict.no(Reason.ACE_BOTH_ENDS, [c for c in cards if c.rank in (KING, ACE, 2)])
    missing = [card(step, suit) for step in holes]
    low, high = max(pairwise(steps), key=lambda pair: pair[1] - pair[0])
    if (width := high - low - 1) > NARROW_GAP:
        sides = [card(_rank_on(step), suit) for step in (low, high)]
        case = "wide_joker" if JOKER in cards else "wide"
        return Verdict.no(Reason.GAP, sides, case=case, missing=missing, width=width)
    edges = [card(_rank_on(step), suit) for step in steps if step - 1 in holes or step + 1 in holes]
    return Verdict.no(Reason.GAP, edges, missing=missing, **({"case": "joker"} if JOKER in cards else {}))


def _flights(ranks: set[int], length: int) -> Iterator[range]:
    """Each run of `length` steps that has room for all these ranks, from the lowest to the highest."""
    for low in range(ACE, HIGH_ACE - length + 2):
        if ranks.issubset(_STAIRS[low : low + length]):
            yield range(low, low + length)


def _layout(flight: range, suit: str, ranks: set[int]) -> Cards:
    return Cards(card(rank, suit) if rank in ranks else JOKER for rank in map(_rank_on, flight))


def _steps(escalera: Cards) -> range:
    """The steps that a laid escalera stands on. Its first card that is no joker is never a high ace."""
    low = next(c.rank - place for place, c in enumerate(escalera) if not c.is_joker)
    return range(low, low + len(escalera))


def _rank_on(step: int) -> int:
    return step - KING if step > KING else step


def _card_on(step: int, suit: str) -> Card | None:
    return card(_rank_on(step), suit) if ACE <= step <= HIGH_ACE else None


def _plain(cards: Iterable[Card]) -> list[Card]:
    return [c for c in cards if not c.is_joker]


def _jokers(cards: Iterable[Card]) -> list[Card]:
    return [c for c in cards if c.is_joker]

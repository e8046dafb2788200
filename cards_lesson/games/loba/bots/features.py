"""The numbers by which hard sizes up the end of a La Loba turn. Each is scaled to about 0 to 1."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK
from cards_lesson.games.loba.bots import outs
from cards_lesson.games.loba.bots.outs import PENALTY, NearMeld, Unseen, count, needs, points
from cards_lesson.games.loba.bots.plans import Plan, next_seat, shortest_rival_hand
from cards_lesson.rules import loba

RECENT_DISCARDS = 5


def features(view: loba.View, plan: Plan, discards: Iterable[Card], out: Unseen) -> Iterator[list[float]]:
    """For each discard: the table, the hand that is kept, and what the next player could do with the card."""
    # Turns a count of unseen cards into ten times the chance of drawing one.
    chance = 10 / sum(out.values())
    fitting, bridges = outs.fitting(plan.table), outs.bridges(plan.table)
    near = outs.near_melds(plan.hand)
    table = [*_rivals(view), float(plan.opened), count(fitting, out) * chance / 2]
    follower = next_seat(view)
    thrown = [move.card for seat, move, _ in view.history if seat == follower and move.verb == "discard"]
    for card in discards:
        kept = plan.hand.without([card])
        pairs = near if card in kept else [pair for pair in near if card not in pair]
        yield [
            *table,
            *_size(kept),
            *_next_draw(kept, pairs, fitting if plan.opened else set(), out, chance),
            *_later_draws(kept, fitting, bridges, out, chance),
            float(card in fitting and follower in view.opened),
            sum(out[first] * out[second] for first, second in _makers(card)) * chance**2,
            float(card in thrown[-RECENT_DISCARDS:]),
            sum(bool(needs(card, other)) for other in thrown[-RECENT_DISCARDS:]) / 2,
            PENALTY[card] / 10,
        ]


def _rivals(view: loba.View) -> list[float]:
    follower, shortest = next_seat(view), shortest_rival_hand(view)
    return [
        len(view.hand_sizes) / 2 - 1,
        view.hand_sizes[follower] / 9,
        float(follower in view.opened),
        shortest / 9,
        float(shortest == 1),
        float(shortest == 2),
        float(shortest == 3),
        min(len(view.history) / len(view.hand_sizes), 40) / 40,
    ]


def _size(kept: Cards) -> list[float]:
    size = len(kept)
    return [
        size / 9,
        float(size == 1),
        float(size == 2),
        float(size == 3),
        points(kept) / 40,
        kept.count(JOKER),
    ]


def _next_draw(
    kept: Cards, pairs: list[NearMeld], fitting: set[Card], out: Unseen, chance: float
) -> list[float]:
    """What one more card could do: make a meld, take points away, or go out."""
    shed: dict[Card, int] = {}
    paired: set[Card] = set()
    ready: set[Card] = set()
    for first, second, faces in pairs:
        for face in faces:
            if face in kept:
                ready.update((first, second))
            if out[face]:
                paired.update((first, second))
                shed[face] = max(shed.get(face, 0), PENALTY[first] + PENALTY[second])
    likeliest = max(pairs, key=lambda pair: count(pair.needs, out), default=None)
    apart = [pair for pair in pairs if likeliest and not {*pair[:2]} & {*likeliest[:2]}]
    waiting = [card for card in kept if card not in ready and card not in fitting]
    loose = [card for card in waiting if card not in paired]
    return [
        count(shed, out) * chance / 2,
        sum(out[face] * less for face, less in shed.items()) * chance / 30,
        outs.outs(apart, out) * chance,
        len(ready) / 3,
        len(waiting) / 9,
        float(len(waiting) <= 1),
        count(shed, out) * chance * (len(waiting) <= 3),
        len(loose) / 5,
        points(loose) / 30,
    ]


def _later_draws(
    kept: Cards, fitting: set[Card], bridges: dict[Card, set[Card]], out: Unseen, chance: float
) -> list[float]:
    """Cards that the table takes or soon may, and how many unseen cards would be a partner for one held."""
    faces = dict.fromkeys(kept)
    return [
        sum(card in fitting for card in faces) / 2,
        sum(count(bridges.get(card, ()), out) for card in faces) * chance,
        sum(count(_partners(card), out) for card in faces if not card.is_joker) * chance / 10,
        (len(kept) - len(faces)) / 2,
    ]


@cache
def _partners(card: Card) -> tuple[Card, ...]:
    return tuple(other for other in DECK if needs(card, other))


@cache
def _makers(card: Card) -> tuple[tuple[Card, Card], ...]:
    """The pairs that this card would turn into a meld."""
    return tuple(pair for pair in combinations((*_partners(card), JOKER), 2) if card in needs(*pair))

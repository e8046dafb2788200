"""The numbers behind the lessons' charts, from the real rules and fixed seeds."""

from collections import Counter
from random import Random

from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.rules import hola, loba, meld_search
from cards_lesson.rules.loba import HAND_SIZE

_EAGERNESS = ("take", "meld", "add", "draw", "discard", "play", "stop", "deal")


def meld_odds(hands: int, jokers: int) -> dict[str, int]:
    """Of 100 new hands with this many jokers, how many hold a "pierna", an "escalera", or "either"."""
    rng = Random(jokers)
    held: Counter[str] = Counter()
    for _ in range(hands):
        hand = Cards(shuffled(DECK * 2, rng)[: HAND_SIZE - jokers] + [JOKER] * jokers)
        kinds = {meld.kind for meld in meld_search.melds_in(hand)}
        held.update([*kinds, "either"] if kinds else [])
    return {kind: round(100 * held[kind] / hands) for kind in ("pierna", "escalera", "either")}


def totals_by_round(game: loba.Game | hola.Game) -> list[tuple[int, ...]]:
    """Play a match out, laying down whatever can be, and give the totals from the start to the last round."""
    rng = Random(0)
    totals = [game.scores]
    while not game.over:
        game.play(min(shuffled(game.legal_moves(), rng), key=lambda move: _EAGERNESS.index(move.verb)))
        if game.over or game.check("deal"):
            totals.append(game.scores)
    return totals

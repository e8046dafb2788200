"""How each level plays La Loba."""

from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.games.loba.bots import outs, search, thumb
from cards_lesson.rules import loba
from cards_lesson.rules.moves import DRAW, TAKE, Move

OVERLOOKS_THE_DISCARD = 0.5


def easy(view: loba.View, rng: Random) -> Move:
    """Lay down whatever is there, and throw any card that has no partner, with no thought for points."""
    if not view.drew:
        return DRAW if rng.random() < OVERLOOKS_THE_DISCARD else TAKE
    if plays := [move for move in view.moves if move.verb != "discard"]:
        return max(plays, key=lambda move: sum(not card.is_joker for card in move.cards))
    paired = {card for pair in outs.near_melds(view.hand) for card in (pair.first, pair.second)}
    return min(shuffled(view.moves, rng), key=lambda move: move.card in paired)


def medium(view: loba.View, rng: Random) -> Move:
    return thumb.move(view, outs.unseen(view, remember=False))


def hard(view: loba.View, rng: Random) -> Move:
    return search.move(view)


BOTS = {"easy": easy, "medium": medium, "hard": hard}

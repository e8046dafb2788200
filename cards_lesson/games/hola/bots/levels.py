"""How each level plays Hola."""

from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.games.hola.bots import search, thumb
from cards_lesson.rules import hola
from cards_lesson.rules.hola import beats, is_wild
from cards_lesson.rules.moves import STOP, Move

GIVES_UP_A_FIGHT = 0.5


def easy(view: hola.View, rng: Random) -> Move:
    """Try to win every trick, whatever it is worth, but often stop sooner than fight. Lead no wild."""
    if STOP in view.moves and rng.random() < GIVES_UP_A_FIGHT:
        return STOP
    plays = shuffled([move for move in view.moves if move != STOP], rng)
    if not view.trick:
        return min(plays, key=lambda move: is_wild(move.card))
    winning = [move for move in plays if beats(move.card, view.trick[0])]
    if winning and not thumb.standing(view).ours:
        return min(winning, key=lambda move: is_wild(move.card))
    if STOP in view.moves:
        return STOP
    return min(plays, key=lambda move: (is_wild(move.card), hola.points(move.cards)))


def medium(view: hola.View, rng: Random) -> Move:
    return thumb.move(view)


BOTS = {"easy": easy, "medium": medium, "hard": search.move}

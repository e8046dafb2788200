"""A move or a hint for a view of either game."""

from random import Random

from cards_lesson.games.hola.bots import hints as hola_hints
from cards_lesson.games.hola.bots import levels as hola_levels
from cards_lesson.games.loba.bots import hints as loba_hints
from cards_lesson.games.loba.bots import levels as loba_levels
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import DEAL, Move
from cards_lesson.table.advice import Hint, Why

View = loba.View | hola.View
LEVELS = ("easy", "medium", "hard")


def choose(view: View, level: str = "medium", rng: Random | None = None) -> Move:
    """One of `view.moves`. The same view and the same state of `rng` give the same move."""
    if level not in LEVELS:
        raise Refusal(Message("coach.no_such_level", got=repr(level), levels=LEVELS))
    _require_a_turn(view)
    if len(view.moves) == 1:
        return view.moves[0]
    if isinstance(view, loba.View):
        return loba_levels.LEVELS[level](view, rng or Random())
    return hola_levels.LEVELS[level](view, rng or Random())


def hint(view: View) -> Hint:
    """A strong move that has a plain reason. The same view always gives the same hint."""
    _require_a_turn(view)
    if view.moves == (DEAL,):
        return Hint.of(DEAL, Why.DEAL)
    return loba_hints.hint(view) if isinstance(view, loba.View) else hola_hints.hint(view)


def _require_a_turn(view: object) -> None:
    if not isinstance(view, View):
        raise Refusal(Message("coach.not_a_view", got=type(view).__name__))
    if not view.moves:
        raise Refusal(Message("coach.no_moves"))

"""Computer players and hints, for a view of any game."""

from random import Random
from typing import Any

from cards_lesson import games
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.rules.match import SeatView
from cards_lesson.rules.moves import DEAL, Move
from cards_lesson.table.advice import Hint
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.settings import LEVELS

__all__ = ["choose", "hint"]


def choose(view: SeatView, level: str = "medium", rng: Random | None = None) -> Move:
    """One of `view.moves`. The same view and the same state of `rng` give the same move."""
    if level not in LEVELS:
        raise Refusal(Message("coach.no_such_level", got=repr(level), levels=LEVELS))
    game = _game_to_move(view)
    return view.moves[0] if len(view.moves) == 1 else game.choose(view, level, rng or Random())


def hint(view: SeatView) -> Hint | None:
    """A strong move that has a plain reason. The same view always gives the same hint."""
    game = _game_to_move(view)
    return Hint.of(DEAL, "deal") if view.moves == (DEAL,) else game.hint(view)


def _game_to_move(view: SeatView) -> CardGame[Any]:
    if not (game := next((each for each in games.GAMES.values() if isinstance(view, each.view)), None)):
        raise Refusal(Message("coach.not_a_view", got=type(view).__name__))
    if not view.moves:
        raise Refusal(Message("coach.no_moves"))
    return game

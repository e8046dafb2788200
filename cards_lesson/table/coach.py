"""After a round: the few moments that are worth a second look."""

from collections.abc import Iterable

from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import Moment
from cards_lesson.table.board import V
from cards_lesson.table.card_game import CardGame

MOST_MOMENTS = 3


def review(game: CardGame[V], decisions: Iterable[tuple[V, Move]]) -> tuple[Moment, ...]:
    """The costliest slips of one seat's round, in order of play, each with a lesson of its own.

    A decision is the view before a move, and the move that was made.
    """
    looks = (game.second_look(view, played) for view, played in decisions if len(view.moves) > 1)
    moments = [moment for moment in looks if moment]
    costliest: dict[str, int] = {}
    for place in sorted(range(len(moments)), key=lambda place: -moments[place].cost):
        costliest.setdefault(moments[place].lesson or moments[place].reason, place)
    return tuple(moments[place] for place in sorted(list(costliest.values())[:MOST_MOMENTS]))

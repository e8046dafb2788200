"""After a round: the few moments that are worth a second look."""

from collections.abc import Iterable

from cards_lesson.bots.players import View
from cards_lesson.games.hola.bots import slips as hola_slips
from cards_lesson.games.loba.bots import slips as loba_slips
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import Moment, Slip

MOST_MOMENTS = 3
_NOT_MADE = {"take": Slip.MISSED_TAKE, "meld": Slip.MISSED_MELD, "add": Slip.MISSED_ADDITION}


def review(decisions: Iterable[tuple[View, Move]]) -> tuple[Moment, ...]:
    """The costliest slips of one seat's round, in order of play, each with a lesson of its own.

    A decision is the view before a move, and the move that was made.
    """
    moments = [moment for view, played in decisions if (moment := _judge(view, played))]
    costliest: dict[Slip, int] = {}
    for place in sorted(range(len(moments)), key=lambda place: -moments[place].cost):
        costliest.setdefault(_lesson(moments[place]), place)
    return tuple(moments[place] for place in sorted(list(costliest.values())[:MOST_MOMENTS]))


def _judge(view: View, played: Move) -> Moment | None:
    if len(view.moves) < 2:
        return None
    return loba_slips.judge(view, played) if isinstance(view, loba.View) else hola_slips.judge(view, played)


def _lesson(moment: Moment) -> Slip:
    """Missing the way out teaches the same as missing its first move."""
    return _NOT_MADE[moment.better.verb] if moment.reason == Slip.MISSED_OUT else moment.reason

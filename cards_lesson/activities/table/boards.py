"""The board that goes with a view."""

from cards_lesson.activities.table.board import Board
from cards_lesson.activities.table.hola_board import HolaBoard
from cards_lesson.activities.table.loba_board import LobaBoard
from cards_lesson.language.messages import Message
from cards_lesson.rules import hola, loba


def board_for(view: loba.View | hola.View, names: list[Message]) -> Board:
    return LobaBoard(view, names) if isinstance(view, loba.View) else HolaBoard(view, names)

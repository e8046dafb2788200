"""The board that goes with a view."""

from cards_lesson.games.hola.board import HolaBoard
from cards_lesson.games.loba.board import LobaBoard
from cards_lesson.language.messages import Message
from cards_lesson.rules import hola, loba
from cards_lesson.table.board import Board


def board_for(view: loba.View | hola.View, names: list[Message]) -> Board:
    return LobaBoard(view, names) if isinstance(view, loba.View) else HolaBoard(view, names)

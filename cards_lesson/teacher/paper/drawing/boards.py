"""Lotería's boards, two to a sheet."""

from reportlab.platypus import Flowable

from cards_lesson.table.handout import words
from cards_lesson.teacher import loteria_boards
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid, halves
from cards_lesson.ui.felt import Pile, faces

_CARD = 54


def pages(sheet: Typesetter) -> list[Page]:
    return [halves(sheet, _board(sheet, n), _board(sheet, n + 1)) for n in range(1, loteria_boards.BOARDS, 2)]


def _board(sheet: Typesetter, number: int) -> Page:
    rows: list[Flowable] = [
        Row([Pile("", faces(row))], sheet.lang, _CARD) for row in loteria_boards.board(number)
    ]
    beside: list[Flowable] = [
        sheet.title("Lotería de cartas"),
        sheet.text(words("board_number", number=number), size=30, bold=True, gap=10),
        sheet.text(words("board_how")),
    ]
    return [grid([[rows, beside]], [4 * _CARD + 40, sheet.width - 4 * _CARD - 70], padding=2)]

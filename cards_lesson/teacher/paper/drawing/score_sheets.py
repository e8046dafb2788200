"""A score sheet for each game, two to a page."""

from collections.abc import Sequence

from reportlab.lib.colors import black

from cards_lesson.games import GAMES
from cards_lesson.table.handout import Handout, words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.typesetting import Cell, Page, Typesetter, grid, halves

_ROUNDS = 10


def pages(sheet: Typesetter) -> list[Page]:
    def slip(game: str, handout: Handout) -> Page:
        title = sheet.title(words("scores", game=GAMES[game].title))
        return [title, sheet.text(handout.reminder, size=9), *_grid(sheet, handout)]

    return [halves(sheet, slip(*each), slip(*each)) for each in exercises.handouts().items()]


def _grid(sheet: Typesetter, handout: Handout) -> Page:
    sides, columns, each = handout.sides, handout.columns, len(handout.columns)
    names: list[Cell] = [sheet.text(words("round"), size=8)]
    style: list[object] = [("SPAN", (0, 0), (0, 1)), ("LINEBELOW", (0, 1), (-1, 1), 1.5, black)]
    for first in range(1, sides * each, each):
        names += [sheet.text(handout.side, size=8), *[""] * (each - 1)]
        style += [
            ("SPAN", (first, 0), (first + each - 1, 0)),
            ("LINEBEFORE", (first, 0), (first, -1), 1.5, black),
        ]
    rows: list[Sequence[Cell]] = [
        names,
        ["", *(sheet.text(column, size=7.5) for column in [*columns] * sides)],
        *([str(number), *[""] * (sides * each)] for number in range(1, _ROUNDS + 1)),
    ]
    widths = [36, *[(sheet.width - 36) / (sides * each)] * (sides * each)]
    return [grid(rows, widths, [26, None, *[22] * _ROUNDS], padding=3, ruled=True, style=style)]

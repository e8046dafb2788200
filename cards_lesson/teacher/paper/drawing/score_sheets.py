"""A score sheet for each game, two to a page."""

from collections.abc import Sequence

from reportlab.lib.colors import black

from cards_lesson.cards.card import JOKER
from cards_lesson.rules import hola, loba
from cards_lesson.teacher.paper.drawing.typesetting import Cell, Page, Sheet, halves, table, words

_ROUNDS = 10


def pages(sheet: Sheet) -> list[Page]:
    def for_loba() -> Page:
        reminder = words("loba_reminder", ten=loba.penalty(JOKER), limit=loba.USUAL.limit)
        grid = _grid(sheet, "name", max(loba.PLAYERS), ("points", "total"))
        return [sheet.title(words("scores", game="La Loba")), sheet.text(reminder, size=9), *grid]

    def for_hola() -> Page:
        reminder = words(
            "hola_reminder",
            card=hola.CARD_POINTS,
            last=hola.LAST_TRICK,
            all=hola.ALL_THE_POINTS,
            stays=hola.DEALER_STAYS_UP_TO,
        )
        grid = _grid(sheet, "side", 2, ("dealt", "aces_and_tens", "last_trick", "points", "total"))
        return [sheet.title(words("scores", game="Hola")), sheet.text(reminder, size=9), *grid]

    return [halves(sheet, slip(), slip()) for slip in (for_loba, for_hola)]


def _grid(sheet: Sheet, who: str, sides: int, columns: Sequence[str]) -> Page:
    each = len(columns)
    names: list[Cell] = [sheet.text(words("round"), size=8)]
    style: list[object] = [("SPAN", (0, 0), (0, 1)), ("LINEBELOW", (0, 1), (-1, 1), 1.5, black)]
    for first in range(1, sides * each, each):
        names += [sheet.text(words(who), size=8), *[""] * (each - 1)]
        style += [
            ("SPAN", (first, 0), (first + each - 1, 0)),
            ("LINEBEFORE", (first, 0), (first, -1), 1.5, black),
        ]
    rows: list[Sequence[Cell]] = [
        names,
        ["", *(sheet.text(words(column), size=7.5) for column in [*columns] * sides)],
        *([str(number), *[""] * (sides * each)] for number in range(1, _ROUNDS + 1)),
    ]
    widths = [36, *[(sheet.width - 36) / (sides * each)] * (sides * each)]
    return [table(rows, widths, [26, None, *[22] * _ROUNDS], padding=3, ruled=True, style=style)]

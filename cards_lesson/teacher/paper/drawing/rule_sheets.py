"""A game's rules on one page, and its score sheets, two to a page."""

from collections.abc import Sequence

from reportlab.lib.colors import black
from reportlab.platypus import Flowable

from cards_lesson.games import GAMES
from cards_lesson.questions.question import Question
from cards_lesson.table.handout import Handout, words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.typesetting import Cell, Page, Typesetter, grid, halves

_ROUNDS = 10


def pages(game: str, sheet: Typesetter) -> list[Page]:
    page: Page = [sheet.title(GAMES[game].title)]
    for section in exercises.handouts()[game].rules:
        markers = [
            f"{n}." if section.marker == "1" else section.marker for n in range(1, len(section.lines) + 1)
        ]
        lines = [
            sheet.text(marker, line, size=10.5) for marker, line in zip(markers, section.lines, strict=True)
        ]
        page += [sheet.heading(section.heading)] if section.heading else []
        if len(section.examples) == 1:
            beside: list[list[Cell]] = [[lines, _example(sheet, section.examples[0])]]
            gap = [("RIGHTPADDING", (0, 0), (0, 0), 12)]
            page.append(grid(beside, [sheet.width * 2 / 3, sheet.width / 3], padding=0, style=gap))
        else:
            page += [*lines, _examples(sheet, section.examples)] if section.examples else lines
    return [page]


def _examples(sheet: Typesetter, questions: Sequence[Question]) -> Flowable:
    cells = [_example(sheet, question) for question in questions]
    return grid([cells], [sheet.width / len(cells)] * len(cells), padding=4, ruled=True)


def _example(sheet: Typesetter, question: Question) -> Page:
    mark = {"yes": "✓", "no": "✗"}.get(question.solution(), "")
    return [
        Row(question.felt(None).rows[0], sheet.lang, 38),
        sheet.text(mark, exercises.reason(question), size=9, gap=0),
    ]


def score_pages(sheet: Typesetter) -> list[Page]:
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

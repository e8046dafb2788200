"""A game's rules on one page."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from cards_lesson.games import GAMES
from cards_lesson.questions.question import Question
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.typesetting import Cell, Page, Typesetter, grid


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

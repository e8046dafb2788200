"""Worksheets, exit tickets and their keys."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, HRFlowable

from cards_lesson.games import GAMES
from cards_lesson.questions.question import Question
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid, halves, unbroken

# Options of up to this many letters share a line.
_SHORT = 20


def worksheets(game: str, sheet: Typesetter) -> list[Page]:
    return [
        [*_top(sheet, "worksheet", game, version), _boxes(sheet, questions, across=2)]
        for version, questions in exercises.versions(f"{game}-worksheet").items()
    ]


def tickets(sheet: Typesetter) -> list[Page]:
    def slip(game: str, version: str) -> Page:
        return [
            *_top(sheet, "ticket", game, version),
            _boxes(sheet, exercises.versions(f"{game}-ticket")[version], across=3),
            sheet.text(words(f"{game}_say")),
            line_to_write_on(24),
            sheet.text(words(f"{game}_can"), words("how_sure"), size=10),
        ]

    return [halves(sheet, slip(game, "A"), slip(game, "B")) for game in exercises.handouts()]


def keys(sheet: Typesetter) -> list[Page]:
    def column(game: str, version: str) -> Page:
        lines: Page = []
        for part in ("worksheet", "ticket"):
            lines.append(sheet.heading(words(part, game=GAMES[game].title, version=version)))
            for number, question in enumerate(exercises.versions(f"{game}-{part}")[version], 1):
                answer, reason = exercises.answer(question), exercises.reason(question)
                lines.append(sheet.text(words("keyed", number=number, answer=answer), size=10.5, gap=1))
                said_twice = reason.text(sheet.lang) == answer.text(sheet.lang)
                lines.append(sheet.text(words("any_wording") if said_twice else reason, size=9, gap=4))
        return lines

    return [
        [
            sheet.title(words("key", game=GAMES[game].title)),
            grid([[column(game, each) for each in exercises.VERSIONS]], [sheet.width / 2] * 2, ruled=True),
            sheet.text(words(f"{game}_key_note"), size=9),
        ]
        for game in exercises.handouts()
    ]


def _top(sheet: Typesetter, part: str, game: str, version: str) -> Page:
    return [
        sheet.text(words(part, game=GAMES[game].title, version=version), size=15, bold=True, gap=0),
        sheet.blanks("name", "class", "date"),
        sheet.text(words("how_to_answer"), words("hollow_suits"), size=9, gap=4),
    ]


def _boxes(sheet: Typesetter, questions: Sequence[Question], across: int) -> Flowable:
    boxes = [question_box(sheet, number, question) for number, question in enumerate(questions, 1)]
    rows = [boxes[start : start + across] for start in range(0, len(boxes), across)]
    return grid(rows, [sheet.width / across] * across, ruled=True)


def question_box(sheet: Typesetter, number: int, question: Question) -> Page:
    asked = filter(None, (question.situation(), exercises.prompt(question)))
    box: Page = [sheet.text(words("number", number=number), *asked, size=10)]
    rows = question.felt(None).rows
    if question.heard():
        # On paper it is read, and only a meld that is already on the table is shown.
        box.append(sheet.text(f"«{question.heard()}»", size=11, bold=True))
        rows = [[pile] for row in rows for pile in row if pile.id == "meld"]
    box += [Row(piles, sheet.lang, 39) for piles in rows]
    if options := [option.text(sheet.lang) for option in question.options().values()]:
        if max(map(len, options)) > _SHORT:
            box += [sheet.text(f"○ {option}", size=10, gap=0) for option in options]
        else:
            box.append(sheet.text(*(unbroken(f"○ {option}  ") for option in options), size=10))
    elif question.form in ("number", "text") or question.heard():
        box.append(line_to_write_on(14))
    return box


def line_to_write_on(room: float) -> Flowable:
    return HRFlowable(width="100%", thickness=0.6, color="black", spaceBefore=room, spaceAfter=6)

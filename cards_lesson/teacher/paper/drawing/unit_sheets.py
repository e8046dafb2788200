"""The unit on paper: each day's sheets, the check, the final task and its rubric.

A day's sheets hold its words, its rules and its homework, so it can be taught with no device at all.
"""

from collections.abc import Sequence
from random import Random

from reportlab.platypus import Flowable, KeepInFrame

from cards_lesson.course.stories import Passage
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions import dealing
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.own import both
from cards_lesson.questions.question import Question
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.stories import question_row
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid, halves
from cards_lesson.teacher.paper.drawing.worksheets import line_to_write_on, question_box
from cards_lesson.teacher.unit import days, slides
from cards_lesson.teacher.unit.days import Day
from cards_lesson.teacher.unit.slides import QuestionSlide, TextSlide, WordsSlide

_WORDS_ACROSS = 5


def day(its: Day, sheet: Typesetter) -> list[Page]:
    """For the teacher, then for each student: the class sheet, and the homework for whoever has no device."""
    homework = homework_questions(its)
    pages = [_plan(its, homework, sheet)]
    if "final" not in its.paper:
        pages.append(_class_sheet(its, sheet))
    if homework:
        top = [sheet.title(Message("unit.homework_of", day=its.title)), sheet.blanks("name", "class", "date")]
        has_cards = any(each.felt(None).rows for each in homework if not each.lines())
        how = ["how_to_answer", "hollow_suits"] if has_cards else ["how_to_answer"]
        pages.append([*top, sheet.text(*map(words, how), size=9), *_questions(sheet, homework)])
    # A sheet that ran over by a line would double the copies.
    return [[KeepInFrame(0, 0, page, mode="shrink")] for page in pages]


def homework_questions(its: Day) -> list[Question]:
    """Of the same kinds as the link's, less those that are played on a screen."""
    rng = Random(its.name)
    while True:
        dealt: list[Question] = []
        for item in its.homework.items():
            dealt.append(item if isinstance(item, Question) else dealing.generate_new(item, rng, dealt))
        on_paper = [
            each
            for each in dealt
            if each.form not in ("move", "turn") and each.kind not in exercises.SCREEN_ONLY
        ]
        if not exercises.one_guess_pays(on_paper):
            return on_paper


def _questions(sheet: Typesetter, questions: Sequence[Question]) -> Page:
    numbered = list(enumerate(questions, 1))
    boxes = [question_box(sheet, number, each) for number, each in numbered if not each.lines()]
    rows = [
        grid([[*boxes[at : at + 2], []][:2]], [sheet.width / 2] * 2, ruled=True)
        for at in range(0, len(boxes), 2)
    ]
    told = [question_row(sheet, number, each) for number, each in numbered if each.lines()]
    widths = [sheet.width * 0.58, sheet.width * 0.42]
    return [*rows, *(grid([row], widths, padding=2, ruled=True) for row in told)]


def _asked_in(its: Day, *parts: str) -> list[Question]:
    shown = (slide for part, slide in slides.of_day(its) if part.name in parts)
    return [slide.question for slide in shown if isinstance(slide, QuestionSlide) and not slide.revealed]


def _copies(its: Day, *, has_homework: bool) -> list[Message]:
    own = {"class_sheet": "final" not in its.paper, "paper_homework": has_homework}
    named = [(Message(f"unit.{name}"), Message(f"unit.{name}_about")) for name, has in own.items() if has]
    named += [(Message(f"paper.{name}"), Message(f"paper.{name}-about")) for name in its.paper]
    return [Message("unit.copy", name=name, about=about) for name, about in named]


def _plan(its: Day, homework: Sequence[Question], sheet: Typesetter) -> Page:
    rows = [
        [
            sheet.text(part.title, size=10, bold=True),
            sheet.text(Message("unit.minutes", count=part.minutes), size=10),
            sheet.text(part.about, size=10),
        ]
        for part in its.parts
    ]
    notes = {"bring": its.bring, "support": its.support, "extension": its.extension}
    page: Page = [
        sheet.title(Message("unit.for_the_teacher", day=its.title)),
        sheet.text(its.can_do, gap=6),
        grid(rows, [sheet.width * share for share in (0.18, 0.11, 0.71)], padding=3, ruled=True),
        *(sheet.text(Message(f"unit.{name}", text=text), size=10) for name, text in notes.items()),
        sheet.text(Message("unit.copies"), size=10),
        *(sheet.text(line, size=10, gap=1) for line in _copies(its, has_homework=bool(homework))),
        *([sheet.text(both(days.source("unit")["caution"]), size=10, bold=True)] if its.number == 1 else []),
        sheet.heading(Message("unit.at_the_board")),
        sheet.text(Message("unit.at_the_board_how"), size=9),
    ]
    for question in _asked_in(its, "warm_up", "teaching"):
        piles = (
            " ".join(str(face.card) for face in pile.faces if face.card)
            for pile in question.felt(None).piles()
        )
        said = [line.text.text("es") for line in question.lines()[-1:]] or [question.heard()]
        prompt = (
            []
            if isinstance(question, Reply) and not question.sets_a_task
            else [exercises.prompt(question).text("es")]
        )
        asked = [*said, *prompt, *piles]
        answer = (
            exercises.answer(question) if isinstance(question, Passage) else slides.answer_to(question).line()
        )
        page.append(sheet.text(*asked, Message("unit.answer", answer=answer), size=9))
    if exits := _asked_in(its, "exit"):
        page += [
            sheet.heading(Message("unit.exit")),
            *(sheet.text(slides.answer_to(each), size=10) for each in exits),
        ]
    if homework:
        keyed = (
            words("keyed", number=number, answer=exercises.answer(each))
            for number, each in enumerate(homework, 1)
        )
        page += [
            sheet.heading(Message("unit.homework_key")),
            *(sheet.text(line, size=9, gap=1) for line in keyed),
        ]
    return page


def _class_sheet(its: Day, sheet: Typesetter) -> Page:
    shown = slides.of_day(its)
    new = list(
        dict.fromkeys(word for _, slide in shown if isinstance(slide, WordsSlide) for word in slide.words)
    )
    cells = [
        [sheet.text(word.spanish, size=10, bold=True, gap=0), sheet.text(word.meaning, size=8.5, gap=0)]
        for word in new
    ]
    cells += [[]] * (-len(cells) % _WORDS_ACROSS)
    rows = [cells[at : at + _WORDS_ACROSS] for at in range(0, len(cells), _WORDS_ACROSS)]
    page: Page = [
        sheet.title(its.title),
        sheet.text(its.can_do, gap=0),
        sheet.blanks("name", "class", "date"),
    ]
    page.append(grid(rows, [sheet.width / _WORDS_ACROSS] * _WORDS_ACROSS, padding=1.5))
    page += _questions(sheet, [each for each in _asked_in(its, "teaching") if isinstance(each, Passage)])
    for part, slide in shown:
        if isinstance(slide, TextSlide) and not (part.name == "warm_up" and slide.minutes):
            page += [sheet.heading(part.title)] if part.name == "pairs" else []
            page.append(_text(sheet, slide))
    return [*page, sheet.heading(Message("unit.exit")), *_questions(sheet, _asked_in(its, "exit"))]


def _text(sheet: Typesetter, slide: TextSlide) -> Flowable:
    """A rule is in the sheet's language. Lines to say are in Spanish, beside their English."""
    lines = [sheet.text(slide.title, size=10, bold=True, gap=1)]
    if slide.skill:
        lines.append(sheet.text(*slide.lines, size=9.5, gap=1))
    for line in [] if slide.skill else slide.lines:
        english = line.text("en") if sheet.lang == "en" else ""
        lines.append(sheet.text(as_is(line.text("es"), "changed"), english, size=9.5, gap=1))
    cards = Row(slide.felt.rows[0], sheet.lang, 26) if slide.felt else ""
    return grid([[lines, cards]], [sheet.width * 0.76, sheet.width * 0.24], padding=1.5)


def check(sheet: Typesetter) -> list[Page]:
    task = days.task("check")

    def slip() -> Page:
        return [
            sheet.text(both(task["title"]), size=15, bold=True, gap=0),
            sheet.blanks("name", "class", "date"),
            _numbered(sheet, 1, task["interpretive"]),
            *(sheet.text(line, bold=True, gap=1) for line in task["read"]),
            line_to_write_on(18),
            _numbered(sheet, 2, task["interpersonal"]),
            line_to_write_on(18),
            _numbered(sheet, 3, task["presentational"]),
            *(line_to_write_on(18) for _ in range(3)),
            sheet.text(Message("unit.check_score"), size=9),
        ]

    key = [
        sheet.title(both(task["title"])),
        sheet.text(Message("unit.check_key", key=both(task["key"])), gap=8),
        _rubric(sheet),
    ]
    return [halves(sheet, slip(), slip()), key]


def rubric(sheet: Typesetter) -> list[Page]:
    task = days.task("final")

    def slip() -> Page:
        steps = (_numbered(sheet, number, task[mode]) for number, mode in enumerate(days.MODES, 1))
        return [sheet.title(both(task["title"])), *steps, _rubric(sheet)]

    return [halves(sheet, slip(), slip())]


def final(sheet: Typesetter) -> list[Page]:
    task = days.task("final")
    passages = slides.passages(task)
    top = [sheet.title(both(task["title"])), sheet.blanks("name", "class", "date")]
    story = [*top, _numbered(sheet, 1, task["interpretive"]), *_questions(sheet, passages)]
    rest: Page = [
        _numbered(sheet, 2, task["interpersonal"]),
        sheet.text(Message("unit.our_plan"), size=10),
        line_to_write_on(24),
        _numbered(sheet, 3, task["presentational"]),
        *(line_to_write_on(24) for _ in range(8)),
        _rubric(sheet),
        sheet.text(Message("unit.final_score")),
    ]
    return [story, rest]


def _numbered(sheet: Typesetter, number: int, text: str) -> Flowable:
    return sheet.text(words("number", number=number), both(text), gap=4)


def _rubric(sheet: Typesetter) -> Flowable:
    header = [sheet.text(""), *(sheet.text(str(level), size=10, bold=True) for level in (1, 2, 3))]
    rows = [
        [
            sheet.text(Message(f"unit.{mode}"), size=10, bold=True),
            *(sheet.text(level, size=10) for level in levels),
        ]
        for mode, levels in days.rubric().items()
    ]
    return grid([header, *rows], [sheet.width * share for share in (0.19, 0.27, 0.27, 0.27)], ruled=True)

"""Each story with its questions, each conversation for pairs, and their key."""

from random import Random

from reportlab.platypus import HRFlowable

from cards_lesson.course import editions, syllabus
from cards_lesson.language.messages import as_is
from cards_lesson.questions import dealing
from cards_lesson.questions.question import Question
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid


def pages(sheet: Typesetter) -> list[Page]:
    lessons = [lesson for lesson in syllabus.lessons().values() if lesson.story]
    dealt = [_dealt(lesson.name) for lesson in lessons]
    keys: dict[str, Page] = {
        form: [sheet.title(words(title))] for form, title in (("tap", "story_key"), ("text", "reply_key"))
    }
    for lesson, questions in zip(lessons, dealt, strict=True):
        key = keys[questions[0].form]
        key.append(sheet.heading(lesson.title))
        for number, question in enumerate(questions, 1):
            key.append(sheet.text(words("keyed", number=number, answer=exercises.answer(question)), size=11))
    sheets = [
        [
            sheet.title(lesson.title),
            sheet.blanks("name", "class", "date"),
            *([sheet.text(words("invitation_how"))] if questions[0].form == "text" else []),
            grid(
                [question_row(sheet, number, question) for number, question in enumerate(questions, 1)],
                [sheet.width * 0.58, sheet.width * 0.42],
                padding=7,
                ruled=True,
            ),
        ]
        for lesson, questions in zip(lessons, dealt, strict=True)
    ]
    return [*sheets, *keys.values()]


def _dealt(name: str) -> list[Question]:
    rng, dealt = Random(name), list[Question]()
    for recipe in editions.latest().quizzes[name]:
        dealt.append(dealing.generate_new(recipe, rng, dealt))
    return dealt


def question_row(sheet: Typesetter, number: int, question: Question) -> list[Page]:
    lines: Page = [
        sheet.text(words("story_line", speaker=line.speaker.capitalize(), said=line.text.text("es")), size=12)
        for line in question.lines()
    ]
    asked: Page = [sheet.text(words("number", number=number), question.prompt(), size=11)]
    asked += [sheet.text(f"○ {option.text('es')}", size=11) for option in question.options().values()]
    if question.form == "text":
        words_to_use = sheet.text(as_is(question.tiles(), "dotted"), size=10)
        asked += [words_to_use, HRFlowable(width="100%", color="black", spaceBefore=34)]
    return [lines, asked]

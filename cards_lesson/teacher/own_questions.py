"""A teacher's own questions, from a quiz sheet or a lesson's notebook."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cards_lesson.course.own import library
from cards_lesson.course.own.notebook import OwnLesson, code_in, is_notebook, lesson_in
from cards_lesson.files.quizzes.reading import read_sheet
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.questions.own import MOST_QUESTIONS
from cards_lesson.questions.question import Question
from cards_lesson.ui.uploads import Upload


class OwnQuestions(NamedTuple):
    questions: tuple[Question, ...]
    notes: Sequence[Message]
    title: str = ""


def questions_in(upload: Upload) -> OwnQuestions:
    name, content = upload
    if not content:
        raise Refusal(Message("assignment.unreadable"))
    if not is_notebook(content):
        sheet = read_sheet(content)
        return OwnQuestions(tuple(sheet.questions.values()), sheet.notes)
    if not (lesson := lesson_in(name, code_in(content), partial(library.current().sheet, beside=name))):
        raise Refusal(Message("own.not_a_lesson"))
    return questions_of(lesson)


def questions_of(lesson: OwnLesson) -> OwnQuestions:
    if not lesson.questions:
        raise Refusal(as_is([Message("own.nothing_to_ask"), *lesson.problems]))
    if len(lesson.questions) > MOST_QUESTIONS:
        raise Refusal(Message("sheet.many_questions", most=MOST_QUESTIONS))
    return OwnQuestions(lesson.questions, lesson.problems, lesson.name)

"""Pasted questions that students answer in their own words, one to a line."""

import re
from dataclasses import dataclass

from cards_lesson.course.own import arguments
from cards_lesson.files.quizzes.word_lists import spanishness
from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.own import halves
from cards_lesson.questions.question import Question
from cards_lesson.teacher.pasted.lines import (
    Numbered,
    Remarks,
    is_a_heading,
    lines_of,
    short,
    with_english,
    without_bare_numbers,
)

_ROOM_TO_ANSWER = re.compile(r"(?<=[?.!:]) ?_{3,}$")


@dataclass(frozen=True)
class OpenQuestions:
    questions: list[Question]
    notes: list[Message]
    title: str


def read_open_questions(text: str) -> OpenQuestions:
    remarks, lines = Remarks(), without_bare_numbers(lines_of(text))
    asked: dict[Numbered, str] = {}
    for line in lines:
        # "Describe tu casa." ends as a sentence does, and a title does not. Directions are often in English.
        is_no_task = not re.search(r"[.!]", line.text) or spanishness(line.text) < 0
        is_a_title = line == lines[0] and is_no_task and "?" in text and not re.search("[¿?]", line.text)
        if is_a_heading(line) or is_a_title or line.text.endswith(":"):
            remarks.heading(line)
        elif line.text.count("¿") > line.text.count("?"):
            remarks.fault(line, Message("pasted.unfinished", text=line.text[:40]))
        elif re.search(r"\?\s+\d+[.)]\s", line.text):
            remarks.fault(line, Message("pasted.two_questions"))
        else:
            asked[line] = _ROOM_TO_ANSWER.sub("", line.text.replace("\t_", " _"))
    said = with_english(asked, remarks)
    questions = remarks.read_each(said, lambda line: _question(said[line]))
    return OpenQuestions(list(dict.fromkeys(questions.values())), remarks.conclude(questions), remarks.title)


def _question(text: str) -> Question:
    if not words_in(halves(text)[0]):
        raise Refusal(Message("own.no_question"))
    _, (question,) = arguments.conversation_in(questions=[short(text)])
    return question

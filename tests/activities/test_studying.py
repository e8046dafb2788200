"""An assignment's flashcards and dialogue."""

from dataclasses import replace
from pathlib import Path

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.course.assignments.parcel import work_on
from cards_lesson.language.messages import Refusal
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.own import Own
from tests.activities.student import offered, press, send, text
from tests.activities.test_assignments import Student

STORY = Assignment("d1a", "En casa", dialogue=("Ana: ¿Hay pan? | Is there bread?", "Leo (triste): No."))
BOTH = replace(STORY, own=(Own("bread", ("el pan",)),), words=(("el pan", "bread"),))


def grade(student, assignment):
    found = grades.of_assignment(Ledger(work_on(assignment, student.journal).records), assignment)
    return found.value, found.finished


def test_a_code_of_version_3_still_opens():
    code = Path(__file__).with_name("assignment-version-3.txt").read_bytes()
    assert read_code(code) == replace(BOTH, edition=3)


def test_only_words_or_a_dialogue_need_version_3():
    assert [to_code(each)[:7] for each in (BOTH, replace(BOTH, words=(), dialogue=()))] == [
        "tarea3-",
        "tarea2-",
    ]


@pytest.mark.parametrize(
    "change",
    [{"dialogue": ("no speaker",)}, {"words": (("", "bread"),)}, {"words": (("pan", "bread"),) * 101}],
)
def test_words_and_lines_that_cannot_be_shown_are_refused(change):
    with pytest.raises(Refusal, match="can't be read"):
        read_code(to_code(replace(BOTH, **change)))


def test_the_flashcards_come_first_then_the_dialogue_then_the_questions():
    student = Student(BOTH)
    for side in ("el pan", "bread"):
        assert text(student).split(" | ")[3] == side
        send(student, "flip")
        send(student, "knew")
    assert "Is there bread?" in text(student)
    send(student, "tell")
    press(student, "Continue")
    assert "1 of 1" in text(student)
    assert Student(BOTH, student.store).page.task.stage == "questions"


def test_the_dialogue_can_be_read_again_during_the_questions_but_not_the_flashcards():
    student = Student(BOTH)
    press(student, "Skip")
    send(student, "tell")
    press(student, "Continue")
    send(student, "study", "words")
    assert student.stage == "questions"
    press(student, "The story")
    assert "Is there bread?" in text(student)


def test_a_dialogue_alone_is_done_once_it_is_read_to_its_end():
    student = Student(STORY)
    assert grade(student, STORY) == (0, False)
    assert "studied" not in offered(student)
    send(student, "tell")
    press(student, "Continue")
    assert (student.stage, grade(student, STORY)) == ("hand-in", (100, True))

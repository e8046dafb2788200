"""A question that comes back from a store or a hand-in may have been edited."""

from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.quiz import Quiz
from cards_lesson.questions.question import from_data
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.hand_in import to_text
from cards_lesson.records.journal import Journal
from tests.activities.student import dealt, fixed_questions, recipes, send
from tests.teacher.classroom import hand_in, record, tries


def test_every_question_of_the_course_can_be_shown():
    for question in (*fixed_questions(), *(each for recipe in recipes() for each in dealt(recipe, 3))):
        assert can_be_shown(question, question.mark(question.solution())), question


@pytest.mark.parametrize("edit", [{"choices": [True]}, {"choices": "12"}, {"hand": ["5♥"]}])
def test_a_field_of_the_wrong_type_is_refused(edit):
    with pytest.raises(TypeError):
        from_data({"kind": "count", "hand": "5♥"} | edit)


def test_a_quiz_does_not_resume_at_a_question_that_has_no_answer():
    (first,) = tries("quiz/piernas", {"kind": "count"})
    edited = {"question": {"kind": "find", "want": "pierna", "hand": "2♠ 5♥ 9♦"}, "answer": "2♠"}
    journal = Journal()
    journal.bring([replace(first, data=first.data | edited)])
    quiz = Quiz("piernas", Random(1), journal)
    assert quiz.asking.number == first.data["n"] + 1 and not quiz.asking.mistakes


def test_a_name_that_is_no_text_and_a_game_are_not_brought_back():
    records = [record("name", name=["Ana"]), record("sheet", game="loba"), record("newer", kept=True)]
    desk = HandingIn()
    send(desk, "restoring")
    send(desk, "restore", typed={"pasted": to_text(hand_in("Ana", records))})
    assert desk.journal.records() == records[2:]

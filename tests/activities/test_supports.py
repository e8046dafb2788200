"""Supports for a student's whole course, from the teacher's link to the gradebook."""

from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.page import AssignmentPage
from cards_lesson.course.assignments.parcel import work_on
from cards_lesson.course.own.series import OwnSeries
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.progress import grades, keys
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.own import Own
from cards_lesson.questions.supports import course_wide
from cards_lesson.records import hand_in
from cards_lesson.records.events import NameGiven, SupportsChosen
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import can_be_restored, work_of
from cards_lesson.records.store import Store
from cards_lesson.teacher.grading import assigned
from cards_lesson.teacher.pages.supports_link import SupportsLink
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Stack
from tests.activities.student import answer, arrive, blocks, box, feedback, press, send, solve, text
from tests.activities.test_assignments import Student

PAGE = "https://school.example/tarea.html"
ALL, ACCENTS, OFF = "apoyos1-cwar0", "apoyos1-a0", "apoyos1-0"
WORDS = (Own("joker", ("comodín",)), Own("heart", ("corazón",)), Own("club", ("trébol",)))
SET = Assignment("ab", "Words", own=WORDS)


def follow(store, code):
    page = AssignmentPage(Random(0), Journal(store))
    arrive(page, f"{PAGE}#{code}")
    send(page, "reply", "yes")
    return page


def reopened(store):
    student = Student(SET, store)
    send(student, "reply", "yes")
    return student


def handed_in(work):
    (read,) = hand_in.read(hand_in.to_text(work))
    return Ledger(read.records)


def test_the_teacher_gets_a_link_only_on_asking():
    link = SupportsLink()
    desk = type("Desk", (Activity,), {"draw": lambda self: Stack(link.blocks(PAGE))})()
    press(desk, "accents forgiven")
    press(desk, "two choices")
    assert blocks(desk.view(), "Copy") == []
    press(desk, "Copy the link")
    assert box(desk, "supports-link") == f"{PAGE}#apoyos1-ca0"
    press(desk, "Copy a link that turns them off")
    assert box(desk, "supports-link") == f"{PAGE}#apoyos1-0"


def test_a_pasted_code_turns_them_on_and_another_off():
    page = AssignmentPage(Random(0), Journal(store := Store()))
    send(page, "open", typed={"code": " Apoyos1–ca0\n"})
    assert text(page).startswith("Your supports are on | Two choices | Accent marks don't count")
    assert text(follow(store, OFF)).startswith("Your supports are off")
    assert course_wide(Journal(store)) == ()


@pytest.mark.parametrize("code", ["apoyos1-ca", "apoyos1-cz0", "apoyos2-c0"])
def test_a_damaged_link_changes_nothing(code):
    page = follow(Store(), code)
    assert feedback(page) == ("wrong", "That link can't be read. Copy all of it again.")
    assert page.journal.records() == []


def test_on_a_shared_computer_they_go_to_the_student_who_opened_the_link():
    journal = Journal(store := Store())
    journal.write(NameGiven("Ana", ""))
    page = AssignmentPage(Random(0), Journal(store))
    arrive(page, f"{PAGE}#{ACCENTS}")
    send(page, "reply", "no")
    send(page, "reply", "typed", typed={"reply": "Leo"})
    assert (page.journal.name, course_wide(page.journal)) == ("Leo", ("accents",))
    assert text(page).startswith("Your supports are on")
    assert course_wide(journal) == ()


def test_they_reach_a_practice_and_every_question_of_a_quiz():
    follow(store := Store(), ALL)
    assert blocks(Practice("piernas", Random(1), Journal(store)).view(), "ReadAloud")
    quiz = Quiz("los-puntos", Random(1), Journal(store))
    while not quiz.finished:
        assert quiz.asking.question.form != "number"
        assert all(len(each["blocks"]) <= 2 for each in blocks(quiz.view(), "Choices"))
        assert all(each["tiles"] for each in blocks(quiz.view(), "TextBox"))
        solve(quiz)
        send(quiz, "next")
    ledger = handed_in(work_of(quiz.journal))
    assert grades.of_lesson(ledger, "los-puntos").value == 100
    assert [note.text() for note in assigned.supports_in_lessons(ledger)] == [
        "Lessons: used supports (two choices, a word bank, accents forgiven and instructions read aloud)."
    ]


def test_only_what_was_answered_while_they_were_on_is_forgiven_on_the_page_and_in_the_gradebook():
    student = Student(SET, store := Store())
    answer(student, "comodin")
    follow(store, ACCENTS)
    student = reopened(store)
    assert feedback(student)[0] == "wrong"
    for typed in ("comodín", "corazon"):
        answer(student, typed)
        assert feedback(student)[0] == "right"
        send(student, "next")
    follow(store, OFF)
    student = reopened(store)
    answer(student, "trebol")
    assert feedback(student)[0] == "wrong"
    solve(student)
    send(student, "next")
    assert "33%" in text(student)
    ledger = handed_in(work_on(SET, student.journal))
    grade = grades.of_assignment(ledger, SET)
    assert grade.value == 33
    assert [note.text() for note in assigned.notes(SET, grade, ledger)] == [
        "Words: used supports (accents forgiven)."
    ]


def test_a_teachers_own_lesson_forgives_by_the_teachers_key_too():
    follow(store := Store(), ACCENTS)
    series = OwnSeries(WORDS, Journal(store), quiz=True)
    answer(series, "comodin")
    (given,) = keys.Keys(WORDS).first_tries(handed_in(work_of(series.journal)))
    assert given.unaided


def test_they_come_back_with_an_assignments_hand_in_and_change_nothing_on_the_other_device():
    follow(phone := Store(), ACCENTS)
    other = replace(SET, id="cd")
    laptop = Student(other)
    answer(laptop, "comodin")
    brought = handed_in(work_on(SET, reopened(phone).journal))
    assert list(brought.events(SupportsChosen)) == [SupportsChosen(("accents",))]
    laptop.journal.bring(list(filter(can_be_restored, brought.records)))
    assert course_wide(laptop.journal) == ("accents",)
    assert grades.of_assignment(Ledger(laptop.journal.records()), other).value == 0

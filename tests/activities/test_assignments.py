from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cards_lesson import bots, parse_cards
from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import SUPPORTS, Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.course.assignments.page import AssignmentPage
from cards_lesson.course.homework.review import Review
from cards_lesson.questions.own import Own
from cards_lesson.records.hand_in import to_text
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from tests.activities.student import answer, arrive, blocks, feedback, press, send, solve, text
from tests.activities.test_table import make, now
from tests.teacher.classroom import hand_in, quiz

OWN = (
    Own(
        "¿Qué es esto?",
        ("una pierna",),
        ("una escalera", "<b>nada</b>"),
        parse_cards("5♦ 5♥ 5♣"),
        "Tres palos.",
    ),
    Own("How do you say joker?", ("el comodín", "comodín")),
)
SET = Assignment("c0ffee", "Semana 1", ("piernas", "los-puntos"), 10, OWN, supports=SUPPORTS)


class Student:
    """The page, with the task's question where the other tests look for one."""

    def __init__(self, assignment, store=None, seed=1):
        self.store = store or Store()
        self.page = AssignmentPage(Random(seed), Journal(self.store))
        arrive(self.page, f"https://school.example/tarea.html#{to_code(assignment)}")

    def __getattr__(self, name):
        return getattr(self.page.task if name in ("asking", "stage") else self.page, name)

    def work_through(self):
        while self.stage == "questions":
            yield self.asking.question
            solve(self)
            send(self, "next")


def test_a_sibling_who_brings_their_work_back_is_not_shown_as_finished():
    student = Student(SET)
    list(student.work_through())
    send(student, "copy", typed={"name": "Ana"})
    send(student, "restoring")
    send(student, "restore", typed={"pasted": to_text(hand_in("Leo", quiz("piernas")))})
    press(student, "Open it as")
    assert "1 of 12" in text(student)


def test_the_link_opens_only_that_work_and_ends_at_hand_in():
    student = Student(SET)
    shown = [text(student) for _ in student.work_through()]
    assert [page.split(" | ")[1] for page in shown] == [f"{n} of 12" for n in range(1, 13)]
    assert "12 of 12 right" in text(student)
    assert "Give your teacher the file." in text(student)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"scheme": "first"}, "Only your first answer counts, with no hint."),
        ({"scheme": "best"}, "Only your first answer counts, with no hint. You can redo the assignment."),
        (
            {"scheme": "best", "lessons": ()},
            "Only your first answer counts, with no hint. You can redo the assignment.",
        ),
        ({"scheme": "done"}, "Mistakes and hints cost no points."),
    ],
)
def test_the_first_question_alone_says_what_counts(change, rule):
    student = Student(replace(SET, **change))
    first, *later = [feedback(student)[1] for _ in student.work_through()]
    assert rule == first
    assert not any(rule in each for each in later)


def test_students_get_the_same_kinds_of_question_with_different_cards():
    first, second = (list(Student(SET, seed=seed).work_through()) for seed in (1, 2))
    assert [question.kind for question in first] == [question.kind for question in second]
    assert sum(mine != theirs for mine, theirs in zip(first, second, strict=True)) >= 8


@pytest.mark.parametrize("count", [5, 10, 30])
def test_the_lessons_share_the_questions_evenly(count):
    quizzes = editions.latest().quizzes
    items = Assignment("1", lessons=("piernas", "un-turno", "hola-los-puntos"), count=count).items()
    shares = Counter(
        name for item in items for name in ("piernas", "un-turno", "hola-los-puntos") if item in quizzes[name]
    )
    assert (shares.total(), max(shares.values()) - min(shares.values()) <= 1) == (count, True)


def test_it_opens_again_where_it_was_left_with_no_link():
    student = Student(SET)
    for _ in zip(range(4), student.work_through(), strict=False):
        pass
    assert text(AssignmentPage(journal=Journal(student.store))).startswith("Semana 1 | 4 of 12")


def test_the_supports_apply_only_in_their_own_link():
    every = replace(SET, lessons=("las-cartas", "los-puntos"), count=30, own=OWN * 2)
    for supported in (False, True):
        student, most, banks = Student(replace(every, supported=supported)), 0, []
        for question in student.work_through():
            assert bool(blocks(student.view(), "ReadAloud")) == supported
            most = max(
                most, sum(button["do"]["name"] == "answer" for button in blocks(student.view(), "Button"))
            )
            if question.form == "text":
                banks.append(bool(blocks(student.view(), "TextBox")[0].get("tiles")))
            if question == OWN[1]:
                answer(student, "el comodin")
                assert feedback(student)[0] == ("right" if supported else "wrong")
        assert (most, set(banks)) == ((2, {True}) if supported else (4, {False}))
        assert f"of {17 if supported else 34} right" in text(student)


def test_a_game_is_played_by_the_teachers_house_rules_before_handing_in():
    student = Student(Assignment("2", game="hola", house_rules=("fight_with_any_card",)))
    table = student.page.task.table
    for do, value in (("length", "500"), ("way", "say"), ("to-hand-in", ""), ("play", "")):
        send(student, do, value)
    live_game = table.live_game
    assert (
        live_game.match.rules.rounds,
        live_game.match.rules.fight_with_any_card,
        live_game.settings.way,
    ) == (
        1,
        True,
        "tap",
    )
    while not live_game.match.over:
        send(student, "tick") if live_game.automatic() else make(student, bots.hint(now(table)).move)
    send(student, "to-hand-in")
    assert student.stage == "hand-in"


def test_a_missed_question_of_the_teachers_does_not_upset_repaso():
    student = Student(Assignment("3", own=OWN))
    answer(student, "<b>nada</b>")
    assert feedback(student) == ("wrong", "It is not “<b>nada</b>”.")
    answer(student, "una pierna")
    assert feedback(student)[1].endswith("Tres palos.")
    assert "Nothing to review" in text(Review(journal=Journal(student.store)))


@pytest.mark.parametrize(
    "sent",
    [
        lambda code: f"Do this by Friday: https://school.example/tarea.html#{code}. Thanks!",
        lambda code: "\r\n ".join(code[n : n + 30] for n in range(0, len(code), 30)),
        lambda code: code.upper(),
        lambda code: code.encode("utf-16"),
    ],
)
def test_a_code_is_read_as_people_pass_it_on(sent):
    assert read_code(sent(to_code(SET))) == SET


@pytest.mark.parametrize("version", [1, 2])
def test_a_code_of_each_version_still_opens(version):
    code = Path(__file__).with_name(f"assignment-version-{version}.txt").read_bytes()
    assert read_code(code) == replace(SET, edition=1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("hello", "no assignment"),
        (to_code(SET)[:80], "cut short"),
        (to_code(SET).replace("tarea2", "tarea4"), "newer version"),
        (to_code(replace(SET, count=10**9)), "can't be read"),
        (to_code(replace(SET, lessons=("chess",))), "can't be read"),
        (to_code(replace(SET, own=(Own("?", ()),))), "can't be read"),
    ],
)
def test_a_code_that_cannot_be_used_says_why(code, cause):
    page = AssignmentPage()
    send(page, "open", typed={"code": code})
    assert cause in feedback(page)[1]


def test_a_changed_letter_is_refused_and_never_misread():
    rng, code = Random(1), to_code(SET)
    for _ in range(300):
        place = rng.randrange(7, len(code) - 3)
        changed = code[:place] + rng.choice("abcxyz234".replace(code[place], "")) + code[place + 1 :]
        try:
            # Compression leaves a few bits that mean nothing.
            assert read_code(changed) == SET
        except ValueError as refusal:
            assert "can't be read" in str(refusal)

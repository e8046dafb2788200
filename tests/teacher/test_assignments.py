"""From the teacher's page, through a student's work, to the marks."""

import csv
import io
from base64 import b64decode
from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.teacher.grading import intake, mistakes, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.pages.assigning import Assigning, student_page
from cards_lesson.teacher.pages.gradebook import GradebookPage
from tests.activities.student import (
    answer,
    arrive,
    blocks,
    box,
    buttons,
    feedback,
    miss,
    press,
    send,
    solve,
    text,
    upload,
    words,
)
from tests.activities.test_assignments import OWN, SET, Student
from tests.activities.test_homework import handed_in
from tests.tab import Tab


def marks(copy, **work):
    book = Book()
    book.add(*(intake.read(name, handed_in(student.store, name)) for name, student in work.items()))
    book.add(*[intake.read("copy.txt", to_code(copy).encode())] if copy else [])
    rows = csv.DictReader(io.StringIO(report.as_csv(book, "en").decode("utf-8-sig")))
    return book, {row["Name"]: row for row in rows}


def did(assignment, mistakes=()):
    student = Student(assignment)
    for question in student.work_through():
        if question in mistakes:
            answer(student, "el comodin" if question.form == "text" else question.wrong[0])
    return student


def test_the_page_makes_two_links_and_a_copy_of_one_assignment():
    page = Assigning()
    arrive(page, "https://school.example/espanol/teacher/assignment.html")
    send(page, "make")
    assert "at least one lesson" in feedback(page)[1]
    for do, value in (
        ("lessons", "piernas"),
        ("game", "loba"),
        ("house_rules", "take_only_to_add"),
        ("supports", "fewer"),
    ):
        send(page, do, value)
    send(page, "make", typed={"title": "../Semana 1"})
    for_all, for_some = box(page, "for_all"), box(page, "for_some")
    assert not blocks(page.view(), "Download")
    send(page, "save-copy")
    (file,) = blocks(page.view(), "Download")
    made = read_code(for_all)
    assert for_all.startswith("https://school.example/espanol/tarea.html#tarea2-")
    assert (made.lessons, made.house_rules) == (("piernas",), ("take_only_to_add",))
    assert read_code(for_some) == replace(made, supported=True)
    assert (file["name"], read_code(b64decode(file["content"]))) == (
        f"tarea-semana-1-{made.id[:4]}.txt",
        made,
    )


def scheme_shown(page):
    (chosen,) = [
        each for each in blocks(page.view(), "Button") if each["do"]["name"] == "scheme" and each.get("on")
    ]
    return chosen["do"]["value"], "could be done from memory" in text(page)


def scheme_made(page):
    send(page, "make")
    return read_code(box(page, "for_all")).scheme


def add_own_questions(page, count):
    upload(page, "\n".join(["question,answer", *(f"Word {n}?,sí" for n in range(count))]).encode())
    send(page, "own")


@pytest.mark.parametrize(
    ("lesson", "own", "scheme"),
    [
        ("piernas", 0, "best"),
        ("el-sabado", 0, "first"),
        ("", 1, "first"),
        ("piernas", 5, "best"),
        ("piernas", 6, "first"),
    ],
)
def test_an_assignment_of_mostly_fixed_questions_defaults_to_first_try_and_says_why(lesson, own, scheme):
    page = Assigning()
    if lesson:
        send(page, "lessons", lesson)
        send(page, "count", "5")
    if own:
        add_own_questions(page, own)
    assert scheme_shown(page) == (scheme, scheme == "first")
    assert scheme_made(page) == scheme


def test_the_default_scheme_follows_the_questions_until_the_teacher_chooses_one():
    page = Assigning()
    for lesson in ("el-sabado", "el-sabado", "piernas"):
        send(page, "lessons", lesson)
    assert scheme_shown(page) == ("best", False)
    send(page, "scheme", "done")
    for lesson in ("piernas", "el-sabado"):
        send(page, "lessons", lesson)
    assert scheme_shown(page) == ("done", True)
    assert scheme_made(page) == "done"


def test_another_assignment_made_from_a_copy_keeps_its_scheme():
    page = Assigning()
    upload(page, to_code(Assignment("a1", own=OWN, scheme="best")).encode())
    send(page, "own")
    press(page, "New assignment")
    assert scheme_made(page) == "best"


def test_another_assignment_made_from_a_copy_keeps_its_language():
    page = Assigning()
    upload(page, f"https://a.example/tarea.html?lang=es#{to_code(SET)}".encode())
    send(page, "own")
    press(page, "New assignment")
    send(page, "make")
    assert blocks(page.view(), "TextBox")[0]["value"].startswith("https://a.example/tarea.html?lang=es#")


@pytest.mark.parametrize(
    "typed", ["a.example/es", "https://a.example/es/", "https://a.example/es/02-piernas.html?x=1#y"]
)
def test_a_sites_address_is_read_as_a_teacher_copies_it(typed):
    assert student_page(typed) == "https://a.example/es/tarea.html"


@pytest.mark.parametrize("host", ["http://library", "http://library:8000", "http://[fd00::5]"])
def test_a_schools_own_server_needs_no_dot(host):
    assert student_page(f"{host}/teacher/assignment.html") == f"{host}/tarea.html"


def test_the_page_says_what_it_passed_over_in_a_quiz_sheet():
    page = Assigning()
    upload(page, b"question,answer,wrong,unit\nJoker?,el mono|mono,el rey,3")
    send(page, "own")
    shown = " ".join(words(each["text"]) for each in blocks(page.view(), "Text"))
    assert "“unit”" in shown and "“el mono”" in shown
    send(page, "own")
    assert not any("unit" in words(each["text"]) for each in blocks(page.view(), "Text"))


@pytest.mark.parametrize("typed", ["my site", "site", "javascript:alert(1)"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="not a web address"):
        student_page(typed)


def test_an_assignment_is_marked_by_first_tries_with_each_students_supports():
    eased = replace(SET, own=OWN[::-1], supported=True)
    _, rows = marks(
        eased, Ana=did(replace(eased, supported=False), OWN), Leo=did(eased, OWN), Eva=Student(SET)
    )
    got = {name: (row["Semana 1: mark"], row["Semana 1: your quiz"]) for name, row in rows.items()}
    assert got == {"Ana": ("83", "0"), "Leo": ("100", "100"), "Eva": ("0", "0")}
    assert "link with supports" in rows["Leo"]["To check"]
    assert "answered 0 of 12" in rows["Eva"]["To check"]


def test_the_teachers_copy_decides_and_not_the_link_that_a_student_changed():
    forged = replace(SET, count=5, own=(replace(OWN[1], accepted=("x",)),))
    _, rows = marks(replace(SET, supports=()), Ana=did(forged))
    assert rows["Ana"]["Semana 1: your quiz"] == "0"
    assert int(rows["Ana"]["Semana 1: mark"]) < 50


def test_with_no_copy_the_teacher_is_asked_for_it():
    book, _ = marks(None, Ana=did(SET))
    assert "does not remember Semana 1" in book.missing_copies().text()


@pytest.mark.parametrize(
    "typed", ["http://127.0.0.1:8866/voila/render/00-inicio.ipynb", "127.0.0.1:8866/?token=abc"]
)
def test_the_address_of_the_course_in_jupyter_makes_no_dead_link(typed):
    with pytest.raises(ValueError, match="running in Jupyter"):
        student_page(typed)


PLAIN = Assignment("a1", "T", ("piernas",), 10, supports=("fewer",))
EASED = replace(PLAIN, supported=True)


def answers(store, link, results):
    """Answer the next questions of a link: 1 right at once, 0 after a miss."""
    student = Student(link, store)
    if student.page.task is None or blocks(student.view(), "Button")[0]["do"]["name"] == "reply":
        press(student, "Yes")
    for right in results:
        if not right:
            miss(student)
        solve(student)
        send(student, "next")
    return student


@pytest.mark.parametrize(
    ("attempts", "mark"),
    [
        ([(PLAIN, [1] * 10), (EASED, [0])], "100"),
        ([(PLAIN, [0] * 10), (EASED, [1] * 5)], "0"),
        ([(EASED, [1, 0, 1, 0, 0]), (PLAIN, [1] * 10)], "40"),
        ([(PLAIN, [0]), (EASED, [1] * 5)], "100"),
        ([(PLAIN, [1] * 9), (EASED, [1, 0, 0, 0, 0])], "20"),
        ([(PLAIN, [1] * 3), (EASED, [1, 1])], "40"),
    ],
)
def test_of_two_links_the_first_finished_counts_or_else_the_best(attempts, mark):
    store = None
    for link, results in attempts:
        store = (student := answers(store, link, results)).store
    row = marks(PLAIN, Ana=student)[1]["Ana"]
    assert (row["T: mark"], "also tried" in row["To check"]) == (mark, True)


def gradebook(copy, store):
    page = GradebookPage()
    for content in (handed_in(store, "Ana"), to_code(copy).encode()):
        upload(page, content)
    send(page, "files")
    return page


def mark_shown(page):
    press(page, "More")
    return blocks(page.view(), "Scores")[0]["numbers"][1][0]


def test_the_teacher_sees_both_attempts_and_can_choose():
    page = gradebook(PLAIN, answers(answers(None, PLAIN, [0] * 10).store, EASED, [1] * 5).store)
    assert mark_shown(page) == 0
    for label in ("To check (1)", "100% on the link with supports", "More"):
        press(page, label)
    assert blocks(page.view(), "Scores")[0]["numbers"][1] == [100, 100, 100]


def test_under_first_try_the_teacher_can_choose_an_attempt_that_was_begun_earlier_and_left():
    page = gradebook(PLAIN, answers(answers(None, PLAIN, [1, 0, 1, 0]).store, EASED, [1] * 5).store)
    left = "20% on the class's link, with 4 of 10 answered"
    finished = "100% on the link with supports, with 5 of 5 answered"

    def choices():
        press(page, "To check")
        return [(label, bool(each.get("on"))) for label, each in buttons(page).items() if "% on" in label]

    assert (mark_shown(page), choices()) == (100, [(left, False), (finished, True)])
    press(page, left)
    assert (choices(), mark_shown(page)) == ([(left, True), (finished, False)], 20)
    (row,) = csv.DictReader(io.StringIO(report.as_csv(page.book, "en").decode("utf-8-sig")))
    assert [row[f"T: {column}"] for column in ("mark", "first attempt", "attempts")] == ["20", "20", "2"]
    assert f"also tried {finished}" in row["To check"]
    choices()
    press(page, finished)
    assert mark_shown(page) == 100


def test_under_best_attempt_there_is_nothing_to_choose():
    store = answers(answers(None, PLAIN, [1, 0, 1, 0]).store, EASED, [1, 1, 1, 0, 0]).store
    page = gradebook(replace(PLAIN, scheme="best"), store)
    assert mark_shown(page) == 60
    press(page, "To check")
    assert "Which attempt counts?" not in text(page)


@pytest.mark.parametrize("seed", range(5))
def test_more_work_never_lowers_a_mark(seed):
    rng, tab = Random(seed), Tab()
    quiz = tab.quiz("piernas")
    for link in rng.choices([PLAIN, EASED], k=4):
        student = answers(tab.store, link, [])
        for each in [student] * rng.randrange(6) + [quiz] * 4:
            send(quiz, "again")
            if each is quiz or student.stage == "questions":
                miss(each) if rng.random() < 0.4 else None
                solve(each)
                send(each, "next")
    records = tab.store.load("first")
    prefixes = [records[:count] for count in range(0, len(records), 2)]
    ledgers, best = [Ledger(each) for each in prefixes], replace(PLAIN, scheme="best")
    for_assignment = [found.value for each in ledgers if (found := grades.of_assignment(each, best))]
    for_lessons = [found.value for each in ledgers if (found := grades.of_lesson(each, "piernas"))]
    assert (for_assignment, for_lessons) == (sorted(for_assignment), sorted(for_lessons))
    assert for_lessons[-1] > 0


def test_reteach_counts_each_own_question_apart_and_no_forgiven_accent():
    own = (OWN[0], replace(OWN[0], question="¿Y esto?"), OWN[1])
    link = Assignment("a2", own=own, supports=("accents",), supported=True)
    book, _ = marks(link, Ana=did(link, own), Ben=did(link, own[:1]))
    found = mistakes.commonest(book, book.students)
    assert [(each.example.question, each.students) for each in found] == [(own[0], 2), (own[1], 1)]

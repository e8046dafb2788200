"""A teacher's lesson, from Inicio to the gradebook."""

import csv
import io

import pytest

from cards_lesson.cli.main import main
from cards_lesson.course.assignments.code import read_code
from cards_lesson.records.hand_in import to_file
from cards_lesson.teacher.grading import intake, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.pages.assigning import Assigning
from tests.activities.student import answer, arrive, blocks, box, feedback, send, text, upload
from tests.own.test_cells import SHEET, run
from tests.own.writing import notebook, save
from tests.tab import Tab
from tests.teacher.classroom import hand_in, zipped

TITLE = 'lesson(title="El sábado", goal="I can invite a friend")'
HANDS = 'practice(hands=["K♠ 4♦ K♥ K♣", "4♥ 5♥ 6♥ + 8♥"])'
QUIZ = """quiz(questions=[
    {"question": "¿Qué es?", "cards": "5♦ 5♥ 5♣", "answer": "una escalera", "wrong": ["una pierna"]},
    {"question": "¿Quieres jugar?", "answer": "Sí, quiero."},
])"""
CORRECTED = QUIZ.replace('"una escalera", "wrong": ["una pierna"]', '"una pierna", "wrong": ["una escalera"]')


def work(tab, cell, *answers, title=TITLE):
    run(title, tab)
    activity = run(cell, tab)
    for each in answers:
        answer(activity, each)
        if feedback(activity)[0] == "right":
            send(activity, "next")
    return activity


@pytest.fixture
def ana():
    """One hand of two is right first time, and she gives the true answer to the question with a wrong key."""
    tab = Tab()
    work(tab, HANDS, "K♠ K♥ K♣", "yes", "no")
    work(tab, QUIZ, "una pierna", "una escalera", "sí quiero")
    return tab


def book_for(tab, **files):
    book = Book()
    book.add(
        intake.read("ana.txt", to_file(hand_in("Ana", tab.records()))),
        *(intake.read(*each) for each in files.items()),
    )
    return book


def marks(book):
    return {title.text(): next(iter(column.values())) for title, column in book.assigned_columns()}


def checks(book):
    return " ".join(note.text() for _, note in report.checks(book))


def test_a_lesson_in_the_work_folder_gets_its_columns(ana):
    save("mine.ipynb", notebook(TITLE, HANDS, QUIZ))
    save("untouched.ipynb", notebook('lesson(title="Otra")', 'practice("2♠ 3♠ 4♠")'))
    assert marks(book_for(ana)) == {"El sábado: mark": 50, "El sábado: rules": 50, "El sábado: your quiz": 50}


def test_a_new_title_name_and_order_lose_nothing_and_a_corrected_key_is_marked_again(ana):
    retitled = 'lesson(title="El domingo")'
    book = book_for(ana, other=notebook(CORRECTED, HANDS, retitled))
    assert marks(book) == {"El domingo: mark": 75, "El domingo: your quiz": 100, "El domingo: rules": 50}
    assert checks(book) == ""
    assert "1 of 2" in text(work(Tab(ana.store), HANDS, title=retitled))


def test_a_later_drop_corrects_an_earlier_one_but_two_copies_at_once_are_refused(ana):
    book = book_for(ana, mine=notebook(TITLE, QUIZ))
    book.add(intake.read("mine (1)", notebook(TITLE, CORRECTED)))
    assert marks(book) == {"El sábado: mark": 100}
    both = book_for(ana, mine=notebook(TITLE, QUIZ), hers=notebook(TITLE, CORRECTED))
    assert marks(both) == {} and "neither is used" in checks(both)


@pytest.mark.parametrize(("key", "mark"), [("una pierna", 100), ("un comodín", 0)])
def test_an_option_that_was_respelled_still_counts_and_one_that_was_replaced_does_not(key, mark):
    cell = 'quiz([{"question": "¿Qué es?", "answer": "una piena", "wrong": ["una escalera"]}])'
    work(tab := Tab(), cell, "una piena")
    assert marks(book_for(tab, mine=notebook(TITLE, cell.replace("una piena", key)))) == {
        "El sábado: mark": mark
    }


def test_questions_in_the_same_words_are_kept_apart():
    one = 'quiz([{"question": "¿Cuál es un palo?", "answer": "picas", "wrong": ["mazo", "pozo"]}])'
    other = one.replace("picas", "tréboles")
    work(tab := Tab(), one, "mazo", "picas", title='lesson(title="Otra")')
    work(tab, other, "tréboles")
    assert marks(book_for(tab, mine=notebook(TITLE, other))) == {"El sábado: mark": 100}
    assert marks(book_for(tab, mine=notebook(TITLE, one, other))) == {"El sábado: mark": 50}


def test_no_key_comes_from_a_student():
    work(tab := Tab(), 'quiz([{"question": "¿Quieres jugar?", "answer": "no"}])', "no")
    assert marks(book_for(tab, mine=notebook(TITLE, QUIZ))) == {"El sábado: mark": 0}
    forged = book_for(tab, submissions=zipped({"ana/mine.ipynb": notebook(TITLE, QUIZ)}))
    assert marks(forged) == {}
    assert "may be a student's" in checks(forged) and "To grade El sábado, add your notebook" in checks(
        forged
    )


def test_the_best_attempts_at_each_cell_are_added_up(ana):
    send(again := work(ana, HANDS), "again")
    for each in ("K♠ K♥ K♣", "no"):
        answer(again, each)
        send(again, "next")
    send(worse := work(ana, QUIZ), "again")
    for each in ("una pierna", "no"):
        answer(worse, each)
    # Both hands at the second attempt, and one question of two at the first.
    assert marks(book_for(ana, mine=notebook(TITLE, HANDS, QUIZ))) == {
        "El sábado: mark": 75,
        "El sábado: rules": 100,
        "El sábado: your quiz": 50,
    }


def test_a_notebook_is_never_run_and_what_it_computes_is_reported(ana, tmp_path):
    trace = tmp_path / "ran"
    cells = [
        f"open({str(trace)!r}, 'w')",
        "%matplotlib inline\n" + HANDS,
        "quiz(questions=mine)",
        'practice("2♠ 9♥ 4♦")',
    ]
    save("mine.ipynb", notebook(TITLE, *cells))
    book = book_for(ana)
    assert marks(book) == {"El sábado: mark": 50}
    assert "cell 5 is ungradable" in checks(book) and "Cell 6 earns no grade. Hand 1" in checks(book)
    assert blocks(ana.course_map().view(), "Stop")[0]["to"][0].isalpha() and not trace.exists()


def test_a_sheet_is_found_beside_its_notebook_or_dropped_with_it(monkeypatch):
    monkeypatch.chdir(save("unit/prueba.xlsx", SHEET).parent)
    work(tab := Tab(), cell := 'quiz(file="prueba.xlsx")', "cuatro")
    mine = notebook(TITLE, cell)
    assert "There is no prueba.xlsx" in checks(book_for(tab, mine=mine))
    assert marks(book_for(tab, mine=mine, **{"prueba.xlsx": SHEET})) == {"El sábado: mark": 100}
    save("unit/mine.ipynb", mine)
    assert marks(book_for(tab)) == {"El sábado: mark": 100}
    assert blocks(run(TITLE).view(), "Bar")[0]["leave"] == "../00-inicio"


def test_inicio_lists_own_lessons_and_passes_over_whatever_else_is_there(ana):
    save("a #1?.ipynb", notebook(TITLE, HANDS))
    save("unit/b.ipynb", notebook("import cards_lesson as kit\nkit.lesson(title=name)"))
    save("broken.ipynb", b'{"cells": [1]}')
    save(".ipynb_checkpoints/a.ipynb", notebook(TITLE))
    links = blocks(ana.course_map().view(), "Stop")
    assert [link["to"] for link in links if not link["to"][0].isdigit()] == ["a%20%231%3F", "unit/b"]
    assert links[0]["state"] == "done"


def test_a_mistake_comes_back_in_repaso_with_todays_key():
    work(tab := Tab(), CORRECTED, "una escalera")
    save("mine.ipynb", notebook(TITLE, CORRECTED.replace("una pierna", "Una pierna.")))
    send(review := tab.review(), "review")
    answer(review, "Una pierna.")
    assert feedback(review)[0] == "right"


@pytest.mark.parametrize("dropped", [False, True])
def test_it_can_be_assigned_and_a_try_in_the_lesson_costs_the_assignment_nothing(dropped):
    save("mine.ipynb", content := notebook(TITLE, HANDS, CORRECTED))
    page = Assigning()
    if dropped:
        upload(page, content)
    send(page, *(["own"] if dropped else ["own-lesson", "0"]))
    send(page, "make")
    copy = box(page, "for_all").encode()
    assert read_code(copy).title == "El sábado"
    work(tab := Tab(), HANDS, "K♠ 4♦ K♥")
    arrive(task := tab.assignment(), f"tarea.html#{copy.decode()}")
    send(task, "reply", "yes")
    assert "mine" in [link["to"] for link in blocks(task.view(), "Link")]
    for each in ("K♠ K♥ K♣", "no", "una pierna", "Sí, quiero"):
        task.asking = task.task.asking
        answer(task, each)
        send(task, "next")
    given = marks(book_for(tab, copy=copy))
    assert (given["El sábado: mark"], given["El sábado (lesson): mark"]) == (100, 0)


def test_piles_are_saved_graded_and_assigned():
    save("mine.ipynb", notebook(TITLE, piles := 'practice(piles=["A♥ 10♠ K♦", "7♣ 2♦"])'))
    work(tab := Tab(), piles, "20", "10", "0")
    assert "1 of 2" in text(work(Tab(tab.store), piles))
    assert marks(book_for(tab)) == {"El sábado: mark": 50}
    send(page := Assigning(), "own-lesson", "0")
    send(page, "make")
    assert [each.solution() for each in read_code(box(page, "for_all")).own] == ["20", "0"]


def test_the_command_takes_the_notebook_from_the_folder_of_hand_ins(ana, tmp_path):
    (tmp_path / "ana.txt").write_bytes(to_file(hand_in("Ana", ana.records())))
    (tmp_path / "mine.ipynb").write_bytes(notebook(TITLE, HANDS, CORRECTED))
    assert main(["grade", str(tmp_path), "--out", str(tmp_path / "marks.csv")]) == 0
    (row,) = csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text(encoding="utf-8-sig")))
    assert row["El sábado: mark"] == "75"

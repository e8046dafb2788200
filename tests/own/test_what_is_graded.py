"""Only what a student was shown is graded, and only in a lesson that they opened."""

import pytest

from cards_lesson.course.own import library
from cards_lesson.course.own.notebook import lesson_in
from cards_lesson.records.hand_in import to_file
from cards_lesson.records.parcel import needed
from cards_lesson.teacher.grading import intake
from cards_lesson.teacher.grading.book import Book
from tests.activities.student import send, stops, text
from tests.own.test_cells import run
from tests.own.test_marks import TITLE, book_for, checks, marks, work
from tests.own.writing import IMPORT, notebook, save
from tests.tab import Tab
from tests.teacher.classroom import hand_in

# Each is known by its answer.
TEN, TWENTY, THIRTY = (f'practice(piles=["{pile}"])' for pile in ("A♥", "A♥ A♠", "A♥ A♠ A♦"))
NO_MELD = 'practice("2♠ 9♥ 4♦")'


def read(*cells, imports=IMPORT):
    lesson = lesson_in("mine.ipynb", [f"{imports}\n{TITLE}", *cells], lambda name: [])
    return [each.solution() for each in lesson.questions], " ".join(each.text() for each in lesson.problems)


def piles(*points):
    cards = {10: "A♥", 20: "A♥ A♠", 30: "A♥ A♠ A♦", 40: "A♥ A♠ A♦ A♣", 0: "K♠"}
    return f"practice(piles={[cards[each] for each in points]})"


def titled(title):
    return f"lesson(title={title!r})"


def end_of(tab, title=TITLE):
    send(bar := run(title, tab), "step", typed={"end": "yes"})
    return text(bar)


@pytest.mark.parametrize(
    "cells",
    [
        [f"{TEN}\n{TWENTY}"],
        [f"{TEN},", f"[{TWENTY}]"],
        [f"{TEN}, {TWENTY}"],
        [f"first = {TEN}", "first", TWENTY],
        [f"first = {TEN}\ndisplay(first)\n{TWENTY}"],
        [f"from ipywidgets import VBox\nVBox([{TEN}, {TWENTY}])"],
        [f"import ipywidgets as w\nw.VBox([w.HTML('Hola'), {TEN}, {TWENTY}])"],
        [f"import ipywidgets as w\nbox = w.HBox(children=[{TEN}, {TWENTY}])", "box"],
        [f"def ask():\n    return {TEN}", "ask()", TWENTY],
        [f"def ask():\n    {TEN}\n    {TWENTY}\nask()"],
        [f"if True:\n    {TEN}\nif False:\n    pass\nelse:\n    {TWENTY}"],
        [f"import cards_lesson as kit\nkit.{TEN}", f"ask = practice\n{TWENTY.replace('practice', 'ask')}"],
        [f'story("Lobo: Hola")\nwords({{"ganar": "to win"}})\n{TEN}', f"%matplotlib inline\n{TWENTY}"],
        [f"from cards_lesson import teacher, loba\n{TEN}", TWENTY, 'if False:\n    quiz("piernas")'],
    ],
)
def test_every_call_that_is_shown_is_graded(cells):
    assert read(*cells) == (["10", "20"], "")


@pytest.mark.parametrize(
    "cell",
    [
        f"def ask():\n    return {TWENTY}",
        f"def ask():\n    ask()\n    return\n    {TWENTY}\nask()",
        f"def ask():\n    return {TWENTY}\nkept = ask()",
        f"ask = lambda: {TWENTY}",
        f"if False:\n    {TWENTY}",
        f"for each in []:\n    {TWENTY}",
        f"False and {TWENTY}",
        f"second = {TWENTY}",
        f"second = {TWENTY}\nsecond;",
        f"second = {TWENTY}\nsecond, 2",
        f"second = {TWENTY}\nsecond = 2\nsecond",
        f"from ipywidgets import VBox\nVBox([{TWENTY}])\nprint()",
    ],
)
def test_a_call_that_may_not_be_shown_is_not_graded_and_the_teacher_is_told(cell):
    graded, told = read(TEN, cell)
    assert graded == ["10"] and "cell 3 has questions that students may never see" in told


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        (NO_MELD, "holds no pierna"),
        ('quiz("no-such-quiz")', "nothing called “no-such-quiz”"),
        ('story("Adiós | Bye")', "who says it"),
        ('words(["ganar"])', "Write it like this"),
        ('play("loba")', "“play” has not been imported"),
        ('from cards_lesson import play; play("poker")', "poker"),
        ('from cards_lesson import show; show("Z♠")', "Z♠"),
        ("from cards_lesson import quizz", "no “quizz” to import"),
        ('words = {"ganar": "to win"}; words(words)', "“words” can no longer be called"),
        ("raise ValueError", "raises an error"),
    ],
)
def test_a_slip_costs_the_rest_of_its_cell_and_no_more(slip, why):
    graded, told = read(f"{TEN}\n{slip}\n{TWENTY}", THIRTY)
    assert graded == ["10", "30"]
    assert "Cell 2 earns no grade from line 2 on" in told and why in told


def test_a_call_counts_only_once_it_is_imported():
    imports = "from cards_lesson import lesson"
    graded, told = read(TEN, "from cards_lesson import *", TWENTY, imports=imports)
    assert (graded, told) == (
        ["20"],
        "El sábado: Cell 2 earns no grade. “practice” has not been imported or defined by then.",
    )


def test_the_site_keeps_what_the_teacher_must_be_told():
    save("mine.ipynb", notebook(TITLE, TEN, f"unused = {TWENTY}"))
    (lesson,) = library.Published(library.publish(library.current().lessons(), {}).decode()).lessons()
    assert "cell 4 has questions" in lesson.problems[0].text()


@pytest.mark.parametrize("title", [TITLE, 'lesson(title="El " + "sábado")'])
def test_the_end_of_a_lesson_leaves_out_what_the_gradebook_does(title):
    save("El sábado.ipynb", notebook(title, TEN, f"unused = {TWENTY}", 'practice(piles=["A♥ " + "K♠"])'))
    work(tab := Tab(), TEN, "10")
    run(TWENTY, tab)
    work(tab, 'practice(piles=["A♥ K♠"])', "0", "10")
    assert marks(book_for(tab)) == {"El sábado: mark": 100}
    assert "Your grade: 100%" in end_of(tab)


@pytest.fixture
def monday():
    """Two lessons share a pile, and she has done all of one."""
    save("a.ipynb", notebook(titled("Lunes"), piles(10, 20)))
    save("b.ipynb", notebook(titled("Martes"), piles(30, 10, 40)))
    work(tab := Tab(), piles(10, 20), "10", "20", title=titled("Lunes"))
    return tab


def test_a_lesson_that_was_never_opened_has_no_grade_though_it_shares_a_hand(monday):
    assert marks(book_for(monday)) == {"Lunes: mark": 100}
    dropped = book_for(monday, b=notebook(titled("Martes"), piles(30, 10, 40)))
    assert marks(dropped) == {"Lunes: mark": 100, "Martes: mark": None} and checks(dropped) == ""
    assert "started" not in stops(monday.course_map()).values()


@pytest.mark.parametrize(("first", "second"), [("Jueves", "Martes"), ("Jueves", "Viernes"), ("", "Viernes")])
def test_renaming_loses_nothing_and_opens_no_other_lesson(monday, first, second):
    save("a.ipynb", notebook(titled(first), piles(10, 20)))
    save("b.ipynb", notebook(titled(second), piles(30, 10, 40)))
    assert marks(book_for(monday)) == {f"{first or 'a'}: mark": 100}


def test_a_lesson_keeps_its_work_when_a_new_one_takes_its_title(monday):
    save("a.ipynb", notebook(titled("Jueves"), piles(10, 20)))
    save("b.ipynb", notebook(titled("Lunes"), piles(30, 40)))
    assert marks(book_for(monday)) == {"Jueves: mark": 100, "Lunes: mark": None}


def test_a_lesson_that_is_not_at_hand_is_asked_for_and_not_taken_for_another(monday):
    save("a.ipynb", notebook())
    book = book_for(monday)
    assert marks(book) == {} and "To grade Lunes, add your notebook" in checks(book)


def test_classmates_show_which_lesson_an_old_title_was():
    work(ana := Tab(), piles(10), "10", title=titled("Lunes"))
    work(ben := Tab(), piles(20), "20", title=titled("Lunes"))
    save("a.ipynb", notebook(titled("Jueves"), piles(10), piles(20)))
    save("b.ipynb", notebook(titled("Martes"), piles(10), piles(30)))
    book = Book()
    given = {"Ana": ana, "Ben": ben}.items()
    book.add(*(intake.read(name, to_file(hand_in(name, tab.records()))) for name, tab in given))
    assert marks(book) == {"Jueves: mark": 50}


def test_opening_a_lesson_that_was_all_done_elsewhere_earns_its_grade(monday):
    save("b.ipynb", notebook(titled("Martes"), piles(20)))
    assert marks(book_for(monday)) == {"Lunes: mark": 100}
    for _ in range(2):
        work(again := Tab(monday.store), piles(20), title=titled("Martes"))
    assert len([each for each in again.records() if each.data.get("from") == "own/Martes"]) == 1
    book = Book()
    book.add(intake.read("ana.txt", to_file(hand_in("Ana", needed(again.records())))))
    assert marks(book) == {"Lunes: mark": 100, "Martes: mark": 100}
    assert "100" in end_of(again, titled("Martes"))
    assert "2 of 2" in text(work(Tab(monday.store), piles(10, 20), title=titled("Lunes")))

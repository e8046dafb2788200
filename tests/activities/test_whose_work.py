"""A page has one student, says who, and asks before it renames, joins or splits anyone's work."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.records import hand_in
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.entry import to_line
from cards_lesson.records.local import LocalStore
from cards_lesson.records.store import Store
from tests.activities.student import (
    arrive,
    box,
    buttons,
    downloaded,
    feedback,
    miss,
    press,
    send,
    solve,
    text,
)
from tests.tab import Tab

LINK = "tarea.html#" + to_code(Assignment("c0ffee", "Semana 1", ("piernas",), 5))


def works(store, name="", lesson="palos", period=""):
    """One miss, under that name. Gives the hand-in."""
    tab = Tab(store)
    miss(tab.practice(lesson))
    desk = tab.hand_in()
    send(desk, "file", typed={"name": name, "period": period})
    return downloaded(desk).decode() if name else ""


def arrives(store, name):
    bar = Tab(store).lesson("inicio")
    send(bar, "who")
    send(bar, "reply", "typed", typed={"reply": name})
    return bar


def everyone(store):
    """Each student's name, with the practices that they have answers in."""
    visit = Tab(store).visit
    return sorted(
        (
            name,
            sorted(
                {r.data["from"].removeprefix("practice/") for r in store.load(each) if r.type == "answer"}
            ),
        )
        for each, name in visit.students().items()
    )


def restores(tab, work):
    desk = tab.hand_in()
    send(desk, "restoring")
    send(desk, "restore", typed={"pasted": work})
    return desk


@pytest.fixture
def store():
    return Store()


@pytest.mark.parametrize("page", ["inicio", "piernas", "tarea"])
def test_every_page_says_whose_work_is_open(store, page):
    works(store, "Ana")
    bar = Tab(store).lesson(page)
    assert text(bar).endswith("Ana")
    assert "Not you?" in buttons(bar)


def test_a_second_person_gives_a_name_and_says_whose_the_first_work_is(store):
    works(store)
    bar = arrives(store, "Leo")
    assert "already here yours too" in text(bar)
    press(bar, "No")
    send(bar, "reply", "typed", typed={"reply": "Ana"})
    assert everyone(store) == [("Ana", ["palos"]), ("Leo", [])]
    assert text(Tab(store).lesson("inicio")).endswith("Leo")


def test_work_with_no_name_can_be_claimed(store):
    works(store)
    press(arrives(store, "Ana"), "Yes")
    assert everyone(store) == [("Ana", ["palos"])]


def test_a_hub_needs_no_asking(store):
    store.signed_in = True
    works(store, "Ana")
    works(store, "Anita")
    assert not buttons(Tab(store).lesson("piernas"))
    assert everyone(store) == [("Anita", ["palos"])]


def test_every_panel_follows_a_restore_onto_an_empty_computer():
    tab, redrawn = Tab(), []
    bar, review = tab.lesson("repaso"), tab.review()
    review.on_change = lambda: redrawn.append(text(review))
    desk = restores(tab, works(Store(), "Ana"))
    assert "Your work is back" in feedback(desk)[1]
    assert redrawn[-1].startswith("1 thing to review")
    assert text(bar).endswith("Ana")


def test_a_review_after_a_restore_is_saved_under_the_new_student(store):
    works(store, "Leo", "piernas")
    tab = Tab(store)
    review = tab.review()
    send(review, "review")
    aimed_at_leos = review.revision
    press(restores(tab, works(Store(), "Ana")), "No")
    review.handle({"rev": aimed_at_leos, "do": "hint"})
    send(review, "review")
    assert review.asking.question.skill == "suits"
    solve(review)
    assert everyone(store) == [("Ana", ["palos", "review"]), ("Leo", ["piernas"])]


@pytest.mark.parametrize(
    ("reply", "then"), [("Yes", [("Ben", ["palos"])]), ("No", [("Ana", ["palos"]), ("Ben", [])])]
)
def test_another_name_in_hand_in_is_asked_about(store, reply, then):
    works(store, "Ana")
    desk = Tab(store).hand_in()
    send(desk, "file", typed={"name": "Ben"})
    assert everyone(store) == [("Ana", ["palos"])]
    press(desk, reply)
    assert (everyone(store), box(desk, "name")) == (then, "Ben")
    assert ("downloads" in feedback(desk)[1]) == (reply == "Yes")


def test_a_name_with_its_accent_mended_is_not_asked_about(store):
    works(store, "maria")
    assert hand_in.read(works(store, "María"))[0].name == "María"


def test_a_sibling_who_types_their_name_in_hand_in_gets_their_own_work(store):
    works(store, "Ana")
    arrives(store, "Leo")
    desk = Tab(store).hand_in()
    send(desk, "file", typed={"name": "ana"})
    press(desk, "No")
    press(desk, "Yes")
    assert "Ana's work is open" in feedback(desk)[1]
    assert everyone(store) == [("Ana", ["palos"]), ("Leo", [])]


def test_two_called_maria_are_kept_apart_and_can_be_told_apart(store):
    works(store, "María", period="3")
    tab = Tab(store)
    press(restores(tab, works(Store(), "María", "piernas", period="5")), "No")
    assert everyone(store) == [("María", ["palos"]), ("María", ["piernas"])]
    bar = tab.lesson("inicio")
    send(bar, "who")
    assert {"María · period 3 · Las cartas", "María · period 5 · Piernas"} <= buttons(bar).keys()


@pytest.mark.parametrize("here", ["Mari", ""])
def test_one_student_under_two_spellings_is_joined(store, here):
    works(store, here)
    press(restores(Tab(store), works(Store(), "María G", "piernas")), "Yes")
    assert [practices for _, practices in everyone(store)] == [["palos", "piernas"]]


def follows_the_link(store, how=""):
    page = Tab(store).assignment()
    arrive(page, LINK, how)
    return page


def finishes(page):
    while page.task.stage == "questions":
        page.asking = page.task.asking
        solve(page)
        send(page, "next")


def test_a_second_student_on_a_link_is_asked_and_the_teacher_is_told(store):
    first = follows_the_link(store)
    finishes(first)
    send(first, "file", typed={"name": "Ana"})
    assert "assignment-shared" not in {r.type for r in hand_in.read(downloaded(first))[0].records}
    second = follows_the_link(store)
    assert text(second) == "Are you Ana?"
    press(second, "No")
    send(second, "reply", "typed", typed={"reply": "Leo"})
    assert "1 of 5" in text(second)
    finishes(second)
    send(second, "file", typed={"name": "Leo"})
    (work,) = hand_in.read(downloaded(second))
    types = [record.type for record in work.records]
    assert (work.name, types.count("answer"), types.count("assignment-shared")) == ("Leo", 5, 1)
    assert "Ana" not in str(work)


def test_a_reload_in_mid_assignment_asks_nothing(store):
    page = follows_the_link(store)
    page.asking = page.task.asking
    solve(page)
    assert "2 of 5" in text(follows_the_link(store, "reload"))
    assert "Was it you?" in text(follows_the_link(store))


def test_work_done_while_the_store_was_locked_is_filed_under_nobody_else(tmp_path):
    works(LocalStore(tmp_path), "Ana")
    arrives(LocalStore(tmp_path), "Leo")
    with closing(sqlite3.connect(tmp_path / "lock", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        practice = Tab(LocalStore(tmp_path, patience=0.01)).practice("piernas")
    miss(practice)
    store = LocalStore(tmp_path)
    assert everyone(store) == [("", ["piernas"]), ("Ana", ["palos"]), ("Leo", [])]
    bar = Tab(store).lesson("inicio")
    press(bar, "Leo")
    press(bar, "Yes")
    assert everyone(LocalStore(tmp_path)) == [("Ana", ["palos"]), ("Leo", ["piernas"])]


def test_a_page_that_opened_unread_goes_to_its_student_once_it_can(store):
    works(store, "Ana")
    arrives(store, "Leo")
    browser = BrowserStore(lambda job: None)
    browser.not_loaded("TimeoutError")
    bar = Tab(browser).lesson("inicio")
    browser.loaded(b"".join(to_line(s, r) for s in list(store.shelves()) for r in store.load(s)))
    send(bar, "who")
    assert text(bar).endswith("Leo")


@pytest.mark.parametrize("shelves", [("computer",), ("computer", "own")])
@pytest.mark.parametrize("damage", ["checksum", "data"])
def test_a_damaged_switch_neither_hides_nor_misfiles_work(store, shelves, damage):
    works(store, "Ana")
    arrives(store, "Leo")
    lines = []
    for shelf in list(store.shelves()):
        for record in store.load(shelf):
            if record.type != "switch" or (shelf if shelf == "computer" else "own") not in shelves:
                lines.append(to_line(shelf, record).decode())
            elif damage == "checksum":
                lines.append(to_line(shelf, record).decode().replace("switch", "swatch"))
            else:
                lines.append(to_line(shelf, replace(record, data={"student": 7})).decode())
    browser = BrowserStore(lambda job: None)
    browser.loaded("".join(lines).encode())
    miss(Tab(browser).practice("piernas"))
    assert everyone(browser) == [("Ana", ["palos"]), ("Leo", ["piernas"])]


def test_an_older_tab_stays_with_its_student_and_so_does_their_next_page(store):
    works(store, "Ana")
    practice = Tab(store).practice("piernas")
    arrives(store, "Leo")
    miss(practice)
    assert everyone(store) == [("Ana", ["palos", "piernas"]), ("Leo", [])]
    assert text(Tab(store).lesson("inicio")).endswith("Ana")

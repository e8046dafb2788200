"""A page has one student, says who, and asks before it renames, joins or splits anyone's work."""

import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.records import hand_in
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.entry import from_line, to_line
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
    press(restores(tab, works(Store(), "Ana")), "Open it as Ana")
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
    press(restores(tab, works(Store(), "María", "piernas", period="5")), "Open it as María")
    assert everyone(store) == [("María", ["palos"]), ("María", ["piernas"])]
    bar = tab.lesson("inicio")
    send(bar, "who")
    assert {"María · period 3 · Las cartas", "María · period 5 · Piernas"} <= buttons(bar).keys()


@pytest.mark.parametrize("here", ["Mari", ""])
def test_one_student_under_two_spellings_is_joined(store, here):
    works(store, here)
    desk = restores(Tab(store), works(Store(), "María G", "piernas"))
    press(desk, "Join it")
    press(desk, "It is all my work")
    assert everyone(store) == [(here or "María G", ["palos", "piernas"])]


def test_a_file_under_another_name_is_joined_only_after_a_warning(store):
    works(store, "Luis")
    desk = restores(Tab(store), works(Store(), "María", "piernas"))
    assert list(buttons(desk)) == ["Open it as María", "Join it to other work: Luis · Las cartas"]
    press(desk, "Join it")
    assert "María's answers will count in Luis's grades, and be handed in as Luis." in text(desk)
    assert everyone(store) == [("Luis", ["palos"])]
    press(desk, "Open it as María")
    assert everyone(store) == [("Luis", ["palos"]), ("María", ["piernas"])]


def test_a_file_that_was_once_joined_to_a_classmate_still_restores_as_its_owner(store):
    works(store, "Luis")
    desk = restores(Tab(store), file := works(Store(), "María", "piernas"))
    press(desk, "Join it")
    press(desk, "It is all my work")
    press(restores(Tab(store), file), "Open it as María")
    assert ("María", ["piernas"]) in everyone(store)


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
    browser.loaded(b"".join(to_line(s, r) for s in list(store.logs()) for r in store.load(s)))
    send(bar, "who")
    assert text(bar).endswith("Leo")


@pytest.mark.parametrize("logs", [("computer",), ("computer", "own")])
@pytest.mark.parametrize("damage", ["checksum", "data"])
def test_a_damaged_switch_neither_hides_nor_misfiles_work(store, logs, damage):
    works(store, "Ana")
    arrives(store, "Leo")
    lines = []
    for log in list(store.logs()):
        for record in store.load(log):
            if record.type != "switch" or (log if log == "computer" else "own") not in logs:
                lines.append(to_line(log, record).decode())
            elif damage == "checksum":
                lines.append(to_line(log, record).decode().replace("switch", "swatch"))
            else:
                lines.append(to_line(log, replace(record, data={"student": 7})).decode())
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


def test_a_tab_keeps_its_student_until_they_are_erased(store):
    works(store, "María")
    hers = Tab(store)
    arrives(store, "Pablo")
    works(store, "Pablo", "piernas")
    assert text(Tab(store).lesson("inicio")).endswith("Pablo")
    assert text(Tab(store, bookmark=hers.visit.bookmark).lesson("inicio")).endswith("María")
    store.erase(hers.visit.student, lambda problem: None)
    assert text(Tab(store, bookmark=hers.visit.bookmark).lesson("inicio")).endswith("Pablo")


@pytest.mark.parametrize("order", [("bookmark", "address"), ("address", "bookmark")])
def test_a_kernel_hears_of_its_tab_after_its_cells_have_run(store, order):
    works(store, "María")
    typed = {"bookmark": Tab(store).visit.bookmark, "address": LINK, "opened": "link"}
    arrives(store, "Pablo")
    tab = Tab(store)
    bar, page = tab.lesson("tarea"), tab.assignment()
    for signal in order:
        activity, name = (bar, "resume") if signal == "bookmark" else (page, "address")
        activity.handle({"rev": 0, "do": name, "typed": typed})
    assert text(bar).endswith("María")
    assert text(page) == "Are you María?"


@pytest.mark.parametrize(("name", "asked"), [("Ana", "Are you Ana?"), ("", "Was it you?")])
def test_a_new_assignment_asks_who_it_is(store, name, asked):
    works(store, name)
    assert text(follows_the_link(store)).endswith(asked)
    store.signed_in = True
    assert "1 of 5" in text(follows_the_link(store))


def answers(store):
    """How many answers each student has."""
    students = Tab(store).visit.students().items()
    return {name: sum(r.type == "answer" for r in store.load(each)) for each, name in students}


def works_as_ana(tab, questions=2):
    """Leo follows the link on Ana's computer, and does not read the question."""
    page = tab.assignment()
    arrive(page, LINK)
    press(page, "Yes")
    for _ in range(questions):
        page.asking = page.task.asking
        solve(page)
        send(page, "next")
    return page


def says_he_is_leo(tab):
    bar = tab.lesson("tarea")
    send(bar, "who")
    send(bar, "reply", "typed", typed={"reply": "Leo"})
    return bar


@pytest.mark.parametrize("on_disk", [False, True])
def test_a_sitting_goes_with_its_student_and_nothing_else_does(on_disk, tmp_path):
    store = LocalStore(tmp_path) if on_disk else Store()
    works(store, "Ana")
    miss((tab := Tab(store)).practice("escaleras"))
    works_as_ana(tab)
    miss(Tab(store).practice("piernas"))
    reloaded = Tab(store, bookmark=tab.visit.bookmark)
    page, bar = reloaded.assignment(), says_he_is_leo(reloaded)
    assert "Was it you who answered 2 questions here in the last 2 minutes?" in text(bar)
    press(bar, "Yes. Move that work from Ana to me")
    store = LocalStore(tmp_path) if on_disk else store
    assert answers(store) == {"Ana": 3, "Leo": 2}
    assert everyone(store)[0] == ("Ana", ["escaleras", "palos", "piernas"])
    assert "3 of 5" in text(page)


@pytest.mark.parametrize(
    ("reply", "then", "place"),
    [("Yes. Move", {"Ana": 1, "Leo": 2}, "3 of 5"), ("No. Leave", {"Ana": 3, "Leo": 0}, "1 of 5")],
)
def test_the_open_assignment_goes_on_from_what_was_taken(store, reply, then, place):
    works(store, "Ana")
    page = works_as_ana(tab := Tab(store))
    press(says_he_is_leo(tab), reply)
    assert answers(store) == then
    assert place in text(page)


def test_under_first_try_an_attempt_that_lacks_a_classmates_first_answers_can_be_made_again(store):
    works(store, "Ana")
    works_as_ana(Tab(store), 2)
    page = works_as_ana(tab := Tab(store), 3)
    press(says_he_is_leo(tab), "Yes. Move")
    assert "Your grade: 60%" in text(page)
    press(page, "Try again")
    finishes(page)
    assert "Your grade: 100%" in text(page)


def test_another_name_at_hand_in_takes_the_grade_along(store):
    works(store, "Ana")
    ana = Tab(store)
    page = works_as_ana(Tab(store), 5)
    send(page, "file", typed={"name": "Ana"})
    misnamed = downloaded(page).decode()
    send(page, "file", typed={"name": "Leo"})
    press(page, "No, I'm Leo")
    press(page, "Yes. Move")
    assert "Nothing was handed in yet" in feedback(page)[1]
    send(page, "file", typed={"name": "Leo"})
    (work,) = hand_in.read(downloaded(page))
    assert (work.name, sum(r.type == "answer" for r in work.records)) == ("Leo", 5)
    assert "Your grade: 100%" in text(page)
    send(desk := restores(ana, misnamed), "file")
    assert [r.data["from"] for r in hand_in.read(downloaded(desk))[0].records if "from" in r.data] == [
        "practice/palos"
    ]


def test_a_file_brought_to_a_second_device_goes_on_where_it_was_left(store):
    page = follows_the_link(store)
    for _ in range(4):
        page.asking = page.task.asking
        solve(page)
        send(page, "next")
    send(desk := Tab(store).hand_in(), "file", typed={"name": "María"})
    arrive(there := (tab := Tab()).assignment(), LINK)
    restores(tab, downloaded(desk).decode())
    assert "5 of 5" in text(there)


def test_work_that_was_handed_in_stays_with_the_name_that_it_already_had(store):
    works(store, "Ana")
    miss((tab := Tab(store)).practice("escaleras"))
    send(tab.hand_in(), "file", typed={"name": "Ana"})
    miss(tab.practice("piernas"))
    press(says_he_is_leo(tab), "Yes. Move")
    assert everyone(store) == [("Ana", ["escaleras", "palos"]), ("Leo", ["piernas"])]


def test_one_who_opens_the_link_again_to_give_their_name_can_take_their_work(store):
    works(store, "Ana")
    page = works_as_ana(Tab(store))
    arrive(page, LINK)
    press(page, "No")
    send(page, "reply", "typed", typed={"reply": "Leo"})
    press(page, "Yes. Move")
    assert answers(store) == {"Ana": 1, "Leo": 2}


def test_work_from_before_a_long_pause_stays(store):
    works(store, "Ana")
    now = [time.time()]
    tab = Tab(store, lambda: now[0])
    miss(tab.practice("escaleras"))
    now[0] += 3600
    miss(tab.practice("piernas"))
    press(says_he_is_leo(tab), "Yes. Move")
    assert everyone(store) == [("Ana", ["escaleras", "palos"]), ("Leo", ["piernas"])]


def test_work_that_its_student_has_signed_is_not_offered_to_the_next(store):
    miss((tab := Tab(store)).practice("palos"))
    send(tab.hand_in(), "file", typed={"name": "Ana"})
    says_he_is_leo(tab)
    assert everyone(store) == [("Ana", ["palos"]), ("Leo", [])]


@pytest.mark.parametrize("error", ["", "QuotaExceededError"])
def test_a_move_that_is_cut_short_at_any_write_loses_nothing(error):
    jobs, rows = [], {}
    browser = BrowserStore(jobs.append)
    browser.loaded(b"")

    def write(error=""):
        job = json.loads(jobs.pop())
        if not error:
            rows.update({(student, id): line for student, id, line in job.get("add", ())})
            for id in job.get("only", ()):
                del rows[job["erase"], id]
        browser.finished(error)

    def saved_answers():
        return [id for (_, id), line in rows.items() if from_line(line.encode()).record.type == "answer"]

    works(browser, "Ana")
    works_as_ana(tab := Tab(browser))
    while jobs:
        write()
    press(says_he_is_leo(tab), "Yes. Move")
    while jobs:
        write(error if "add" in json.loads(jobs[-1]) else "")
        assert len(set(saved_answers())) == 3
    assert len(saved_answers()) == 3

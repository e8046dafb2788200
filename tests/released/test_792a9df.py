"""What release 792a9df made opens whole, and earns what it earned then.

That release wrote every file in its folder, the expected values too, by working its own activities as
simulated students. Never make them again from later code.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest

import cards_lesson
from cards_lesson import hola, loba
from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import SUPPORTS
from cards_lesson.course.assignments.code import read_code
from cards_lesson.course.homework.standing import standing
from cards_lesson.questions.attempts import attempts
from cards_lesson.records import hand_in
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.local import LocalStore
from cards_lesson.server import shipped, work_folder
from cards_lesson.site.addresses import page_of
from cards_lesson.teacher.grading import folder, intake
from cards_lesson.teacher.grading.book import Book
from tests.activities.student import arrive, blocks, box, buttons, feedback, press, send, solve, text, words
from tests.tab import Tab

SAMPLES = Path(__file__).parent / "792a9df"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


MARKS, LINKS, STORES = sample("marks"), sample("links"), sample("stores")


@pytest.fixture(params=["today's course", "a later course, with every quiz reversed and new defaults"])
def any_course(request, monkeypatch):
    if request.param != "today's course":
        last = editions.latest()
        later = replace(
            last,
            number=last.number + 1,
            quizzes={name: quiz[::-1][1:] for name, quiz in last.quizzes.items()},
            assignment={**last.assignment, "count": 5, "way": "say"},
            spanish_skills=["pierna"],
        )
        every = editions.every() | {later.number: later}
        monkeypatch.setattr(editions, "every", lambda: every)


@pytest.fixture
def book(any_course):
    book = Book()
    book.add(*folder.read(SAMPLES / "hand-ins"))
    return book


def records_of(name):
    return hand_in.read((SAMPLES / "hand-ins" / f"{name}.txt").read_bytes())[0].records


@pytest.mark.parametrize("name", MARKS["answers"])
def test_every_answer_is_as_right_or_wrong_as_it_was_and_every_tick_stays(name):
    records, then = records_of(name), MARKS["answers"][name]
    assert "".join(str(int(attempt.marking.right)) for attempt in attempts(records)) == then["right"]
    assert standing(records).done >= set(then["done"])


def test_the_hand_ins_hold_right_and_wrong_answers_of_all_36_kinds_with_every_field_kept():
    every = [attempt for name in MARKS["answers"] for attempt in attempts(records_of(name))]
    assert len({(attempt.question.kind, attempt.marking.right) for attempt in every}) == 36 * 2
    for attempt in every:
        assert attempt.question.to_data().items() >= attempt.record.data["question"].items()


@pytest.mark.parametrize("lessons", ["usual lessons", "piernas,los-puntos"])
def test_the_marks_are_the_same(book, lessons):
    book.chosen_lessons = lessons.split(",") if "," in lessons else None
    assert {student.name: vars(marks) for student, marks in book.marks().items()} == MARKS[lessons]


def test_the_assignments_marks_are_the_same(book):
    for student in book.students:
        for name, then in MARKS["assignments"][student.name].items():
            book.add(intake.read("copy.txt", LINKS[name]["link"].encode()))
            found = book.result(student, read_code(LINKS[name]["link"]))
            # That release gave a game alone no mark, whether it was finished or not.
            corrected = {"mark": 100 * (student.name == "Ana Muñoz")} if then and name == "game" else then
            assert (found and found.counted.marks) == corrected


@pytest.mark.parametrize("name", LINKS)
def test_a_link_sets_the_same_work(name, any_course):
    then = LINKS[name]
    link = read_code(then["link"])
    items = [dict(item) if isinstance(item, dict) else item.to_data() for item in link.items()]
    items = [{field: value for field, value in item.items() if field != "skill"} for item in items]
    assert (link.title, [support for support in SUPPORTS if link.gives(support)]) == (
        then["title"],
        then["supports"],
    )
    assert [
        {field: item[field] for field in was} for item, was in zip(items, then["questions"], strict=True)
    ] == then["questions"]
    if game := then["game"]:
        now = link.settings()
        assert [now.game, now.way, list(now.house_rules), list(now.seats), now.rounds] == list(game.values())
    page = Tab().assignment()
    arrive(page, then["link"])
    for recipe in then["questions"]:
        assert page.task.asking.question.kind == recipe["kind"]
        page.asking = page.task.asking
        solve(page)
        send(page, "next")
    assert page.task.stage == ("game" if game else "hand-in")


@pytest.fixture(params=["local", "browser"])
def store(request, tmp_path, any_course):
    if request.param == "local":
        shutil.copy(SAMPLES / "local-store.sqlite3", tmp_path / "records.sqlite3")
        return LocalStore(tmp_path)
    store = BrowserStore(lambda job: None)
    store.loaded("".join(line for *_, line in sample("browser-store")).encode())
    return store


def test_a_store_opens_with_its_students_and_all_that_was_in_progress(store):
    tab = Tab(store)
    bar = tab.lesson("inicio")
    assert STORES["open"] in text(bar)
    assert standing(store.load(tab.visit.student)).done == set(STORES["done"])
    quiz = tab.quiz(STORES["quiz"]["name"])
    assert (quiz.asking.number + 1, feedback(quiz)[0]) == (STORES["quiz"]["number"], "wrong")
    assert quiz.asking.question.to_data() == STORES["quiz"]["question"]
    while not quiz.finished:
        solve(quiz)
        send(quiz, "next")
    assert len(tab.records("finished")) == 2
    assert quiz.run.following == 7
    for game, then in STORES["games"].items():
        sitting = tab.play(game).sitting
        assert (sitting.code, str(sitting.match.view(0).hand), len(sitting.moves)) == tuple(then.values())
    for game, totals in STORES["sheets"].items():
        (grid,) = blocks(tab.scorekeeper(game).view(), "Grid")
        assert [int(words(cell)) for cell in grid["rows"][-1][1:]] == totals
    assert box(tab.reflection(), "hard") == STORES["reflection"]
    send(bar, "who")
    assert all(any(label.startswith(name) for label in buttons(bar)) for name in STORES["students"])
    press(bar, "Ana")
    assert tab.assignment().task.asking.number == 3


@pytest.mark.parametrize("deal", sample("deals"), ids=lambda deal: f"{deal['game']}-{deal['players']}")
def test_a_seed_deals_the_same_cards(deal):
    module = {"loba": loba, "hola": hola}[deal["game"]]
    game = module.Game(deal["players"], deal["seed"], module.Rules(rounds=2))
    assert [str(game.view(seat).hand) for seat in range(deal["players"])] == deal["hands"]
    for move in deal["moves"].split("; "):
        game.play(move)
    assert (game.over, list(game.scores)) == (True, deal["scores"])


def test_every_name_of_an_activity_still_shows_one():
    for call, names in sample("names").items():
        for name in names:
            assert getattr(Tab(), call)(name).view()["root"]["blocks"]


@pytest.mark.parametrize(
    "path", sorted((SAMPLES / "work-folder").rglob("*.ipynb")), ids=lambda path: path.stem
)
def test_a_notebook_still_runs(path):
    tab, names = Tab(), {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            *before, last = cell.source.splitlines()
            exec("\n".join(before), names)
            assert tab.run(lambda last=last: eval(last, names)).view()["root"]["blocks"]
    assert any(name in names for name in (*cards_lesson.__all__, "teacher"))


def test_a_work_folder_is_brought_up_to_date_and_keeps_its_edits(tmp_path):
    shutil.copytree(SAMPLES / "work-folder", tmp_path, dirs_exist_ok=True)
    edited = tmp_path / "02-piernas.ipynb"
    edited.write_bytes(mine := edited.read_bytes().replace(b"# ", b"# Mi ", 1))
    work_folder.refresh(tmp_path, shipped.files())
    assert {name: (tmp_path / name).read_bytes() for name in shipped.files()} == shipped.files() | {
        edited.name: mine
    }


def test_every_address_of_the_site_is_still_a_page():
    released = (SAMPLES / "addresses.txt").read_text(encoding="utf-8").split()
    assert set(released) <= set(map(page_of, shipped.files()))

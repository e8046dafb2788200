"""What each release made opens whole.

A release wrote every file in its folder, the expected values too, by working its own activities as simulated
students. Never make them again from later code. Grades that the rule has changed are worked out here.
"""

import ast
import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import nbformat
import pytest

import cards_lesson
from cards_lesson import hola, loba
from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import SUPPORTS
from cards_lesson.course.assignments.code import read_code
from cards_lesson.course.assignments.course_store import CourseStore
from cards_lesson.progress import summary
from cards_lesson.progress.ledger import Ledger
from cards_lesson.progress.status import standing
from cards_lesson.questions.answers import marked
from cards_lesson.records import hand_in
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.journal import Journal
from cards_lesson.records.local import LocalStore
from cards_lesson.server import shipped, work_folder
from cards_lesson.site import output
from cards_lesson.site.prose import page_of
from cards_lesson.teacher.grading import folder, intake
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.projector.team_page import TeamGamePage
from tests.activities.student import arrive, blocks, box, buttons, feedback, press, send, solve, text, words
from tests.tab import Tab

FOLDER = Path(__file__).parent
FIRST, SECOND = RELEASES = ("792a9df", "7de26a0")


def sample(release, name):
    return json.loads((FOLDER / release / f"{name}.json").read_text(encoding="utf-8"))


def each_of(name, part=None):
    """Each entry of this file, in every release."""
    found = {release: sample(release, name) for release in RELEASES}
    return [(release, key) for release, data in found.items() for key in (data[part] if part else data)]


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


def book_of(release):
    book = Book()
    book.add(*folder.read(FOLDER / release / "hand-ins"))
    return book


def answers_in(records):
    return [marked(record) for record in records if record.type == "answer"]


def columns_of(book):
    lessons = [each.whole for each in book.whole_lessons()]
    return {
        title.text(): {student.name: mark for student, mark in column.items()}
        for title, column in (*book.course_columns(), *book.assigned_columns(), *lessons)
    }


def records_of(release, name):
    return hand_in.read((FOLDER / release / "hand-ins" / f"{name}.txt").read_bytes())[0].records


# These were refused for want of "porque", and give the right reason: "hay cuatro palos", "se repite un palo".
# Each is its place among the student's answers.
NOW_RIGHT = {(FIRST, "ben"): 369, (FIRST, "dani"): 399, (SECOND, "ana"): 335}


@pytest.mark.parametrize(("release", "name"), each_of("marks", "answers"))
def test_every_answer_is_as_right_or_wrong_as_it_was_and_every_tick_stays(release, name):
    records, then = records_of(release, name), sample(release, "marks")["answers"][name]
    right = [was == "1" or at == NOW_RIGHT.get((release, name)) for at, was in enumerate(then["right"])]
    assert [answer.marking.right for answer in answers_in(records)] == right
    assert lessons_done(records) >= set(then["done"])


@pytest.mark.parametrize(("release", "kinds"), [(FIRST, 36), (SECOND, 50)])
def test_the_hand_ins_hold_right_and_wrong_answers_of_every_kind_with_every_field_kept(release, kinds):
    names = sample(release, "marks")["answers"]
    every = [answer for name in names for answer in answers_in(records_of(release, name))]
    # The only wrong answers to build-reason are those that are now right.
    assert len({(answer.question.kind, answer.marking.right) for answer in every}) == kinds * 2 - 1
    for answer in every:
        assert answer.question.to_data().items() >= answer.record.data["question"].items()


def by_student(*marks):
    return dict(zip(("Ana Muñoz", "Ben Baker", "Caro Díaz", "Dani Evans"), marks, strict=True))


def test_the_first_releases_lessons_are_graded_by_their_best_attempts(any_course):
    """A 1 was right at once, an x a miss and an h a hint. Of these only Los puntos' last two are Spanish.

    Piernas     Ana 1h111x1 1111111   Ben x1x1x11    Caro 11xxh11   Dani x1h1x1x xx1x111
    Los puntos  Ana xxh11x11          Ben 11xx11x1   Caro none      Dani x1x11x11 1xxxh111
    """
    book = book_of(FIRST)
    book.count_lessons(["piernas", "los-puntos"])
    assert columns_of(book) == {
        "Piernas (quiz): mark": by_student(100, 57, 57, 57),
        "Los puntos (quiz): mark": by_student(50, 63, None, 63),
        "Spanish mark": by_student(100, 50, 0, 100),
        # The means of 7/7 and 2/6, of 4/7 and 4/6, of 4/7 and 0, and of 4/7 and 3/6.
        "Rules mark": by_student(67, 62, 29, 54),
    }


def test_each_of_the_first_releases_quizzes_is_out_of_the_length_that_it_had(any_course):
    found = {
        each.name: [grade.value for grade in each.lessons.values() if grade]
        for each in book_of(FIRST).students
    }
    assert found == by_student(
        [88, 100, 86, 83, 63, 50, 60, 67, 75],
        [38, 57, 29, 33, 50, 63, 80, 44, 13],
        [75, 57, 71],
        [88, 57, 57, 33, 63, 63, 40, 56, 63],
    )


def test_the_first_releases_assignments_have_the_same_marks(any_course):
    book, links = book_of(FIRST), sample(FIRST, "links")
    for student in book.students:
        for name, then in sample(FIRST, "marks")["assignments"][student.name].items():
            book.add(intake.read("copy.txt", links[name]["link"].encode()))
            found = book.grade(student, read_code(links[name]["link"]))
            # That release gave a game alone no mark, whether it was finished or not.
            corrected = {"mark": 100 * (student.name == "Ana Muñoz")} if then and name == "game" else then
            if (student.name, name) == ("Dani Evans", "every-lesson"):
                # "Hay cuatro palos" now earns its point: 15 of 30, and 3 of the 4 in Spanish.
                corrected = then | {"mark": 50, "spanish": 75}
            assert (
                found and {"mark": found.value} | {part: found.part(part) for part in found.shares}
            ) == corrected


def test_the_second_releases_assignments_have_the_same_marks_and_its_lessons_their_best_attempts(any_course):
    """histories.json has each attempt. The rules are Las cartas' fifth question, and Piernas' odd ones."""
    book = book_of(SECOND)
    book.add(*(intake.read("copy.txt", each["link"].encode()) for each in sample(SECOND, "links").values()))
    book.add(intake.read("mi-leccion.ipynb", (FOLDER / SECOND / "own-lesson.json").read_bytes()))
    assert columns_of(book) == sample(SECOND, "marks")["columns"] | {
        "Las cartas (quiz): mark": by_student(88, 100, 75, 0),
        "Piernas (quiz): mark": by_student(88, 50, 100, None),
        # The means of 6/7 and 3/4, of 7/7 and 2/4, and of 6/7 and 4/4.
        "Spanish mark": by_student(80, 75, 93, 0),
        "Rules mark": by_student(100, 100, 50, 0),
        # Ben missed the one hand, and had all three questions right the second time.
        "Mi lección: mark": by_student(75, 75, None, None),
        "Mi lección: your quiz": by_student(50, 100, None, None),
    }


def test_an_assignments_own_hand_in_has_the_mark_that_its_first_line_gives():
    copied, link = (FOLDER / SECOND / "assignment-hand-in.txt").read_bytes(), sample(SECOND, "links")["best"]
    book = Book()
    book.add(intake.read("caro.txt", copied), intake.read("copy.txt", link["link"].encode()))
    mark = book.grade(book.students[0], read_code(link["link"])).value
    assert f" {mark}%)".encode() in copied


@pytest.mark.parametrize("name", sample(SECOND, "course-system"))
def test_what_a_course_system_kept_gives_the_same_mark_on_a_new_device(name, any_course):
    then = sample(SECOND, "course-system")[name]
    launch = {"student": "s1", "name": "Muñoz, Ana", "code": then["code"], "kept": then["kept"]}
    # Only the system's own score is left of the best attempt there.
    launch["mark"] = then["mark"] if name == "second attempt begun" else 0
    store = CourseStore(lambda job: None, json.dumps(launch))
    now = json.loads(store.report())
    # An unfinished quiz now has what it has earned: (75 + 100 + 67 + 50 + 90 + 38) / 11.
    assert (now["mark"], now["complete"]) == (38 if name == "course" else then["mark"], then["complete"])
    if then["code"] and (answered := len(then["attempts"][-1])) < read_code(then["code"]).count:
        page = Tab(store).assignment()
        arrive(page, f"#{then['code']}")
        assert page.task.asking.number == answered


@pytest.mark.parametrize(("release", "name"), each_of("links"))
def test_a_link_sets_the_same_work(release, name, any_course):
    then = sample(release, "links")[name]
    link = read_code(then["link"])
    settings = {"scheme": "first", "goal": 90, "form": "", "teach": False}
    assert {key: getattr(link, key) for key in settings} == {
        key: then.get(key, usual) for key, usual in settings.items()
    }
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
def store(request, release, tmp_path, any_course):
    if request.param == "local":
        shutil.copy(FOLDER / release / "local-store.sqlite3", tmp_path / "records.sqlite3")
        return LocalStore(tmp_path)
    store = BrowserStore(lambda job: None)
    store.loaded("".join(line for *_, line in sample(release, "browser-store")).encode())
    return store


@pytest.mark.parametrize("release", RELEASES)
def test_a_store_opens_with_its_students_and_all_that_was_in_progress(release, store):
    tab, was = Tab(store), sample(release, "stores")
    bar = tab.lesson("inicio")
    assert was["open"] in text(bar)
    assert lessons_done(store.load(tab.visit.student)) == set(was["done"])
    quiz = tab.quiz(was["quiz"]["name"])
    assert (quiz.asking.number + 1, feedback(quiz)[0]) == (was["quiz"]["number"], "wrong")
    assert quiz.asking.question.to_data() == was["quiz"]["question"]
    while not quiz.finished:
        solve(quiz)
        send(quiz, "next")
    assert len(tab.records("finished")) == 2
    assert quiz.attempt.following == was["quiz"].get("length", 7)
    for game, then in was["games"].items():
        live_game = tab.play(game).live_game
        assert (live_game.code, str(live_game.match.view(0).hand), len(live_game.moves)) == tuple(
            then.values()
        )
    for game, totals in was["sheets"].items():
        (grid,) = blocks(tab.scorekeeper(game).view(), "Grid")
        assert [int(words(cell)) for cell in grid["rows"][-1][1:]] == totals
    assert box(tab.reflection(), "hard") == was["reflection"]
    send(bar, "who")
    assert all(any(label.startswith(name) for label in buttons(bar)) for name in was["students"])
    press(bar, "Ana")
    press(bar, "No. Leave it")
    assert tab.assignment().task.asking.number == 3


@pytest.mark.parametrize("release", [SECOND])
def test_a_store_keeps_the_step_the_guided_round_and_the_class_game(release, store):
    tab, was = Tab(store), sample(release, "stores")
    (stepper,) = blocks(tab.lesson(was["place"]["lesson"]).view(), "Stepper")
    assert stepper["cell"] == was["place"]["cell"]
    go = tab.teach().session.taught
    assert (go.name, len(go.unaided)) == tuple(was["teaching"].values())
    assert "Lobos 0 | Gatos 1 | Osos 0 | Tigres 0 | 1 / 5" in text(TeamGamePage(Random(), Journal(tab.visit)))


@pytest.mark.parametrize("deal", sample(FIRST, "deals"), ids=lambda deal: f"{deal['game']}-{deal['players']}")
def test_a_seed_deals_the_same_cards(deal):
    module = {"loba": loba, "hola": hola}[deal["game"]]
    game = module.Game(deal["players"], deal["seed"], module.Rules(rounds=2))
    assert [str(game.view(seat).hand) for seat in range(deal["players"])] == deal["hands"]
    for move in deal["moves"].split("; "):
        game.play(move)
    assert (game.over, list(game.scores)) == (True, deal["scores"])


@pytest.mark.parametrize(("release", "call"), each_of("names"))
def test_every_name_of_an_activity_still_shows_one(release, call):
    for name in sample(release, "names")[call]:
        assert getattr(Tab(), call)(name).view()["root"]["blocks"]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/work-folder/**/*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_still_runs(path):
    tab, names = Tab(), {}
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            *before, last = map(ast.unparse, ast.parse(cell.source).body)
            exec("\n".join(before), names)
            assert tab.run(lambda last=last: eval(last, names)).view()["root"]["blocks"]
    assert any(name in names for name in (*cards_lesson.__all__, "teacher"))


@pytest.mark.parametrize("release", RELEASES)
def test_a_work_folder_is_brought_up_to_date_and_keeps_its_edits(release, tmp_path):
    shutil.copytree(FOLDER / release / "work-folder", tmp_path, dirs_exist_ok=True)
    edited = tmp_path / "02-piernas.ipynb"
    edited.write_bytes(mine := edited.read_bytes().replace(b"# ", b"# Mi ", 1))
    work_folder.refresh(tmp_path, shipped.files())
    assert {name: (tmp_path / name).read_bytes() for name in shipped.files()} == shipped.files() | {
        edited.name: mine
    }


def test_a_published_site_is_built_again_in_place(tmp_path):
    shutil.copytree(FOLDER / SECOND / "site", tmp_path, dirs_exist_ok=True)
    assert output.write(tmp_path, {"index.html": b"new"}) == []
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.html")} == {"index.html": b"new"}


@pytest.mark.parametrize("release", RELEASES)
def test_every_address_of_the_site_is_still_a_page(release):
    released = (FOLDER / release / "addresses.txt").read_text(encoding="utf-8").split()
    assert set(released) <= set(map(page_of, shipped.files()))


def lessons_done(records):
    return standing(Ledger(records), summary.of_whole(records)).done

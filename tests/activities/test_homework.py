from base64 import b64decode, b64encode
from dataclasses import replace
from random import Random

import pytest

from cards_lesson import bots
from cards_lesson.course import editions
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.homework.home import Home
from cards_lesson.course.homework.review import Review
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.reflection import Reflection
from cards_lesson.games import GAMES
from cards_lesson.language.messages import as_is
from cards_lesson.questions.answers import marked
from cards_lesson.records import hand_in
from cards_lesson.records.events import AnswerGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from cards_lesson.table.table import Table
from tests.activities.student import answer, blocks, feedback, play, send, solve, stops, text, words
from tests.activities.test_table import make, now, until
from tests.tab import Tab

DAY = 86_400


@pytest.fixture
def store():
    return Store()


def finish_quiz(store, name="piernas"):
    quiz = Quiz(name, Random(1), Journal(store))
    while not quiz.finished:
        solve(quiz)
        send(quiz, "next")


def refuse_the_fourth_suit(store, **clock):
    practice = Practice("piernas-agregar", journal=Journal(store, **clock))
    answer(practice, "5♠")


def handed_in(store, name):
    desk = HandingIn(Journal(store))
    send(desk, "file", typed={"name": name, "period": "3"})
    return b64decode(blocks(desk.view(), "Download")[0]["content"])


def restore(store, content):
    desk = HandingIn(Journal(store))
    send(desk, "restoring")
    desk.handle({"name": "work.txt", "size": len(content), "piece": b64encode(content[:99]).decode()})
    desk.handle({"piece": b64encode(content[99:]).decode()})
    send(desk, "restore")
    return feedback(desk)


def test_practice_opens_at_the_first_hand_that_is_not_solved(store):
    practice = Practice("piernas", journal=Journal(store))
    solve(practice)
    again = Practice("piernas", journal=Journal(store))
    assert "2 of 4" in text(again)
    send(again, "from-the-top")
    assert "1 of 4" in text(again)


def test_a_quiz_opens_where_it_was_left_and_a_reload_gives_no_new_first_try(store):
    quiz = Quiz("piernas", Random(1), Journal(store))
    question = quiz.asking.question
    answer(quiz, next(choice for choice in question.answers() if not question.mark(choice).right))
    again = Quiz("piernas", Random(2), Journal(store))
    assert (again.asking.question, feedback(again)) == (question, feedback(quiz))
    while not again.finished:
        solve(again)
        send(again, "next")
    assert "7 of 8 right" in text(Quiz("piernas", journal=Journal(store)))


@pytest.mark.parametrize("name", editions.latest().quizzes)
def test_every_stored_answer_can_be_marked_again(store, name):
    finish_quiz(store, name)
    given = filter(None, map(marked, Journal(store).records()))
    assert [each.unaided and each.question.graded and not each.given.fixed for each in given] == [True] * len(
        editions.latest().quizzes[name]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"answer": "A♠ A♥ A♦"},
        {"answer": 5},
        {"question": {"kind": "new-in-a-later-release"}},
        {"question": {"kind": "find", "want": "pierna", "hand": 7}},
        {"question": {"kind": "trick", "trick": "", "players": 0}},
        {"hints": None},
    ],
)
def test_an_answer_that_makes_no_sense_is_left_unmarked(store, change):
    solve(Practice("piernas", journal=Journal(store)))
    (record,) = Journal(store).records()
    assert marked(record)
    assert marked(replace(record, data=record.data | change)) is None


def test_a_game_in_progress_comes_back_with_its_undo(store):
    table = Tab(store).play("loba")
    # In some deals the move after the take cannot be undone.
    table._rng.seed(1)
    send(table, "options")
    send(table, "length", "200")
    send(table, "play")
    until(table, lambda view: "take" in map(str, view.moves))
    play(table, "take")
    make(table, now(table).moves[0])
    send(table, "undo")
    again = Tab(store).play("loba")
    assert now(again) == now(table)
    send(again, "undo")
    assert not now(again).drew
    send(again, "leave")
    send(again, "leave")
    assert not Tab(store).play("loba").live_game


def test_a_whole_game_makes_its_lesson_done(store):
    table = Tab(store).play("hola")
    send(table, "options")
    send(table, "length", "1")
    send(table, "play")
    live_game = table.live_game
    while not live_game.match.over:
        send(table, "tick") if live_game.automatic() else make(table, bots.hint(now(table)).move)
    assert stops(Home(Journal(store)))["Jugar a Hola"] == "done"


def test_the_scorekeeper_and_the_reflection_come_back(store):
    keeper = Tab(store).scorekeeper("loba")
    send(keeper, "start", typed={"name-0": "Ana", "name-1": "Leo"})
    send(keeper, "save", typed={"points-1": "31"})
    send(Reflection(Journal(store)), "draft", typed={"hard": "The ace"})
    assert Tab(store).scorekeeper("loba").sheet.rows == [(0, 31)]
    assert "The ace" in str(Reflection(Journal(store)).view())


def test_inicio_shows_what_is_done_and_goes_on_from_there(store):
    assert stops(Home(Journal(store)))["Las cartas"] == "Start"
    finish_quiz(store)
    home = Home(Journal(store))
    assert {title: state for title, state in stops(home).items() if state} == {
        "Piernas": "done",
        "Escaleras": "Start",
    }
    assert "Making una pierna | 2 of 2" in text(home)


def test_the_path_has_three_units_and_the_next_thing_follows_it(store):
    finish_quiz(store, "otra-vez")
    finish_quiz(store, "hola-los-puntos")
    home = Home(Journal(store))
    assert "La Loba | Hola | Con amigos" in text(home)
    assert list(stops(home))[6:9] == ["Jugar a La Loba", "Enséñale a alguien", "Hola: las bazas"]
    assert stops(home)["Jugar a Hola"] == "Start"
    finish_quiz(store, "la-sobremesa")
    assert stops(Home(Journal(store)))["Las cartas"] == "Start"


def test_a_game_played_early_does_not_move_the_next_thing(store):
    finish_quiz(store, "las-cartas")
    send(Table(GAMES["loba"], journal=Journal(store)), "play")
    assert stops(Home(Journal(store)))["Piernas"] == "Start"


def test_repasos_tab_counts_what_is_due(store):
    refuse_the_fourth_suit(store)
    (tabs,) = blocks(Home(Journal(store)).view(), "Places")
    assert [waiting for *_, waiting in tabs["places"]] == [0, 0, 1, 0]


def test_a_retake_begins_a_finished_quiz_again_and_leaves_an_open_one_alone(store):
    quiz = Quiz("piernas", Random(1), Journal(store))
    first = quiz.attempt.id
    while not quiz.finished:
        send(quiz, "retake")
        solve(quiz)
        send(quiz, "next")
    assert quiz.attempt.id == first
    send(quiz, "retake")
    assert quiz.attempt.id != first and not quiz.finished


def test_erasing_asks_first(store):
    finish_quiz(store)
    home = Home(Journal(store))
    send(home, "really-erase")
    assert stops(home)["Piernas"] == "done"
    send(home, "erase")
    send(home, "really-erase")
    assert Journal(store).records() == []


def test_a_mistake_comes_back_on_fresh_cards_after_one_three_and_seven_days(store):
    refuse_the_fourth_suit(store, clock=lambda: 0)
    reviewed, cards = [], set()
    for day in range(20):
        review = Review(Random(day), Journal(store, clock=lambda day=day: day * DAY + 5))
        send(review, "review")
        if "Review · 1 of 1" in text(review):
            question = review.asking.question
            assert "fourth_suit" in [question.mark(choice).mistake for choice in question.answers()]
            solve(review)
            reviewed.append(day)
            cards.add(question)
    assert (reviewed, len(cards)) == ([0, 1, 4, 11], 4)
    assert "No mistake is waiting" in text(review)
    assert blocks(review.view(), "Picture")[0]["svg"].count("%") == 4


def test_a_mistake_made_again_in_review_stays_due(store):
    refuse_the_fourth_suit(store)
    review = Review(Random(1), Journal(store))
    send(review, "review")
    send(review, "hint")
    solve(review)
    send(review, "next")
    assert "1 thing to review today" in text(review)


def test_a_hand_in_restores_on_another_computer_and_restoring_twice_changes_nothing(store):
    finish_quiz(store)
    content, other = handed_in(store, "Ana Muñoz"), Store()
    assert "8 answers" in restore(other, content)[1]
    before = Journal(other).records()
    assert "nothing changed" in restore(other, content)[1]
    assert Journal(other).records() == before
    assert Journal(other).events(AnswerGiven) == Journal(store).events(AnswerGiven)


def test_copying_asks_for_a_name_and_gives_the_same_work_as_the_file(store):
    finish_quiz(store)
    desk = HandingIn(Journal(store), brief=True)
    send(desk, "copy")
    assert not blocks(desk.view(), "Copy")
    send(desk, "copy", typed={"name": " Ana ", "period": "3"})
    copied = words(blocks(desk.view(), "Copy")[0]["content"])
    assert hand_in.read(copied) == hand_in.read(handed_in(store, "Ana"))
    assert restore(Store(), copied[: len(copied) // 2].encode())[0] == "wrong"


class Slow(Store):
    def append(self, student, records, done):
        super().append(student, records, lambda _: None)
        self.confirm = done


def test_saved_is_shown_only_once_the_store_confirms_and_a_failure_offers_the_work():
    store, redraws = Slow(), []
    practice = Practice("piernas", journal=Journal(store))
    practice.on_change = lambda: redraws.append(text(practice))
    solve(practice)
    assert text(practice).endswith("Saving…")
    store.confirm(None)
    assert redraws[-1].endswith("✓ Saved")
    send(practice, "next")
    solve(practice)
    store.confirm(as_is("The disk is full."))
    assert "not being saved. The disk is full." in redraws[-1]
    send(practice, "rescue")
    assert "First type your name" in text(practice)
    assert not blocks(practice.view(), "Download")
    send(practice, "rescue", typed={"rescued": "Ana"})
    (work,) = hand_in.read(b64decode(blocks(practice.view(), "Download")[0]["content"]))
    assert (work.name, sum(record.type == "answer" for record in work.records)) == ("Ana", 2)


@pytest.mark.parametrize(("missed", "stars"), [(0, 3), (1, 3), (2, 2), (4, 1), (7, 0)])
def test_stars_are_for_what_was_right_without_help(store, missed, stars):
    quiz = Tab(store).quiz("piernas")
    for place in range(8):
        if place < missed:
            send(quiz, "hint")
        solve(quiz)
        send(quiz, "next")
    assert [each.get("count", 0) for each in blocks(Home(Journal(store)).view(), "Stars")] == [stars]

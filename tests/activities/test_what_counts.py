"""What was shown counts, whatever is reloaded, and nothing that was typed or tapped is lost."""

import pytest

from cards_lesson import bots
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import marked
from cards_lesson.records import hand_in
from cards_lesson.records.store import Store
from tests.activities.student import (
    arrive,
    blocks,
    box,
    buttons,
    downloaded,
    feedback,
    miss,
    press,
    send,
    solve,
    stops,
    text,
    words,
)
from tests.activities.test_table import make, now
from tests.tab import Tab

DAY = 86_400
LINK = "tarea.html#" + to_code(Assignment("c0ffee", "", ("piernas",), 5))


@pytest.fixture
def store():
    return Store()


def assignment(tab):
    page = tab.assignment()
    arrive(page, LINK, "reload")
    page.asking = page.task.asking
    return page


def review(tab):
    if not tab.records("answer"):
        miss(tab.practice("palos"))
    panel = tab.review()
    if "Review 1" in buttons(panel):
        send(panel, "review")
    return panel


def dealt_practice(tab):
    practice = tab.practice("comodines-salida")
    while practice.attempt.asked[-1].fixed:
        solve(practice)
        send(practice, "next")
    return practice


OPENINGS = {
    "quiz": lambda tab: tab.quiz("piernas"),
    "fixed hand": lambda tab: tab.practice("piernas"),
    "dealt hand": dealt_practice,
    "review": review,
    "assignment": assignment,
}
everywhere = pytest.mark.parametrize("opening", OPENINGS.values(), ids=OPENINGS)


def answers_in(store):
    return list(filter(None, map(marked, store.load("first"))))


@everywhere
def test_a_reload_skips_no_question(store, opening):
    assert len({opening(Tab(store)).asking.question for _ in range(5)}) == 1


@everywhere
@pytest.mark.parametrize("other", ["after a reload", "in a tab that was already open"])
@pytest.mark.parametrize("help_had", ["hints", "a miss"])
def test_help_counts_wherever_the_answer_is_then_given(store, opening, other, help_had):
    first, second = opening(Tab(store)), opening(Tab(store))
    miss(first) if help_had == "a miss" else [send(first, "hint") for _ in range(3)]
    solve(opening(Tab(store)) if other == "after a reload" else second)
    last = answers_in(store)[-1]
    assert (last.marking.right, last.unaided) == (True, False)
    assert (last.given.tries, last.given.hints) == ((1, 0) if help_had == "a miss" else (0, 3))


def test_a_hint_is_still_shown_after_a_reload(store):
    quiz = Tab(store).quiz("piernas")
    send(quiz, "hint")
    assert feedback(Tab(store).quiz("piernas")) == feedback(quiz)


def test_a_tap_in_a_tab_that_has_fallen_behind_answers_nothing(store):
    ahead, behind = Tab(store).quiz("piernas"), Tab(store).quiz("piernas")
    solve(ahead)
    send(ahead, "next")
    solve(behind)
    assert (len(Tab(store).records("answer")), behind.asking.question) == (1, ahead.asking.question)


def test_starting_over_skips_no_question_that_counts(store):
    practice = dealt_practice(Tab(store))
    question = practice.asking.question
    send(practice, "from-the-top")
    assert practice.asking.question == question


def restored(store, onto):
    desk = Tab(store).hand_in()
    send(desk, "file", typed={"name": "Ana"})
    other = onto.hand_in()
    send(other, "restoring")
    send(other, "restore", typed={"pasted": downloaded(desk).decode()})
    return onto


def test_an_open_question_and_its_hints_travel_with_a_hand_in(store):
    quiz = Tab(store).quiz("piernas")
    solve(quiz)
    send(quiz, "next")
    send(quiz, "hint")
    send(quiz, "hint")
    elsewhere = restored(store, Tab())
    assert len(elsewhere.records("shown")) == 1
    again = elsewhere.quiz("piernas")
    assert (again.asking.question, again.asking.hints) == (quiz.asking.question, 2)


def test_a_hint_on_another_computer_takes_no_point_away_when_the_two_lots_of_work_meet(store):
    quiz = Tab(store, lambda: 1000).quiz("piernas")
    elsewhere = restored(store, Tab(clock=lambda: 1000))
    send(elsewhere.quiz("piernas"), "hint")
    quiz.journal.visit.clock = lambda: 2**40
    solve(quiz)
    union = sorted([*elsewhere.records("shown"), *store.load("first")], key=lambda record: record.at)
    assert [record.data["hints"] for record in elsewhere.records("shown")][-1] == 1
    # One of eight.
    assert grades.of_lesson(Ledger(union), "piernas").value == 13


def test_one_visit_a_year_ahead_does_not_put_repaso_off(store):
    def visit(day):
        return Tab(store, lambda: (1000 + day) * DAY)

    miss(visit(0).practice("palos"))
    solve(review(visit(365)))
    reviewed = []
    for day in range(1, 20):
        panel = visit(day).review()
        if "Review 1" in buttons(panel):
            send(panel, "review")
            solve(panel)
            reviewed.append(day)
    assert reviewed == [1, 4, 11]


def test_a_retake_on_a_slow_clock_comes_after_the_first_time(store):
    quiz = Tab(store).quiz("piernas")
    while not quiz.finished:
        solve(quiz)
        send(quiz, "next")
    slow = Tab(clock=lambda: 1000)
    slow.quiz("escaleras")
    again = restored(store, slow).quiz("piernas")
    send(again, "again")
    miss(again)
    assert [answer.marking.right for answer in answers_in(slow.store)] == [True] * 8 + [False]


def is_done(store):
    return stops(Tab(store).course_map())["Enséñale a alguien"] == "done"


def rehearse(store):
    practice = Tab(store).practice("ensayo")
    while practice.attempt.asked[-1].fixed:
        solve(practice)
        send(practice, "next")


def write(store):
    send(Tab(store).reflection(), "draft", typed={"hard": "The ace"})


@pytest.mark.parametrize("steps", [(rehearse, write), (write, rehearse)])
def test_teaching_someone_takes_its_rehearsal_and_a_written_answer(store, steps):
    send(Tab(store).reflection(), "who", "family")
    for step in steps:
        assert not is_done(store)
        step(store)
    assert is_done(store)


def test_an_older_tab_keeps_what_a_newer_one_wrote(store):
    older, newer = Tab(store).reflection(), Tab(store).reflection()
    send(newer, "draft", typed={"used": "Te toca", "hard": "The ace", "different": ""})
    send(older, "draft", typed={"used": "", "hard": "Jokers", "different": "No"})
    for panel in (older, Tab(store).reflection()):
        assert [box(panel, id) for id in ("used", "hard", "different")] == [
            "Te toca",
            "The ace\nJokers",
            "No",
        ]


def test_only_the_latest_draft_is_handed_in(store):
    reflection = Tab(store).reflection()
    for typed in ("The", "The ace", "El as"):
        send(reflection, "draft", typed={"hard": typed})
    desk = Tab(store).hand_in()
    send(desk, "file", typed={"name": "Ana"})
    records = hand_in.read(downloaded(desk))[0].records
    assert [record.data["text"] for record in records if record.type == "written"] == ["El as"]


def keeper(store, game="loba", names=("Ana", "Leo"), rounds=()):
    panel = Tab(store).scorekeeper(game)
    if "Keep score" in buttons(panel):
        send(panel, "players", str(len(names)))
        send(panel, "start", typed={f"name-{seat}": name for seat, name in enumerate(names)})
    for points in rounds:
        save(panel, *points)
    return panel


def save(panel, *points):
    send(panel, "save", typed={f"points-{side}": str(number) for side, number in enumerate(points)})


def totals(panel):
    return [int(words(cell)) for cell in blocks(panel.view(), "Grid")[0]["rows"][-1][1:]]


def test_an_older_tab_keeps_the_scorekeepers_rounds_and_what_was_typed_in_it(store):
    older = keeper(store, rounds=[(0, 10)])
    keeper(store, rounds=[(0, 20), (5, 0)])
    save(older, 7, 0)
    assert ("another tab" in feedback(older)[1], totals(older), box(older, "points-0")) == (
        True,
        [5, 30],
        "7",
    )
    send(older, "save")
    assert totals(keeper(store)) == [12, 30]


def test_a_correction_that_ends_the_match_sooner_leaves_the_later_rounds_out(store):
    panel = keeper(store, rounds=[(0, 20), (0, 70), (0, 70), *[(90, 0)] * 2, (30, 0)])
    press(panel, "Edit round 1")
    save(panel, 0, 90)
    assert totals(panel) == [0, 230]
    assert (
        feedback(panel)[1]
        == "Ana won, in round 3. The match ended there, so the rounds in brackets do not count."
    )
    press(panel, "Edit round 1")
    save(panel, 0, 20)
    assert totals(panel) == [210, 160]


def test_two_players_cannot_both_go_out(store):
    panel = keeper(store, names=("Ana", "Leo", "Tito"), rounds=[(0, 0, 30)])
    assert (feedback(panel)[1].startswith("Ana and Leo can't"), totals(panel)) == (True, [0, 0, 0])


@pytest.mark.parametrize(
    ("typed", "then"), [((70, ""), [70, 20]), ((70, 30), [60, 30]), ((10, 80), [10, 80])]
)
def test_a_corrected_round_of_hola_is_saved_only_if_it_adds_up(store, typed, then):
    panel = keeper(store, "hola", rounds=[(60, "")])
    press(panel, "Edit round 1")
    save(panel, *typed)
    assert totals(panel) == then


def play_out(table):
    send(table, "options")
    send(table, "length", "1")
    send(table, "play")
    while not (live_game := table.live_game).match.over:
        send(table, "tick") if live_game.automatic() else make(table, bots.hint(now(table)).move)


def test_a_reload_keeps_a_matchs_result_until_it_is_left(store):
    table = Tab(store).play("hola")
    play_out(table)
    again = Tab(store).play("hola")
    assert text(again) == text(table).replace(" | ✓ Saved", "")
    send(again, "leave")
    assert not Tab(store).play("hola").live_game
    assert len(Tab(store).records("game-end")) == 1


def test_an_older_tab_takes_no_moves_back(store):
    table = Tab(store).play("hola")
    send(table, "play")
    older = Tab(store).play("hola")
    for _ in range(9):
        send(table, "tick") if table.live_game.automatic() else make(table, bots.hint(now(table)).move)
    send(older, "tick") if older.live_game.automatic() else send(older, "play", picked=[0])
    assert older.live_game.moves == Tab(store).play("hola").live_game.moves == table.live_game.moves


@pytest.mark.parametrize(
    ("players", "cards", "tone", "says"),
    [
        (4, "9♠ 9♥ K♦", "hint", "Dani plays next"),
        (2, "9♠ 9♥ K♦ 4♣", "wrong", "K♦"),
        (4, "9♠ 9♠ 9♠ 9♠", "wrong", "no more 9♠"),
        (6, "9♠ 9♠ K♦ 4♣ 2♥ 5♦", "right", "Eva"),
        (2, "9♠ 4♥ 9♥ 4♦ 9♦ 4♣ 9♣ 5♦ 2♣ 5♥", "wrong", "only 4 cards"),
    ],
)
def test_the_sandbox_names_a_winner_only_for_a_trick_that_could_be_played(players, cards, tone, says):
    sandbox = Tab().sandbox("hola")
    send(sandbox, "mode", f"trick_{players}")
    send(sandbox, "read", typed={"cards": cards})
    assert feedback(sandbox)[0] == tone
    assert says in feedback(sandbox)[1]
    played = blocks(sandbox.view(), "Pile")[-1]["faces"]
    assert [words(face["note"]) for face in played[:3]] == ["Ana", "Beto", "Caro" if players > 2 else "Ana"]

"""Two people and one phone."""

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.homework.one_page import one_page
from cards_lesson.progress.ledger import Ledger
from cards_lesson.progress.teaching import ROUND
from cards_lesson.records.hand_in import HandIn
from cards_lesson.records.parcel import work_of
from cards_lesson.records.store import Store
from cards_lesson.table.guided import Make
from cards_lesson.teacher.grading import intake, teaching
from tests.activities import student
from tests.activities.student import arrive, blocks, feedback, offered, play, send, text
from tests.tab import Tab
from tests.teacher.classroom import book_of, record

MINE, THEIRS = {"9♠", "7♣", "2♦"}, {"2♠"}


def on_show(page):
    return {face["card"]["text"] for face in blocks(page.view(), "Face") if face["card"]}


def go_through(page, session, steps, *, missing=()):
    """Checks at each pass that no card shows, and otherwise that only the holder's do."""
    for place in steps:
        if "take" in offered(page):
            assert on_show(page) == set()
            send(page, "take")
        step = ROUND.steps[place] if place < len(ROUND.steps) else None
        if step:
            assert not on_show(page) & (MINE if step.seat else THEIRS)
            assert bool(blocks(page.view("es"), "InEnglish")) == bool(step.seat)
        if place in missing:
            send(page, "hint")
        if isinstance(step, Make):
            play(page, step.move)
        else:
            page.asking = session.asking
            student.solve(page)
            send(page, "said" if step else "next")


def begun(store):
    page = Tab(store).teach()
    send(page, "begin", typed={"friend": " Leo "})
    return page


def write(page, action, sentences):
    (box,) = blocks(page.view(), "TextBox")
    send(page, action, typed={box["id"]: sentences})


def test_the_round_has_each_thing_to_teach_and_the_friend_goes_out():
    game = ROUND.deal()
    for step in ROUND.steps:
        if isinstance(step, Make):
            assert game.to_move == step.seat
            game.play(step.move)
    assert game.view(0).rounds[0][1] == 0
    assert [step.topic for step in ROUND.steps if isinstance(step, Make) and step.topic] == (
        "pierna escalera add joker out".split()
    )


def test_a_reload_hides_the_hand_and_goes_on_from_the_same_step():
    page = begun(store := Store())
    go_through(page, page.session, range(6))
    again = Tab(store).teach()
    assert on_show(again) == set()
    send(again, "take")
    assert on_show(again) == on_show(page)


def test_a_wrong_sentence_is_translated_and_a_wrong_move_is_explained():
    page = begun(Store())
    send(page, "answer", "1")
    assert "That means “First discard a card." in feedback(page)[1]
    go_through(page, page.session, range(6))
    play(page, "meld K♠ K♥ 2♠")
    assert feedback(page)[0] == "wrong"
    play(page, "meld 3♥ 4♥ 5♥")
    assert "this round has a plan" in feedback(page)[1]
    assert len(page.session.taught.unaided) == 6


def test_the_teacher_gets_who_the_lines_the_friends_score_and_the_sentences():
    assignment, page = Assignment("abc", "En casa", teach=True), Tab(Store()).assignment()
    arrive(page, f"#{to_code(assignment)}")
    send(page, "begin", typed={"friend": "Leo"})
    # A hint for the pierna's sentence, for the friend's escalera, and for the last of the three questions.
    go_through(page, page.task.teaching, range(26), missing=(4, 12, 25))
    send(page, "take")
    send(page, "done")
    assert "to-hand-in" not in offered(page)

    def marked():
        book = book_of(HandIn("Ana", "", work_of(page.journal).records))
        book.add(intake.read("copy.txt", to_code(assignment).encode()))
        return book, book.grade(book.students[0], assignment).value

    assert marked()[1] == 0
    write(page, "done", "Juego con Leo.")
    send(page, "to-hand-in")
    assert "Give your teacher the file." in text(page)
    book, mark = marked()
    ((_, cells),) = teaching.rows(book.students)
    whom, lines, friend, sentences = (cell.text() for cell in cells)
    assert (mark, whom, sentences) == (100, "Leo (someone in my family)", "Juego con Leo.")
    assert (lines.count("✓"), lines.count("(with help) Una pierna tiene")) == (5, 1)
    assert friend == "Found 4 of 5 moves alone. Check: 2 of 3."


def test_a_reload_in_mid_sentence_leaves_the_box_open_and_the_homework_unfinished():
    link, page = f"#{to_code(Assignment('abc', 'En casa', teach=True))}", Tab(store := Store()).assignment()
    arrive(page, link)
    send(page, "begin", typed={"friend": "Leo"})
    go_through(page, page.task.teaching, range(26))
    send(page, "take")
    write(page, "draft", "Juego con")
    again = Tab(store).assignment()
    send(again, "take")
    assert [box["value"] for box in blocks(again.view(), "TextBox")] == ["Juego con"]
    assert "to-hand-in" not in offered(again)


def test_the_sentences_are_checked_as_they_are_written_and_done_points_out_a_mistake_once():
    page = begun(Store())
    go_through(page, page.session, range(26))
    send(page, "take")
    write(page, "draft", "Juego con Leo. Yo gusta")
    assert feedback(page) == ("right", "Good Spanish: 1 sentence.")
    write(page, "draft", "Juego con Leo. Yo gusta jugar.")
    assert "Me gusta jugar." in feedback(page)[1]
    finished = []
    for _ in range(2):
        write(page, "done", "Juego con Leo. Es mi amiga pequeño")
        assert "pequeña" in feedback(page)[1]
        finished.append(page.session.finished)
    assert finished == [False, True]


def test_each_friend_has_sentences_of_their_own_and_the_summary_shows_them():
    page = Tab(Store()).teach()
    for friend in ("Leo", "Mía"):
        send(page, "begin", typed={"friend": friend})
        go_through(page, page.session, range(26))
        send(page, "take")
        assert [box.get("value", "") for box in blocks(page.view(), "TextBox")] == [""]
        write(page, "done", f"Juego con {friend}.")
        send(page, "again")
    lines = [block.text.text() for block in one_page("Ana", "", Ledger(page.journal.records())).blocks[-2:]]
    assert lines == ["Taught Leo to play. Juego con Leo.", "Taught Mía to play. Juego con Mía."]


@pytest.mark.parametrize("junk", [{"who": []}, {"name": None}, {"run": {}}, {"assignment": 3}])
def test_an_edited_hand_in_does_not_break_the_gradebook(junk):
    start = record("teaching", **{"run": "r", "assignment": "", "name": "Leo", "who": "friend"} | junk)
    book = book_of(HandIn("Ana", "", (start, record("taught", run="r", n=[0]))))
    assert all(cells[2].text() == "Not finished." for _, cells in teaching.rows(book.students))

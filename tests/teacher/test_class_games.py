from random import Random

import pytest

from cards_lesson import parse_cards
from cards_lesson.cards.deck import DECK
from cards_lesson.language.voice import clips, recording
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import from_data
from cards_lesson.records.hand_in import to_file
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from cards_lesson.teacher import loteria_boards
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.projector import hands
from cards_lesson.teacher.projector.caller import Caller
from cards_lesson.teacher.projector.team_game import TeamGame
from cards_lesson.teacher.projector.team_page import TeamGamePage
from tests.activities.student import blocks, feedback, offered, send, text, upload, words
from tests.teacher.classroom import hand_in, quiz
from tests.teacher.quiz_sheets import CLEAN


@pytest.mark.parametrize("lesson", hands.recipes_by_lesson())
def test_every_hand_is_new_and_has_a_recording(lesson):
    dealt = hands.from_lessons([lesson], 20, Random(1))
    assert len(set(dealt)) == 20
    assert all(recording(clip.name) for each in dealt for clip in clips(hands.spoken(each)))


def test_points_can_be_taken_back_and_last_through_a_reload_and_a_tie_shares_the_top():
    page = TeamGamePage(Random(1), Journal(store := Store()))
    send(page, "hands", "5")
    send(page, "start")
    assert "point" not in offered(page)
    assert "'mark'" not in str(page.view())
    send(page, "next")
    for tap in ("point 0", "reason 0", "point 1", "reason 1", "point 2", "point 2", "point 3", "undo"):
        send(page, *tap.split())
    again = TeamGamePage(Random(2), Journal(store))
    assert again.view()["root"] == page.view()["root"]
    for _ in range(9):
        send(again, "next")
    assert text(again).startswith(
        "¡Ganan los Lobos y los Gatos! | 1 | Lobos 2 puntos | 1 | Gatos 2 puntos | 3 | Osos 0"
    )
    send(again, "end")
    assert "start" in offered(TeamGamePage(Random(), Journal(store)))


@pytest.mark.parametrize(
    ("question", "reason", "underneath"),
    [
        (
            from_data({"kind": "judge", "want": "pierna", "cards": "5♠ 5♥ 5♦ 5♣"}),
            "Hay cuatro palos. Una pierna tiene solo tres palos.",
            ["There are four suits. Una pierna has exactly three, so one has to stay out."],
        ),
        (
            Own("¿Qué es?", ("nada",), ("sí",), explanation="Two suits."),
            "The answer is “nada”. Two suits.",
            [],
        ),
    ],
)
def test_the_reason_is_revealed_in_spanish_over_its_english(question, reason, underneath):
    journal = Journal()
    TeamGame(journal, "se-puede").start([question], 2)
    page = TeamGamePage(Random(1), journal)
    send(page, "next")
    assert feedback(page)[1] == reason
    notes = [each for each in blocks(page.view(), "Text") if each.get("style") == "note"]
    assert [words(note["text"]) for note in notes] == underneath


def test_a_teachers_own_quiz_is_played():
    page = TeamGamePage()
    upload(page, CLEAN)
    send(page, "drop")
    send(page, "start")
    assert blocks(page.view(), "Projector")
    assert page._game._questions[0].kind == "own"


def test_reteach_starts_a_game_on_the_classs_mistake_and_a_reload_keeps_it():
    page = GradebookPage(Random(1), Journal(store := Store()))
    upload(page, to_file(hand_in("Ana", quiz("escaleras", miss=[0]))))
    send(page, "files")
    send(page, "tab", "reteach")
    send(page, "play", "3")
    assert {(each.kind, each.skill) for each in page._reteach._game._questions} == {("judge", "escalera")}
    assert text(GradebookPage(Random(), Journal(store))) == text(page)
    assert "Ana" not in str(Journal(store).records())


def test_the_boards_differ_and_never_change():
    boards = [[card for row in loteria_boards.board(n) for card in row] for n in range(1, 41)]
    assert {len(set(board)) for board in boards} == {16}
    assert len(set(map(frozenset, boards))) == 40
    # From `sha256sum` of "1 A♠" and so on, sorted.
    assert boards[0][:4] == list(parse_cards("2♠ K♥ J♥ 5♣"))


@pytest.mark.parametrize("places", [(4, 5, 6, 7), (2, 6, 10, 14), (0, 5, 10, 15), (3, 6, 9, 12)])
def test_a_row_a_column_and_each_diagonal_win(places):
    cards = [card for row in loteria_boards.board(7) for card in row]
    line = [cards[place] for place in places]
    assert not loteria_boards.missing(7, line, whole=False)
    assert list(loteria_boards.missing(7, line[1:], whole=False)) == line[:1]
    assert len(loteria_boards.missing(7, line, whole=True)) == 12


def test_each_card_is_called_once_by_sound_before_its_picture_and_a_reload_keeps_the_place():
    page, heard = Caller(Random(1), Journal(store := Store())), []
    send(page, "start")
    for _ in DECK:
        (speech,) = blocks(page.view(), "Speech")
        assert all(map(recording, speech["clips"]))
        assert speech["text"] not in text(page)
        assert blocks(page.view(), "Face")[0]["card"] is None
        send(page, "next")
        heard.append(blocks(page.view(), "Face")[0]["card"]["text"])
        send(page, "next")
    assert sorted(heard) == sorted(map(str, DECK))
    assert Caller(Random(2), Journal(store)).called == page.called
    send(page, "check", typed={"board": "41"})
    assert feedback(page)[1].endswith("from 1 to 40.")

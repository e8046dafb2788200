from random import Random

import pytest

from cards_lesson import bots
from cards_lesson.records.store import Store
from cards_lesson.table.settings import read_code
from tests.activities.student import blocks, feedback, marked, offered, play, send, words
from tests.tab import Tab
from tests.tiers import slow


def seated(game, *options, code="2KMPT"):
    table = Tab().play(game)
    send(table, "options")
    for do, value in options:
        send(table, do, value)
    send(table, "play", typed={"code": code})
    return table


def text(table):
    return " ".join(words(block["text"]) for block in blocks(table.view(), "Text"))


def can_build(forks, sentence):
    """Whether some path through the forks gives this sentence. A list of cards is joined by "y"."""
    named = dict(forks)

    def follows(tiles, rest):
        return any(
            follows(named[then], rest[len(tile) :].strip()) if then else rest in (tile, tile.strip("."))
            for tile, then, _ in tiles
            if f"{rest} ".startswith(f"{tile} ") or tile == "."
        )

    return follows(forks[0][1], sentence.rstrip(".").replace(", ", " y "))


def now(table):
    game = table.live_game.match
    return game.view(game.to_move)


def to_my_turn(table):
    while table.live_game.automatic():
        send(table, "tick")


def make(table, move):
    play(table, str(move))


def until(table, wanted):
    """Play on, by the hints, until it is the student's turn in such a position."""
    while True:
        to_my_turn(table)
        if table.live_game.between_rounds:
            send(table, "deal")
        elif wanted(now(table)):
            return now(table)
        else:
            make(table, bots.hint(now(table)).move)


@pytest.mark.parametrize(
    ("game", "players"), [("loba", 2), slow("loba", 4), ("hola", 2), slow("hola", 4), slow("hola", 6)]
)
@pytest.mark.parametrize("second", ["medium", "person"])
def test_a_whole_match_can_be_tapped_out_and_no_hidden_hand_is_drawn(game, players, second):
    table, rng = seated(game, ("seat", f"1 {second}"), ("length", "1"), code=f"{players}KMPT"), Random(1)
    live_game = table.live_game
    while not live_game.between_rounds:
        (hand,) = [pile for pile in blocks(table.view(), "Pile") if pile["id"] == "hand"]
        shown = [face["card"]["text"] for face in hand["faces"] if face["card"]]
        holder = 0 if second != "person" else live_game.match.to_move
        assert shown in ([], [str(card) for card in live_game.match.view(holder).hand])
        assert not shown or holder in live_game.settings.people
        if live_game.automatic():
            send(table, "tick")
        elif "reveal" in offered(table):
            assert not shown
            send(table, "reveal")
        else:
            made, move = len(live_game.moves), rng.choice(now(table).moves)
            make(table, move)
            assert live_game.moves[made:] == [move]
    assert all(str(points) in text(table) for points in live_game.match.scores)
    send(table, "final")
    assert "polyline" in blocks(table.view(), "Picture")[0]["svg"]
    send(table, "same")
    assert (table.live_game.code, table.live_game.moves) == (live_game.code, [])


def test_an_illegal_move_may_be_tried_and_is_explained():
    table = seated("loba")
    view = until(table, lambda view: len(view.moves) == 1 and not view.drew)
    send(table, "pile", "pozo")
    assert feedback(table)[1].startswith("Not allowed.")
    assert marked(table, "wrong") == [str(view.top_discard)]
    assert now(table) == view


def test_taking_the_discard_can_be_undone_but_drawing_cannot():
    table = seated("loba", ("length", "200"))
    before = until(table, lambda view: "take" in map(str, view.moves))
    play(table, "take")
    make(table, now(table).moves[0])
    send(table, "undo")
    send(table, "undo")
    assert now(table) == before
    play(table, "draw")
    assert "undo" not in offered(table)
    send(table, "undo")
    assert now(table).drew


def test_a_forced_stop_in_hola_needs_no_click():
    table = seated("hola", ("length", "500"))
    live_game = table.live_game
    while to_my_turn(table) or not live_game.between_rounds:
        assert len(now(table).moves) > 1
        make(table, now(table).moves[0])
    assert any(step.view.seat == 0 and str(step.view.moves) == "(stop,)" for step in live_game.round)


def test_a_code_gives_everyone_the_same_cards_however_it_is_typed():
    first, second = seated("loba", code="3KMPT"), seated("loba", ("seat", "1 hard"), code=" 3-kmpt. ")
    assert len(second.live_game.seats) == 3
    assert now(first) == now(second)


@pytest.mark.parametrize("typed", ["KMPT", "6KMPT", "2KMP", "2KMPO", "2KMPTT"])
def test_a_code_that_cannot_be_right_is_refused(typed):
    with pytest.raises(ValueError, match="not a deal code"):
        read_code(typed, (2, 3, 4))


def test_counting_first_hides_the_scores_until_the_count_is_right():
    table = seated("hola", ("count-first", ""))
    live_game = table.live_game
    while to_my_turn(table) or not live_game.between_rounds:
        make(table, bots.hint(now(table)).move)
    send(table, "deal")
    assert live_game.between_rounds
    assert not blocks(table.view(), "Grid")
    aces_and_tens = [face for face in blocks(table.view(), "Face") if face["card"]["text"][0] in "A1"]
    send(table, "check", typed={"answer": str(10 * len(aces_and_tens))})
    send(table, "next")
    assert blocks(table.view(), "Grid")


def test_leaving_a_game_asks_first():
    table = seated("loba")
    send(table, "leave")
    send(table, "stay")
    assert table.live_game
    send(table, "leave")
    send(table, "leave")
    assert not table.live_game


def test_a_character_remarks_on_a_meld_and_answers_a_reply():
    table = seated("loba")
    view = until(table, lambda view: len(view.hand) > 5 and any(move.verb == "meld" for move in view.moves))
    make(table, next(move for move in view.moves if move.verb == "meld"))
    assert {"¡Qué suerte!", "¡No es justo!"} & {speech["text"] for speech in blocks(table.view(), "Speech")}
    send(table, "chat", "thanks")
    assert "¡Juegas muy bien!" in [speech["text"] for speech in blocks(table.view(), "Speech")]
    assert "chat" not in offered(table)


def test_beating_tito_suggests_lobo_and_earns_two_stars():
    store = Store()
    table = Tab(store).play("hola")
    send(table, "options")
    send(table, "seat", "1 easy")
    send(table, "length", "1")
    send(table, "play", typed={"code": "2KMPT"})
    while to_my_turn(table) or not table.live_game.match.over:
        make(table, bots.hint(now(table)).move)
    assert table.live_game.match.scores[0] > table.live_game.match.scores[1]
    assert [stars["count"] for stars in blocks(Tab(store).course_map().view(), "Stars")] == [2]
    send(table, "final")
    send(table, "rival")
    assert [seat["face"] for seat in blocks(table.view(), "Seat")] == ["Lobo"]


def test_a_hint_puts_the_raised_cards_down_and_a_reminder_does_not():
    def selection():
        return [pile["key"] for pile in blocks(table.view(), "Pile") if pile["id"] == "hand"]

    table = seated("loba")
    until(table, lambda view: view.drew)
    before = selection()
    send(table, "discard", picked=[0, 1])
    assert selection() == before
    send(table, "hint")
    assert selection() != before

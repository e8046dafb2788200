from random import Random

import pytest

from cards_lesson import bots
from cards_lesson.cards.deck import DECK
from cards_lesson.course.practice import Practice
from cards_lesson.course.words import Words
from tests.activities.student import answer, blocks, dealt, feedback, offered, send, solve, spoken, words
from tests.activities.test_table import can_build, now, seated, to_my_turn


def say(table, sentence):
    send(table, "say", typed={"sentence": sentence})


@pytest.mark.parametrize(
    ("game", "code"), [("loba", "2KMPT"), ("loba", "4BCDF"), ("hola", "2KMPT"), ("hola", "4BCDF")]
)
def test_a_whole_match_is_played_by_sentences_made_of_the_tiles_on_offer(game, code):
    table = seated(game, ("way", "say"), code=code)
    live_game = table.live_game
    while to_my_turn(table) or not live_game.match.over:
        if live_game.between_rounds:
            send(table, "deal")
            continue
        move, made = bots.hint(now(table)).move, len(live_game.moves)
        sentence = spoken(live_game, move)
        shortest = "Tomo del pozo" if move.verb == "take" else sentence.rstrip(".").split(" a la ")[0]
        assert can_build(blocks(table.view(), "Builder")[0]["forks"], shortest)
        say(table, shortest)
        if "choose" in offered(table):
            send(table, "choose", "0")
        (played,) = live_game.moves[made:]
        assert played.verb == move.verb
        assert move.verb == "meld" or played.cards == move.cards


def test_a_mistake_of_language_is_told_from_a_mistake_of_rules():
    table = seated("loba", ("way", "say"))
    to_my_turn(table)
    before = now(table)
    say(table, "Robo el mazo")
    assert feedback(table)[1].startswith("Check your Spanish.")
    say(table, "Descarto el rey de picas")
    assert feedback(table)[1].startswith("Good Spanish, but not allowed. First you need a new card")
    send(table, "pile", "mazo")
    assert now(table) == before


def test_in_pairs_nobody_has_both_the_hand_and_the_buttons():
    table = seated("loba", ("way", "pairs"))
    to_my_turn(table)

    def hand():
        return blocks(table.view(), "Pile")[-1]

    assert (len(hand()["faces"]), "tap" in hand()) == (9, False)
    send(table, "pile", "mazo")
    assert not now(table).drew
    send(table, "swap")
    send(table, "pile", "mazo")
    send(table, "hint")
    assert (len(hand()["faces"]), hand()["tap"]) == (53, "select")
    assert not any(face.get("mark") or face.get("tag") for face in hand()["faces"])
    assert feedback(table)[1].startswith("Hint. Listen for a verb and a card.")
    send(table, "discard", picked=[DECK.index(next(card for card in DECK if card not in now(table).hand))])
    assert feedback(table)[0] == "wrong"
    send(table, "discard", picked=[DECK.index(next(card for card in DECK if card in now(table).hand))])
    assert table.live_game.moves[-1].verb == "discard"


def test_a_word_being_tested_does_not_give_its_meaning_away():
    practice = Practice("montones")
    assert "meaning" not in str(practice.view())
    solve(practice)
    assert blocks(practice.view(), "Text")[1]["text"][-1]["meaning"] == "discard pile"


def test_an_empty_box_uses_up_no_try():
    practice = Practice("escribir")
    answer(practice, " ")
    answer(practice, "Seis de picas.")
    assert practice.asking.unaided


def test_the_beginner_asks_why_not_only_after_a_mistake():
    practice = Practice("ensayo", Random(1))
    asked = []
    for _ in range(4):
        asked.append(practice.asking.question.skill)
        solve(practice)
        send(practice, "next")
    assert asked == ["spotting", "explaining", "spotting", "spotting"]


@pytest.mark.parametrize(
    "recipe", [{"kind": "order", "say": ["discard", "take", "pierna"]}, {"kind": "build-reason"}]
)
def test_tiles_hold_the_answer_out_of_order(recipe):
    for question in dealt(recipe, 40):
        assert sorted(question.tiles()) == sorted(question.solution().lower().rstrip(".").split())
        assert not question.mark(" ".join(question.tiles())).right


def test_a_flashcard_that_was_not_known_comes_back():
    cards, seen = Words("comodines", Random(1)), []
    send(cards, "flashcards")
    for do in ["not-yet"] + ["knew"] * 8:
        seen.append(words(blocks(cards.view(), "Text")[-1]["text"]))
        send(cards, "flip")
        send(cards, do)
    assert seen[0] == seen[-1]
    assert {"el comodín", "joker"} <= set(seen)
    assert "both ways" in feedback(cards)[1]

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from cards_lesson.language.messages import catalogue
from cards_lesson.table.script import Cue
from cards_lesson.teacher.projector import pages, playing
from cards_lesson.ui.activity import Fixed

NOTEBOOKS = Path(__file__).parents[2] / "notebooks" / "teacher"
GAMES = ["loba", "hola"]


def steps_of(game):
    stage = playing.stage_of(game)
    return {step.name: played for step, played in zip(stage.script.steps, playing.play(stage), strict=True)}


def rewritten(game, **changes):
    stage = playing.stage_of(game)
    return playing.play(type(stage)(replace(stage.script, **changes)))


def words(scene, lang="en"):
    return " ".join(message.text(lang) for message in (scene.title, *scene.lines))


def marked(scene, mark):
    return [
        str(face.card) for row in scene.felt.rows for pile in row for face in pile.faces if face.mark == mark
    ]


# The notes are prose about these answers, so a change of cards or rules must not go unnoticed.
@pytest.mark.parametrize(
    ("game", "step", "answer", "because", "cards"),
    [
        ("loba", "keep_discard", "No se puede", "play that card at once", "Q♥"),
        ("loba", "lay_pierna", "Sí se puede", "three different suits", "5♥ 5♣ 5♦"),
        ("loba", "fourth_suit", "No se puede", "fourth suit", "5♠"),
        ("loba", "discard_joker", "No se puede", "never discard", "Joker"),
        ("loba", "add_early", "No se puede", "First you must lay down", "5♥"),
        ("loba", "round_the_ace", "No se puede", "never both", "K♠ A♠ 2♠"),
        ("loba", "ace_high", "Sí se puede", "in a row", "Q♠ K♠ A♠"),
        ("loba", "add", "Sí se puede", "add to anyone's", "5♥"),
        ("loba", "joker_pierna", "No se puede", "never goes in una pierna", "Joker"),
        ("loba", "take", "Sí se puede", "play that card at once", "10♣"),
        ("loba", "joker_escalera", "Sí se puede", "stands for the 5♥", "4♥ Joker 6♥"),
        ("loba", "count", "Beto tiene treinta y seis", "2 + 7 + 7 + 10 + 10", ""),
        ("hola", "any_card", "Sí se puede", "any card", "K♥"),
        ("hola", "match", "Va ganando Caro", "last", "6♥"),
        ("hola", "wild", "Va ganando Dani", "wild", "7♠"),
        ("hola", "bad_fight", "No se puede", "that rank, a 2 or a 7", "K♦"),
        ("hola", "fight", "Sí se puede", "everyone plays again", "A♣"),
        ("hola", "early_stop", "No se puede", "Only the leader", ""),
        ("hola", "last", "Va ganando Beto", "last match", "2♥"),
        ("hola", "points", "Hay cuarenta", "ace", ""),
        ("hola", "leader", "Va ganando Beto", "Nobody matched", "4♠"),
    ],
)
def test_a_question_keeps_its_answer_for_the_next_scene(game, step, answer, because, cards):
    question, reveal = steps_of(game)[step].scenes
    assert answer in words(reveal)
    assert because in words(reveal)
    assert marked(reveal, reveal.tone) == cards.split()
    assert answer not in words(question)
    assert marked(question, "right") == marked(question, "wrong") == []


def test_holas_round_is_played_out_and_shares_its_ninety_points():
    totals = steps_of("hola")["target"].scenes[0].felt.rows[0]
    assert sum(int(pile.big.text()) for pile in totals) == 90


def test_other_cards_get_the_answer_that_the_rules_give():
    (step,) = rewritten("loba", discard="7♣", steps=[Cue("keep_discard", asks="take")])
    assert step.scenes[1].tone == "right"


def test_a_script_cannot_make_an_illegal_move():
    with pytest.raises(ValueError, match="never discard"):
        rewritten("loba", steps=[Cue("draw", moves=["draw", "discard Joker"])])


def test_a_script_cannot_deal_a_card_that_the_deck_lacks():
    with pytest.raises(ValueError, match="more 6♣"):
        rewritten("hola", draws="6♣")


def test_an_unknown_game_is_refused_by_name():
    with pytest.raises(ValueError, match="loba or hola"):
        playing.stage_of("poker")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_note_is_on_paper_and_none_is_projected(game, lang):
    steps = list(steps_of(game).values())
    projected, paper = (json.dumps(Fixed(page(steps)).view(lang)) for page in (pages.projected, pages.notes))
    for step in steps:
        note = json.dumps(step.note.spans(lang))
        assert note in paper
        assert note not in projected


def test_no_words_are_written_for_a_step_that_is_not_there():
    names = {f"{game}_{name}" for game in GAMES for name in steps_of(game)} | {"loba_values", "hola_values"}
    keys = [key for key in catalogue("walkthrough") if key.startswith(("loba_", "hola_"))]
    assert {re.sub(r"_(note|title|part)$", "", key) for key in keys} == names


def test_the_substitutes_plan_fills_fifty_minutes_in_both_languages():
    cells = json.loads((NOTEBOOKS / "substitute.ipynb").read_text(encoding="utf-8"))["cells"]
    halves = ["".join(cell["source"]).partition('<div class="es') for cell in cells]
    for half in (0, 2):
        plan = "".join(cell[half] for cell in halves)
        assert sum(map(int, re.findall(r"- \*\*(\d+) min", plan))) == 50

import json
from pathlib import Path

import pytest

from cards_lesson import language
from cards_lesson.course import editions, spoken, syllabus
from cards_lesson.hosts.pyodide import Code, RunningNotebook
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.voice import clips, recorded_prompts, recording, utterances
from cards_lesson.questions.question import from_data
from cards_lesson.server import shipped
from tests.activities.student import blocks, dealt, quiz_recipes, send
from tests.tab import Tab

FOLDER = Path(language.__file__).parent / "clips"
PACKS = {pack: {clip.name for clip in its_clips} for pack, its_clips in spoken.packs(shipped.files()).items()}


def kept_for(lesson):
    return {name for pack in syllabus.lessons()[lesson].voice for name in PACKS[pack]}


def test_a_list_of_cards_is_joined_at_its_pauses_and_any_other_sentence_is_whole():
    said = "Tengo el cinco, el seis y el ocho de picas. Robo y bajo, Ana. ¿Es una escalera?"
    assert [clip.name.removeprefix("narrator/") for clip in clips(said)] == [
        "tengo-el-cinco",
        "el-seis",
        "y-el-ocho-de-picas",
        "robo-y-bajo-ana",
        "es-una-escalera-q",
    ]


def test_each_spoken_text_has_its_clip_and_all_of_them_leave_room_for_more():
    files = {path.relative_to(FOLDER).with_suffix("").as_posix(): path for path in FOLDER.rglob("*.mp3")}
    assert set(files) == set().union(*PACKS.values())
    assert all(len(recording(name)) > 1000 for name in files)
    assert sum(path.stat().st_size for path in files.values()) < 15_000_000


@pytest.mark.parametrize("name", ["narrator/nada", "../names", "narrator/../../names", "", "NARRATOR/x"])
def test_any_other_name_gives_nothing(name):
    assert recording(name) == b""


@pytest.mark.parametrize("lesson", syllabus.lessons().values(), ids=lambda lesson: lesson.name)
def test_a_lessons_packs_hold_all_that_its_words_and_questions_say(lesson, how_many):
    questions = []
    for kind, _, name in (activity.partition("/") for activity in lesson.activities):
        practice = syllabus.content("practice")[name] if kind == "practice" else {"fixed": [], "then": []}
        recipes = [*practice["then"], *(editions.latest().quizzes[name] if kind == "quiz" else [])]
        questions += map(from_data, practice["fixed"])
        heard = [recipe for recipe in recipes for one in dealt(recipe, 1) if one.heard() or one.lines()]
        questions += [question for recipe in heard for question in dealt(recipe, how_many(150, quick=20))]
    said = [clip for word in vocabulary.by_lesson().get(lesson.name, []) for clip in clips(word.spanish)]
    said += [clip for question in questions for clip in clips(question.heard())]
    said += [
        clip
        for each in questions
        for line in each.lines()
        for clip in clips(line.text.text("es"), line.speaker)
    ]
    assert {clip.name for clip in said} - kept_for(lesson.name) == set()


def test_a_question_is_read_from_its_recordings_and_the_rest_by_the_device():
    question = as_is(["Descartas el as de picas.", "¿Termina la ronda?"])
    assert utterances(question, "es") == [
        ("Descartas el as de picas.", "es", ""),
        ("¿Termina la ronda?", "es", "narrator/termina-la-ronda-q"),
    ]
    english = utterances(Message("melds.judge", want="pierna"), "en")
    assert [(each.lang, each.clip) for each in english] == [("en", ""), ("es", "")]


def test_most_questions_of_the_quizzes_are_recorded_whole():
    said = [utterances(each.instructions(), "es") for recipe in quiz_recipes() for each in dealt(recipe, 5)]
    whole = sum(all(each.clip for each in question) for question in said) / len(said)
    print(f"{whole:.0%} of {len(said)} questions, from {len(recorded_prompts())} clips")
    assert whole > 0.75


def test_a_bubble_is_a_cells_plain_spanish_without_its_heading():
    prose = [
        "Run All",
        "# Piernas\n\nPuedo jugar.\n\n> I can play.",
        "## El as\n\nEl **as** va aquí.\n\n¿Ves?\n\n> **The ace**\n>\n> The ace goes here.\n>\n> See?",
        "## La prueba\n\n> **The quiz**",
        "[Inicio](00-inicio.ipynb)",
    ]
    notebook = {"cells": [{"cell_type": "markdown", "source": source} for source in prose]}
    assert spoken.bubbles(json.dumps(notebook).encode()) == ["El as va aquí. ¿Ves?"]


@pytest.mark.parametrize("lesson", syllabus.lessons().values(), ids=lambda lesson: lesson.name)
def test_a_lessons_first_pack_holds_all_that_lobo_says_in_it(lesson):
    lines = spoken.bubbles((shipped.source() / f"{lesson.notebook}.ipynb").read_bytes())
    said = {clip.name for line in lines for clip in clips(line, "lobo")}
    assert said == PACKS.get(f"lesson-{lesson.name}", set())
    assert not said or lesson.voice[0] == f"lesson-{lesson.name}"


@pytest.mark.parametrize(("game", "lesson"), [("loba", "jugar-a-la-loba"), ("hola", "jugar-a-hola")])
def test_every_move_at_a_table_is_said(game, lesson):
    table, said = Tab().play(game), []
    send(table, "play", typed={"code": "2KMPT"})
    live_game = table.live_game
    while not live_game.between_rounds:
        live_game.play(live_game.game.hint(live_game.match.view(live_game.match.to_move)).move)
        said += blocks(table.view(), "Speech")
    assert len({speech["key"] for speech in said if "key" in speech}) == len(live_game.moves) > 10
    assert {name for speech in said for name in speech["clips"]} - kept_for(lesson) == set()


@pytest.mark.parametrize("game", ["loba", "hola"])
def test_the_walkthrough_says_its_moves(game):
    said = blocks(
        RunningNotebook()
        .run(Code(statements="from cards_lesson import teacher", shown=f"teacher.walkthrough('{game}')"))[0]
        .view(),
        "Speech",
    )
    assert len(said) > 5
    assert [name for speech in said for name in speech["clips"] if not recording(name)] == []

"""What a notebook shows with no kernel."""

import json
import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from PIL import Image

from cards_lesson import bots, hola, loba, parse_cards
from cards_lesson.cards.painting import paint
from cards_lesson.cards.still import Still
from cards_lesson.hosts.pyodide import Code, RunningNotebook
from cards_lesson.records.events import NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.local import LocalStore
from cards_lesson.records.visit import Visit

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
IMPORTS = "from cards_lesson import *\nfrom cards_lesson import teacher"
CALLS = [
    *(
        f"{call}()"
        for call in "course_map teach guide reflection review hand_in copy_work assignment".split()
    ),
    *(f'{call}("piernas")' for call in ("lesson", "practice", "quiz", "words")),
    *(f'{call}("{game}")' for call in ("play", "sandbox", "scorekeeper") for game in ("loba", "hola")),
    'story("el-sabado")',
    'practice(hands=["K♠ 4♦ K♥ K♣", "4♥ 5♥ 6♥ + 8♥"])',
    "teacher.team_game()",
    "teacher.gradebook()",
]


def made(call, store=None):
    (activity,) = RunningNotebook(store).run(Code(statements=IMPORTS, shown=call))
    return activity


def told(still):
    return still.markdown(), still.alt()


@pytest.mark.parametrize("call", CALLS)
def test_a_still_is_the_same_for_a_student_who_has_a_name_and_work(call, tmp_path):
    store = LocalStore(tmp_path)
    Journal(Visit(store)).write(NameGiven("Maya Quispe", ""))
    activity = made(call, store)
    assert "Maya Quispe" in json.dumps(made('lesson("piernas")', store).view())
    for action in ("start", "hint", "hint", "hint"):
        activity.handle({"rev": activity.revision, "do": action})
    assert told(activity.still()) == told(made(call, store).still()) == told(made(call).still())
    assert activity.still().has_picture
    assert activity.still().as_text()


def test_examples_have_their_verdicts_in_both_languages():
    still = made('show_melds("5♦ 5♥ 5♣", "4♥ 5♠ 6♥")').still()
    assert [line[:10] for line in still.lines] == ["✓ 5♦ 5♥ 5♣", "✗ 4♥ 5♠ 6♥"]
    assert "un solo palo" in still.lines[1]
    assert "all one suit" in still.quoted[1]
    assert still.alt() == "5♦ 5♥ 5♣ · 4♥ 5♠ ✗ 6♥"
    assert made('show("A♠ 7♦", label="penalty")').still().as_text() == "A♠ (10) · 7♦ (7)"


def test_a_question_shows_no_answer_and_nothing_that_must_be_heard():
    typed = '{"question": "¿Qué día es?", "answer": "el domingo", "explanation": "Es domingo."}'
    assert "domingo" not in str(told(made(f"quiz(questions=[{typed}])").still()))
    assert made('practice(hands=["K♠ 4♦ K♥ K♣"])').still().alt() == "K♠ 4♦ K♥ K♣"
    assert not re.search("[♠♥♦♣]|Tengo", str(told(made('practice("piernas-hablar")').still())))


@pytest.mark.parametrize(
    "text",
    ["<b>a</b> & [b](c) *d* `e`", "# 1", "- 2", "3. tres", "$5 o $6", "a | b \\", "![x](y.png)", "&amp;"],
)
def test_a_teachers_text_stays_text(text):
    still = Still([text], quoted=[text], table=[["Español"], [text]])
    page = BeautifulSoup(markdown2html_mistune(still.markdown()), "html.parser")
    assert [each.get_text() for each in page.select("p, td")] == [text] * 3
    assert not page.select("b, a, em, code, img, li, h1")


def test_a_picture_has_the_cards_in_their_colours_on_the_felt():
    def colours(cards):
        image = Image.open(BytesIO(paint(parse_cards(cards).still()).content)).convert("RGB")
        return image.getpixel((2, 2)), image.getpixel((image.width // 2, image.height // 2))

    (felt, heart), (_, spade) = colours("A♥"), colours("A♠")
    assert felt[1] > felt[0] + 50
    assert heart[0] > 170 > 80 > heart[1]
    assert max(spade) < 70


def test_many_cards_and_odd_letters_still_fit_a_page():
    assert paint(parse_cards("A♥ " * 108).still()).width < 760
    story = made('story("Ana: ¡Hola! 😀 $1 $2 " + "larga " * 60)').still()
    assert paint(story).width < 760


def test_a_verdict_draws_all_its_cards_and_marks_those_at_fault():
    assert loba.check_meld("4♥ 5♠ 6♥").still().alt() == "4♥ 5♠ ✗ 6♥"
    assert loba.check_lay_off("5♦ 5♥ 5♣", "5♠").still().alt() == "5♦ 5♥ 5♣ 5♠ ✗"
    assert loba.check_meld("4♥ 5♥ 6♥").still().alt() == "4♥ 5♥ 6♥"
    picture = BeautifulSoup(loba.check_meld("4♥ 5♥ 6♥")._repr_html_(), "html.parser").img
    assert b64decode(picture["src"].partition(",")[2]).startswith(b"\x89PNG")


@pytest.mark.parametrize(("rules", "visible"), [(loba, 10), (hola, 4)])
def test_a_game_draws_one_seats_cards_and_has_a_short_text(rules, visible):
    game = rules.Game(seed=7)
    mine, theirs = game.view(game.to_move), game.view(1 - game.to_move)
    assert game.still() == mine.still() != theirs.still()
    assert len(re.findall("[♠♥♦♣]|Joker", theirs.still().alt())) == visible
    hint = bots.hint(mine)
    assert hint.still().lines == [hint.explain()]
    assert hint.move.still().alt() == str(hint.move.cards)
    assert all(len(repr(each)) < 80 and "0x" not in repr(each) for each in (game, mine, hint, hint.move))

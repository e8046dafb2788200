"""Whatever the page sends, an activity neither fails nor shows something that cannot be drawn."""

import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from cards_lesson.activities import course
from cards_lesson.activities.assignments.code import to_code
from cards_lesson.activities.assignments.page import AssignmentPage
from cards_lesson.activities.guide import Guide
from cards_lesson.activities.homework.handing_in import HandingIn
from cards_lesson.activities.homework.home import Home
from cards_lesson.activities.homework.review import Review
from cards_lesson.activities.practice import Practice
from cards_lesson.activities.quiz import Quiz
from cards_lesson.activities.reflection import Reflection
from cards_lesson.activities.sandbox import Sandbox
from cards_lesson.activities.table.scorekeeper import Scorekeeper
from cards_lesson.activities.table.table import Table
from cards_lesson.activities.words import Words
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from tests.activities.student import blocks
from tests.activities.test_assignments import SET

TYPED = [
    *(
        "",
        " ",
        "10",
        "20",
        "90",
        "-1",
        "²",
        "9" * 5000,
        "Ana",
        "Leo",
        "♠",
        "{x}**[",
        "\ud800",
        "4h 5h 6h",
        "2KMPT",
    ),
    *(
        "Robo del mazo",
        "Tomo del pozo",
        "Bajo una escalera",
        "Bajo una pierna",
        "Me planto",
        "Juego el as de picas",
    ),
    *("Agrego el comodín", "Descarto el dos de picas", to_code(replace(SET, game="loba", supported=True))),
]
JUNK = [None, 7, "next", [], {"do": None}, {"piece": 5}, {"piece": "@@", "name": "x", "size": 1}]
WRONG_FIELDS = [
    {"rev": -1},
    {"picked": [99, -1]},
    {"picked": "0"},
    {"value": "99"},
    {"value": 3},
    {"typed": {"a": 1}},
]


def event_for(activity, rng, seen):
    view = activity.view(rng.choice(("en", "es")))
    offered = [(button["do"], button.get("value", ""), "") for button in blocks(view, "Button")]
    offered += [("tick", "", "")] * 20 * len(blocks(view, "Timer"))
    picked = []
    for pile in blocks(view, "Pile"):
        places = range(len(pile["faces"]))
        offered += [("pile", pile["id"], "")] * (pile.get("tap") == "pile")
        offered += [("card", str(place), pile["id"]) for place in places if pile.get("tap") == "card"]
        offered += [("answer", face["value"], "") for face in pile["faces"] if face.get("value")]
        if pile.get("tap") == "select":
            picked = rng.sample(places, min(len(places), rng.choice((0, 1, 1, 1, 3, 4))))
    seen += [choice for choice in offered if choice not in seen]
    do, value, pile = rng.choice(offered if offered and rng.random() < 0.9 else [*seen, ("?", "", "")])
    if do in ("leave", "another") and rng.random() < 0.9:
        do = "hint"
    typed = {entry["id"]: rng.choice(TYPED) for entry in blocks(view, "Entry")}
    event = {
        "rev": activity.revision,
        "do": do,
        "value": value,
        "pile": pile,
        "picked": picked,
        "typed": typed,
    }
    return (
        rng.choice(JUNK)
        if rng.random() < 0.02
        else event | (rng.choice(WRONG_FIELDS) if rng.random() < 0.05 else {})
    )


def shake(make, events, store):
    rng, seen = Random(1), []
    activity = make(journal=Journal(store))
    for count in range(events):
        activity.handle(event_for(activity, rng, seen))
        if count % 97 == 96:
            activity = make(journal=Journal(store))
    assert json.loads(json.dumps(activity.views()))["es"]["root"]
    assert len(seen) > 1


@pytest.mark.parametrize("name", course.content("practice"))
def test_a_practice_and_the_review_of_its_mistakes(name):
    store = Store()
    shake(partial(Practice, name, Random(2)), 120, store)
    shake(partial(Review, Random(2)), 30, store)


@pytest.mark.parametrize(
    "make",
    [
        *(
            partial(Table, game, Random(3), way)
            for game in ("loba", "hola")
            for way in ("tap", "say", "pairs")
        ),
        *(partial(Scorekeeper, game) for game in ("loba", "hola")),
        *(lambda journal, game=game: Sandbox(game) for game in ("loba", "hola")),
        lambda journal: Words("piernas"),
        lambda journal: Guide(),
        partial(AssignmentPage, Random(3)),
        Reflection,
        HandingIn,
        Home,
    ],
)
def test_every_other_activity(make):
    store = Store()
    shake(partial(Quiz, "un-turno", Random(2)), 30, store)
    shake(make, 400, store)

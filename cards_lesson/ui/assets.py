"""The kit's JavaScript, CSS and card pictures.

The first two are bundled ahead, so installing needs no Node.
"""

import json
from functools import cache

from cards_lesson.cards import picture
from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK
from cards_lesson.language import data_files, glossary


@cache
def stylesheet() -> str:
    return _built("main.css")


@cache
def script() -> str:
    """One ES module: anywidget loads it from text, so it can import no neighbour."""
    meanings = {form: meaning.english for form, meaning in glossary.meanings().items()}
    given = {"GLOSSARY": meanings, "SPRITE": sprite()}
    lines = [f"const {name} = {json.dumps(value, ensure_ascii=False)};" for name, value in given.items()]
    return "\n".join([*lines, _built("main.js")])


def sprite() -> str:
    """The cards, the characters' faces and the icons."""
    cast = (data_files.kit() / "ui/cast.svg").read_text(encoding="utf-8")
    return picture.sprite(DECK.plus(JOKER)).removesuffix("</svg>") + cast.partition(">")[2]


def _built(name: str) -> str:
    return (data_files.kit() / "ui/built" / name).read_text(encoding="utf-8")

"""Learn La Loba and Hola, and the Spanish that goes with them."""

from cards_lesson import bots
from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import hola, loba
from cards_lesson.widgets.cells import (
    chart,
    course_map,
    lesson,
    play,
    practice,
    quiz,
    sandbox,
    scorekeeper,
    show,
    show_melds,
    show_table,
    show_tricks,
)

__all__ = [
    "bots",
    "chart",
    "course_map",
    "hola",
    "lesson",
    "loba",
    "parse_cards",
    "play",
    "practice",
    "quiz",
    "sandbox",
    "scorekeeper",
    "show",
    "show_melds",
    "show_table",
    "show_tricks",
]

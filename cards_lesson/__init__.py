"""Learn La Loba and Hola, and the Spanish that goes with them."""

from cards_lesson import bots
from cards_lesson.course.cells import (
    assignment,
    chart,
    copy_work,
    course_map,
    guide,
    hand_in,
    lesson,
    play,
    practice,
    quiz,
    reflection,
    review,
    sandbox,
    scorekeeper,
    show,
    show_melds,
    show_table,
    show_tricks,
    words,
)
from cards_lesson.language.answers import check_answer
from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import hola, loba

__all__ = [
    "assignment",
    "bots",
    "chart",
    "check_answer",
    "copy_work",
    "course_map",
    "guide",
    "hand_in",
    "hola",
    "lesson",
    "loba",
    "parse_cards",
    "play",
    "practice",
    "quiz",
    "reflection",
    "review",
    "sandbox",
    "scorekeeper",
    "show",
    "show_melds",
    "show_table",
    "show_tricks",
    "words",
]

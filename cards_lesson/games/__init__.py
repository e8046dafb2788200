"""The games. Each is a folder here and a line in GAMES, and nothing else names one."""

from typing import Any

from cards_lesson.games.hola.game import Hola
from cards_lesson.games.loba.game import LaLoba
from cards_lesson.language.messages import named
from cards_lesson.table.card_game import CardGame

GAMES: dict[str, CardGame[Any]] = {
    "loba": LaLoba(),
    "hola": Hola(),
}


def game_named(name: str) -> CardGame[Any]:
    return named(name, GAMES)

"""The code that gives two devices one game, such as LKM PTRS. docs/formats.md describes it."""

import re
from dataclasses import replace
from itertools import compress, product
from random import Random
from typing import Any

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import fold
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.settings import LETTERS, Settings

_LENGTH = 6
# A code's number leaves its game's remainder. The divisor is a prime, so one wrong letter, or two that
# change places, never does.
_DIVISOR = 701
# No code holds any of the first, so each can only be a slip for its look-alike.
_LOOK_ALIKES = str.maketrans("2568U0OQ", "ZSGBVDDD")


def new_code(game: CardGame[Any], settings: Settings, rng: Random) -> str:
    every = _options(game)
    deal = rng.randrange(len(LETTERS) ** _LENGTH // _DIVISOR // len(every))
    carried = deal * len(every) + every.index((settings.length, tuple(sorted(settings.house_rules))))
    number = carried * _DIVISOR + ord(_initial(game))
    places = reversed(range(_LENGTH))
    return _initial(game) + "".join(LETTERS[number // len(LETTERS) ** n % len(LETTERS)] for n in places)


def read_code(typed: str, game: CardGame[Any], settings: Settings) -> tuple[str, Settings]:
    """The code as it was made, and these settings with the options that it carries."""
    code = re.sub(r"[\s.,·–—-]", "", fold(typed[:100])).upper().translate(_LOOK_ALIKES)
    code = re.sub(r"^[1I|]", "L", code)
    if not re.fullmatch(rf"[A-Z][{LETTERS}]{{{_LENGTH}}}", code):
        raise Refusal(Message("apart.bad_code"))
    number = sum(LETTERS.index(letter) * len(LETTERS) ** n for n, letter in enumerate(reversed(code[1:])))
    carried, remainder = divmod(number, _DIVISOR)
    if remainder != ord(code[0]):
        raise Refusal(Message("apart.bad_code"))
    if code[0] != _initial(game):
        raise Refusal(Message("apart.other_game", game=game.title))
    every = _options(game)
    length, house_rules = every[carried % len(every)]
    return code, replace(settings, length=length, house_rules=house_rules)


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"


def _initial(game: CardGame[Any]) -> str:
    return game.name[0].upper()


def _options(game: CardGame[Any]) -> list[tuple[int, tuple[str, ...]]]:
    """Every length with every set of house rules."""
    rules = sorted(game.house_rules())
    sets = [tuple(compress(rules, chosen)) for chosen in product((False, True), repeat=len(rules))]
    return list(product(game.lengths(2), sets))

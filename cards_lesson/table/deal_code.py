"""A deal's short code, such as 2KMPT: the number of players, then four letters. The code is the seed."""

import re
from random import Random

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import fold

# With no vowels it spells no word, and nothing in it looks like a 0 or a 1.
LETTERS = "BCDFGHJKMNPRSTVWXZ"


def new_code(players: int, rng: Random) -> str:
    return f"{players}{''.join(rng.choices(LETTERS, k=4))}"


def read_code(typed: str, players: tuple[int, ...]) -> str:
    code = re.sub(r"[\s.,·–—-]", "", fold(typed[:100])).upper()
    if not re.fullmatch(rf"[{''.join(map(str, players))}][{LETTERS}]{{4}}", code):
        raise Refusal(Message("table.bad_code", code=typed[:20], players=players))
    return code

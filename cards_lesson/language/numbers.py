"""Numbers in Spanish words."""

import re
from functools import cache

from cards_lesson.language.names import fold

_BELOW_THIRTY = """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco
veintiséis veintisiete veintiocho veintinueve""".split()
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa".split()
_HUNDREDS = """ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos
novecientos""".split()


def in_spanish(number: int) -> str:
    """The counting form, from 0 to 999: "veintiuno"."""
    if not 0 <= number <= 999:
        raise ValueError(f"Only 0 to 999 can be spelled out, not {number}.")
    if number < 30:
        return _BELOW_THIRTY[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 3] + (f" y {in_spanish(units)}" if units else "")
    if number == 100:
        return "cien"
    hundreds, rest = divmod(number, 100)
    return _HUNDREDS[hundreds - 1] + (f" {in_spanish(rest)}" if rest else "")


def points_in_spanish(number: int) -> str:
    """Uno loses its last letter before a masculine noun: "un punto", "veintiún puntos"."""
    words = in_spanish(number).replace("veintiuno", "veintiún").replace("uno", "un")
    return f"{words} {'punto' if number == 1 else 'puntos'}"


def read_number(typed: str) -> int:
    """Read "24", " 24 puntos.", "veinticuatro" or "10 + 4 + 10 = 24". Anything else is a ValueError."""
    text = _folded(typed.rpartition("=")[2]).lstrip(" ¡¿").rstrip(" .,!?")
    text = re.sub(r" ?(puntos?|points?|pts?)$", "", text)
    if re.fullmatch(r"[0-9]{1,6}", text):
        return int(text)
    if text in _by_words():
        return _by_words()[text]
    raise ValueError(typed)


def _folded(text: str) -> str:
    return " ".join(fold(text).split())


@cache
def _by_words() -> dict[str, int]:
    forms = ((n, (in_spanish(n), points_in_spanish(n).rpartition(" ")[0])) for n in range(1000))
    return {_folded(words): number for number, both in forms for words in both}

"""Typed Spanish as words, each with the punctuation before it."""

import re
import unicodedata
from typing import NamedTuple

_WORD = re.compile(r"\d{1,2}[:.]\d\d(?!\d)|\d+|[^\W\d_]+(?:['’][a-z]+)?|[♠♥♣♦]")
_UNACCENTED = str.maketrans("áéíóúüàèìòù", "aeiouuaeiou")
_SAME_SUITS = str.maketrans("♤♡❤♧♢", "♠♥♥♣♦")
_TYPED_APART = re.compile(r"[´`]([aeiouAEIOU])")
_ENDS_A_SENTENCE = re.compile(r"[.!?¡¿;…\n]")
_PAUSES = re.compile(r"[,:()—–-]")


class Piece(NamedTuple):
    """One word as it was `written`. It is `joined` if it is the "el" of al or del, which are two words."""

    written: str
    before: str
    key: str
    joined: bool = False

    @property
    def after_pause(self) -> bool:
        return bool(_PAUSES.search(self.before))

    @property
    def starts_sentence(self) -> bool:
        return bool(_ENDS_A_SENTENCE.search(self.before))


def lookup_key(word: str) -> str:
    """As it is looked up: in lower case and with no accent, though ñ stays."""
    return word.lower().translate(_UNACCENTED)


def pieces(text: str) -> tuple[list[Piece], str]:
    """The words, and whatever follows the last."""
    text = unicodedata.normalize("NFKC", _TYPED_APART.sub("\\1\u0301", text)).translate(_SAME_SUITS)
    text = "".join(char for char in text if unicodedata.category(char) != "Cf" and char != "\ufe0f")
    found, place = [], 0
    for word in _WORD.finditer(text):
        written, before, place = word[0], text[place : word.start()], word.end()
        if written.lower() in ("al", "del"):
            found += [
                Piece(written[:-1], before, lookup_key(written[:-1])),
                Piece("el", " ", "el", joined=True),
            ]
        else:
            found.append(Piece(written, before, lookup_key(written)))
    return found, text[place:]

"""People's names, as they type them and as a course system lists them."""

import re
import unicodedata
from difflib import SequenceMatcher

Words = tuple[str, ...]

_LONGEST = 100
_PARTICLES = frozenset("de del la las los y da di van von jr ii iii".split())


def tidy(name: str) -> str:
    """One line, with nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", name[: 4 * _LONGEST]).split())
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))[:_LONGEST]


def spelled(name: str) -> Words:
    """Its words in any order, without capitals, punctuation or a note in brackets."""
    name = tidy(name).casefold()
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|['’]", "", name))
    return tuple(sorted(words)) or (name,)


def plain(name: str) -> Words:
    """The same without accents, which course systems often drop."""
    return spelled(unaccented(name))


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def stems(words: Words) -> set[str]:
    """Two names with no stem in common are not worth comparing."""
    return {word[:2] for word in words if word not in _PARTICLES}


def likeness(typed: Words, listed: Words) -> float:
    """About how many words the two share. A shortened or misspelt word counts for less."""
    return sum(max(_alike(word, other) for other in listed) for word in typed if word not in _PARTICLES)


def _alike(word: str, other: str) -> float:
    if word == other:
        return 1
    if word.startswith(other) or other.startswith(word):
        return 0.8 if min(len(word), len(other)) > 2 else 0.3
    return 0.8 if word[:1] == other[:1] and SequenceMatcher(None, word, other).ratio() >= 0.75 else 0

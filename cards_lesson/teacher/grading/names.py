"""People's names, as they type them and as a course system lists them."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

Words = tuple[str, ...]

_LONGEST = 100
# Every name is compared again after each of the teacher's answers.
_REMEMBERED = 2**16
_PARTICLES = frozenset("de del la las los y da di van von jr ii iii".split())


def clean_name(name: str) -> str:
    """One line, with nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", name[: 4 * _LONGEST]).split())
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))[:_LONGEST]


@lru_cache(_REMEMBERED)
def spelled(name: str) -> Words:
    """Its words in any order, without capitals, punctuation or a note in brackets."""
    name = clean_name(name).casefold()
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|['’]", "", name))
    return tuple(sorted(words)) or (name,)


@lru_cache(_REMEMBERED)
def unaccented_words(name: str) -> Words:
    """The same without accents, which course systems often drop."""
    return spelled(unaccented(name))


def without_initials(words: Words) -> Words:
    """Unless that leaves one word: "Ana M." is not "Ana"."""
    full = tuple(word for word in words if len(word) > 1)
    return full if len(full) > 1 else words


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def stems(words: Words) -> set[str]:
    """Two names with no stem in common are not worth comparing."""
    return {word[:2] for word in words if word not in _PARTICLES}


def likeness(typed: Words, listed: Words) -> float:
    """About how many words the two share. A shortened or misspelt word counts for less."""
    return sum(max(_alike(word, other) for other in listed) for word in typed if word not in _PARTICLES)


def nearly_same(typed: Words, listed: Words) -> bool:
    """Two words agree, one of them exactly, and nothing that was typed disagrees."""
    scores = [max(_alike(word, other) for other in listed) for word in typed if word not in _PARTICLES]
    return len(scores) > 1 and len(listed) > 1 and min(scores) >= 0.8 and max(scores) == 1


def _alike(word: str, other: str) -> float:
    if word == other:
        return 1
    if word.startswith(other) or other.startswith(word):
        return 0.8 if min(len(word), len(other)) > 2 else 0.3
    return 0.8 if word[:1] == other[:1] and SequenceMatcher(None, word, other).ratio() >= 0.75 else 0

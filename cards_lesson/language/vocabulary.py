"""The words of the course, and what any of its Spanish means."""

import re
from functools import cache
from typing import Any, NamedTuple

from cards_lesson.cards.deck import DECK
from cards_lesson.language import data_files, glossary
from cards_lesson.language.names import RANK_NAMES, SUIT_NAMES, card_name, fold


class Word(NamedTuple):
    spanish: str
    meaning: str
    picture: str = ""


@cache
def _source() -> dict[str, Any]:
    return data_files.toml("language/vocabulary.toml")


def by_lesson() -> dict[str, list[Word]]:
    return _lists("lessons")


def by_name() -> dict[str, list[Word]]:
    """Each lesson's words, and then the sets that belong to no one lesson, such as the suits."""
    return by_lesson() | _lists("sets")


def _lists(table: str) -> dict[str, list[Word]]:
    return {name: [Word(*entry[:3]) for entry in entries] for name, entries in _source()[table].items()}


def new_forms(lesson: str) -> list[str]:
    """Each form of the words that a lesson brings in, as a tap finds it in a sentence."""
    entries = _source()["lessons"].get(lesson, [])
    forms = (form.lower().strip(" ¿?¡!.,…") for entry in entries for form in (entry[0], *entry[3:]))
    return sorted({re.sub(r"^(el|la|los|las) ", "", form) for form in forms})


def synonyms() -> dict[str, list[str]]:
    return dict(_source()["synonyms"])


def meaning(spanish: str) -> str:
    """The English for a word or a card's name, whatever its article. Empty if it is not known."""
    one_word = glossary.meanings().get(spanish.lower().strip(" ¿?¡!.,"))
    return _by_headword().get(_headword(spanish)) or (one_word.english if one_word else "")


def _headword(text: str) -> str:
    return re.sub(r"^(el|la|los|las|un|una) ", "", fold(text).strip(" ¿?¡!.,"))


@cache
def _by_headword() -> dict[str, str]:
    pairs = [
        *((card_name(card, "es"), card_name(card, "en")) for card in DECK),
        *zip(RANK_NAMES["es"], RANK_NAMES["en"], strict=True),
        *zip(SUIT_NAMES["es"].values(), SUIT_NAMES["en"].values(), strict=True),
    ]
    for spanish, english, _, *forms in (word for words in _source()["lessons"].values() for word in words):
        pairs += [(form, english) for form in (spanish, *forms)]
    return {_headword(spanish): english for spanish, english in pairs}

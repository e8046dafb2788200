"""What each Spanish word on a student's screen means, in every form. glossary.toml says how it is written."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cards_lesson.cards.faces import RANKS
from cards_lesson.language import data_files
from cards_lesson.language.names import SUIT_NAMES, rank_name, rank_plural
from cards_lesson.language.numbers import in_spanish


class Meaning(NamedTuple):
    """`group` is "core", "more", or "named" for a name, a number or a card."""

    english: str
    headword: str
    group: str


@cache
def meanings() -> dict[str, Meaning]:
    """By form, in lower case. A form that two words share has both meanings."""
    source = data_files.toml("language/glossary.toml")
    found = {form: Meaning(english, form, "named") for form, english in _cards_and_numbers()}
    for group, words in source.items():
        for headword, entry in words.items():
            for form, english in _forms(headword, entry).items():
                earlier = found.get(form)
                found[form] = (
                    earlier._replace(english=f"{earlier.english}; {english}")
                    if earlier
                    else Meaning(english, headword, group)
                )
    return found


def entries_for(words: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A teacher's words as they may stand in a text: with no article, in the plural, or in the present."""
    found: dict[str, str] = {}
    for spanish, english in words:
        bare = re.sub(r"^(el|la|los|las|una?) ", "", spanish.lower().strip(" ¿?¡!.,"))
        if english.startswith("to ") and re.fullmatch(r"\w\w+[aei]r", bare):
            forms = _present(bare, bare[:-2], english.removeprefix("to "))
            found |= {form: meaning for form, meaning in forms.items() if form not in meanings()}
        elif bare.isalpha() and (plural := bare + ("s" if bare[-1] in "aeo" else "es")) not in meanings():
            found[plural] = english
        found[bare] = english
    return list(found.items())


def _forms(headword: str, entry: str) -> dict[str, str]:
    english, *given = entry.split(" / ")
    word, _, stem = headword.partition(":")
    forms = {word: english}
    if english.startswith("to ") and word[-2:] in ("ar", "er", "ir") and stem != "-":
        forms |= _present(word, stem or word[:-2], english.removeprefix("to "))
    elif stem in ("s", "a"):
        plural = f"{word}s" if word[-1] in "aeo" else re.sub("ó(?=n$)", "o", word) + "es"
        several = re.sub(r"^[\w ]+", lambda noun: _with_s(noun[0].rstrip()) + " ", english).replace(" ,", ",")
        forms[plural] = several.strip() if stem == "s" else english
        if stem == "a":
            forms |= dict.fromkeys((f"{word[:-1]}a", f"{word[:-1]}as"), english)
    return forms | {form: meaning for form, _, meaning in (each.partition(" = ") for each in given)}


def _present(infinitive: str, stem: str, english: str) -> dict[str, str]:
    vowel = "a" if infinitive.endswith("ar") else "e"
    verb, space, rest = english.split(",")[0].partition(" ")
    does, do = _with_s(verb) + space + rest, verb + space + rest
    return {
        f"{stem}o": f"I {do}",
        f"{stem}{vowel}s": f"you {do}",
        f"{stem}{vowel}": f"{do}, {does}",
        f"{infinitive[:-1]}mos": f"we {do}",
        f"{stem}{vowel}n": f"they {do}",
    }


def _with_s(english: str) -> str:
    if re.search(r"[^aeiou]y$", english):
        return f"{english[:-1]}ies"
    return english + ("es" if re.search(r"(s|sh|ch|o)$", english) else "s")


def _cards_and_numbers() -> Iterator[tuple[str, str]]:
    for number in (*range(30), *range(30, 100, 10), *range(100, 1000, 100)):
        yield in_spanish(number), str(number)
    for rank in RANKS:
        yield rank_name(rank, "es"), rank_name(rank, "en")
        yield rank_plural(rank, "es"), rank_plural(rank, "en")
    for suit, name in SUIT_NAMES["es"].items():
        yield name, f"{SUIT_NAMES['en'][suit]} {suit}"

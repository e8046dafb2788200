"""Every form of every word in lexicon.toml, by its spelling without accents."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cards_lesson.cards.faces import RANKS
from cards_lesson.language import data_files
from cards_lesson.language.grammar import inflection
from cards_lesson.language.grammar.inflection import AGREEMENTS
from cards_lesson.language.names import rank_name, rank_plural
from cards_lesson.language.numbers import in_spanish
from cards_lesson.language.tokens import lookup_key

# Each with its person, and its gender and number. "c" is either gender.
_PRONOUNS = {
    "subject": "yo yo c, tú tú c, vos vos c, usted él c, él él m, ella él f, nosotros nosotros mp, "
    "nosotras nosotros fp, vosotros vosotros mp, vosotras vosotros fp, ustedes ellos cp, ellos ellos mp, "
    "ellas ellos fp",
    "after_preposition": "mí yo c, ti tú c",
    "things": "esto él m, eso él m, algo él m, uno él m, nada él m",
    "people": "alguien él c, nadie él c",
    "asking": "qué él c, quién él c, quiénes ellos cp, cuál él c, cuáles ellos cp",
}
CLITICS = ("me", "te", "se", "nos", "os", "le", "les", "lo", "la", "los", "las")
SHORT_ADJECTIVES = {
    "bueno": "buen",
    "malo": "mal",
    "primero": "primer",
    "tercero": "tercer",
    "grande": "gran",
}


@dataclass(eq=False, slots=True)
class Form:
    """One `slot` of a word's `family`, such as "fp" or "present yo". `lists` are those that have it."""

    part: str
    lemma: str
    spelling: str
    slot: str = ""
    lists: frozenset[str] = frozenset()
    family: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lexicon:
    """`phrases` are by their first word. `misformed` has what a regular verb would give, such as "jugo".

    `move_words` has the list and the spelling of each small word of a move.
    """

    forms: Mapping[str, list[Form]]
    phrases: Mapping[str, list[tuple[list[str], Form]]]
    misformed: Mapping[str, list[Form]]
    english: Mapping[str, str]
    move_words: Mapping[str, tuple[str, str]]
    move_slips: Mapping[str, str]


@cache
def lexicon() -> Lexicon:
    data = data_files.toml("language/grammar/lexicon.toml")
    moves = data["moves"]
    for part in ("nouns", "verbs"):
        data[part] |= {f"moves.{name}": listed for name, listed in moves[part].items()}
    forms, phrases, misformed = defaultdict(list), defaultdict(list), defaultdict(list)
    for form in (*_nouns(data), *_adjectives(data), *_verbs(data), *_small_words(data), *_numbers()):
        if " " in (key := lookup_key(form.spelling)):
            keys = f" {key} ".replace(" al ", " a el ").replace(" del ", " de el ").split()
            phrases[keys[0]].append((keys, form))
        else:
            forms[key].append(form)
    for verb in {
        *data["irregular"],
        *(each for listed in data["stems"].values() for each in _entries(listed)),
    }:
        infinitive = next(form for form in forms[lookup_key(verb)] if form.part == "verb")
        for person, wrong in zip(inflection.PERSONS, inflection.unchanged_present(verb), strict=True):
            if (
                len(wrong) > 3
                and (right := infinitive.family.get(slot := f"present {person}", wrong)) != wrong
            ):
                misformed[lookup_key(wrong)].append(
                    Form("verb", verb, right, slot, infinitive.lists, infinitive.family)
                )
    small = {lookup_key(word): (name, word) for name, its in moves["words"].items() for word in _entries(its)}
    return Lexicon(dict(forms), dict(phrases), dict(misformed), data["english"], small, moves["slips"])


def verb_forms(verb: str) -> Mapping[str, str]:
    return next(form.family for form in lexicon().forms[lookup_key(verb)] if form.part == "verb")


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",")]


def _by_entry(lists: Mapping[str, str]) -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for name, listed in lists.items():
        for entry in _entries(listed):
            found[entry].add(name)
    return {entry: frozenset(names) for entry, names in found.items()}


def _nouns(data: Mapping[str, Any]) -> Iterator[Form]:
    for entry, lists in _by_entry(data["nouns"]).items():
        article, word, *feminine = entry.split()
        word, _, plural = word.partition("=")
        lemma = word.removesuffix("/a")
        if feminine:
            genders, lists = {"f": lemma}, lists | {"takes_el"}
        elif word != lemma:
            genders = {"m": lemma, "f": f"{lemma.removesuffix('o')}a"}
        else:
            genders = {{"el": "m", "la": "f"}[each]: lemma for each in article.split("/")}
        for gender, singular in genders.items():
            family = {gender: singular, f"{gender}p": plural or inflection.plural(singular)}
            yield from (Form("noun", lemma, form, slot, lists, family) for slot, form in family.items())
    for rank in RANKS[1:10]:
        family = {"m": rank_name(rank, "es"), "mp": rank_plural(rank, "es")}
        lists = frozenset({"cards", "numbered"})
        yield from (Form("noun", family["m"], form, slot, lists, family) for slot, form in family.items())


def _adjectives(data: Mapping[str, Any]) -> Iterator[Form]:
    for word, lists in _by_entry(data["adjectives"]).items():
        family = inflection.adjective(word)
        for form in dict.fromkeys([*family.values(), SHORT_ADJECTIVES.get(word, word)]):
            yield Form("adjective", word, form, "", lists, family)


def _verbs(data: Mapping[str, Any]) -> Iterator[Form]:
    changes = {verb: change for change, listed in data["stems"].items() for verb in _entries(listed)}
    for verb, listed in _by_entry(data["verbs"]).items():
        # A move is made with a card, so its verb takes an object, unless another list says that it has none.
        moves_a_card = "alone" not in listed and any(name.startswith("moves.") for name in listed)
        lists = listed | {"with_object"} if moves_a_card else listed
        family = inflection.conjugation(verb, changes.get(verb, ""), data["irregular"].get(verb, {}))
        yield from (Form("verb", verb, form, slot, lists, family) for slot, form in family.items())


def _small_words(data: Mapping[str, Any]) -> Iterator[Form]:
    for entry, lists in _by_entry(data["determiners"]).items():
        spellings = entry.split()
        family = dict(zip(AGREEMENTS, spellings * (4 // len(spellings)), strict=True))
        yield from (
            Form("determiner", spellings[0], form, "", lists, family) for form in dict.fromkeys(spellings)
        )
    for part, listed in data["fixed"].items():
        yield from (Form(part, entry, entry) for entry in _entries(listed))
    for kind, listed in _PRONOUNS.items():
        for word, person, slot in map(str.split, _entries(listed)):
            yield Form("pronoun", word, word, f"{person} {slot}", frozenset({kind}))
    yield from (Form("clitic", word, word) for word in CLITICS)
    yield from (Form(word, word, word) for word in ("no", "que"))


def _numbers() -> Iterator[Form]:
    for number in (*range(100), *range(100, 1000, 100)):
        word = in_spanish(number)
        spellings = {
            word,
            word.replace("uno", "una"),
            word.replace("veintiuno", "veintiún").replace("uno", "un"),
        }
        spellings |= {word.replace("cientos", "cientas"), "ciento" if number == 100 else word}
        yield from (Form("number", str(number), each) for each in sorted(spellings - {"un"}))

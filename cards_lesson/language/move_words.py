"""What a word of the lexicon means in a move. The lists are under [moves] in grammar/lexicon.toml."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cards_lesson.cards.faces import JACK, KING, QUEEN, RANKS
from cards_lesson.language.grammar.inflection import AGREEMENTS
from cards_lesson.language.grammar.words import Form, lexicon
from cards_lesson.language.names import SUIT_NAMES, rank_name
from cards_lesson.language.tokens import lookup_key

# The part and the sense of each list of nouns.
_NOUNS: dict[str, tuple[str, str | int]] = {
    "mazo": ("pile", "mazo"),
    "pozo": ("pile", "pozo"),
    "either_pile": ("pile", ""),
    "mesa": ("place", "mesa"),
    "baza": ("place", "baza"),
    "pierna": ("kind", "pierna"),
    "escalera": ("kind", "escalera"),
    "either_meld": ("kind", ""),
    "carta": ("card", ""),
    "comodin": ("joker", ""),
    **{rank_name(rank, "es"): ("rank", rank) for rank in RANKS},
    **{lookup_key(name): ("suit", suit) for suit, name in SUIT_NAMES["es"].items()},
}
_LETTERS = {"j": JACK, "q": QUEEN, "k": KING}
_MINE = ("present yo", "past yo", "gerund")
_WITH_PRONOUNS = re.compile(r"(.+[aei]r)((?:me|te|se)?(?:l[aeo]s?)?)")
# In this order, on words as they are looked up.
_IDIOMS = {
    r"sin (?:duda|embargo|miedo|problemas?|mirar|pensar)|(?:al|por lo) menos|mas o menos|nada mas": "",
    r"menos|excepto|salvo|en (?:vez|lugar) del?|(?:aparte|fuera) del?|without|except": "sin",
    r"not|never|don['’]?t": "no",
    r"a ver(?: si)?|(?:para|ya) que|aunque": "porque",
    r"asi que|sino(?: que)?": "pero",
    r"(?:y )?me quedan? \w+ cartas?|al tiro|la (?:lucha|pelea)(?= con)|(?<=pruebo )suerte": "",
    r"que (?:ya )?esta bajad[oa]|que (?:ya )?bajaste|(?:y|para) (?:asi |ya )?gan(?:o|ar)|(?:j[ae]){2,}": "",
    # The digit 1 has been read as the ace.
    r"as(?= (?:carta|pierna|escalera))": "una",
    r"(?:a ti )?te toca(?: a ti)?|(?:a mi )?me toca(?: a mi)?(?! \w+r\b)": "",
    r"(?:te )?paso el turno|sigues tu": "",
    r"(?:termino|acabo|cierro|para terminar|para empezar)(?: mi turno)?(?! con)": "",
    r"(?:es |en )?(?:mi|tu|este) turno|(?:esta|otra) vez|(?:de|en) (?:mi|la) mano|creo que": "",
    r"al (?:final|principio|inicio|lado) de": "a",
    r"(?:en|de) la parte (?:superior|de arriba)|de (?:arriba|encima)|de robo|que esta(?! boca)": "",
    r"(?:de|para) robar|es (?:el|la) que": "",
    r"(?:que estan? )?boca abajo|tapadas?|cubiertas?|ocultas?": "del mazo",
    r"(?:que estan? )?boca arriba|descubierta|destapada|visible": "del pozo",
    r"que (?:acabas? de )?(?:\w+ )?(?:tir|bot|descart|dej|solt|ech|desech)(?:aste|aron|ar|o)": "del pozo",
    r"(?:no (?:(?:quiero|puedo|pienso|voy|a|me|te|l[aeo]) )*|dejo de )"
    r"(?:sigo|seguir|(?:continu|pele|luch|insist)\w+)(?: \w+ndo)?": "paso",
    r"hasta (?:aqui|aca|ahi)(?: llego| llegue)?": "paso",
    r"no (?:juego|tiro|pongo|voy) mas|me doy por vencid[oa]": "paso",
    r"(?:termino|acabo|cierro) con|mi descarte es": "descarto",
    r"lo dejo (?:aqui|aca|ahi|asi)": "paso",
    r"usando": "con",
    r"aprovecho y": "",
}


class Token(NamedTuple):
    """A word's `part` of speech, what it stands for, and a noun's gender and number, of `AGREEMENTS`.

    A verb is "mine", an "infinitive" or an "other" person's. `taught` is the form that the course teaches: a
    verb as "I" say it, or a suit in the plural. A determiner has its `family`, and a verb that was wrongly
    taken for a regular one has the infinitive that it is `misformed` from.
    """

    part: str
    spelling: str = ""
    sense: str | int = ""
    agrees: str = ""
    taught: str = ""
    family: tuple[str, ...] = ()
    misformed: str = ""


def meaning(written: str, *, noun_first: bool) -> Token | None:
    """Juego is a verb, unless a noun is looked for first, as it is after an article."""
    known, key = lexicon(), lookup_key(written)
    if key in _LETTERS:
        return Token("rank", key, _LETTERS[key], "f")
    if listed := known.move_words.get(key):
        return Token(listed[0], listed[1], listed[1])
    key = lookup_key(known.move_slips.get(key, key))
    found = [*_of_verb(key), *(token for form in known.forms.get(key, ()) for token in _of_form(form))]
    order = {"mine": 2 if noun_first else 0, "infinitive": 3, "other": 4}
    return min(found, key=lambda each: (order.get(each.part, 1), each.spelling != written), default=None)


def _senses(form: Form) -> list[str]:
    return [name.removeprefix("moves.") for name in form.lists if name.startswith("moves.")]


def _of_form(form: Form) -> Iterator[Token]:
    if form.part == "verb":
        part = "mine" if form.slot in _MINE else "infinitive" if form.slot == "infinitive" else "other"
        yield from (
            Token(part, form.spelling, each, taught=form.family["present yo"]) for each in _senses(form)
        )
    elif form.part == "noun":
        for name in [form.lemma] if "numbered" in form.lists else _senses(form):
            part, sense = _NOUNS[name]
            if part == "suit":
                yield Token(part, form.spelling, sense, taught=form.family[f"{form.slot[0]}p"])
            else:
                yield Token(part, form.spelling, sense, form.slot)
    elif form.part == "determiner" and (form.lemma == "otro" or not form.lists & {"amount", "asking", "all"}):
        family = tuple(form.family[each] for each in AGREEMENTS)
        yield Token("determiner", form.spelling, form.spelling, family=family)


def _of_verb(key: str) -> Iterator[Token]:
    """Forms that the lexicon does not list, such as agregarle and "jugo"."""
    if joined := _WITH_PRONOUNS.fullmatch(key):
        for form in lexicon().forms.get(joined[1], ()):
            if form.slot == "infinitive":
                yield from (each._replace(spelling=each.spelling + joined[2]) for each in _of_form(form))
    for form in lexicon().misformed.get(key, ()):
        wrong = form.lemma if form.slot == "present yo" else ""
        yield from (each._replace(part="other", misformed=wrong) for each in _of_form(form))


def in_plain_words(keys: str) -> str:
    for idiom, meaning in _IDIOMS.items():
        keys = re.sub(rf"\b(?:{idiom})\b", meaning, keys)
    return keys

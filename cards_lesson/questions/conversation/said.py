"""A reply as a friend takes it in: what it tells, what it asks, and the words that can be quoted back."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cards_lesson.questions.sentence import read

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Mention, Statement

LIKING = ("gustar", "encantar", "fascinar", "interesar")
LOVING = ("amar", "adorar", "preferir", "disfrutar")
LONGEST_QUOTE = 40
_YOU = ("tú", "ti", "usted", "vos")
_ASKING = frozenset(
    {"cómo", "dónde", "de dónde", "cuándo", "por qué", "qué tal", "qué onda", "cuál", "quién"}
)
_YES = {
    *("sí", "claro", "claro que", "claro que sí", "por supuesto", "por supuesto que", "cómo no", "obvio"),
    *("vale", "dale", "ok", "bueno", "perfecto", "genial", "de acuerdo", "creo que sí", "con gusto"),
    *("órale", "simón", "ándale", "va pues", "también"),
}
_NO = frozenset({"no", "claro que no", "creo que no", "para nada", "tampoco", "nunca", "nada"})
_EVERYDAY_VERBS = frozenset(
    """
    andar aprender ayudar bailar caminar cantar cenar cocinar comer comprar correr cuidar descansar dibujar
    entrenar escribir escuchar esquiar estudiar hablar hacer ir jugar leer limpiar mirar nadar pasear patinar
    pescar pintar practicar relajar trabajar ver viajar visitar
    """.split()
)
_EVERYDAY_LISTS = frozenset({"sports", "food", "instruments", "places"})
_EVERYDAY_THINGS = frozenset(
    """
    carta videojuego juego música libro película tele televisión video ejercicio deporte tarea español inglés
    """.split()
)
PRIVATE_PLACES = ("cama", "baño", "cuarto", "dormitorio", "habitación", "hotel")
# What is quoted back ends before any of these.
_ENDS_A_QUOTE = re.compile(
    r"[.,;!?¿¡]| (?:y|e|o|si|hasta|con|conmigo|contigo|porque|pero|en|por|para|cuando|que|mucho|también"
    r"|hoy|mañana|ahora|a las? (?:una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|\d+)"
    r"|todos?|todas?|después|antes|este|esta|otra"
    r"|(?:el|los) (?:lunes|martes|miércoles|jueves|viernes|sábado|domingo|fin|próximo)\w*)\b"
)


@dataclass(frozen=True)
class Said:
    """Good Spanish, and what the grammar makes of it."""

    text: str
    statements: tuple[Statement, ...]

    @property
    def told(self) -> list[Statement]:
        """All but the questions to the friend."""
        return [each for each in self.statements if not asks_back(each) and not asks(each)]

    @property
    def questions(self) -> list[Statement]:
        return [each for each in self.statements if asks(each)]

    @property
    def mine(self) -> list[Statement]:
        """What the student says of themselves."""
        return [each for each in self.told if is_mine(each)]

    @property
    def words(self) -> set[str]:
        return {word for each in self.told for word in each.words}

    @property
    def mentions(self) -> list[Mention]:
        return [mention for each in self.told for mention in each.mentions]

    @property
    def has_a_verb(self) -> bool:
        return any(each.person for each in self.statements)

    @property
    def is_whole(self) -> bool:
        """Whether it is a sentence, or one of the set phrases that stand for one."""
        is_a_polite_no = "no" in self.words and bool({"gracias", "lo siento"} & self.words)
        is_a_phrase = is_a_polite_no or bool({"claro que sí", "por supuesto"} & self.words)
        return self.has_a_verb or is_a_phrase or bool(self.questions)

    @property
    def yes_or_no(self) -> str:
        """By such a word at the start."""
        for each in self.told[:2]:
            if _NO.intersection(each.words) or (each.denied and not each.person):
                return "no"
            # After a verb, "bueno" and "perfecto" only describe.
            words = set(each.words) - ({"bueno", "perfecto", "genial"} if each.person else set())
            if _YES & words and not (each.denied and "sí" not in words):
                return "yes"
        return ""

    def from_word(self, word: str) -> str:
        """The student's own words, from this one to the end of its phrase."""
        found = re.search(rf"\b{re.escape(word)}(?:me)?\b.*", self.text, re.IGNORECASE)
        quote = _ENDS_A_QUOTE.split(found[0])[0].strip() if found else ""
        return quote[:1].lower() + quote[1:] if len(quote) <= LONGEST_QUOTE else ""

    def doing(self, verb: str) -> str:
        """What is done, such as "jugar al fútbol", in words that can follow "¿Quieres…?"."""
        # "Hacer" and "ir" say nothing by themselves.
        tries = (each for each in (self.from_word(verb), verb) if each not in ("", "hacer", "ir"))
        return next(filter(_is_fit_to_repeat, tries), "")


def _is_fit_to_repeat(activity: str) -> bool:
    """The friend goes on to ask a child where, and with whom. So only listed words are ever repeated."""
    if not (checked := read(f"Quiero {activity}.")):
        return False
    verbs = {verb for each in checked.meaning for verb in each.verbs[1:]}
    things = [thing for each in checked.meaning for thing in each.mentions]
    everyday = (thing.word in _EVERYDAY_THINGS or thing.lists & _EVERYDAY_LISTS for thing in things)
    goes_somewhere_private = any(thing.word in PRIVATE_PLACES and thing.link for thing in things)
    return verbs <= _EVERYDAY_VERBS and all(everyday) and not goes_somewhere_private


def is_mine(statement: Statement) -> bool:
    if statement.verbs[:1] and statement.verbs[0] in LIKING:
        return statement.pronouns in (("me",), ("nos",))
    return statement.person in ("yo", "nosotros")


def is_yours(statement: Statement) -> bool:
    """Whether it is about the friend."""
    if statement.verbs[:1] and statement.verbs[0] in LIKING:
        return statement.pronouns == ("te",)
    return statement.person in ("tú", "vos") or any(
        each.word == "usted"
        or (each.determiner == "tu" and statement.verbs == ("ser",) and each.link in ("", "who"))
        for each in statement.mentions
    )


def asks_back(statement: Statement) -> bool:
    """ "¿Y tú?", whose marks are often left out."""
    if any(word.startswith(("y el ", "y la ")) for word in statement.words):
        return True
    of_you = any(each.word in _YOU for each in statement.mentions)
    return of_you and not statement.verbs and (statement.asked or statement.link == "y")


def asks(statement: Statement) -> bool:
    """With one question mark at the very end, "Estoy bien y tú?" is not all a question."""
    words = {*statement.words, *(each.word for each in statement.mentions)}
    by_word = not _ASKING.isdisjoint(words) or (statement.person and "qué" in words)
    by_word = by_word or any(each.determiner == "cuánto" for each in statement.mentions)
    return bool(by_word or (statement.asked and statement.person and not is_mine(statement)))

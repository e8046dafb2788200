"""The day, the time and the place of a plan, and whether a sentence proposes one."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cards_lesson.questions.conversation.said import (
    LIKING,
    LONGEST_QUOTE,
    PRIVATE_PLACES,
    Said,
    is_mine,
    is_yours,
)
from cards_lesson.questions.sentence import read

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Mention, Statement

NATIONALITIES = frozenset(
    "mexicano americano estadounidense argentino español latino chino indio coreano japonés francés italiano "
    "inglés salvadoreño guatemalteco cubano dominicano puertorriqueño colombiano hondureño venezolano".split()
)
_SCHOOLS = ("colegio", "cole", "instituto", "prepa", "secundaria")
_BUSY = ("ocupado", "cansado", "enfermo", "castigado")


def is_someone(mention: Mention) -> bool:
    groups = ("equipo", "todo", "clase", "grupo")
    return bool(mention.lists & {"people", "animals", "name", "subject"}) or mention.word in groups


def is_an_excuse(statement: Statement) -> bool:
    """Such as "Tengo que estudiar", "Tengo práctica" and "Estoy ocupada"."""
    verb, things = statement.verbs[0], {each.word for each in statement.mentions}
    if verb == "tener" and things & {"tiempo", "gana"}:
        return statement.denied
    must = verb in ("tener", "deber", "necesitar") and bool(statement.verbs[1:])
    has_work = verb == "tener" and bool(things & {"tarea", "clase", "práctica", "examen", "partido", "plan"})
    is_busy = verb == "trabajar" or any(word in _BUSY for word in statement.words)
    return (must or has_work or is_busy) and not statement.denied


def invites(statement: Statement) -> bool:
    """ "Juego el viernes" and "Mis amigos juegan el viernes" invite nobody."""
    if not statement.person or statement.tense == "past" or _turns_down(statement):
        return False
    if "invitar" in statement.verbs or "contigo" in statement.words or statement.tense == "command":
        return True
    if statement.verbs[0] in LIKING:
        return statement.tense == "conditional"
    is_usted = statement.asked and statement.person in ("él", "ellos") and not statement.who
    return statement.person == "nosotros" or is_yours(statement) or is_usted or statement.verbs[0] == "querer"


def detail(part: str, said: Said, but: str = "") -> str:
    """The "day", the "hour" or the "place" that is proposed, or nothing."""
    proposed = [each for each in said.statements if not _turns_down(each)]
    if part == "day":
        found = [day for each in proposed for day in _days(each)]
    elif part == "hour":
        # "Son las cuatro" only tells the time.
        times = (
            time
            for each in proposed
            for time in each.times
            if (each.verbs, each.person) != (("ser",), "ellos")
        )
        found = [f"{time.hour % 12 or 12}:{time.minute:02}" for time in times]
        found += ["12:00" for each in proposed for thing in each.mentions if thing.word == "mediodía"]
    else:
        found = [_where(thing, said) for each in proposed for thing in each.mentions if _is_a_place(thing)]
        found += ["aquí" for each in proposed if {"aquí", "acá"}.intersection(each.words)]
    return next((each for each in found if each and each != but), "")


def are_the_same(part: str, given: str, agreed: str) -> bool:
    if part != "place" or "aquí" in (given, agreed):
        return given == agreed
    first, second = (read(each).meaning[0].mentions[0] for each in (given, agreed))
    return which_place(first) == which_place(second)


def which_place(place: Mention) -> str:
    """Only with a house does it matter whose it is. "En casa" is at mine, and "su casa" is usted's."""
    if place.word != "casa":
        return "escuela" if place.word in _SCHOOLS else place.word
    owner = place.of or {"": "mi", "nuestro": "mi", "su": "tu"}.get(place.determiner, place.determiner)
    return f"{owner} casa"


def _turns_down(statement: Statement) -> bool:
    """ "¿Por qué no jugamos…?" proposes, though it has a no."""
    why_not = "por qué" in statement.words or any(each.word == "qué" for each in statement.mentions)
    has_an_excuse = bool(statement.person) and is_mine(statement) and is_an_excuse(statement)
    return (statement.denied and not why_not) or has_an_excuse or "odiar" in statement.verbs


def _days(statement: Statement) -> list[str]:
    days = [f"el {day}" for day in statement.days]
    days += [word for word in statement.words if word in ("hoy", "mañana")]
    for each in statement.mentions:
        if each.word in ("fin", "finde"):
            days.append("el fin de semana")
        elif each.word == "mañana" and not each.determiner:
            days.append("mañana")
        elif each.word in ("tarde", "noche") and each.determiner == "este":
            days.append("hoy")
    return days


def _is_a_place(mention: Mention) -> bool:
    # The friend never agrees to meet a child in one of these.
    if mention.word in PRIVATE_PLACES:
        return False
    return bool(mention.lists & {"places", "name"}) and (
        mention.link == "en" or (mention.link in ("a", "") and "places" in mention.lists)
    )


def _where(place: Mention, said: Said) -> str:
    """In the student's own words, after "en"."""
    owner = r"(?: de (?:la |mi |tu )?\w+)?" if place.of else ""
    found = re.search(
        rf"\b(?:(al|el|la|una?|mi|tu|su|nuestra) )?({place.word}\w*{owner})", said.text, re.IGNORECASE
    )
    if not found:
        return ""
    lead = (found[1] or "").lower().replace("al", "el")
    where = " ".join(filter(None, ("en", lead, found[2])))
    return where if len(where) <= LONGEST_QUOTE and read(where) else ""

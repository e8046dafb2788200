"""What conversations.toml holds, and its lines with the facts of one conversation filled in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cards_lesson.language import data_files, vocabulary
from cards_lesson.language.numbers import in_spanish
from cards_lesson.questions.own import halves, worded
from cards_lesson.questions.question import Line

_WEEK = {
    "lunes": "Monday",
    "martes": "Tuesday",
    "miércoles": "Wednesday",
    "jueves": "Thursday",
    "viernes": "Friday",
    "sábado": "Saturday",
    "domingo": "Sunday",
}
DAYS = {f"el {day}": f"on {english}" for day, english in _WEEK.items()} | {
    "hoy": "today",
    "mañana": "tomorrow",
    "el fin de semana": "on the weekend",
}
OFFERS = ("el viernes", "el sábado", "el domingo")
# These may be any words of the student's, so no recording has them.
# Of the days, only the OFFERS are recorded.
_QUOTED = ("name", "activity", "duty", "hour", "place")
_THE_OTHERS = {"mi": "tu", "mis": "tus", "tu": "mi", "tus": "mis", "contigo": "conmigo", "conmigo": "contigo"}
_SAD = "(sad) "


@dataclass(frozen=True)
class Friend:
    likes: Sequence[str]
    dislikes: Sequence[str]
    answers: Mapping[str, str]


@dataclass(frozen=True)
class Cue:
    """One thing that a friend may say. conversations.toml explains each field."""

    turn: int
    says: Sequence[str]
    wants: str
    model: str
    start: str
    words: str
    after: str = ""
    task: str = ""
    short: bool = False
    reacts: Mapping[str, str] = field(default_factory=dict)
    back: str = ""
    at_table: bool = False


@cache
def _source() -> dict[str, Any]:
    return data_files.toml("questions/conversation/conversations.toml")


@cache
def conversations() -> dict[str, dict[str, Cue]]:
    found = _source()["conversations"]
    return {name: {key: Cue(**cue) for key, cue in cues.items()} for name, cues in found.items()}


@cache
def friends() -> dict[str, Friend]:
    return {
        name: Friend(each["likes"], each["dislikes"], _source()["answers"] | each["answers"])
        for name, each in _source()["friends"].items()
    }


def facts_in(text: str) -> set[str]:
    return {name.lower() for name in re.findall(r"\{(\w+)\}", text)}


def filled(text: str, facts: Mapping[str, str]) -> str:
    def value(found: re.Match[str]) -> str:
        fact = facts[found[1].lower()]
        return fact[:1].upper() + fact[1:] if found[1][0].isupper() else fact

    return re.sub(r"\{(\w+)\}", value, text)


def hour_in_spanish(hour: str) -> str:
    """From "4:30"."""
    hours, minutes = map(int, hour.split(":"))
    whole = "a la una" if hours == 1 else f"a las {in_spanish(hours)}"
    return f"{whole} y {'media' if minutes == 30 else in_spanish(minutes)}" if minutes else whole


def said_by(friend: str, texts: Sequence[str], facts: Mapping[str, str]) -> Line:
    """These texts as one line. The student's "mi casa" is "tu casa" when the friend says it."""
    spanish, english = zip(*(halves(text.removeprefix(_SAD)) for text in texts), strict=True)
    turned = {name: _as_the_friend_says(name, fact) for name, fact in facts.items() if fact}
    glossed = {name: _in_english(name, facts[name], fact) for name, fact in turned.items()}
    sentences = re.split(r"(?<=[.?!]) ", " ".join(spanish).replace(", {name}", ""))
    unrecorded = _QUOTED if facts.get("day") in OFFERS else (*_QUOTED, "day")
    recorded = " ".join(each for each in sentences if facts_in(each).isdisjoint(unrecorded))
    text = worded(filled(" ".join(spanish), turned), filled(" ".join(english), glossed))
    return Line(friend, text, "sad" if texts[0].startswith(_SAD) else "", filled(recorded, turned))


def _as_the_friend_says(name: str, fact: str) -> str:
    if name == "hour":
        return hour_in_spanish(fact)
    if name == "name":
        return fact
    words = (_THE_OTHERS.get(word, word) for word in fact.split())
    return re.sub(r"(?<=[aei]r)me\b", "te", " ".join(words))


def _in_english(name: str, fact: str, spanish: str) -> str:
    if name == "hour":
        return f"at {fact}"
    if name == "name":
        return fact
    quoted = f"to “{spanish}”" if name in ("activity", "duty") else f"“{spanish}”"
    return DAYS.get(fact) or vocabulary.meaning(spanish).split(",")[0] or quoted

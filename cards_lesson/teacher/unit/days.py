"""The plans and their days, as unit.toml gives them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message
from cards_lesson.questions.own import both
from cards_lesson.records import codec

PARTS = ("warm_up", "teaching", "game", "pairs", "exit")
MODES = ("interpretive", "interpersonal", "presentational")
Step = Mapping[str, Any]


@dataclass(frozen=True)
class Part:
    name: str
    title: Message
    minutes: int
    about: Message
    steps: Sequence[Step]
    is_a_test: bool


@dataclass(frozen=True)
class Day:
    """`number` is its place in its `plan`, from 1."""

    name: str
    plan: str
    number: int
    topic: str
    can_do: Message
    picture: str
    bring: Message
    support: Message
    extension: Message
    parts: Sequence[Part]
    paper: Sequence[str]
    # It has no id and no title yet.
    homework: Assignment

    @property
    def title(self) -> Message:
        return Message("unit.day", number=self.number, topic=self.topic)

    def part(self, name: str) -> Part:
        return self.parts[PARTS.index(name)]


@dataclass(frozen=True)
class Plan:
    """It relies on all that the plan named `after` has taught."""

    title: Message
    days: Sequence[Day]
    after: str = ""


@cache
def source(name: str) -> dict[str, Any]:
    return tomllib.loads((files("cards_lesson.teacher.unit") / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def plans() -> dict[str, Plan]:
    return {
        name: Plan(
            both(entry["title"]),
            [_day(day, name, number) for number, day in enumerate(entry["days"], 1)],
            entry.get("after", ""),
        )
        for name, entry in source("unit")["plans"].items()
    }


def days() -> dict[str, Day]:
    return {day.name: day for plan in plans().values() for day in plan.days}


def task(name: str) -> Mapping[str, Any]:
    """The "check" of the first day, or the "final" one."""
    found: Mapping[str, Any] = source("unit")["tasks"][name]
    return found


def rubric() -> dict[str, list[Message]]:
    """For each mode, what earns 1, 2 and 3."""
    return {mode: [both(level) for level in source("unit")["rubric"][mode]] for mode in MODES}


def _day(name: str, plan: str, number: int) -> Day:
    own = source("unit")["days"][name]
    other = source("unit")["days"].get(own.get("like"), {})
    entry = other | own
    return Day(
        name=name,
        plan=plan,
        number=number,
        topic=entry["title"],
        can_do=both(entry["can_do"]),
        picture=entry["picture"],
        bring=both(entry["bring"]),
        support=both(entry["support"]),
        extension=both(entry["extension"]),
        parts=[_part(part, other.get(part, {}) | own.get(part, {})) for part in PARTS],
        paper=entry.get("paper", ()),
        homework=codec.from_data(Assignment, {"scheme": "best"} | entry["homework"]),
    )


def _part(name: str, entry: Mapping[str, Any]) -> Part:
    title = both(entry["title"]) if "title" in entry else Message(f"unit.{name}")
    return Part(
        name, title, entry["minutes"], both(entry["about"]), entry["steps"], entry.get("is_a_test", False)
    )

"""The lessons, and the questions of each practice and quiz, as `content/` lists them."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, TypeVar

from cards_lesson.course import editions
from cards_lesson.course.editions import Recipe
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.question import KINDS, Question

T = TypeVar("T")


@dataclass(frozen=True)
class Lesson:
    name: str
    notebook: str
    game: str
    cards: str
    activities: Sequence[str]

    @property
    def title(self) -> Message:
        return Message(f"course.{self.name}")

    @property
    def goal(self) -> Message:
        return Message(f"course.{self.name}-goal")


@cache
def content(name: str) -> dict[str, Any]:
    return tomllib.loads(
        (files("cards_lesson.course") / "content" / f"{name}.toml").read_text(encoding="utf-8")
    )


def lessons() -> dict[str, Lesson]:
    return {name: Lesson(name, **entry) for name, entry in content("lessons").items()}


def recipes() -> list[Recipe]:
    """Every recipe of every practice and quiz, retired ones too."""
    practice = [recipe for entry in content("practice").values() for recipe in entry["then"]]
    quizzes = [quiz for edition in editions.every().values() for quiz in edition.quizzes.values()]
    return [*practice, *(recipe for quiz in quizzes for recipe in quiz)]


def named(name: str, among: Mapping[str, T]) -> T:
    """Look up a name that was typed in a cell."""
    if not isinstance(name, str) or name not in among:
        raise Refusal(Message("ui.no_such_name", name=str(name), names=list(among)))
    return among[name]


def generate(recipe: Recipe, rng: Random) -> Question:
    """A recipe is a kind and its settings. For a setting that is a list, one item is drawn."""
    settings = {
        name: rng.choice(value) if isinstance(value, list) else value for name, value in recipe.items()
    }
    settings.pop("skill", None)
    return KINDS[settings.pop("kind")].generate(rng, **settings)


def generate_new(recipe: Recipe, rng: Random, earlier: Sequence[Question]) -> Question:
    """A question that is none of these, if the recipe has another to give."""
    asked = [question.to_data() | {"choices": None} for question in earlier]
    for _ in range(20):
        if (question := generate(recipe, rng)).to_data() | {"choices": None} not in asked:
            break
    return question

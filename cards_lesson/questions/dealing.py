"""Dealing a question from its recipe, and cards for one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.questions.question import Question, kind_named

T = TypeVar("T")
Recipe = Mapping[str, Any]


def until(deal: Callable[[], T], wanted: Callable[[T], object]) -> T:
    while not wanted(dealt := deal()):
        pass
    return dealt


def mixed(cards: Iterable[Card], rng: Random) -> Cards:
    return Cards(shuffled(cards, rng))


def generate(recipe: Recipe, rng: Random) -> Question:
    """A recipe is a kind and its settings. For a setting that is a list, one item is drawn."""
    settings = {
        name: rng.choice(value) if isinstance(value, list) else value for name, value in recipe.items()
    }
    settings.pop("skill", None)
    return kind_named(settings.pop("kind")).generate(rng, **settings)


def generate_new(recipe: Recipe, rng: Random, earlier: Sequence[Question], answer: str = "") -> Question:
    """A question that is none of these, if the recipe has another to give. `answer` solved the last."""
    asked = [question.to_data() | {"choices": None} for question in earlier]
    for _ in range(20):
        if (question := generate(recipe, rng)).to_data() | {"choices": None} not in asked:
            break
    return question.going_on_from(earlier[-1], answer) if earlier else question

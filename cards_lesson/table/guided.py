"""A rigged round in which a student teaches a friend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cards_lesson.questions.dealing import Recipe
from cards_lesson.rules.match import Match

STUDENT, FRIEND = 0, 1


@dataclass(frozen=True)
class Explain:
    """The student explains `topic`, whose wording is in teach.toml, with these cards as its example.

    The sentence is picked from three, unless it is `built`. `also` are other things that it may mean.
    """

    topic: str
    cards: str
    built: bool = False
    also: Sequence[str] = ()
    seat = STUDENT


@dataclass(frozen=True)
class Make:
    """A seat makes this move. On a `topic` that was just explained, it has to find the cards itself."""

    seat: int
    move: str
    topic: str = ""


@dataclass(frozen=True)
class GuidedRound:
    """`check` is what the friend is asked afterwards.

    `with_real_cards` are the steps of teaching the game at a table, whose wording is in guide.toml.
    """

    deal: Callable[[], Match[Any]]
    steps: Sequence[Explain | Make]
    check: Sequence[Recipe]
    with_real_cards: Sequence[str]

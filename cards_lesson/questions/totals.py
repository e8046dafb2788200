"""What questions on either side's totals have in common."""

from __future__ import annotations

from dataclasses import dataclass

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import NAMES, Question
from cards_lesson.ui.felt import Felt, Pile


@dataclass(frozen=True)
class WhoWon(Question):
    """The totals after a round of either game."""

    scores: tuple[int, ...]

    def prompt(self) -> Message:
        return Message("scores.who_won")

    def felt(self, solved: str | None) -> Felt:
        return Felt([score_piles(self.scores)])

    def options(self) -> dict[str, Message]:
        return {"nobody": Message("scores.nobody")}


def score_piles(scores: tuple[int, ...]) -> list[Pile]:
    """Each player's score, as something to tap."""
    return [
        Pile(name, [], as_is(name), "pile", big=as_is(score))
        for name, score in zip(NAMES, scores, strict=False)
    ]

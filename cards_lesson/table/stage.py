"""What a game must offer to be walked through."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import Move
from cards_lesson.ui.blocks import Felt, Mark, Pile


@dataclass(frozen=True)
class Scene:
    """One screen. `speech` is what a player says aloud."""

    title: Message
    felt: Felt
    lines: Sequence[Message] = ()
    tone: Mark = ""
    speech: Message | None = None


class Stage(ABC):
    """A real match whose first deal is rigged."""

    game: loba.Game | hola.Game

    @abstractmethod
    def felt(self, seat: int) -> Felt:
        """The table, and this seat's hand."""

    @abstractmethod
    def examples(self, cases: Sequence[str]) -> Felt: ...

    @abstractmethod
    def proposal(self, move: Move) -> Message:
        """What the player to move wants to do."""

    @abstractmethod
    def point_at(self, felt: Felt, move: Move, mark: Mark) -> None:
        """Mark what a move that has not been made would use."""

    @abstractmethod
    def point_after(self, felt: Felt, move: Move, mark: Mark) -> None:
        """Mark what a move that has just been made changed."""

    @abstractmethod
    def question(self, kind: str) -> tuple[Scene, Scene]:
        """A question about the table as it stands, and its answer."""

    @abstractmethod
    def outcome(self, move: Move) -> list[Message]:
        """What came of a move that has just been made, if that needs telling."""

    @abstractmethod
    def scores(self) -> Felt:
        """The totals once the round is over."""


def mark_equal(pile: Pile, cards: Cards, mark: Mark) -> None:
    """Mark one face for each card. Of two twins the later is marked, as it is the one just added."""
    for card in cards:
        next(face for face in reversed(pile.faces) if face.card == card and not face.mark).mark = mark

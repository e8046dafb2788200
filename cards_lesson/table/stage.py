"""What a game must offer to be walked through."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import NAMES
from cards_lesson.rules.match import Match
from cards_lesson.rules.moves import Move
from cards_lesson.table.board import Board, Seats
from cards_lesson.table.script import Script
from cards_lesson.ui.felt import Felt, Pile, Remark, Tone, highlight


@dataclass(frozen=True)
class Scene:
    """One screen. `speech` is a player's words beside the title, and `heard` is what the voice says."""

    title: Message
    felt: Felt
    lines: Sequence[Message] = ()
    tone: Tone = ""
    speech: Message | None = None
    heard: str = ""


class Stage(ABC):
    """A real match whose first deal is rigged."""

    script: Script
    match: Match[Any]

    @abstractmethod
    def board(self, seat: int) -> Board[Any]: ...

    def seats(self) -> Seats:
        return Seats([as_is(name) for name in NAMES[: self.match.players]])

    def felt(self, seat: int) -> Felt:
        """The table, and this seat's hand."""
        felt = self.board(seat).felt(playing=False).still()
        (hand,) = felt.rows[-1]
        # From the back of a room, a card must show its whole face.
        hand.label, hand.shape = Message("walkthrough.hand_of", name=NAMES[seat]), ""
        return felt

    def point_at(self, felt: Felt, move: Move, tone: Tone) -> None:
        """Mark what a move that has not been made would use."""
        highlight_in(felt, "hand", move.cards, tone)

    def scores(self) -> Felt:
        """The totals once the round is over."""
        totals = zip(self.board(0).sides(), self.match.scores, strict=True)
        return Felt(
            [[Pile(str(side), [], name, big=as_is(total)) for side, (name, total) in enumerate(totals)]]
        )

    @abstractmethod
    def examples(self, cases: Sequence[str]) -> Felt: ...

    @abstractmethod
    def proposal(self, move: Move) -> Message:
        """What the player to move wants to do."""

    @abstractmethod
    def point_after(self, felt: Felt, move: Move, tone: Tone) -> None:
        """Mark what a move that has just been made changed."""

    @abstractmethod
    def question(self, kind: str) -> tuple[Scene, Scene]:
        """A question about the table as it stands, and its answer."""

    @abstractmethod
    def outcome(self, move: Move) -> list[Message]:
        """What came of a move that has just been made, if that needs telling."""


def highlight_in(felt: Felt, pile: str, cards: Cards, tone: Tone) -> None:
    """Of two twins the later is marked, as it is the one just added."""
    found = felt.pile(pile)
    highlight(
        felt,
        Remark(cards=cards, tone=tone, source=pile, picked=range(len(found.faces) if found else 0)[::-1]),
    )

"""What the table needs from each game: how one seat's view is laid out, and what a tap on it means."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Question
from cards_lesson.rules.moves import Move
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Button, Felt, Pile, faces


class Board(ABC):
    @abstractmethod
    def felt(self, *, hidden: bool, playing: bool) -> Felt: ...

    @abstractmethod
    def moves_meant(self, event: Event) -> list[Move] | Message: ...

    @abstractmethod
    def prompt(self) -> Message:
        """What the seat to move should do now."""

    @abstractmethod
    def step(self) -> Block:
        """Which step of the turn it is."""

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def sides(self) -> list[Message]:
        """The name that goes with each of the game's scores."""

    @abstractmethod
    def to_count(self) -> Question | None:
        """At the end of a round, what this seat can count for itself."""

    @abstractmethod
    def ending(self) -> Message: ...

    @abstractmethod
    def results(self) -> list[Block]:
        """The cards that scored, and each sum."""

    def choices(self, moves: Sequence[Move]) -> list[Button]:
        return []

    def pointed_at(self, move: Move) -> str:
        """The id of the pile to tap for this move, or what its button does."""
        return move.verb


def sortable(pile: Pile, hand: Cards, *, hidden: bool) -> Pile:
    """Give a hand's pile the orders that the browser may show it in, or turn it face down."""
    if hidden:
        return Pile("hand", faces([None] * len(hand)))
    pile.orders = [_places(hand, hand.by_suit()), _places(hand, hand.by_rank())]
    return pile


def _places(hand: Cards, order: Sequence[Card]) -> list[int]:
    return sorted(range(len(hand)), key=lambda place: order.index(hand[place]))

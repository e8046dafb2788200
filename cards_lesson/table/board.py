"""One seat's view of a game, laid out.

Questions, the table and the projector all show a game through this.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from cards_lesson.cards.card import Card
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Question
from cards_lesson.rules.match import SeatView
from cards_lesson.rules.moves import Move
from cards_lesson.ui.actions import Action, Event
from cards_lesson.ui.blocks import Block, Button, Fork, Phases, Saying
from cards_lesson.ui.felt import Felt, Pile

if TYPE_CHECKING:
    from cards_lesson.language.sentences import Said

V = TypeVar("V", bound=SeatView)
# The moves that a tap or a sentence may mean, legal or not, or else what to do first.
Meant = list[Move] | Message


@dataclass(frozen=True)
class Seats:
    """`me` is the seat that is called "you". There is none where several people share the screen."""

    names: Sequence[Message]
    me: int | None = None

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, seat: int) -> Message:
        return Message("ui.you") if seat == self.me else self.names[seat]


class Verb(NamedTuple):
    """A button that makes a move. ui/blocks.py's Button says what the last four are."""

    name: str
    label: Message
    due: bool
    picks: Sequence[int] = ()
    sayings: Sequence[Saying] = ()
    toward: str = ""
    source: str = ""


def saying(cards: Iterable[Card], sentence: Message) -> Saying:
    spanish, english = (sentence.text(lang).removesuffix(".") for lang in ("es", "en"))
    return Saying(" ".join(sorted(map(str, cards))), spanish, english)


def in_spanish(sentence: Message, action: Action) -> Button:
    """A button that reads in Spanish, whatever the language of the page."""
    _, spanish, english = saying((), sentence)
    return Button(Message("table.sentence", es=spanish), action, meaning=english)


@dataclass
class Board(ABC, Generic[V]):
    view: V
    seats: Seats
    # Whether the table has a pile for each seat, under its name.
    names_every_seat: ClassVar[bool] = False

    @abstractmethod
    def felt(self, *, playing: bool, live: bool = False) -> Felt:
        """The last row is the pile "hand". A `live` game has two rows, and shows what only a deal has."""

    @abstractmethod
    def moves_meant(self, event: Event, verb: str = "") -> Meant:
        """For a tap on the felt, or on the button of `verb`."""

    @abstractmethod
    def prompt(self) -> Message:
        """What the seat to move should do now."""

    def reminder(self) -> Message:
        """The same, for someone who has done it before."""
        return self.prompt()

    def verbs(self) -> list[Verb]:
        return []

    def sentences(self) -> list[Verb]:
        """The buttons of a real game, each of which reads as its move."""
        return self.verbs()

    def gathers(self, move: Move) -> bool:
        """Whether the cards that this move takes off the table go to the seat that makes it."""
        return False

    def feat(self, move: Move) -> tuple[int, bool] | None:
        """If the move is worth a remark: the seat that it is good for, and whether it is very good."""
        return None

    def phases(self) -> Phases | None:
        return None

    def choice(self, moves: Sequence[Move]) -> tuple[Message, list[Message]]:
        """A question that tells these moves apart, and its answer for each."""
        return Message("sentences.which_one"), [as_is(move) for move in moves]

    def pointed_at(self, move: Move) -> str:
        """The id of the pile to tap for this move, or its button's verb."""
        return move.verb

    def source(self, move: Move) -> str:
        """The pile that the move's cards come from."""
        return "hand"

    # What is said

    def wording(self, move: Move) -> tuple[str, dict[str, object]]:
        """The move's entry in talk.toml, and its facts."""
        return "any", {"move": move}

    def spoken(self, move: Move) -> Message:
        """What the seat says aloud on making this move: Spanish, whatever the language of the page."""
        return as_is(self.sentence(move), "spanish")

    def sentence(self, move: Move) -> Message:
        entry, facts = self.wording(move)
        return Message(f"talk.{entry}", **facts)

    def model(self, move: Move) -> Message:
        """A sentence that makes this move."""
        return self.spoken(move)

    def told(self, move: Move) -> Message:
        entry, facts = self.wording(move)
        return Message(f"talk.{entry}_told", name=self.seats[self.view.seat], **facts)

    def outcome(self, move: Move) -> Message | None:
        """What came of the move that led to this view, if that says more than the move."""
        return None

    def moves_said(self, said: Said) -> Meant:
        """A verb that is wrong for the moment is a mistake of language, and raises a Refusal."""
        return []

    def say_prompt(self) -> Message:
        return self.prompt()

    def say_starts(self) -> list[str]:
        """The verbs that a move could now start with."""
        return []

    def forks(self) -> list[Fork]:
        """The words to build the move's sentence from."""
        return []

    # The score

    def side_of(self, seat: int) -> int:
        return seat

    def sides(self) -> list[Message]:
        """The name that goes with each of the game's scores."""
        return [self.seats[seat] for seat in range(len(self.seats))]

    def short_sides(self) -> list[Message]:
        """The same, for where there is little room."""
        return self.sides()

    def to_count(self) -> Question | None:
        """At the end of a round, what this seat can count for itself."""
        return None

    def ending(self) -> Message | None:
        return None

    def results(self) -> list[Block]:
        """The cards that scored, and each sum."""
        return []

    def in_play(self) -> list[Pile]:
        """What the coach shows beside the hand."""
        return []

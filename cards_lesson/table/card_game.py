"""All that the kit needs to know of a game. Only what is abstract must be given; the rest adds features."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.question import Marking, Question
from cards_lesson.rules.match import Match
from cards_lesson.rules.moves import Move
from cards_lesson.table.board import Board, V
from cards_lesson.table.tally import Tally

if TYPE_CHECKING:
    from cards_lesson.table.advice import Hint, Moment
    from cards_lesson.table.apart.dictation import Dictation
    from cards_lesson.table.charts import Plotted
    from cards_lesson.table.guided import GuidedRound
    from cards_lesson.table.handout import Handout
    from cards_lesson.table.stage import Stage


class Judgement(NamedTuple):
    """Something that the sandbox can say of at least `least` cards.

    With `players`, each card is someone's.
    """

    label: Message
    how: Message
    judge: Callable[[Cards], Marking]
    least: int = 1
    players: int = 0


# From a teacher's cards, the number of players and perhaps a topic, a question. A slip raises a Refusal.
Asker = Callable[[str, int, str], Question]


def require_from(deck: Cards, cards: Cards) -> None:
    """Refuse more of a card than the deck holds."""
    if extra := cards.without(deck):
        raise Refusal(_too_many(deck, extra[0]))


def only_from(deck: Cards, judge: Callable[[Cards], Marking]) -> Callable[[Cards], Marking]:
    """The same judge, which first refuses more of a card than the deck holds."""

    def checked(cards: Cards) -> Marking:
        extra = cards.without(deck)
        return Marking("too_many_copies", _too_many(deck, extra[0]), extra) if extra else judge(cards)

    return checked


def _too_many(deck: Cards, card: Card) -> Message:
    if card not in deck:
        return Message("reason.no_jokers")
    return Message("reason.too_many_copies_deck", card=card, most=deck.count(card))


def dealt_with(
    hand: Cards, deck: Cards, players: int, size: int, rng: Random
) -> tuple[list[Cards], list[Card]]:
    """Everyone's hand, and the stock. The first hand has these cards, and is made up to its size."""
    require_from(deck, hand)
    if len(hand) > size:
        raise Refusal(Message("own.hand_size", most=size, count=len(hand)))
    stock = [*shuffled(deck.without(hand), rng), *reversed(hand)]
    return [Cards(stock.pop() for _ in range(size)) for _ in range(players)], stock


class CardGame(ABC, Generic[V]):
    name: str
    title: str
    players: tuple[int, ...]
    view: type[V]
    tally: Tally
    lowest_wins = False
    # One of each face that is played with.
    faces = DECK
    ways: Sequence[str] = ("tap",)
    # The verbs that show no hidden card and do not end the turn, and so can be taken back.
    undoable: Sequence[str] = ()
    # Whether each move is a turn of its own. The table then makes any that leaves no choice.
    one_move_turns = False

    @property
    @abstractmethod
    def board(self) -> type[Board[V]]: ...

    @abstractmethod
    def new_match(
        self,
        players: int,
        seed: str,
        house_rules: Mapping[str, bool],
        *,
        rounds: int | None,
        target: int | None,
    ) -> Match[Any]: ...

    def deal_first(self, match: Any, hand: Cards, rng: Random) -> None:
        """Deal a new match's first round again, with these cards for seat 0, who starts."""
        raise Refusal(Message("own.no_hand"))

    def askers(self) -> dict[str, Asker]:
        """By the name under which a cell gives the cards."""
        return {}

    def lengths(self, players: int) -> tuple[int, ...]:
        """Under 100 it is a number of rounds, and otherwise the score that ends the match."""
        return (1, 3, *self.tally.targets(players))

    def spoken(self) -> dict[str, list[str]]:
        """All that is said of its moves, by the pack that the recordings go in."""
        return {}

    def rules_in_short(self) -> list[Message]:
        return []

    def house_rules(self) -> dict[str, Message]:
        return {}

    def choose(self, view: V, level: str, rng: Random) -> Move:
        return rng.choice(view.moves)

    def hint(self, view: V) -> Hint | None:
        return None

    def second_look(self, view: V, played: Move) -> Moment | None:
        """What the coach would say of this move."""
        return None

    def labels(self) -> dict[str, Callable[[Card], int]]:
        """What `show` can write under a card."""
        return {}

    def judgements(self) -> dict[str, Judgement]:
        return {}

    def charts(self) -> dict[str, Callable[[], Plotted]]:
        return {}

    def dictation(self) -> Dictation[V]:
        """Only a game that has "apart" among its ways needs one."""
        raise NotImplementedError

    def stage(self) -> Stage | None:
        """A rigged round for the projector."""
        return None

    def guided_round(self) -> GuidedRound | None:
        return None

    def handout(self) -> Handout | None:
        return None

"""Questions on Spanish itself: typing, listening and putting a sentence in order."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Literal

from cards_lesson.cards.card import JACK, Card, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK, shuffled
from cards_lesson.games.loba import loba_table
from cards_lesson.games.loba.questions import rigging
from cards_lesson.language.answers import check_answer
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import article, card_name
from cards_lesson.language.numbers import in_spanish, points_in_spanish
from cards_lesson.questions.question import Clue, HowMany, Marking, Question
from cards_lesson.rules import loba, meld_search
from cards_lesson.rules.moves import Move, read_move
from cards_lesson.ui.blocks import Felt, Pile, faces

HIGHEST_SCORE = 500


@dataclass(frozen=True)
class Typed(Question):
    """The answer is Spanish, typed or built from `tiles`."""

    @abstractmethod
    def accepted(self) -> list[str]: ...

    @property
    def form(self) -> Literal["text"]:
        return "text"

    def solution(self) -> str:
        return self.accepted()[0]

    def mark(self, answer: str) -> Marking:
        checked = check_answer(answer, self.accepted())
        return Marking(checked.reason and f"spanish_{checked.reason}", checked.message)

    def clue(self) -> Clue:
        solution = self.solution()
        return Clue(Message("spanish.starts_with", start=solution[: max(2, len(solution) // 3)].strip()))


def scrambled(sentence: str) -> list[str]:
    """The same order every time for one sentence, and never the right one."""
    words, rng = sentence.rstrip(".").lower().split(), Random(sentence)
    return rigging.until(lambda: shuffled(words, rng), lambda tiles: tiles != words)


@dataclass(frozen=True)
class TypeCard(Typed, kind="type-card"):
    card: Card
    skill = "card_names"

    @classmethod
    def generate(cls, rng: Random) -> TypeCard:
        return cls(rng.choice(LOBA_DECK))

    def prompt(self) -> Message:
        return Message("spanish.type_card")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces([self.card]))]])

    def accepted(self) -> list[str]:
        name = card_name(self.card, "es")
        return [*(f"{article(self.card, 'es', definite=the)} {name}" for the in (True, False)), name]


def _score(rng: Random) -> int:
    return rng.choice((rng.randint(11, 30), rng.randint(31, 99), rng.randint(100, HIGHEST_SCORE)))


def _parts(points: int) -> list[int]:
    rest = points % 100
    return [
        part for part in (points - rest, *((rest,) if rest < 30 else (rest - rest % 10, rest % 10))) if part
    ]


@dataclass(frozen=True)
class HearScore(HowMany, kind="hear-score"):
    points: int
    skill = "numbers"

    @classmethod
    def generate(cls, rng: Random) -> HearScore:
        return cls(_score(rng))

    def prompt(self) -> Message:
        return Message("spanish.hear_score")

    def heard(self) -> str:
        return Message("spanish.i_have", points=self.points).text("es")

    def felt(self, solved: str | None) -> Felt:
        return Felt(
            [[Pile("hand", [], Message("spanish.points"), big=as_is(self.points if solved else "?"))]]
        )

    def total(self) -> int:
        return self.points

    def working(self) -> Clue:
        return Clue(Message("spanish.score_is", points=self.points))

    def slips(self) -> dict[int, Marking]:
        return {}

    def mark(self, answer: str) -> Marking:
        if int(answer) == self.points or int(answer) > 999:
            return super().mark(answer)
        return Marking("misheard_number", Message("spanish.you_wrote", given=int(answer), points=self.points))

    def clue(self) -> Clue:
        return Clue(Message("spanish.in_parts", parts=_parts(self.points)))


@dataclass(frozen=True)
class WriteScore(Typed, kind="write-score"):
    points: int
    skill = "numbers"

    @classmethod
    def generate(cls, rng: Random) -> WriteScore:
        return cls(_score(rng))

    def prompt(self) -> Message:
        return Message("spanish.write_score")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", [], Message("spanish.points"), big=as_is(self.points))]])

    def accepted(self) -> list[str]:
        counted = points_in_spanish(self.points)
        return [in_spanish(self.points), counted, counted.rpartition(" ")[0]]


@dataclass(frozen=True)
class Obey(Question, kind="obey"):
    """The answer is a move's text. The rules of a turn play no part: any move may be asked for."""

    move: str
    hand: Cards
    discard: Card
    skill = "commands"

    @classmethod
    def generate(cls, rng: Random) -> Obey:
        both = rigging.until(
            lambda: rigging.apart(["pierna", "escalera"], rng),
            lambda two: len(list(meld_search.melds_in(Cards(two[0] + two[1])))) == 2,
        )
        hand = Cards(both[0] + both[1])
        discard = rng.choice(DECK.without(hand))
        move = rng.choice(("draw", "take", f"meld {rng.choice(both)}", *[f"discard {rng.choice(hand)}"] * 3))
        return cls(move, rigging.mixed(hand, rng), discard)

    @property
    def form(self) -> Literal["move"]:
        return "move"

    def prompt(self) -> Message:
        return Message("spanish.obey")

    def heard(self) -> str:
        return self._command().text("es")

    def felt(self, solved: str | None) -> Felt:
        piles = loba_table.piles(self.discard, [], [], playing=True)
        for pile in () if solved else piles:
            pile.label = None
        return Felt([piles, [loba_table.hand_pile(self.hand, playing=True)]])

    def solution(self) -> str:
        return self.move

    def mark(self, answer: str) -> Marking:
        move, command = read_move(answer), self._command()
        given = _command_for(move)
        if given is None:
            return Marking("wrong_cards", Message("spanish.not_the_command", command=command), move.cards)
        if given.text("es") == command.text("es"):
            return Marking("", Message("spanish.means", command=command), move.cards)
        mistake = "wrong_card_name" if given.key == command.key else "wrong_command"
        return Marking(mistake, Message("spanish.obeyed_other", given=given, command=command), move.cards)

    def clue(self) -> Clue:
        return Clue(Message("spanish.first_word", verb=self.heard().split()[0]))

    def _command(self) -> Message:
        command = _command_for(read_move(self.move))
        assert command
        return command


def _command_for(move: Move) -> Message | None:
    name = loba.check_meld(move.cards).kind if move.verb == "meld" else move.verb
    return Message(f"spanish.command_{name}", card=move.card if move.cards else None) if name else None


@dataclass(frozen=True)
class Order(Typed, kind="order"):
    """`say` names a sentence of table talk, which is about `cards`."""

    say: str
    cards: Cards
    skill = "sentences"

    @classmethod
    def generate(cls, rng: Random, say: str) -> Order:
        deal = rigging.MELDS.get(say, lambda rng: Cards([rng.choice(DECK)]))
        # Jota never stands alone, so it is never a tile.
        return cls(say, rigging.until(lambda: deal(rng), lambda cards: cards[0].rank != JACK))

    def prompt(self) -> Message:
        return Message("spanish.order", sentence=self._sentence())

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.cards), shape="small")]])

    def tiles(self) -> list[str]:
        return scrambled(self.solution())

    def accepted(self) -> list[str]:
        sentences = [self._sentence().text("es")]
        if self.say == "take":
            sentences.append(f"Tomo del pozo {as_is(self.cards[0], 'spanish').text('es')}.")
        return [*sentences, *(f"Yo {sentence.lower()}" for sentence in sentences)]

    def _sentence(self) -> Message:
        first = self.cards[0]
        return Message(f"talk.{self.say}", card=first, rank=first.rank, suit=first.suit)

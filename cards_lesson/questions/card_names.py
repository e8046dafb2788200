"""Questions on what the cards and the piles are called."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import Card, Cards, card
from cards_lesson.cards.faces import RANKS, SUITS
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import rank_name
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions import dealing
from cards_lesson.questions.question import Clue, Marking, Question
from cards_lesson.ui.felt import Felt, Pile, faces

# Ranks whose names or pictures beginners mix up.
_LOOKALIKES = ((12, 13), (11, 12), (6, 7), (2, 10), (4, 5), (1, 11), (8, 9), (3, 6), (2, 3), (1, 13))


def _grid(rng: Random, suits: int) -> Cards:
    """Each of two ranks in each of some suits, so no card stands out as the one that the others resemble."""
    ranks, chosen = rng.choice(_LOOKALIKES), rng.sample(SUITS, suits)
    return dealing.mixed((card(rank, suit) for rank in ranks for suit in chosen), rng)


def _meaning(wanted: Card, given: Card) -> Message:
    if wanted.is_joker:
        return Message("names.joker_means")
    if wanted.rank == given.rank:
        return Message("names.suit_means", suit=wanted.suit)
    return Message("names.rank_means", word=rank_name(wanted.rank, "es"), rank=wanted.rank)


def _mix_up(wanted: Card, given: Card) -> str:
    return "" if wanted is given else "wrong_suit_name" if wanted.rank == given.rank else "wrong_rank_name"


@dataclass(frozen=True)
class FindSuit(Question, kind="find-suit"):
    suit: str
    hand: Cards
    skill = "suits"

    @classmethod
    def generate(cls, rng: Random) -> FindSuit:
        return cls(rng.choice(SUITS), dealing.mixed((card(rng.choice(RANKS), suit) for suit in SUITS), rng))

    def prompt(self) -> Message:
        return Message("names.find_suit", suit=self.suit)

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.hand), tap="card")]])

    def mark(self, answer: str) -> Marking:
        (given,) = parse_cards(answer)
        if given.suit == self.suit:
            return Marking("", Message("names.it_is", card=given), [given])
        why = Message("names.suit_means", suit=self.suit)
        return Marking("wrong_suit_name", Message("names.that_is", card=given, why=why), [given])

    def clue(self) -> Clue:
        return Clue(Message("names.suit_means", suit=self.suit))


@dataclass(frozen=True)
class FindCard(Question, kind="find-card"):
    card: Card
    hand: Cards
    skill = "card_names"

    @classmethod
    def generate(cls, rng: Random) -> FindCard:
        hand = _grid(rng, 3)
        return cls(rng.choice(hand), hand)

    def prompt(self) -> Message:
        return Message("names.find_card", card=self.card)

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.hand), tap="card")]])

    def mark(self, answer: str) -> Marking:
        (given,) = parse_cards(answer)
        key = "names.it_is" if given is self.card else "names.that_is"
        return Marking(
            _mix_up(self.card, given), Message(key, card=given, why=_meaning(self.card, given)), [given]
        )

    def clue(self) -> Clue:
        return Clue(_meaning(self.card, self.card), [c for c in self.hand if c.suit == self.card.suit])


@dataclass(frozen=True)
class NameCard(Question, kind="name-card"):
    card: Card
    choices: Cards
    skill = "card_names"

    @classmethod
    def generate(cls, rng: Random) -> NameCard:
        choices = _grid(rng, 2)
        return cls(rng.choice(choices), choices)

    def prompt(self) -> Message:
        return Message("names.name_card")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces([self.card]))]])

    def options(self) -> dict[str, Message]:
        return {str(choice): as_is(choice, "spanish") for choice in self.choices}

    def mark(self, answer: str) -> Marking:
        (given,) = parse_cards(answer)
        key = "names.it_is" if given is self.card else "names.that_would_be"
        return Marking(
            _mix_up(self.card, given), Message(key, card=given, why=_meaning(self.card, given)), [self.card]
        )

    def clue(self) -> Clue:
        return Clue(_meaning(self.card, self.card), [self.card])

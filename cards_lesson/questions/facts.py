"""Questions on the games' fixed numbers. Each answer is read from the rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.language.messages import Message
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import Clue, HowMany, Marking, choices_around
from cards_lesson.rules import hola, loba, melds
from cards_lesson.rules.hola import deck_for
from cards_lesson.ui.blocks import Felt, Pile, faces


class Known(NamedTuple):
    skill: str
    answer: Callable[[], int]
    wrong: tuple[int, ...]
    cards: str = ""


FACTS = {
    "loba_players": Known("deck", lambda: max(loba.PLAYERS), (2, 3, 5, 6)),
    "loba_cards": Known("deck", lambda: len(LOBA_DECK), (100, 104, 112, 156)),
    "loba_jokers": Known("deck", lambda: LOBA_DECK.count(JOKER), (1, 2, 6, 8), "Joker"),
    "loba_copies": Known("deck", lambda: LOBA_DECK.count(*parse_cards("5♦")), (1, 4), "5♦"),
    "loba_hand": Known("deck", lambda: len(loba.Game().view(0).hand), (5, 7, 10, 13)),
    "loba_face_up": Known("deck", lambda: len(loba.Game().view(0).discards), (0, 2, 3)),
    "pierna_longest": Known(
        "pierna_add", lambda: melds.PIERNA_SUITS * melds.COPIES, (3, 4, 8, 9), "5♦ 5♥ 5♣"
    ),
    "escalera_longest": Known("escalera_add", lambda: melds.LONGEST_ESCALERA, (12, 14), "A♠ 2♠ 3♠"),
    "loba_limit": Known("loba_winner", lambda: loba.USUAL.limit, (100, 150, 300, 500)),
    "hola_players": Known("hola_deal", lambda: hola.PLAYERS[1], (3, 5)),
    "hola_cards": Known("hola_deal", lambda: len(deck_for(4)), (48, 54)),
    "hola_decks": Known("hola_deal", lambda: len(deck_for(2)) // len(DECK), (2,)),
    "hola_decks_six": Known("hola_deal", lambda: len(deck_for(6)) // len(DECK), (1,)),
    "hola_hand": Known("hola_deal", lambda: len(hola.Game().view(0).hand), (2, 3, 5, 9)),
    "hola_last": Known("hola_round", lambda: hola.last_trick_points(4), (0,)),
    "hola_last_six": Known("hola_round", lambda: hola.last_trick_points(6), (10,)),
    "hola_round": Known(
        "hola_round", lambda: hola.points(DECK) + hola.LAST_TRICK, (40, 80, 100, 120), "A♠ 10♥"
    ),
    "hola_target": Known("hola_winner", lambda: hola.TARGETS[0], (100, 170, 300, 500)),
    "hola_target_six": Known("hola_winner", lambda: hola.target_for(6), (200, 300, 600, 900)),
}


@dataclass(frozen=True)
class Fact(HowMany, kind="fact"):
    name: str

    @classmethod
    def generate(cls, rng: Random, name: str) -> Fact:
        right, wrong = FACTS[name].answer(), FACTS[name].wrong
        lower = sum(number < right for number in wrong)
        size = max(2, 1 + min(lower, len(wrong) - lower))
        places = [choices_around(right, wrong, place, size, rng) for place in range(size)]
        return cls(name, choices=rng.choice([choices for choices in places if choices]))

    @property
    def skill(self) -> str:
        return FACTS[self.name].skill

    def prompt(self) -> Message:
        return Message(f"facts.{self.name}")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(parse_cards(FACTS[self.name].cards) or [None]), shape="small")]])

    def total(self) -> int:
        return FACTS[self.name].answer()

    def working(self) -> Clue:
        return Clue(Message(f"facts.{self.name}_why", n=self.total()))

    def slips(self) -> dict[int, Marking]:
        return dict.fromkeys(FACTS[self.name].wrong, Marking(f"forgot_{self.name}", self.working().message))

    def clue(self) -> Clue:
        wrong = [number for number in self.choices if number != self.total()]
        return Clue(Message("facts.it_is_not", n=wrong[0]))

"""What is agreed before a game: who sits where, how long it lasts, and the house rules."""

import re
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import fold
from cards_lesson.rules.match import Match
from cards_lesson.rules.moves import NO_CARDS
from cards_lesson.table.board import Seats
from cards_lesson.table.card_game import CardGame

PERSON = "person"
# The way of playing on two devices, and who sits at the other one.
APART, PARTNER = "apart", "partner"
LEVELS = ("easy", "medium", "hard")
SITTERS = (PERSON, *LEVELS)
CHARACTERS = {"easy": "Tito", "medium": "Lobo", "hard": "Abuela"}
# For a second bot of the same level.
_FRIENDS = ("Rita", "Beto", "Luna", "Nico", "Paz", "Sol")
# With no vowels it spells no word, and nothing in it looks like a 0 or a 1.
LETTERS = "BCDFGHJKMNPRSTVWXZ"


@dataclass(frozen=True)
class Settings:
    """`length` is a number of rounds if it is under 100, and otherwise the score that ends the match."""

    game: str
    seats: tuple[str, ...] = (PERSON, "easy")
    length: int = 3
    house_rules: tuple[str, ...] = ()
    count_first: bool = False
    way: str = "tap"
    # The id of the assignment that set all this, which the student then cannot change.
    assignment: str = ""
    # What a teacher has chosen for the first seat's first hand.
    hand: Cards = NO_CARDS

    def __post_init__(self) -> None:
        is_shared = self.way == APART and sorted(self.seats) == [PARTNER, PERSON]
        if not (is_shared or set(self.seats) <= set(SITTERS)):
            raise ValueError(self.seats)

    @property
    def people(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.seats) if sitter == PERSON]

    @property
    def rounds(self) -> int | None:
        return self.length if self.length < 100 else None

    def bot_at(self, seat: int) -> str:
        """Its name, or nothing for a person."""
        if (sitter := self.seats[seat]) not in LEVELS:
            return ""
        return CHARACTERS[sitter] if self.seats.index(sitter) == seat else _FRIENDS[seat]

    def named_seats(self) -> Seats:
        people = self.people

        def name(seat: int) -> Message:
            if seat in people:
                return Message("table.player", number=people.index(seat) + 1)
            return Message("apart.friend") if self.seats[seat] == PARTNER else as_is(self.bot_at(seat))

        names = [name(seat) for seat in range(len(self.seats))]
        return Seats(names, people[0] if len(people) == 1 else None)

    def new_match(self, game: CardGame[Any], seed: str) -> Match[Any]:
        house_rules, target = dict.fromkeys(self.house_rules, True), None if self.rounds else self.length
        match = game.new_match(len(self.seats), seed, house_rules, rounds=self.rounds, target=target)
        if self.hand:
            game.deal_first(match, self.hand, Random(seed))
        return match


def next_level(beaten: str) -> str | None:
    return dict(pairwise(LEVELS)).get(beaten)


def new_code(players: int, rng: Random) -> str:
    """A deal's short code, such as 2KMPT: the number of players, then four letters. The code is the seed."""
    return f"{players}{''.join(rng.choices(LETTERS, k=4))}"


def read_code(typed: str, players: tuple[int, ...]) -> str:
    code = re.sub(r"[\s.,·–—-]", "", fold(typed[:100])).upper()
    if not re.fullmatch(rf"[{''.join(map(str, players))}][{LETTERS}]{{4}}", code):
        raise Refusal(Message("table.bad_code", code=typed[:20], players=players))
    return code

"""What is agreed before a game: who sits where, how long it lasts, and the house rules."""

from dataclasses import dataclass
from typing import Any

from cards_lesson.language.messages import Message, as_is
from cards_lesson.rules import hola, loba

PERSON = "person"
SITTERS = (PERSON, "easy", "medium", "hard")
PLAYERS = {"loba": loba.PLAYERS, "hola": hola.PLAYERS}
HOUSE_RULES = {
    "loba": ("take_only_to_add", "stuck_joker_ends_match"),
    "hola": ("fight_with_any_card", "winner_draws_first"),
}
_BOTS = ("Rita", "Lobo", "Luna", "Nico", "Paz", "Sol")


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

    @property
    def people(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.seats) if sitter == PERSON]

    @property
    def rounds(self) -> int | None:
        return self.length if self.length < 100 else None

    def lengths(self) -> tuple[int, ...]:
        if self.game == "loba":
            return (1, 3, 100, loba.USUAL.limit)
        return (1, 3, 500) if len(self.seats) == 6 else (1, 3, 200, 300, 500)

    def names(self) -> list[Message]:
        people = self.people
        person = "ui.you" if len(people) == 1 else "table.player"
        return [
            Message(person, number=people.index(seat) + 1) if seat in people else as_is(_BOTS[seat])
            for seat in range(len(self.seats))
        ]

    def new_game(self, seed: str) -> loba.Game | hola.Game:
        house: dict[str, Any] = dict.fromkeys(self.house_rules, True)
        house["rounds" if self.rounds else "limit" if self.game == "loba" else "target"] = self.length
        if self.game == "loba":
            return loba.Game(len(self.seats), seed, loba.Rules(**house))
        return hola.Game(len(self.seats), seed, hola.Rules(**house))

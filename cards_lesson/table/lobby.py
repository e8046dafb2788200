"""The screen before a game: one button to play, and the options a step away."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.table import deal_code
from cards_lesson.table.settings import HOUSE_RULES, PLAYERS, SITTERS, Settings
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Entry, Feedback, Felt, Pile, Text, faces, setting

_PICTURES = {"loba": "Q♠ Q♦ Q♣ 9♥ Joker", "hola": "A♥ 10♠ 7♦ 2♣"}


class Lobby:
    def __init__(self, settings: Settings, rng: Random, ways: Sequence[str]) -> None:
        self.settings = settings
        self._ways = ways
        self._rng = rng
        self._open = False
        self._problem: Message | None = None

    def act(self, event: Event) -> str | None:
        """Gives a deal's code when it is time to play."""
        now, self._problem = self.settings, None
        if event.do == "play":
            return self._code("" if now.assignment else event.typed.get("code", "").strip())
        if now.assignment:
            return None
        if event.do == "options":
            self._open = not self._open
        elif event.do == "players" and event.value in map(str, PLAYERS[now.game]):
            self._seat(int(event.value))
        elif event.do == "length" and event.value in map(str, now.lengths()):
            self.settings = replace(now, length=int(event.value))
        elif event.do == "house" and event.value in HOUSE_RULES[now.game]:
            self.settings = replace(now, house_rules=tuple(sorted(set(now.house_rules) ^ {event.value})))
        elif event.do == "way" and event.value in self._ways:
            self.settings = replace(now, way=event.value)
        elif event.do == "count-first":
            self.settings = replace(now, count_first=not now.count_first)
        elif event.value in SITTERS:
            seats = (event.value if event.do == f"seat-{n}" else old for n, old in enumerate(now.seats))
            self.settings = replace(now, seats=tuple(seats))
        return None

    def draw(self) -> Box:
        now = self.settings
        sitters = [
            name
            if now.people == [seat]
            else Message("table.sitter", name=name, level=Message(f"table.{sitter}"))
            for seat, (name, sitter) in enumerate(zip(now.names(), now.seats, strict=True))
        ]
        buttons = [
            Button(Message("table.play"), "play", style="primary"),
            Button(Message("table.options"), "options", on=self._open),
        ]
        ways = {way: Message(f"table.way_{way}") for way in self._ways}
        code = Entry("code", Message("table.code_entry"), "play", placeholder=as_is("2KMPT"))
        return Box(
            "panel lobby",
            [
                Text(Message(f"table.title_{now.game}"), "title", key="lobby"),
                Text(Message("table.summary", sitters=sitters, length=_length(now.length)), "note"),
                None if self._open else Felt([[Pile("cards", faces(parse_cards(_PICTURES[now.game])))]]),
                setting(Message("table.way"), "way", ways, [now.way]),
                Text(Message(f"table.way_{now.way}_how"), "label"),
                Box("options", self._options()) if self._open else None,
                Feedback(self._problem, "wrong" if self._problem else ""),
                Box("inline", buttons[:1] if now.assignment else [*buttons, code]),
            ],
        )

    def _options(self) -> list[Block]:
        now = self.settings
        players = {str(count): as_is(count) for count in PLAYERS[now.game]}
        sitters = {sitter: Message(f"table.{sitter}") for sitter in SITTERS}
        house = {rule: Message(f"table.{rule}") for rule in HOUSE_RULES[now.game]}
        count_first = {"on": Message("table.count_first")}
        return [
            setting(Message("table.players"), "players", players, [str(len(now.seats))]),
            *(
                setting(Message("table.seat", number=seat + 1), f"seat-{seat}", sitters, [sitter])
                for seat, sitter in enumerate(now.seats)
            ),
            setting(
                Message("table.length"),
                "length",
                {str(n): _length(n) for n in now.lengths()},
                [str(now.length)],
            ),
            setting(Message("table.house_rules"), "house", house, now.house_rules),
            setting(Message("table.counting"), "count-first", count_first, ["on"] * now.count_first),
        ]

    def _seat(self, players: int) -> None:
        now = replace(self.settings, seats=(*self.settings.seats, *["easy"] * players)[:players])
        self.settings = now if now.length in now.lengths() else replace(now, length=now.lengths()[-1])

    def _code(self, typed: str) -> str | None:
        if not typed:
            return deal_code.new_code(len(self.settings.seats), self._rng)
        try:
            code = deal_code.read_code(typed, PLAYERS[self.settings.game])
        except Refusal as refusal:
            self._problem = refusal.message
            return None
        self._seat(int(code[0]))
        return code


def _length(length: int) -> Message:
    return Message("table.rounds" if length < 100 else "table.to_score", length=length)

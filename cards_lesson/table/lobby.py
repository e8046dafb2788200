"""The screen before a game: one button to play, and the options a step away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.apart import shared_code
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.settings import (
    APART,
    CHARACTERS,
    PARTNER,
    PERSON,
    SITTERS,
    Settings,
    new_code,
    read_code,
)
from cards_lesson.ui.actions import Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Dock,
    Panel,
    Setting,
    Tabs,
    Text,
    TextBox,
    refused,
    setting,
    tabbed,
)
from cards_lesson.ui.felt import Felt, Pile, faces


class Lobby(Screen):
    def __init__(
        self,
        game: CardGame[Any],
        settings: Settings,
        ways: Sequence[str],
        rng: Random,
        start: Callable[[str, Settings], None],
        keeper: Button,
    ) -> None:
        """`start` gets a deal's code and the settings when it is time to play."""
        self._game, self.settings, self._ways, self._rng, self._start = game, settings, ways, rng, start
        self._keeper, self._open, self._chosen_seat = keeper, False, 1
        self._joining = False

    @property
    def _is_apart(self) -> bool:
        return self.settings.way == APART

    def draw(self) -> Panel:
        if self._joining:
            return self._code_entry()
        play = Button(Message("table.play"), do_with_event(self._play), "primary")
        join = None
        if self._is_apart:
            play = Button(Message("apart.make"), do(self._make_code), "primary")
            join = (
                None
                if self._open
                else Button(Message("apart.join"), do(self._have_code, True).named("have-code"))
            )
        options = Button(Message("table.options"), do(self._options), on=self._open)
        buttons = [
            play,
            join,
            None if self.settings.assignment else options,
            self._keeper if self._open else None,
        ]
        dock = Dock([refused(self.refusal), Buttons(buttons)])
        return Panel([*(self._settings() if self._open else self._welcome()), dock], "lobby")

    def _code_entry(self) -> Panel:
        join = do_with_event(self._join)
        back = Button(Message("apart.back"), do(self._have_code, False).named("back"))
        dock = Dock([refused(self.refusal), Buttons([Button(Message("table.play"), join, "primary"), back])])
        title = Text(Message("apart.type_code"), "title", key="joining", taught=True)
        return Panel(
            [title, TextBox("shared", Message("apart.code"), join, most=40, leads=True), dock], "lobby"
        )

    def _welcome(self) -> list[Block | None]:
        now, seats = self.settings, self.settings.named_seats()
        has_rival = now.people == [0] and len(now.seats) == 2 and not (now.assignment or self._is_apart)
        sitters = [seats[seat] for seat in range(len(seats))]
        wording = "apart.summary" if self._is_apart else "table.summary"
        summary = Text(Message(wording, sitters=sitters, length=_length_in_words(now.length)), "note")
        cards = faces(now.hand or ([] if has_rival else [None] * 5))
        return [
            Text(Message("table.title", game=self._game.title), "title", key="lobby"),
            self._rivals() if has_rival else summary,
            Felt([[Pile("cards", cards, shape="hand")]]) if cards else None,
            self._way_setting(),
            Text(Message(f"table.way_{now.way}_how"), "label"),
        ]

    def _way_setting(self) -> Setting | None:
        if len(self._ways) == 1:
            return None
        ways = {way: Message(f"table.way_{way}") for way in self._ways}
        return setting(Message("table.way"), ways, [self.settings.way], self._way)

    def _rivals(self) -> Tabs:
        tabs = [
            Button(
                Message("table.rival", name=name, how=Message(f"table.{level}_plays")),
                do(self._seat, 1, level).named("rival", level),
                on=level == self.settings.seats[1],
                face=name,
            )
            for level, name in CHARACTERS.items()
        ]
        return Tabs(tabs, "rivals")

    def _settings(self) -> list[Block | None]:
        now, game = self.settings, self._game
        lengths = {length: _length_in_words(length) for length in game.lengths(len(now.seats))}
        counting = Button(Message("table.count_first"), do(self._count_first), "tab", on=now.count_first)
        players = {number: as_is(number) for number in game.players}
        code = TextBox(
            "code", Message("table.code_entry"), do_with_event(self._play), placeholder=as_is("2KMPT")
        )
        seats = [setting(Message("table.players"), players, [len(now.seats)], self._players), *self._seats()]
        sheets: dict[Message, list[Block | None]] = {
            Message("table.match"): [
                setting(Message("table.length"), lengths, [now.length], self._length),
                self._way_setting(),
                None if self._is_apart else code,
            ],
            Message("table.players"): [] if self._is_apart else [*seats],
            Message("table.rules"): [
                setting(Message("table.house_rules"), game.house_rules(), now.house_rules, self._house),
                Tabs([counting]),
            ],
        }
        return [tabbed(sheets)]

    def _seats(self) -> list[Block]:
        """Everyone at the table, and the choices for one of them."""
        now = self.settings
        chosen = min(self._chosen_seat, len(now.seats) - 1)
        tabs = [
            Button(
                Message("table.sitter", number=seat + 1, sitter=Message(f"table.{sitter}")),
                do(self._choose_seat, seat),
                on=seat == chosen,
                face=now.bot_at(seat),
            )
            for seat, sitter in enumerate(now.seats)
        ]
        return [Tabs(tabs, "sitters"), self._seat_setting(chosen)]

    def _choose_seat(self, seat: int) -> None:
        self._chosen_seat = seat

    def _seat_setting(self, seat: int) -> Setting:
        tabs = [
            Button(
                Message(f"table.{each}"),
                do(self._seat, seat, each),
                "tab",
                on=each == self.settings.seats[seat],
            )
            for each in SITTERS
        ]
        return Setting([Text(Message("table.seat", number=seat + 1), "label"), Tabs(tabs)])

    def _options(self) -> None:
        self._open = not self._open

    def _way(self, way: str) -> None:
        self.settings = replace(self.settings, way=way)
        if self._is_apart:
            self._players(2)

    def _players(self, players: int) -> None:
        now, lengths = self.settings, self._game.lengths(players)
        seats = (*now.seats, *["easy"] * players)[:players]
        self.settings = replace(now, seats=seats, length=now.length if now.length in lengths else lengths[-1])

    def _seat(self, seat: int, sitter: str) -> None:
        seats = self.settings.seats
        self.settings = replace(self.settings, seats=(*seats[:seat], sitter, *seats[seat + 1 :]))

    def _length(self, length: int) -> None:
        self.settings = replace(self.settings, length=length)

    def _house(self, rule: str) -> None:
        self.settings = replace(
            self.settings, house_rules=tuple(sorted(set(self.settings.house_rules) ^ {rule}))
        )

    def _count_first(self) -> None:
        self.settings = replace(self.settings, count_first=not self.settings.count_first)

    def _play(self, event: Event) -> None:
        if not self.settings.assignment and (typed := event.typed.get("code", "").strip()):
            code = read_code(typed, self._game.players)
            self._players(int(code[0]))
        else:
            code = new_code(len(self.settings.seats), self._rng)
        self._start(code, self.settings)

    def _make_code(self) -> None:
        code = shared_code.new_code(self._game, self.settings, self._rng)
        self._start(code, replace(self.settings, seats=(PERSON, PARTNER)))

    def _have_code(self, joining: bool) -> None:
        self._joining = joining

    def _join(self, event: Event) -> None:
        code, settings = shared_code.read_code(event.typed.get("shared", ""), self._game, self.settings)
        self._joining = False
        self._start(code, replace(settings, seats=(PARTNER, PERSON)))


def _length_in_words(length: int) -> Message:
    return Message("table.rounds" if length < 100 else "table.to_score", length=length)

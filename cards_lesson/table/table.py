"""A real game: the lobby, then each round and its end."""

from random import Random
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.table import deal_code, saved_game
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.lobby import Lobby
from cards_lesson.table.playing import Playing
from cards_lesson.table.round_end import RoundEnd
from cards_lesson.table.saved_game import SavedGame
from cards_lesson.table.settings import Settings
from cards_lesson.table.sitting import Chair, Sitting
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Buttons, Head, Panel, Signal, Speech, Text, setting
from cards_lesson.ui.journaled import Journaled

# Milliseconds before each move that the table makes.
PACES = {"slow": 2400, "normal": 1300, "fast": 200}
# A game's first few moves come with their English.
_TAUGHT_MOVES = 4


class Table(Journaled):
    def __init__(
        self,
        game: CardGame[Any],
        settings: Settings | None = None,
        rng: Random | None = None,
        way: str | None = None,
        journal: Journal | None = None,
    ) -> None:
        """With a `way` to move, there is no other."""
        self._game, self._way, self._rng = game, way, rng or Random()
        self._settings = settings or Settings(game.name, way=way or game.ways[0])
        self._paced = "normal"
        super().__init__(journal)

    @property
    def sitting(self) -> Sitting | None:
        return self._saved.sitting if self._saved else None

    def open(self) -> None:
        ways = [self._way] if self._way else self._game.ways
        self._lobby = Lobby(self._game, self._settings, ways, self._rng, self._start)
        self._saved: SavedGame | None = None
        self._leaving = False
        saved = saved_game.resume(self.journal, self._game, self._settings)
        if saved and self._way in (None, saved.sitting.settings.way):
            self._lobby.settings = saved.sitting.settings
            self._sit(saved)

    def concerns(self, record: Record) -> bool:
        return record.type in saved_game.RECORDS

    def moment(self) -> object:
        return self.sitting and (self.sitting.code, tuple(self.sitting.moves))

    def put_away(self) -> None:
        if self._saved:
            self._saved.leave()
        self._saved, self._leaving = None, False

    def panel(self) -> Panel:
        if not (sitting := self.sitting):
            return self._lobby.draw()
        if self._leaving:
            stay = Button(Message("table.stay"), do(self._stay), "primary")
            really = Button(Message("table.really"), do(self.put_away).named("leave"))
            return Panel([Text(Message("table.leave_sure"), "title", key="leaving"), Buttons([stay, really])])
        settings = sitting.settings
        number = len(sitting.match.view(0).rounds) + (not self._end)
        where = Message(
            "table.round_of" if settings.rounds else "table.round_to",
            number=number,
            length=settings.length,
            code=sitting.code,
        )
        said = sitting.last_said()
        speech = Speech(said, "move", str(len(sitting.moves))) if said else None
        head = Head(
            [
                Text(where, "label", taught=sitting.moves_by(settings.people[0]) < _TAUGHT_MOVES),
                speech,
                Button(Message("table.leave"), do(self._leave), "tab"),
            ]
        )
        if not self._end:
            return Panel([head, *self._round(sitting)], "table")
        again = Button(Message("table.again"), do(self._again), "primary")
        same = Button(Message("table.same_cards"), do(self._start, sitting.code).named("same"))
        return Panel([head, *self._end.draw([again, same])], "table")

    def _round(self, sitting: Sitting) -> list[Block | None]:
        mover, reveal, timer = sitting.match.to_move, None, None
        if sitting.automatic():
            timer = Signal("timer", do(sitting.play_automatically).named("tick"), PACES[self._paced])
        elif self._holder is None:
            label = Message("table.reveal", name=sitting.seats[mover])
            reveal = Button(label, do(self._reveal, mover).named("reveal"), "primary", focus=True)
        pace = setting(
            Message("table.pace"),
            {each: Message(f"table.{each}") for each in PACES},
            [self._paced],
            self._pace,
        )
        return [
            self._screens[self._holder or 0].draw(pace, hidden=self._holder is None, reveal=reveal),
            timer,
        ]

    def _start(self, code: str) -> None:
        self._sit(SavedGame(self.journal, Sitting(self._game, self._lobby.settings, code)))

    def _again(self) -> None:
        self._start(deal_code.new_code(len(self._lobby.settings.seats), self._rng))

    def _sit(self, saved: SavedGame) -> None:
        sitting, self._saved = saved.sitting, saved
        self._screens = [
            Playing(Chair(sitting, seat), sitting.settings.way) for seat in range(len(sitting.seats))
        ]
        # The seat whose hand may be shown.
        self._holder = sitting.seats.me
        sitting.followers.append(lambda: self._follow_move(sitting))
        self._follow_move(sitting)

    def _follow_move(self, sitting: Sitting) -> None:
        if sitting.seats.me is None and (sitting.between_rounds or sitting.match.to_move != self._holder):
            self._holder = None
        self._end: RoundEnd | None = None
        if sitting.between_rounds:
            people = [self._screens[seat].chair for seat in sitting.settings.people]
            self._end = RoundEnd(self._screens[0].chair, people, count_first=sitting.settings.count_first)

    def _reveal(self, seat: int) -> None:
        self._holder = seat

    def _pace(self, pace: str) -> None:
        self._paced = pace

    def _leave(self) -> None:
        self._leaving = True
        if self.sitting and self.sitting.match.over:
            self.put_away()

    def _stay(self) -> None:
        self._leaving = False

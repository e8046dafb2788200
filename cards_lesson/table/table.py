"""A real game: the lobby, then each round and its end."""

from random import Random

from cards_lesson.course import lessons as course
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.rules.moves import DEAL
from cards_lesson.table import deal_code
from cards_lesson.table.lobby import Lobby
from cards_lesson.table.playing import Playing
from cards_lesson.table.round_end import RoundEnd
from cards_lesson.table.saved_game import SavedGame, resume
from cards_lesson.table.settings import PLAYERS, Settings
from cards_lesson.table.sitting import Sitting
from cards_lesson.table.ways import WAYS
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Box, Button, Text
from cards_lesson.ui.journaled import Journaled


class Table(Journaled):
    def __init__(
        self,
        game: str | Settings,
        rng: Random | None = None,
        way: str | None = None,
        journal: Journal | None = None,
    ) -> None:
        settings = game if isinstance(game, Settings) else Settings(game, way=way or "tap")
        course.named(settings.game, PLAYERS)
        course.named(settings.way, WAYS)
        self._rng = rng or Random()
        self._settings, self._way = settings, way
        super().__init__(journal)

    def open(self) -> None:
        settings = self._settings
        self._lobby = Lobby(settings, self._rng, [self._way] if self._way else list(WAYS))
        self.playing: Playing | None = None
        self._end: RoundEnd | None = None
        self._leaving = False
        self._game: SavedGame | None = None
        saved = resume(self.journal, settings.game, settings.assignment)
        if saved and self._way in (None, saved.sitting.settings.way):
            self._lobby.settings = saved.sitting.settings
            self._sit(saved)

    def concerns(self, record: Record) -> bool:
        return record.type in ("game", "move", "game-end", "game-left")

    def moment(self) -> object:
        return self.playing and (self.playing.sitting.code, tuple(self.playing.sitting.moves))

    def act(self, event: Event) -> None:
        self._act(event)
        if self._game and self.playing:
            self._game.save()
        else:
            self.put_away()

    def put_away(self) -> None:
        if self._game:
            self._game.leave()
        self._game = self.playing = None

    def _act(self, event: Event) -> None:
        if not self.playing:
            if code := self._lobby.act(event):
                self._start(code)
            return
        sitting = self.playing.sitting
        if self._leaving:
            self._leaving = False
            self.playing = None if event.do == "leave" else self.playing
        elif event.do == "leave":
            self._leaving = not sitting.game.over
            self.playing = self.playing if self._leaving else None
        elif not self._end:
            self.playing.act(event)
            self._end = RoundEnd(sitting) if sitting.between_rounds else None
        elif event.do == "deal" and not (self._end.counting or sitting.game.over):
            sitting.play(DEAL)
            self._end = None
        elif event.do in ("again", "same") and sitting.game.over:
            self._start(
                sitting.code if event.do == "same" else deal_code.new_code(len(sitting.names), self._rng)
            )
        else:
            self._end.act(event)

    def panel(self) -> Box:
        if not self.playing:
            return self._lobby.draw()
        if self._leaving:
            buttons = [
                Button(Message("table.stay"), "stay", style="primary"),
                Button(Message("table.really"), "leave"),
            ]
            return Box(
                "panel", [Text(Message("table.leave_sure"), "title", key="leaving"), Box("buttons", buttons)]
            )
        sitting = self.playing.sitting
        number = len(sitting.game.view(0).rounds) + (not self._end)
        where = "table.round_of" if sitting.settings.rounds else "table.round_to"
        label = Text(
            Message(where, number=number, length=sitting.settings.length, code=sitting.code), "label"
        )
        head = Box("head", [label, Button(Message("table.leave"), "leave", style="tab")])
        return Box("panel table", [head, *(self._end or self.playing).draw()])

    def _start(self, code: str) -> None:
        self._sit(SavedGame(self.journal, Sitting(self._lobby.settings, code)))

    def _sit(self, game: SavedGame) -> None:
        playing = Playing(game.sitting)
        playing.pace = self.playing.pace if self.playing else playing.pace
        self._game, self.playing = game, playing
        self._end = RoundEnd(game.sitting) if game.sitting.between_rounds else None

"""A real game: the lobby, then each round and its end."""

from dataclasses import replace
from random import Random
from typing import Any

from cards_lesson.cards.still import Still, heap
from cards_lesson.language.messages import Message
from cards_lesson.records.events import GameEnded, PaceChosen
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.table import saved_game
from cards_lesson.table.apart.exchange import Exchange
from cards_lesson.table.apart.screens import ApartScreens
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.chat import Chat
from cards_lesson.table.live_game import LiveGame, PlayerSeat
from cards_lesson.table.lobby import Lobby
from cards_lesson.table.playing import Playing
from cards_lesson.table.round_end import RoundEnd
from cards_lesson.table.sandbox import Sandbox
from cards_lesson.table.saved_game import SavedGame
from cards_lesson.table.scorekeeper import Scorekeeper
from cards_lesson.table.settings import APART, CHARACTERS, LEVELS, PERSON, Settings, new_code, next_level
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import (
    Arena,
    Block,
    Button,
    Buttons,
    Dock,
    Group,
    LanguageSwitch,
    Panel,
    Setting,
    Signal,
    Stack,
    Tabs,
    Text,
    setting,
    tabbed,
)
from cards_lesson.ui.journaled import Journaled

# Milliseconds before each move that the table makes.
PACES = {"slow": 2400, "normal": 1300, "fast": 200}
# No code gives this deal, so a still shows no card of anyone's game.
_SAMPLE_DEAL = "a still"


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
        self._called_with = self._settings
        super().__init__(journal)

    @property
    def live_game(self) -> LiveGame | None:
        return self._saved.live_game if self._saved else None

    def still(self) -> Still:
        view = self._called_with.new_match(self._game, _SAMPLE_DEAL).view(0)
        rows = [*view.middle(), [heap(view.hand, Message("ui.your_hand").text("es"))]]
        return replace(stills.worded([Message("still.game", title=self._game.title)]), rows=rows)

    def open(self) -> None:
        # A teacher's hand is not in the code that two devices share.
        offered = [way for way in self._game.ways if way != APART or not self._settings.hand]
        ways = [self._way] if self._way else offered
        self._lobby = Lobby(
            self._game, self._first_settings(), ways, self._rng, self._start, self._keeper_button()
        )
        self._saved: SavedGame | None = None
        self._apart: ApartScreens | None = None
        self._keeper: Scorekeeper | None = None
        self._checker: Sandbox | None = None
        self._leaving = False
        chosen = self.journal.latest(PaceChosen)
        self._paced = chosen.pace if chosen and chosen.pace in PACES else "normal"
        saved = saved_game.resume(self.journal, self._game, self._settings)
        if saved and self._way in (None, saved.live_game.settings.way):
            settings = saved.live_game.settings
            is_apart = settings.way == APART
            self._lobby.settings = replace(self._lobby.settings, way=APART) if is_apart else settings
            self._sit(saved)
            for screen in self._screens:
                screen.way.resume()

    def _first_settings(self) -> Settings:
        """Unless they were given, the rival is the one after the last who was beaten."""
        ends = [each for each in self.journal.events(GameEnded) if each.game == self._game.name]
        beaten = [level for level in LEVELS if any(end.beat == level for end in ends)]
        if self._settings.assignment or not beaten or self._settings.seats != Settings.seats:
            return self._settings
        return replace(self._settings, seats=(PERSON, next_level(beaten[-1]) or beaten[-1]))

    def concerns(self, record: Record) -> bool:
        return isinstance(record.event, saved_game.EVENTS)

    def moment(self) -> object:
        entry = self._apart and self._apart.exchange.entry
        return self.live_game and (self.live_game.code, tuple(self.live_game.moves), entry)

    def put_away(self) -> None:
        if self._saved:
            self._saved.leave()
        self._saved, self._apart, self._leaving = None, None, False

    def panel(self) -> Group:
        if self._keeper:
            back = Button(Message("table.back"), do(self._keep_score, False).named("back"))
            return Panel([*self._keeper.panel().blocks, Buttons([back])], "keeper")
        if self._checker:
            back = Button(Message("table.back"), do(self._check_cards, False).named("back"), "primary")
            return Panel([*self._checker.blocks(), Dock([Buttons([back])])], "sandbox")
        if not (live_game := self.live_game):
            return self._lobby.draw()
        if self._leaving:
            stay = Button(Message("table.stay"), do(self._stay), "primary")
            really = Button(Message("table.really"), do(self.put_away).named("leave"))
            sure = Text(Message("table.leave_sure"), "title", key="leaving", taught=True)
            return Panel([sure, Dock([Buttons([stay, really])])])
        apart = self._apart
        if apart and (invitation := apart.invitation(do(self.put_away).named("leave"))):
            return invitation
        end = None if apart and apart.speaks else self._end
        if end and end.talking:
            return Panel(end.talking.blocks())
        if end and end.at_the_end:
            return Panel(self._with_rereading(end.match_end(self._what_next(live_game))), "ending")
        board = self._screens[0].player.board()
        totals = zip(board.short_sides(), board.view.scores, strict=True)
        scores = Message("table.scores", scores=[Message("table.score", name=n, score=s) for n, s in totals])
        rounds = len(board.view.rounds)
        menu = self._menu(live_game, rounds if self._end else rounds + 1)
        if end:
            return Arena([Panel(self._with_rereading(end.draw()), "ending")], heading=scores, menu=menu)
        arena = Arena(self._round(live_game), heading=scores, menu=menu)
        arena.deal, arena.turn = f"{live_game.code} {rounds}", len(live_game.moves)
        for view, move in live_game.round[-1:]:
            arena.mover, arena.played = view.seat, [str(card) for card in move.cards]
            arena.gathers = self._game.board(view, live_game.seats).gathers(move)
        return arena

    def _with_rereading(self, blocks: list[Block | None]) -> list[Block | None]:
        """The partner may still be entering the turn that ended the round."""
        *above, dock = blocks
        if self._apart and isinstance(dock, Dock) and (reread := self._apart.reread_button()):
            return [*above, replace(dock, blocks=[Buttons([reread]), *dock.blocks])]
        return blocks

    def _round(self, live_game: LiveGame) -> list[Block | None]:
        if apart := self._apart:
            felt = self._screens[apart.exchange.me].way.felt().still()
            if blocks := apart.draw(felt):
                return blocks
        mover, reveal, timer = live_game.match.to_move, None, None
        if live_game.automatic():
            timer = Signal("timer", do(live_game.play_automatically).named("tick"), PACES[self._paced])
        elif self._holder is None:
            label = Message("table.reveal", name=live_game.seats[mover])
            reveal = Button(label, do(self._reveal, mover).named("reveal"), "primary", focus=True)
        return [
            *self._screens[self._holder or 0].draw(self._chat, hidden=self._holder is None, reveal=reveal),
            timer,
        ]

    def _menu(self, live_game: LiveGame, round_number: int) -> list[Block | None]:
        paces = {each: Message(f"table.{each}") for each in PACES}
        sorts = [
            Button(Message(f"table.sort_{by}"), Local.SORT, "tab", value=n)
            for n, by in enumerate(("suit", "rank"))
        ]
        options: list[Block | None] = [
            LanguageSwitch(),
            setting(Message("table.pace"), paces, [self._paced], self._pace),
            Setting([Text(Message("table.sort"), "label"), Tabs(sorts)]),
        ]
        rules = [Text(rule) for rule in self._game.rules_in_short()]
        checker = Button(Message("table.checker"), do(self._check_cards, True).named("checker"))
        wording = "table.round_of" if live_game.settings.rounds else "table.round_to"
        where = Message(wording, number=round_number, length=live_game.settings.length)
        match: list[Block | None] = [
            Text(Message("table.whose", where=where, name=self.journal.name) if self.journal.name else where),
            Text(Message("table.code", code=live_game.code)),
            self._keeper_button(),
            Button(Message("table.leave"), do(self._leave)),
            None if live_game.settings.assignment else Button(Message("ui.page_skip"), Local.READ_ON),
        ]
        sheets: dict[Message, list[Block | None]] = {
            Message("table.options"): options,
            Message("table.rules"): [
                Stack(rules) if rules else None,
                checker if self._game.judgements() else None,
            ],
            Message("table.match"): match,
        }
        return [tabbed(sheets)]

    def _what_next(self, live_game: LiveGame) -> list[Button]:
        again = Button(Message("table.again"), do(self._again), "primary")
        onward = [] if live_game.settings.assignment else [Button(Message("ui.page_onward"), Local.READ_ON)]
        leave = do(self.put_away).named("leave")
        if self._apart:
            # Another match needs another code.
            return [replace(again, do=leave), *onward]
        same = Button(
            Message("table.same_cards"), do(self._start, live_game.code, live_game.settings).named("same")
        )
        others = [same, Button(Message("table.leave"), leave), *onward]
        if (
            live_game.settings.assignment
            or len(live_game.seats) > 2
            or not (level := next_level(live_game.beaten()))
        ):
            return [again, *others]
        label = Message("table.next_rival", name=CHARACTERS[level], how=Message(f"table.{level}_plays"))
        rival = Button(label, do(self._rival, level).named("rival"), "primary", face=CHARACTERS[level])
        return [rival, replace(again, style=""), *others]

    def _keeper_button(self) -> Button:
        return Button(Message("table.keeper"), do(self._keep_score, True).named("keeper"))

    def _keep_score(self, wanted: bool) -> None:
        self._keeper = Scorekeeper(self._game, self.journal) if wanted else None

    def _check_cards(self, wanted: bool) -> None:
        self._checker = Sandbox(self._game) if wanted else None

    def _rival(self, level: str) -> None:
        seats = tuple(PERSON if sitter == PERSON else level for sitter in self._lobby.settings.seats)
        self._lobby.settings = replace(self._lobby.settings, seats=seats)
        self._again()

    def _start(self, code: str, settings: Settings) -> None:
        self._sit(SavedGame(self.journal, LiveGame(self._game, settings, code)))

    def _again(self) -> None:
        settings = self._lobby.settings
        self._start(new_code(len(settings.seats), self._rng), settings)

    def _sit(self, saved: SavedGame) -> None:
        live_game, self._saved = saved.live_game, saved
        self._screens = [
            Playing(PlayerSeat(live_game, seat), live_game.settings.way)
            for seat in range(len(live_game.seats))
        ]
        # The seat whose hand may be shown.
        self._holder = live_game.seats.me
        self._chat = Chat(live_game)
        self._apart = ApartScreens(Exchange(self.journal, saved)) if live_game.settings.way == APART else None
        live_game.followers.append(self._chat.follow)
        live_game.followers.append(lambda: self._follow_move(live_game))
        self._follow_move(live_game)

    def _follow_move(self, live_game: LiveGame) -> None:
        if live_game.seats.me is None and (
            live_game.between_rounds or live_game.match.to_move != self._holder
        ):
            self._holder = None
        self._end: RoundEnd | None = None
        if live_game.between_rounds:
            people = [self._screens[seat].player for seat in live_game.settings.people]
            self._end = RoundEnd(self._screens[0].player, people, count_first=live_game.settings.count_first)
            self._end.offer_small_talk(live_game.code, self.journal, self._again)

    def _reveal(self, seat: int) -> None:
        self._holder = seat

    def _pace(self, pace: str) -> None:
        self._paced = pace
        self.journal.note(PaceChosen(pace))

    def _leave(self) -> None:
        self._leaving = True
        if self.live_game and self.live_game.match.over:
            self.put_away()

    def _stay(self) -> None:
        self._leaving = False

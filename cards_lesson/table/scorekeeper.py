"""A scorekeeper for a game at the kitchen table."""

from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.cards.deck import DECK
from cards_lesson.course import lessons as course
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.numbers import read_number
from cards_lesson.records.journal import Journal
from cards_lesson.rules import hola, loba
from cards_lesson.table.score_sheet import MOST_ROUNDS, ScoreSheet
from cards_lesson.table.settings import PLAYERS
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Entry, Feedback, Felt, Grid, Pile, Text, faces, setting
from cards_lesson.ui.journaled import Journaled

LONGEST_NAME = 24
_MOST_TAPPED = 16
_PALETTES = {
    "loba": Cards((*DECK[:13], JOKER)),
    "hola": Cards(card for card in DECK[:13] if hola.points(card)),
}


class Scorekeeper(Journaled):
    def __init__(self, game: str, journal: Journal | None = None) -> None:
        self._palette = course.named(game, _PALETTES)
        self._game = game
        self._forms = 0
        self._boxes: list[str] = []
        super().__init__(journal)

    def open(self) -> None:
        saved = self._saved()
        self.sheet = saved or ScoreSheet(self._game, ["", ""])
        self._naming = not saved
        self._written = self.sheet.to_data()
        self._clearing = False
        self._problem: Message | None = None
        self._open_row(None)

    def _saved(self) -> ScoreSheet | None:
        sheets = [
            record.data for record in self.journal.records("sheet") if record.data.get("game") == self._game
        ]
        return ScoreSheet.from_data(sheets[-1]) if sheets else None

    def act(self, event: Event) -> None:
        self._problem = None
        clearing, self._clearing = self._clearing, False
        try:
            if (saved := self._saved()) and saved.to_data() != self._written:
                self._take_up(saved, event)
            elif self._naming:
                self._name(event)
            elif event.do == "clear":
                self._clearing = not clearing
                self.sheet.rows = [] if clearing else self.sheet.rows
                self._open_row(None)
            else:
                self._score(event)
        except Refusal as refusal:
            self._problem = refusal.message
        if not self._naming and self.sheet.to_data() != self._written:
            self._written = self.sheet.to_data()
            self.journal.write("sheet", **self._written)

    def panel(self) -> Box:
        title = Text(Message("keeper.title"), "title")
        return Box("panel keeper", [title, *(self._names_form() if self._naming else self._scores())])

    def _take_up(self, saved: ScoreSheet, event: Event) -> None:
        """Another tab has changed the sheet.

        What is typed here is kept, to be saved once that has been seen.
        """
        boxes = [event.typed.get(f"points-{side}", old) for side, old in enumerate(self._boxes)]
        new_round = self._row is None and saved.names == self.sheet.names
        self.open()
        self._boxes = boxes if new_round else self._boxes
        self._problem = Message("keeper.other_tab")

    def _targets(self) -> list[int]:
        if self.sheet.game == "loba":
            return [100, loba.USUAL.limit]
        return [hola.target_for(6)] if len(self.sheet.names) == 6 else list(hola.TARGETS[::100])

    def _name(self, event: Event) -> None:
        sheet = self.sheet
        typed = (event.typed.get(f"name-{seat}", old) for seat, old in enumerate(sheet.names))
        sheet.names = [" ".join(name.split())[:LONGEST_NAME] for name in typed]
        if event.do == "players" and event.value in map(str, PLAYERS[sheet.game]) and not sheet.rows:
            sheet.names = (sheet.names + [""] * 6)[: int(event.value)]
            sheet.target = sheet.target if sheet.target in self._targets() else self._targets()[-1]
        elif event.do == "target" and event.value in map(str, self._targets()):
            sheet.target = int(event.value)
        elif event.do == "start":
            if not all(sheet.names) or len({name.casefold() for name in sheet.names}) < len(sheet.names):
                raise Refusal(Message("keeper.need_names"))
            self._naming = False
            self._open_row(None)

    def _names_form(self) -> list[Block | None]:
        sheet = self.sheet
        players = {str(count): as_is(count) for count in PLAYERS[sheet.game]}
        targets = {str(target): as_is(target) for target in self._targets()}
        names = [
            Entry(
                f"name-{seat}",
                Message("keeper.next_name" if seat else "keeper.first_name"),
                "start",
                value=name,
            )
            for seat, name in enumerate(sheet.names)
        ]
        return [
            None
            if sheet.rows
            else setting(Message("table.players"), "players", players, [str(len(sheet.names))]),
            setting(Message("keeper.target"), "target", targets, [str(sheet.target)]),
            Box("inline", names),
            Feedback(self._problem, "wrong" if self._problem else ""),
            Box("buttons", [Button(Message("keeper.start"), "start", style="primary")]),
        ]

    def _open_row(self, row: int | None) -> None:
        """Fill the form from a row that is to be corrected, or empty it for a new round."""
        self._row = row
        self._boxes = [""] * len(self.sheet.sides) if row is None else list(map(str, self.sheet.rows[row]))
        self._tapping: int | None = None
        self._tapped = Cards()
        self._last_trick = False
        self._forms += 1

    def _score(self, event: Event) -> None:
        sheet = self.sheet
        self._boxes = [
            event.typed.get(f"points-{side}", old).strip()[:40] for side, old in enumerate(self._boxes)
        ]
        if event.do == "names":
            self._naming = True
        elif event.do == "correct":
            self._open_row(event.place(len(sheet.rows)))
        elif event.do == "remove" and self._row is not None:
            del sheet.rows[self._row]
            self._open_row(None)
        elif event.do == "save":
            self._save()
        elif event.do == "tap":
            side = event.place(len(sheet.sides))
            self._tapping, self._tapped, self._last_trick = (
                None if side == self._tapping else side,
                Cards(),
                False,
            )
        elif self._tapping is not None and event.do in ("card", "last-trick"):
            self._tap(event, self._tapping)

    def _tap(self, event: Event, side: int) -> None:
        if event.do == "last-trick":
            self._last_trick = not self._last_trick
        elif event.pile == "palette" and (place := event.place(len(self._palette))) is not None:
            self._tapped = Cards(self._tapped.plus(self._palette[place])[:_MOST_TAPPED])
        elif (place := event.place(len(self._tapped))) is not None:
            self._tapped = Cards(self._tapped[:place] + self._tapped[place + 1 :])
        count = loba.penalty if self.sheet.game == "loba" else hola.points
        self._boxes[side] = str(count(self._tapped) + self._bonus() * self._last_trick)
        self._forms += 1

    def _bonus(self) -> int:
        return hola.last_trick_points(len(self.sheet.names)) if self.sheet.game == "hola" else 0

    def _save(self) -> None:
        before = None if self._row is None else self.sheet.rows[self._row]
        row = self.sheet.row_from([_number(box) for box in self._boxes], before)
        if self._row is not None:
            self.sheet.rows[self._row] = row
        elif len(self.sheet.rows) == MOST_ROUNDS:
            raise Refusal(Message("keeper.full", most=MOST_ROUNDS))
        else:
            self.sheet.rows.append(row)
        self._open_row(None)

    def _scores(self) -> list[Block | None]:
        sheet = self.sheet
        sides = [as_is(side, "team") for side in sheet.sides]
        result = sheet.result()
        counted = result[0] if result else len(sheet.rows)
        rows: list[list[Message | Button]] = [
            [
                Button(Message("keeper.correct", number=n + 1), "correct", str(n), "tab", on=n == self._row),
                *(as_is(points if n < counted else f"({points})") for points in row),
            ]
            for n, row in enumerate(sheet.scored())
        ]
        grid = Grid(
            [Message("table.points"), *sides],
            [*rows, [Message("table.total"), *map(as_is, sheet.totals(counted))]],
        )
        status = Message("keeper.deals", name=sheet.dealer(), target=sheet.target)
        if sheet.game == "loba" and sheet.rows and 0 not in sheet.rows[-1]:
            status = Message("ui.both", first=status, second=Message("keeper.nobody_out"))
        if result:
            status = Message(
                "keeper.won",
                names=[name for side in result[1] for name in sheet.sides[side]],
                number=result[0],
            )
        if counted < len(sheet.rows):
            late = Message("keeper.not_counted", count=len(sheet.rows) - counted)
            status = Message("ui.both", first=status, second=late)
        others = [
            Button(Message("keeper.names"), "names", style="tab"),
            Button(Message("keeper.clear_sure" if self._clearing else "keeper.clear"), "clear", style="tab"),
        ]
        return [
            grid,
            Feedback(self._problem or status, "wrong" if self._problem else "right" if result else ""),
            None if result and self._row is None else self._round_form(sides),
            Box("tabs", others),
        ]

    def _round_form(self, sides: list[Message]) -> Box:
        number = len(self.sheet.rows) if self._row is None else self._row
        boxes = [
            Box(
                "points",
                [
                    Entry(f"points-{side}", name, "save", str(self._forms), self._boxes[side], numeric=True),
                    Button(Message("keeper.tap"), "tap", str(side), "tab", on=side == self._tapping),
                ],
            )
            for side, name in enumerate(sides)
        ]
        buttons = [Button(Message("keeper.save", number=number + 1), "save", style="primary")]
        if self._row is not None:
            buttons += [
                Button(Message("keeper.remove"), "remove"),
                Button(Message("keeper.cancel"), "correct"),
            ]
        how = Text(Message(f"keeper.how_{self.sheet.game}{'_six' * (len(self.sheet.names) == 6)}"), "label")
        return Box("form", [how, Box("inline", boxes), self._card_picker(), Box("buttons", buttons)])

    def _card_picker(self) -> Box | None:
        if self._tapping is None:
            return None
        palette = Pile(
            "palette", faces(self._palette), Message("keeper.any_suit"), "card", "small", repeats=True
        )
        tapped = Pile("tapped", faces(self._tapped), Message("keeper.tapped"), tap="card", shape="small")
        last = Button(Message("keeper.last_trick"), "last-trick", style="tab", on=self._last_trick)
        return Box("picker", [Felt([[palette], [tapped]]), last if self._bonus() else None])


def _number(typed: str) -> int | None:
    try:
        return read_number(typed) if typed else None
    except ValueError:
        raise Refusal(Message("reading.number", piece=typed)) from None

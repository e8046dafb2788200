"""A scorekeeper for a game at the kitchen table."""

from typing import Any

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.numbers import read_number
from cards_lesson.records import codec
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import tidy
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.score_sheet import MOST_ROUNDS, ScoreSheet
from cards_lesson.ui.actions import Event, do, reading
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Feedback,
    Grid,
    Inline,
    Panel,
    Stack,
    Tabs,
    Text,
    TextBox,
    refused,
    setting,
)
from cards_lesson.ui.felt import Felt, Pile, faces
from cards_lesson.ui.journaled import Journaled

_LONGEST_NAME = 24
_MOST_TAPPED = 16


class Scorekeeper(Journaled):
    def __init__(self, game: CardGame[Any], journal: Journal | None = None) -> None:
        self._game, self._tally = game, game.tally
        # Each new count is a new key for the boxes, which makes the page fill them afresh.
        self._forms = 0
        self._boxes: list[str] = []
        super().__init__(journal)

    def open(self) -> None:
        saved, players = self._saved(), self._game.players[0]
        self.sheet = saved or ScoreSheet(self._game.name, [""] * players, self._tally.usual_target(players))
        self._naming = not saved
        self._written = codec.to_data(self.sheet)
        self._clearing = self._asked_to_clear = False
        self._correct(None)

    def before(self, event: Event) -> None:
        sheet, typed = self.sheet, event.typed
        self._asked_to_clear, self._clearing = self._clearing, False
        self._boxes = [typed.get(f"points-{side}", old).strip()[:40] for side, old in enumerate(self._boxes)]
        sheet.names = [
            tidy(typed.get(f"name-{seat}", old), _LONGEST_NAME) for seat, old in enumerate(sheet.names)
        ]
        if (saved := self._saved()) and codec.to_data(saved) != self._written:
            # What is typed here is kept, to be saved once the other tab's change has been seen.
            boxes, new_round = self._boxes, self._row is None and saved.names == sheet.names
            self.open()
            self._boxes = boxes if new_round else self._boxes
            raise Refusal(Message("keeper.other_tab"))

    def after(self) -> None:
        if not self._naming and codec.to_data(self.sheet) != self._written:
            self._written = codec.to_data(self.sheet)
            self.journal.write("sheet", **self._written)

    def panel(self) -> Panel:
        title = Text(Message("keeper.title"), "title")
        return Panel([title, *(self._names_form() if self._naming else self._scores())], "keeper")

    def _saved(self) -> ScoreSheet | None:
        sheets = [
            each.data for each in self.journal.records("sheet") if each.data.get("game") == self._game.name
        ]
        return codec.from_data(ScoreSheet, sheets[-1]) if sheets else None

    # Who is playing

    def _names_form(self) -> list[Block | None]:
        sheet, start = self.sheet, do(self._start)
        players = {count: as_is(count) for count in self._game.players}
        targets = {target: as_is(target) for target in self._tally.targets(len(sheet.names))}
        names = [
            TextBox(
                f"name-{seat}",
                Message("keeper.next_name" if seat else "keeper.first_name"),
                start,
                value=name,
            )
            for seat, name in enumerate(sheet.names)
        ]
        return [
            None
            if sheet.rows
            else setting(Message("table.players"), players, [len(sheet.names)], self._players),
            setting(Message("keeper.target"), targets, [sheet.target], self._target),
            Inline(names),
            refused(self.refusal),
            Buttons([Button(Message("keeper.start"), start, "primary")]),
        ]

    def _players(self, count: int) -> None:
        sheet, targets = self.sheet, self._tally.targets(count)
        sheet.names = (sheet.names + [""] * count)[:count]
        sheet.target = sheet.target if sheet.target in targets else targets[-1]

    def _target(self, target: int) -> None:
        self.sheet.target = target

    def _start(self) -> None:
        names = self.sheet.names
        if not all(names) or len({name.casefold() for name in names}) < len(names):
            raise Refusal(Message("keeper.need_names"))
        self._naming = False
        self._correct(None)

    # The scores

    def _scores(self) -> list[Block | None]:
        sheet, tally = self.sheet, self._tally
        sides = [as_is(side, "team") for side in tally.sides(sheet.names)]
        result = sheet.result(tally)
        counted = result[0] if result else len(sheet.rows)
        rows: list[list[Message | Button]] = [
            [
                Button(
                    Message("keeper.correct", number=n + 1), do(self._correct, n), "tab", on=n == self._row
                ),
                *(as_is(points if n < counted else f"({points})") for points in tally.scored(row)),
            ]
            for n, row in enumerate(sheet.rows)
        ]
        total = [Message("table.total"), *map(as_is, sheet.totals(tally, counted))]
        if result:
            winners = [name for side in result[1] for name in tally.sides(sheet.names)[side]]
            late = len(sheet.rows) - counted
            said = [
                Message("keeper.won", names=winners, number=counted),
                Message("keeper.not_counted", count=late) if late else None,
            ]
        else:
            deals = Message("keeper.deals", name=sheet.dealer(tally), target=sheet.target)
            said = [deals, tally.remark(sheet.rows[-1]) if sheet.rows else None]
        clear = Message("keeper.clear_sure" if self._clearing else "keeper.clear")
        return [
            Grid([Message("table.points"), *sides], [*rows, total]),
            refused(
                self.refusal, Feedback(as_is([each for each in said if each]), "right" if result else "")
            ),
            None if result and self._row is None else self._round_form(sides),
            Tabs(
                [
                    Button(Message("keeper.names"), do(self._names), "tab"),
                    Button(clear, do(self._clear), "tab"),
                ]
            ),
        ]

    def _names(self) -> None:
        self._naming = True

    def _clear(self) -> None:
        """The first press only asks. The rows go if the very next action is a second one."""
        self._clearing = not self._asked_to_clear
        if self._asked_to_clear:
            self.sheet.rows = []
        self._correct(None)

    def _correct(self, row: int | None) -> None:
        """Fill the form from a row that is to be corrected, or empty it for a new round."""
        self._row = row
        sides = self._tally.sides(self.sheet.names)
        self._boxes = [""] * len(sides) if row is None else list(map(str, self.sheet.rows[row]))
        self._tapping: int | None = None
        self._tapped, self._with_bonus = Cards(), False
        self._forms += 1

    # One round

    def _round_form(self, sides: list[Message]) -> Stack:
        number, save = len(self.sheet.rows) if self._row is None else self._row, do(self._save)
        boxes = [
            Stack(
                [
                    TextBox(f"points-{side}", name, save, str(self._forms), self._boxes[side], numeric=True),
                    Button(Message("keeper.tap"), do(self._tap, side), "tab", on=side == self._tapping),
                ],
                "points",
            )
            for side, name in enumerate(sides)
        ]
        buttons = [Button(Message("keeper.save", number=number + 1), save, "primary")]
        if self._row is not None:
            buttons.append(Button(Message("keeper.remove"), do(self._remove, self._row).named("remove")))
            buttons.append(Button(Message("keeper.cancel"), do(self._correct, None).named("cancel")))
        how = Text(self._tally.how(len(self.sheet.names)), "label")
        return Stack([how, Inline(boxes), *self._card_picker(), Buttons(buttons)])

    def _save(self) -> None:
        sheet, points = self.sheet, [_number(box) for box in self._boxes]
        if all(number is None for number in points):
            raise Refusal(Message("keeper.empty"))
        row = self._tally.checked(sheet.names, points, None if self._row is None else sheet.rows[self._row])
        if self._row is not None:
            sheet.rows[self._row] = row
        elif len(sheet.rows) == MOST_ROUNDS:
            raise Refusal(Message("keeper.full", most=MOST_ROUNDS))
        else:
            sheet.rows.append(row)
        self._correct(None)

    def _remove(self, row: int) -> None:
        del self.sheet.rows[row]
        self._correct(None)

    def _card_picker(self) -> list[Block | None]:
        if self._tapping is None:
            return []
        palette = Pile(
            "palette", faces(self._tally.palette), Message("keeper.any_suit"), "card", "small", repeats=True
        )
        tapped = Pile("tapped", faces(self._tapped), Message("keeper.tapped"), "card", "small")
        bonus = self._tally.bonus(len(self.sheet.names))
        return [
            Felt([[palette], [tapped]], on_tap=reading(self._count_card)),
            Tabs([Button(bonus[0], do(self._bonus), "tab", on=self._with_bonus)]) if bonus else None,
        ]

    def _tap(self, side: int) -> None:
        self._tapping = None if side == self._tapping else side
        self._tapped, self._with_bonus = Cards(), False

    def _count_card(self, event: Event) -> None:
        place = event.place or 0
        if event.pile == "palette":
            self._tapped = Cards(self._tapped.plus(self._tally.palette[place])[:_MOST_TAPPED])
        else:
            self._tapped = Cards(self._tapped[:place] + self._tapped[place + 1 :])
        self._recount()

    def _bonus(self) -> None:
        self._with_bonus = not self._with_bonus
        self._recount()

    def _recount(self) -> None:
        bonus = self._tally.bonus(len(self.sheet.names))
        extra = bonus[1] if bonus and self._with_bonus else 0
        self._boxes[self._tapping or 0] = str(self._tally.count(self._tapped) + extra)
        self._forms += 1


def _number(typed: str) -> int | None:
    try:
        return read_number(typed) if typed else None
    except ValueError:
        raise Refusal(Message("reading.number", piece=typed)) from None

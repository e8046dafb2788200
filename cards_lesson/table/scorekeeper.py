"""A scorekeeper for a game at the kitchen table."""

from dataclasses import replace
from typing import Any

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records import codec
from cards_lesson.records.events import SheetChanged
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import one_line
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.score_sheet import MOST_ROUNDS, PointCount, ScoreSheet
from cards_lesson.ui.actions import Event, do, do_with_event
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
    about = "keeper"

    def __init__(self, game: CardGame[Any], journal: Journal | None = None) -> None:
        self._game, self._tally = game, game.tally
        # Each new count is a new key for the boxes, which makes the page fill them afresh.
        self._forms = 0
        # The form shows `_counts`. Those are the new round's, unless an earlier round is being corrected.
        self._counts: list[PointCount] = []
        self._new_round: list[PointCount] = []
        super().__init__(journal)

    def open(self) -> None:
        saved, players = self._saved(), self._game.players[0]
        self.sheet = saved or ScoreSheet(self._game.name, [""] * players, self._tally.usual_target(players))
        self._naming = not saved
        self._written = codec.to_data(self.sheet)
        self._clearing = self._asked_to_clear = False
        self._next_round()

    def before(self, event: Event) -> None:
        sheet, typed = self.sheet, event.typed
        self._asked_to_clear, self._clearing = self._clearing, False
        for side, count in enumerate(self._counts):
            shown = count.text(self._tally)
            if (text := typed.get(f"points-{side}", shown).strip()[:40]) != shown:
                self._counts[side] = PointCount(text)
        sheet.names = [
            one_line(typed.get(f"name-{seat}", old), _LONGEST_NAME) for seat, old in enumerate(sheet.names)
        ]
        if (saved := self._saved()) and codec.to_data(saved) != self._written:
            # What is typed here is kept, to be saved once the other tab's change has been seen.
            new_round = self._new_round
            self.open()
            if saved.names == sheet.names:
                self._counts = self._new_round = new_round
            raise Refusal(Message("keeper.other_tab"))

    def after(self) -> None:
        if not self._naming and codec.to_data(self.sheet) != self._written:
            self._written = codec.to_data(self.sheet)
            self.journal.write(codec.convert(SheetChanged, self.sheet))

    def panel(self) -> Panel:
        title = Text(Message("keeper.title"), "title")
        return Panel([title, *(self._names_form() if self._naming else self._scores())], "keeper")

    def _saved(self) -> ScoreSheet | None:
        sheets = [each for each in self.journal.events(SheetChanged) if each.game == self._game.name]
        return codec.convert(ScoreSheet, sheets[-1]) if sheets else None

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
        self._next_round()

    def _target(self, target: int) -> None:
        self.sheet.target = target

    def _start(self) -> None:
        names = self.sheet.names
        if not all(names) or len({name.casefold() for name in names}) < len(names):
            raise Refusal(Message("keeper.need_names"))
        self._naming = False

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
            self._next_round()

    def _next_round(self) -> None:
        self._new_round = [PointCount() for _ in self._tally.sides(self.sheet.names)]
        self._correct(None)

    def _correct(self, row: int | None) -> None:
        """Fill the form from a row that is to be corrected, or go back to the new round as it was left."""
        self._row = row
        if row is None:
            self._counts = self._new_round
        else:
            self._counts = [PointCount(str(points)) for points in self.sheet.rows[row]]
        self._tapping: int | None = None
        self._forms += 1

    # One round

    def _round_form(self, sides: list[Message]) -> Stack:
        number, save = len(self.sheet.rows) if self._row is None else self._row, do(self._save)
        texts = [count.text(self._tally) for count in self._counts]
        boxes = [
            Stack(
                [
                    TextBox(f"points-{side}", name, save, str(self._forms), texts[side], numeric=True),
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
        sheet, points = self.sheet, [count.points(self._tally) for count in self._counts]
        if all(number is None for number in points):
            raise Refusal(Message("keeper.empty"))
        row = self._tally.checked(sheet.names, points)
        if self._row is not None:
            sheet.rows[self._row] = row
            self._correct(None)
        elif len(sheet.rows) == MOST_ROUNDS:
            raise Refusal(Message("keeper.full", most=MOST_ROUNDS))
        else:
            sheet.rows.append(row)
            self._next_round()

    def _remove(self, row: int) -> None:
        del self.sheet.rows[row]
        self._correct(None)

    def _card_picker(self) -> list[Block | None]:
        if self._tapping is None:
            return []
        side, count = self._tapping, self._counts[self._tapping]
        palette = Pile(
            "palette", faces(self._tally.palette), Message("keeper.any_suit"), "card", "small", repeats=True
        )
        caption = (
            Message("keeper.tapped_on_top", points=count.typed) if count.typed else Message("keeper.tapped")
        )
        tapped = Pile("tapped", faces(count.cards), caption, "card", "small", steady=True)
        buttons = [Button(Message("keeper.recount"), do(self._recount, side), "tab")]
        if bonus := self._tally.bonus(len(self.sheet.names)):
            toggle = do(self._bonus, side, bonus[1]).named("bonus")
            buttons.insert(0, Button(bonus[0], toggle, "tab", on=bool(count.bonus)))
        return [Felt([[palette], [tapped]], on_tap=do_with_event(self._count_card, side)), Tabs(buttons)]

    def _tap(self, side: int) -> None:
        self._tapping = None if side == self._tapping else side

    def _count_card(self, event: Event, side: int) -> None:
        place, cards = event.place or 0, self._counts[side].cards
        if event.pile == "palette":
            cards = Cards(cards.plus(self._tally.palette[place])[:_MOST_TAPPED])
        else:
            cards = Cards(cards[:place] + cards[place + 1 :])
        self._enter(side, replace(self._counts[side], cards=cards))

    def _bonus(self, side: int, points: int) -> None:
        """Only one side can have it."""
        count = self._counts[side]
        self._enter(side, replace(count, bonus=0 if count.bonus else points))
        self._counts[:] = [
            each if n == side else replace(each, bonus=0) for n, each in enumerate(self._counts)
        ]

    def _recount(self, side: int) -> None:
        self._enter(side, PointCount())

    def _enter(self, side: int, count: PointCount) -> None:
        # This refuses to add to a box that holds no number.
        count.points(self._tally)
        self._counts[side] = count
        self._forms += 1

"""The screen while a round is being played."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.sitting import Chair
from cards_lesson.table.ways import WAYS
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import Button, Buttons, Columns, Feedback, Seat, Setting, Stack, Tabs, Text, Tiles
from cards_lesson.ui.felt import Felt, Pile, faces, highlight


class Playing:
    def __init__(self, chair: Chair, way: str) -> None:
        self.chair = chair
        self._way = WAYS[way](chair)

    def draw(self, pace: Setting, *, hidden: bool, reveal: Button | None) -> Columns:
        """While the screen is being passed on, the hand is `hidden`, and `reveal` shows the next one."""
        chair, way, view = self.chair, self._way, self.chair.view
        mine = view.to_move == chair.seats.me
        title = Message("table.your_turn" if mine else "table.their_turn", name=chair.seats[view.to_move])
        remark = way.remark.message or self._commentary(hidden=hidden, passing=bool(reveal))
        sorts = [
            Button(Message(f"table.sort_{by}"), Local.SORT, "tab", value=n)
            for n, by in enumerate(("suit", "rank"))
        ]
        side = Stack(
            [
                Stack([Text(title, "title", key="playing"), way.board().phases()], "turn"),
                Feedback(remark, way.remark.tone),
                way.moving.choices(),
                Buttons([reveal] if reveal else self._buttons()),
                Stack([Setting([Text(Message("table.sort"), "label"), Tabs(sorts)]), pace], "extras"),
            ]
        )
        seats = Tiles([self._seat(seat) for seat in range(len(chair.seats))], "seats")
        felt = self._face_down() if hidden else highlight(way.felt(), way.remark)
        return Columns([Stack([seats, felt, None if hidden else way.under_felt()]), side])

    def _face_down(self) -> Felt:
        felt = self.chair.board().felt(playing=False, live=True).still()
        felt.rows[-1] = [Pile("hand", faces([None] * len(self.chair.view.hand)))]
        return felt

    def _buttons(self) -> list[Button]:
        chair, way = self.chair, self._way
        buttons = [*way.buttons(), Button(Message("ui.hint_button_1"), do(way.hint), "quiet")]
        if chair.game.undoable:
            buttons.append(Button(Message("table.undo"), do(way.undo), off=not chair.can_undo))
        for button in buttons:
            button.mark = "hint" if (button.do.name, way.remark.tone) == (way.remark.place, "hint") else ""
            if not chair.my_move:
                button.off, button.style = True, ""
        return buttons

    def _seat(self, seat: int) -> Seat:
        chair, view = self.chair, self.chair.view
        side = chair.board(view).side_of(seat)
        line = Message(
            "table.seat_line", name=chair.seats[seat], cards=view.hand_sizes[seat], score=view.scores[side]
        )
        said = [] if seat == chair.seats.me else chair.said_by(seat)
        in_teams = len(view.scores) < len(chair.seats)
        blocks = [Text(line, "label"), Text(as_is(said)) if said else None]
        return Seat(blocks, to_move=seat == view.to_move, team=side if in_teams else None)

    def _commentary(self, *, hidden: bool, passing: bool) -> Message:
        """What has just happened, and what to do about it."""
        chair, mover = self.chair, self.chair.seats[self.chair.view.to_move]
        if passing:
            onward: Message | None = Message("table.hand_over", name=mover)
        else:
            onward = self._way.prompt() if chair.my_move else chair.forced()
        said = [each for each in (self._way.aside, chair.news(own_too=hidden), onward) if each]
        return as_is(said) if said else Message("table.waiting", name=mover)

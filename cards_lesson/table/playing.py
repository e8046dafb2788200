"""The screen while a round is being played."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.chat import Chat
from cards_lesson.table.live_game import PlayerSeat
from cards_lesson.table.ways import WAYS
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Feedback, Inline, Seat, Stack, Text
from cards_lesson.ui.felt import Felt, Pile, faces, highlight


class Playing:
    def __init__(self, player: PlayerSeat, way: str) -> None:
        self.player = player
        self.way = WAYS[way](player)
        # For each kind of task, how many moves had been made when it first came up.
        self._met: dict[str, int] = {}

    def draw(self, chat: Chat, *, hidden: bool, reveal: Button | None) -> list[Block | None]:
        """While the screen is being passed on, the hand is `hidden`, and `reveal` shows the next one."""
        player, way = self.player, self.way
        others = [(player.seat + place) % len(player.seats) for place in range(1, len(player.seats))]
        seats = Inline([self._seat(seat, chat) for seat in others], "seats")
        said = way.remark.message or (way.aside if player.moved_last else None)
        if said:
            remark = Feedback(said.line(), way.remark.tone, said.more())
        else:
            # The table shows all this, so it is for a screen reader alone.
            remark = Feedback(self._news(hidden=hidden, passing=bool(reveal)))
        choices = way.picker.choices()
        foot = [
            choices,
            Buttons([reveal] if reveal else self._buttons()),
            None if hidden else way.under_felt(),
        ]
        title = self._title(passing=bool(reveal))
        # The talk makes room for a remark, and for a new task's English.
        is_written = not said and (not title.taught or len(others) == 1)
        bubble = chat.bubble(written=is_written, replies=not title.taught)
        return [
            Stack([seats, bubble, chat.own_line() if way.is_voiced else None], "company"),
            self._face_down() if hidden else highlight(way.felt(), way.remark),
            Stack([remark, title], "turn", (way.remark.tone or "hint") if said else ""),
            Dock(foot),
        ]

    def _news(self, *, hidden: bool, passing: bool) -> Message:
        """What has just happened, and what to do about it."""
        said = (self.player.news(own_too=hidden), self._task(passing=passing))
        return as_is([each for each in said if each])

    def _task(self, *, passing: bool) -> Message:
        player, mover = self.player, self.player.seats[self.player.view.to_move]
        if passing:
            return Message("table.hand_over", name=mover)
        if player.my_move:
            return self.way.prompt()
        return player.forced() or Message("table.their_turn", name=mover)

    def _title(self, *, passing: bool) -> Text:
        player, task = self.player, self._task(passing=passing)
        if not (player.my_move or passing) and (outcome := player.outcome()):
            task = outcome
        is_new = self._met.setdefault(task.key, player.moves_made) == player.moves_made
        if player.my_move and not (passing or is_new):
            task = self.way.reminder()
        return Text(task.line(), "title", key="playing", taught=is_new and player.my_move)

    def _face_down(self) -> Felt:
        felt = self.player.board().felt(playing=False, live=True).still()
        felt.rows[-1] = [Pile("hand", faces([None] * len(self.player.view.hand)), shape="hand")]
        return felt

    def _buttons(self) -> list[Button]:
        player, way = self.player, self.way
        moves = [each for each in way.buttons() if player.my_move or each.style == "primary"]
        buttons = [*moves, Button(Message("ui.hint_button_1"), do(way.hint), "quiet")]
        if player.can_undo:
            buttons.append(Button(Message("table.undo"), do(way.undo), "quiet"))
        for button in buttons:
            button.mark = "hint" if (button.do.name, way.remark.tone) == (way.remark.place, "hint") else ""
            button.off = not player.my_move
        return buttons

    def _seat(self, seat: int, chat: Chat) -> Seat:
        player, view = self.player, self.player.view
        side, held = player.board(view).side_of(seat), view.hand_sizes[seat]
        line = Text(
            player.seats[seat], "note" if player.board(view).names_every_seat else "label", plain=True
        )
        partner = side == player.board(view).side_of(player.seat)
        return Seat(
            [
                line,
                Text(Message("table.partner" if partner else "table.holds", cards=held), "note", plain=True),
            ],
            number=seat,
            face=player.face_at(seat),
            held=held,
            mood=chat.theirs.mood if chat.theirs and chat.theirs.seat == seat else "",
            to_move=seat == view.to_move,
            team=side if partner else None,
        )

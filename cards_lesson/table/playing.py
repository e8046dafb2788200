"""The screen while a round is being played."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.chat import Chat
from cards_lesson.table.sitting import Chair
from cards_lesson.table.ways import WAYS
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Buttons, Feedback, Inline, Seat, Stack, Text
from cards_lesson.ui.felt import Felt, Pile, faces, highlight

# A game's first few moves come with their English.
_TAUGHT_MOVES = 6


class Playing:
    def __init__(self, chair: Chair, way: str) -> None:
        self.chair = chair
        self.way = WAYS[way](chair)

    def draw(self, chat: Chat, *, hidden: bool, reveal: Button | None) -> list[Block | None]:
        """While the screen is being passed on, the hand is `hidden`, and `reveal` shows the next one."""
        chair, way, view = self.chair, self.way, self.chair.view
        mine = view.to_move == chair.seats.me
        title = Message("table.your_turn" if mine else "table.their_turn", name=chair.seats[view.to_move])
        score = Message(
            "table.score",
            name=chair.seats[chair.seat],
            score=view.scores[chair.board(view).side_of(chair.seat)],
        )
        remark = way.remark.message or self._commentary(hidden=hidden, passing=bool(reveal))
        others = [(chair.seat + place) % len(chair.seats) for place in range(1, len(chair.seats))]
        heading = Text(title, "title", key="playing", taught=chair.moves_of_mine < _TAUGHT_MOVES)
        return [
            Stack([Inline([self._seat(seat, chat) for seat in others], "seats"), chat.bubble()], "company"),
            self._face_down() if hidden else highlight(way.felt(), way.remark),
            Inline([heading, way.board().phases(), chat.own_line(), Text(score, "label")], "turn"),
            Feedback(remark, way.remark.tone),
            None if hidden else way.under_felt(),
            way.moving.choices(),
            Buttons([reveal] if reveal else self._buttons()),
        ]

    def _face_down(self) -> Felt:
        felt = self.chair.board().felt(playing=False, live=True).still()
        felt.rows[-1] = [Pile("hand", faces([None] * len(self.chair.view.hand)))]
        return felt

    def _buttons(self) -> list[Button]:
        chair, way = self.chair, self.way
        buttons = [*way.buttons(), Button(Message("ui.hint_button_1"), do(way.hint), "quiet")]
        if chair.can_undo:
            buttons.append(Button(Message("table.undo"), do(way.undo), "quiet"))
        for button in buttons:
            button.mark = "hint" if (button.do.name, way.remark.tone) == (way.remark.place, "hint") else ""
            button.off = not chair.my_move
        return buttons

    def _seat(self, seat: int, chat: Chat) -> Seat:
        chair, view = self.chair, self.chair.view
        side, held = chair.board(view).side_of(seat), view.hand_sizes[seat]
        line = Text(
            Message("table.score", name=chair.seats[seat], score=view.scores[side]), "label", plain=True
        )
        partner = side == chair.board(view).side_of(chair.seat)
        return Seat(
            [
                line,
                Text(Message("table.partner" if partner else "table.holds", cards=held), "note", plain=True),
            ],
            number=seat,
            face=chair.face_at(seat),
            held=held,
            mood=chat.theirs.mood if chat.theirs and chat.theirs.seat == seat else "",
            to_move=seat == view.to_move,
            team=side if partner else None,
        )

    def _commentary(self, *, hidden: bool, passing: bool) -> Message:
        """What has just happened, and what to do about it."""
        chair, mover = self.chair, self.chair.seats[self.chair.view.to_move]
        if passing:
            onward: Message | None = Message("table.hand_over", name=mover)
        else:
            onward = self.way.prompt() if chair.my_move else chair.forced()
        said = [each for each in (self.way.aside, chair.news(own_too=hidden), onward) if each]
        return as_is(said) if said else Message("table.waiting", name=mover)

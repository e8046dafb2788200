"""One move of the guided round, which only the move that was planned gets past."""

from collections.abc import Callable, Sequence
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.rules.match import Match
from cards_lesson.rules.moves import Move, read_move
from cards_lesson.table.board import Board
from cards_lesson.table.guided import Make
from cards_lesson.table.move_picker import MovePicker
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Feedback, Text
from cards_lesson.ui.felt import Remark, highlight


class GuidedMove:
    def __init__(
        self, step: Make, match: Match[Any], board: Board[Any], made: Callable[[Move, bool], None]
    ) -> None:
        """`made` is told the move, and whether it was found with no slip and no hint."""
        self._step, self._match, self._board, self._made = step, match, board, made
        self._planned, self._unaided = read_move(step.move), True
        self._picker = MovePicker(lambda: board, self._attempt, self._remind, offers_choices=self._will_do)
        self._remark = Remark() if step.topic else self._pointer()

    def blocks(self, name: str) -> list[Block | None]:
        step = self._step
        title = Message(
            f"teach.{step.topic}_do" if step.topic else f"teach.{self._planned.verb}_now", name=name
        )
        felt = self._board.felt(playing=True)
        buttons = self._picker.buttons()
        for button in buttons:
            button.style = "primary" if button.do.name == self._planned.verb else ""
        hint = (
            Button(Message("ui.hint_button_1"), do(self._hint), "quiet", steady=True) if step.topic else None
        )
        return [
            Text(title, "title", key=f"{step.seat} {step.move}", taught=True),
            highlight(self._picker.on(felt), self._remark),
            self._picker.choices(),
            Dock([Feedback(self._remark.message, self._remark.tone), Buttons([*buttons, hint])]),
        ]

    def _will_do(self, move: Move) -> bool:
        planned = self._planned
        same = move.verb == planned.verb and move.cards.by_suit() == planned.cards.by_suit()
        return same and bool(self._match.check(move))

    def _pointer(self, why: Message | None = None) -> Remark:
        move = self._planned
        how = Message(f"teach.{move.verb}_how", cards=move.cards)
        said = Message("ui.both", first=why, second=how) if why else how
        return Remark(said, move.cards, "hint", self._board.pointed_at(move))

    def _attempt(self, move: Move, picked: Sequence[int]) -> None:
        if self._will_do(move):
            self._made(move, self._unaided)
        elif verdict := self._match.check(move):
            self._remark = self._pointer(Message("teach.legal_but"))
        else:
            said = Message("ui.both", first=Message("table.not_allowed"), second=verdict.message)
            self._unaided, self._remark = False, Remark(said, verdict.cards, "wrong", picked=picked)

    def _remind(self, message: Message) -> None:
        self._remark = Remark(message) if self._step.topic else self._pointer(message)

    def _hint(self) -> None:
        self._picker.put_down()
        self._unaided, self._remark = False, self._pointer()

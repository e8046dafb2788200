"""Questions that are answered at La Loba's table: with one move, or with a whole turn."""

from collections.abc import Sequence

from cards_lesson.games.loba.board import LobaBoard, board_at
from cards_lesson.games.loba.questions.commands import Obey
from cards_lesson.games.loba.questions.turns import Turn, best_turn
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.question import Clue, Question
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move, read_move
from cards_lesson.table.move_picker import MovePicker
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button
from cards_lesson.ui.felt import Felt, Remark


class MoveAsking(Asking):
    question: Obey

    def __init__(self, question: Question, number: int) -> None:
        super().__init__(question, number)
        self._picker = MovePicker(
            self.question.board, self._try, self._remind, offers_choices=lambda move: False
        )

    def _try(self, move: Move, picked: Sequence[int]) -> None:
        self._answer(str(move), picked=picked)

    def _felt(self) -> Felt:
        return self._picker.on(self.question.felt(self.solved))

    def _answer_hint(self) -> tuple[Clue, str]:
        clue, move = super()._answer_hint()
        return clue, self.question.board().pointed_at(read_move(move))

    def _buttons(self) -> list[Button]:
        buttons = self._picker.buttons()
        for button in buttons:
            button.style = ""
        return buttons


class TurnAsking(Asking):
    question: Turn
    _guided = False

    def __init__(self, question: Question, number: int) -> None:
        super().__init__(question, number)
        self._picker = MovePicker(
            self._board, self._try, self._remind, offers_choices=lambda move: self._now.check(move)
        )
        self._restart()

    @property
    def _now(self) -> loba.Round:
        return self.question.after(self._moves)

    def _board(self) -> LobaBoard:
        return board_at(self._now)

    def _restart(self) -> None:
        self._moves: list[Move] = []
        self._picker.forget()
        self._prompt()

    def guide(self) -> None:
        self._guided = True
        self._prompt()

    def _prompt(self) -> None:
        if not self._guided:
            self._remind(self._board().prompt())
            return
        move = best_turn(self._now)[0]
        said = Message(f"turns.guide_{move.verb}", cards=move.cards)
        self._remark = Remark(said, move.cards, "hint", self._board().pointed_at(move))

    def _try(self, move: Move, picked: Sequence[int]) -> None:
        """A finished turn is an answer, and so is one that reaches an illegal move."""
        now, answer = self._now, "; ".join(map(str, [*self._moves, move]))
        if not now.check(move):
            self._answer(answer, picked=picked)
            return
        now.make(move)
        if now.over or now.to_move:
            # A turn that falls short starts again, so that what was missed can be marked in the hand.
            self._moves = [*self._moves, move] if self.question.mark(answer).right else []
            self._answer(answer)
        else:
            self._moves.append(move)
            self._prompt()

    def _felt(self) -> Felt:
        return self._picker.on(self._board().felt(playing=not self.solved))

    def _controls(self) -> Block | None:
        if self.solved:
            return None
        return self._picker.choices() or (None if self._guided else self._board().phases())

    def _buttons(self) -> list[Button]:
        buttons = self._picker.buttons()
        restart = Button(Message("turns.restart"), do(self._restart), off=not self._moves)
        if not self._guided:
            # Both moves may be due, but only the last ends the turn.
            for button in buttons[:-1]:
                button.style = ""
            return [*buttons, restart]
        for button in buttons:
            button.style = "primary" if button.do.name == self._remark.place else ""
        # A student who has left the guide needs a way back.
        return [*buttons, restart] if self._moves else buttons

    def _clue(self) -> Clue:
        return self.question.look(self._now)

    def _answer_hint(self) -> tuple[Clue, str]:
        return self.question.advice(self._now), ""

"""A match in progress: the game, every move made, what can be undone, and what the coach will look at."""

from random import Random
from typing import NamedTuple

from cards_lesson import bots
from cards_lesson.language.messages import Message
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import DEAL, Move
from cards_lesson.table import talk
from cards_lesson.table.settings import PERSON, Settings

View = loba.View | hola.View


class Step(NamedTuple):
    """A move of this round, and the mover's view from before it."""

    view: View
    move: Move


class Sitting:
    def __init__(self, settings: Settings, code: str) -> None:
        self.settings = settings
        self.code = code
        self.game = settings.new_game(code)
        self.names = settings.names()
        self.moves: list[Move] = []
        self.steps: list[Step] = []
        self._undoable = 0

    @property
    def between_rounds(self) -> bool:
        return self.game.over or bool(self.game.check(DEAL))

    @property
    def can_undo(self) -> bool:
        return self._undoable > 0

    def automatic(self) -> bool:
        """Whether the table makes the next move: a bot's, or one of Hola's that leaves no choice."""
        if self.between_rounds:
            return False
        if self.settings.seats[self.game.to_move] != PERSON:
            return True
        return self.settings.game == "hola" and len(self.game.legal_moves()) == 1

    def play_automatically(self) -> None:
        view, level = self.game.view(self.game.to_move), self.settings.seats[self.game.to_move]
        rng = Random(f"{self.code}/{len(self.moves)}")
        self.play(view.moves[0] if level == PERSON else bots.choose(view, level, rng))

    def play(self, move: Move) -> None:
        seat = self.game.to_move
        view = self.game.view(seat)
        # These three show no hidden card and do not end the turn.
        harmless = move.verb in ("take", "meld", "add") and seat in self.settings.people
        self.game.play(move)
        self.moves.append(move)
        self.steps = [] if move == DEAL else [*self.steps, Step(view, move)]
        self._undoable = self._undoable + 1 if harmless and not self.between_rounds else 0

    def undo(self) -> None:
        """The game is played again without its last move, so that a move itself need copy nothing."""
        self._undoable -= 1
        self.moves.pop()
        self.steps.pop()
        self.game = self.settings.new_game(self.code)
        for move in self.moves:
            self.game.play(move)

    def last_turn(self, seat: int) -> list[Step]:
        """The seat's latest moves in a row. Of Hola's, each is a turn of its own."""
        turn: list[Step] = []
        for step in reversed(self.steps):
            if step.view.seat == seat:
                turn.insert(0, step)
            if turn and (step.view.seat != seat or self.settings.game == "hola"):
                break
        return turn

    def said_by(self, seat: int) -> list[Message]:
        return [talk.spoken(*step) for step in self.last_turn(seat)]

"""A whole turn of La Loba while it is being played as a question."""

from cards_lesson.games.loba import loba_table
from cards_lesson.games.loba.move_asking import MoveAsking
from cards_lesson.games.loba.questions.turns import Turn
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.question import Clue, Question
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Felt


def ask(question: Question, number: int) -> Asking:
    if isinstance(question, Turn):
        return TurnAsking(question, number)
    return (MoveAsking if question.form == "move" else Asking)(question, number)


class TurnAsking(Asking):
    def __init__(self, turn: Turn, number: int) -> None:
        super().__init__(turn, number)
        self._turn = turn
        self._moves: list[Move] = []
        self._choices: list[Move] = []
        self._say(Clue(Message("turns.start")))

    @property
    def _now(self) -> loba.Round:
        return self._turn.after(self._moves)

    def _answer_in(self, event: Event) -> str | None:
        """A finished turn is an answer, and so is one that reaches an illegal move."""
        now, choices, self._choices = self._now, self._choices, []
        if event.do == "restart":
            self._moves = []
            self._say(Clue(Message("turns.start")))
            return None
        if event.do == "choose":
            meant: list[Move] | Message = (
                [] if (place := event.place(len(choices))) is None else [choices[place]]
            )
        else:
            meant = loba_table.moves_meant(event, now.hand, now.table, drew=now.drew)
        if isinstance(meant, Message):
            self._say(Clue(meant))
        elif len(meant) > 1 and now.check(meant[0]):
            self._choices = meant
            self._say(Clue(Message("turns.joker_as")))
        elif meant:
            self._picked = event.picked
            return self._play(now, meant[0])
        return None

    def _play(self, now: loba.Round, move: Move) -> str | None:
        answer = "; ".join(map(str, [*self._moves, move]))
        if not now.check(move):
            return answer
        now.make(move)
        self._picked = ()
        if now.over or now.to_move:
            # A turn that falls short starts again, so that what was missed can be marked in the hand.
            self._moves = [*self._moves, move] if self._turn.mark(answer).right else []
            return answer
        self._moves.append(move)
        self._say(Clue(Message(f"turns.after_{move.verb}", card=now.hand[-1])))
        return None

    def _felt(self) -> Felt:
        return self._turn.felt_of(self._now, playing=not self.solved)

    def _controls(self) -> Block | None:
        if self._choices:
            return Box("choices", loba_table.joker_choices(self._choices, self._now.table))
        return None if self.solved else loba_table.steps(drew=self._now.drew)

    def _buttons(self) -> list[Button]:
        restart = Button(Message("turns.restart"), "restart", off=not self._moves)
        return [*loba_table.buttons(drew=self._now.drew), restart]

    def _clue(self) -> Clue:
        return self._turn.look(self._now)

    def _answer_hint(self) -> tuple[Clue, str]:
        return self._turn.advice(self._now), ""

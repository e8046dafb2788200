"""From a tap to a move: the one way there, at the table and in a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.rules.moves import Move
from cards_lesson.table.board import Board, Meant, in_spanish
from cards_lesson.ui.actions import Event, do_with_event
from cards_lesson.ui.blocks import Button, Choices
from cards_lesson.ui.felt import Felt


class MovePicker:
    def __init__(
        self,
        board: Callable[[], Board[Any]],
        attempt: Callable[[Move, Sequence[int]], None],
        remind: Callable[[Message], None],
        *,
        offers_choices: Callable[[Move], object],
    ) -> None:
        """`attempt` gets a move, legal or not, and the places of the cards picked for it.

        A tap that may mean several moves asks which, if `offers_choices` holds for the first.
        """
        self._board, self._attempt, self._remind = board, attempt, remind
        self._offers_choices = offers_choices
        self._undecided: list[Move] = []
        self._times_put_down = 0

    def on(self, felt: Felt) -> Felt:
        felt.on_tap = do_with_event(self._move)
        return self.keyed(felt)

    def keyed(self, felt: Felt) -> Felt:
        """The same, with keys that end a selection at each `put_down`."""
        for pile in felt.piles():
            pile.key = f"{pile.key} {self._times_put_down}"
        return felt

    def put_down(self) -> None:
        self._times_put_down += 1

    def buttons(self, *, as_sentences: bool = False) -> list[Button]:
        return [
            replace(
                in_spanish(verb.label, do_with_event(self._move, verb.name).named(verb.name)),
                style="primary" if verb.due and not self._undecided else "",
                picks=verb.picks,
                sayings=verb.sayings,
                toward=verb.toward,
                source=verb.source,
            )
            for verb in (self._board().sentences() if as_sentences else self._board().verbs())
        ]

    def choices(self) -> Choices | None:
        if not self._undecided:
            return None
        labels = self._board().choice(self._undecided)[1]
        return Choices(
            [
                Button(label, do_with_event(self._choose, n), "choice", focus=n == 0)
                for n, label in enumerate(labels)
            ]
        )

    def consider(self, meant: Meant, picked: Sequence[int] = ()) -> None:
        self.forget()
        if isinstance(meant, Message):
            self._remind(meant)
        elif len(meant) > 1 and self._offers_choices(meant[0]):
            self._undecided = meant
            self._remind(self._board().choice(meant)[0])
        elif meant:
            # Cards left raised by a refused move would become part of the next one.
            self.put_down()
            self._attempt(meant[0], picked)

    def forget(self) -> None:
        self._undecided = []

    def _move(self, event: Event, verb: str = "") -> None:
        picked = event.picked if event.place is None else [event.place]
        self.consider(self._board().moves_meant(event, verb), picked)

    def _choose(self, event: Event, place: int) -> None:
        self.consider([self._undecided[place]], event.picked)

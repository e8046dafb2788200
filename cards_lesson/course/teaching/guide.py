"""Teaching a game at the kitchen table, one step at a time."""

from collections.abc import Sequence
from dataclasses import replace

from cards_lesson.cards.still import Still
from cards_lesson.course.words import phrase
from cards_lesson.language.messages import Message
from cards_lesson.progress.teaching import ROUND
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Button,
    Buttons,
    Dock,
    Head,
    More,
    Panel,
    Progress,
    Stack,
    Text,
    step_states,
)

STEPS = ROUND.with_real_cards


def phrases(steps: Sequence[str] = STEPS) -> list[Message]:
    return [Message(f"guide.{step}_{number}") for step in steps for number in (1, 2, 3)]


class Guide(Activity):
    def __init__(self) -> None:
        self._step = 0

    def still(self) -> Still:
        said = [stills.spoken(line.text("es")) for line in phrases(STEPS[:1])]
        return replace(stills.worded([Message("still.guide_about")]), bubbles=said)

    def draw(self) -> Panel:
        step = STEPS[self._step]
        label = Message("guide.step", number=self._step + 1, total=len(STEPS))
        said = [phrase(line.text("es"), line.text("en")) for line in phrases([step])]
        onward = Button(Message("ui.next"), do(self._next), "primary", repeats=True)
        if step == STEPS[-1]:
            onward = Button(Message("ui.read_on"), Local.READ_ON, "primary")
        back = Button(Message("guide.back"), do(self._back), off=not self._step, repeats=True)
        head = Head([Text(label, "label"), Progress(step_states(self._step, self._step, len(STEPS)), label)])
        return Panel(
            [
                head,
                Text(Message(f"guide.{step}_title"), "title", key=step, taught=True),
                More([Text(Message(f"guide.{step}"), taught=True)], label=Message("ui.page_more")),
                Stack(said, "known"),
                Dock([Buttons([onward, back])]),
            ]
        )

    def _next(self) -> None:
        self._step += 1

    def _back(self) -> None:
        self._step -= 1

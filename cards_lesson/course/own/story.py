"""A teacher's own story, told a line at a time."""

from collections.abc import Sequence
from dataclasses import replace

from cards_lesson.cards.still import Still
from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Line
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Action, Local, do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Button, Buttons, Dock, Panel, Stack


class OwnStory(Activity):
    def __init__(self, lines: Sequence[Line], onward: Action | Local = Local.READ_ON) -> None:
        self._lines, self._onward = lines, onward
        self._told = 1

    def still(self) -> Still:
        told = [stills.spoken(line.text.text("es"), line.speaker, line.mood) for line in self._lines[:4]]
        return replace(stills.worded([Message("still.story", count=len(self._lines))]), bubbles=told)

    def draw(self) -> Panel:
        told = [line.bubble(str(place), taught=True) for place, line in enumerate(self._lines[: self._told])]
        buttons = [Button(Message("spanish.go_on"), do(self._tell), "primary", focus=True)]
        if self._told == len(self._lines):
            again = Button(Message("ui.from_the_top"), do(self._again).named("from-the-top"))
            buttons = [Button(Message("ui.read_on"), self._onward, "primary", focus=True), again]
        return Panel([Stack(told), Dock([Buttons(buttons)])])

    def _tell(self) -> None:
        self._told += 1

    def _again(self) -> None:
        self._told = 1

"""A few questions in a row, written as a generator that yields each and is sent its reply."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.ui.actions import Event, Screen, do_with_event
from cards_lesson.ui.blocks import Block, Button, Choices, Inline, Prompt, Text, TextBox


class Query(NamedTuple):
    """With a `box` there is also something to type, which goes with the option "typed"."""

    text: Message
    options: Mapping[str, Message]
    box: Message | None = None


class Reply(NamedTuple):
    option: str
    typed: str


# What it returns is said afterwards.
Steps = Generator[Query, Reply, Message | None]


class Dialog(Screen):
    """It is true for as long as it has something to ask.

    It ends with an `outcome`, a `refusal` or neither.
    """

    def __init__(self, steps: Steps | None = None) -> None:
        self._steps = steps
        self._query: Query | None = None
        self._asked = 0
        self.outcome: Message | None = None
        try:
            self._go_on(None)
        except Refusal as refusal:
            self.refusal = refusal.message

    def __bool__(self) -> bool:
        return self._query is not None

    def draw(self) -> Prompt | None:
        if not self._query:
            return None
        text, options, box = self._query
        blocks: list[Block] = [Text(text, "title", key=f"dialog {self._asked}", plain=True, taught=True)]
        if picked := {option: label for option, label in options.items() if option != "typed"}:
            blocks.append(
                Choices([Button(picked[each], do_with_event(self._reply, each), "choice") for each in picked])
            )
        if box:
            typed = do_with_event(self._reply, "typed")
            blocks.append(
                Inline(
                    [
                        TextBox("reply", box, typed, str(self._asked)),
                        Button(options["typed"], typed, "primary"),
                    ]
                )
            )
        return Prompt(blocks)

    def _reply(self, event: Event, option: str) -> None:
        self._go_on(Reply(option, event.typed.get("reply", "")))

    def _go_on(self, reply: Reply | None) -> None:
        self._query, self._asked = None, self._asked + 1
        try:
            if self._steps:
                self._query = self._steps.send(reply) if reply else next(self._steps)
        except StopIteration as end:
            self.outcome = end.value

"""A few questions in a row, written as a generator that yields each and is sent its reply."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from cards_lesson.language.messages import Message
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Entry, Text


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


class Dialog:
    """It is true for as long as it has something to ask."""

    def __init__(self, steps: Steps | None = None) -> None:
        self._steps = steps
        self._query: Query | None = None
        self._asked = 0
        self.outcome: Message | None = None
        self._go_on(None)

    def __bool__(self) -> bool:
        return self._query is not None

    def act(self, event: Event) -> None:
        if self._query and event.do == "reply":
            option = event.value or "typed"
            if option in self._query.options:
                self._go_on(Reply(option, event.typed.get("reply", "")))

    def draw(self) -> Box | None:
        if not self._query:
            return None
        text, options, box = self._query
        choices = [
            Button(label, "reply", value, "choice") for value, label in options.items() if value != "typed"
        ]
        blocks: list[Block] = [Text(text, "title", key=f"dialog {self._asked}", plain=True)]
        if choices:
            blocks.append(Box("choices", choices))
        if box:
            enter = Button(options["typed"], "reply", "typed", "primary")
            blocks.append(Box("inline", [Entry("reply", box, "reply", str(self._asked)), enter]))
        return Box("dialog", blocks)

    def _go_on(self, reply: Reply | None) -> None:
        self._query, self._asked = None, self._asked + 1
        try:
            if self._steps:
                self._query = self._steps.send(reply) if reply else next(self._steps)
        except StopIteration as end:
            self.outcome = end.value

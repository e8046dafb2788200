"""One link that gives a student supports in the whole course, and one that takes them away."""

from cards_lesson.course.assignments.supports_code import to_code
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.supports import COURSE_WIDE
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Event, Screen, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Copy, Inline, Text, TextBox, setting


class SupportsLink(Screen):
    """A Copy acts when it appears, so a link is drawn only once it has been asked for."""

    def __init__(self) -> None:
        self._chosen: set[str] = set()
        self._shown: tuple[str, ...] | None = None
        self._key = ""

    def before(self, event: Event) -> None:
        self._shown = None

    def blocks(self, page: str) -> list[Block | None]:
        """`page` is the address of the site's assignment page, if there is a site."""
        options = {name: Message(f"assignment.{name}") for name in COURSE_WIDE}
        buttons = [
            Button(Message("supports.make_on"), do(self._supports_on), "primary", off=not self._chosen),
            Button(Message("supports.make_off"), do(self._supports_off), "quiet"),
        ]
        return [
            Text(Message("supports.about")),
            setting(Message("supports.choose"), options, self._chosen, self._support),
            Buttons(buttons),
            *self._link(page),
        ]

    def _link(self, page: str) -> list[Block | None]:
        if self._shown is None:
            return []
        link = f"{page}#{to_code(self._shown)}" if page else to_code(self._shown)
        label = Message("supports.turns_on" if self._shown else "supports.turns_off")
        box = TextBox("supports-link", label, None, self._key, link, off=True)
        return [
            Inline([box, Copy(Message("assignment.copy"), as_is(link), self._key)]),
            Text(Message("supports.send_link" if page else "supports.send_code"), "note"),
        ]

    def _support(self, name: str) -> None:
        self._chosen ^= {name}

    def _supports_on(self) -> None:
        self._shown, self._key = tuple(self._chosen), new_id()

    def _supports_off(self) -> None:
        self._shown, self._key = (), new_id()

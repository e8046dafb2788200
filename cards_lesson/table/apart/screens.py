"""Which screen a device shows when it is not simply making its own move."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.table.apart import shared_code
from cards_lesson.table.apart.exchange import Exchange
from cards_lesson.table.apart.listening import Listening
from cards_lesson.table.apart.speaking import Speaking
from cards_lesson.ui.actions import Action, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Panel, Stack, Text
from cards_lesson.ui.felt import Felt


class ApartScreens:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self._listening = Listening(exchange)
        self._speaking: Speaking | None = None
        self._code_again = False

    def invitation(self, leave: Action) -> Panel | None:
        """The code, for whoever made it to pass on."""
        if not (self.exchange.has_code_to_give or self._code_again):
            return None
        code = Stack(
            [Text(as_is(shared_code.spaced(self.exchange.live_game.code)), plain=True)], "shared-code"
        )
        buttons = [
            Button(Message("apart.has_it"), do(self._finish).named("told"), "primary"),
            Button(Message("apart.back"), leave),
        ]
        title = Text(Message("apart.give_code"), "title", key="code", taught=True)
        # An assignment's own heading takes the room for this.
        is_assigned = self.exchange.live_game.settings.assignment
        note = None if is_assigned else Text(Message("apart.not_linked"), taught=True)
        return Panel([title, code, note, Dock([Buttons(buttons)])], "lobby")

    @property
    def speaks(self) -> bool:
        return bool(self._speaking) or self.exchange.has_turn_to_say

    def draw(self, felt: Felt) -> list[Block | None] | None:
        """`felt` is this seat's, with nothing to tap."""
        felt.rows[-1] = [pile for pile in felt.rows[-1] if pile.faces]
        if self.speaks:
            return (self._speaking or self._reread()).draw(felt)
        if self.exchange.listens:
            return self._listening.draw(felt.rows[-1], self.reread_button())
        return None

    def reread_button(self) -> Button | None:
        """The partner may still need what was last said."""
        if self.exchange.unanswered():
            return Button(Message("apart.reread"), do(self._reread), "quiet")
        if self.exchange.me == 0 and not self.exchange.live_game.moves:
            return Button(Message("apart.code_again"), do(self._show_code), "quiet")
        return None

    def _reread(self) -> Speaking:
        self._speaking = Speaking(self.exchange, do(self._finish).named("told"))
        return self._speaking

    def _show_code(self) -> None:
        self._code_again = True

    def _finish(self) -> None:
        self._speaking, self._code_again, self._listening.refusal = None, False, None
        self.exchange.finish_speaking()

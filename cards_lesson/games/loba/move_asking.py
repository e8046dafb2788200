"""A command that is obeyed with one move at La Loba's table."""

from cards_lesson.games.loba import loba_table
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.question import Clue
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Button


class MoveAsking(Asking):
    def _answer_in(self, event: Event) -> str | None:
        meant = loba_table.moves_meant(event, self._hand(), [], drew=True)
        if isinstance(meant, Message):
            self._say(Clue(meant))
            return None
        self._picked = event.picked
        return str(meant[0]) if meant else None

    def _answer_hint(self) -> tuple[Clue, str]:
        clue, move = super()._answer_hint()
        return clue, {"draw": "mazo", "take": "pozo"}.get(move, "")

    def _buttons(self) -> list[Button]:
        return loba_table.buttons(drew=False)

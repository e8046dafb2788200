"""A game for the whole class is kept in the journal, so that a reload loses nothing."""

from typing import Any

from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id

RECORD_TYPES = ("class-game", "class-state")


class Kept:
    """`page` names where it is played. Each has one game at a time."""

    def __init__(self, journal: Journal, page: str) -> None:
        self._journal, self._page = journal, page
        self.id = ""

    def latest(self) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """How the last game was set up and where it stands, unless it was ended."""
        records = self._journal.records(*RECORD_TYPES)
        starts = [each.data for each in records if each.data.get("page") == self._page]
        if not starts:
            return None
        self.id = str(starts[-1].get("id"))
        states = [
            each.data for each in records if each.type == "class-state" and each.data.get("id") == self.id
        ]
        state = states[-1] if states else {}
        return None if state.get("ended") else (starts[-1], state)

    def begin(self, **setup: Any) -> None:
        self.id = new_id()
        self._journal.write("class-game", page=self._page, id=self.id, **setup)

    def save(self, **state: Any) -> None:
        self._journal.write("class-state", id=self.id, **state)

    def end(self) -> None:
        self.save(ended=True)

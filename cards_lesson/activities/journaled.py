"""An activity whose work is saved as it happens, and that says whether it was."""

from abc import abstractmethod

from cards_lesson.activities.activity import Activity, Event
from cards_lesson.activities.view import Block, Box, Button, Download, Text
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal, new_id

# Games, score sheets and the assignments themselves stay on the computer. How a game ended is handed in.
KEPT_BACK = ("game", "move", "sheet", "assignment-code")


def work_of(journal: Journal) -> hand_in.HandIn:
    records = journal.records()
    drafts = [record.id for record in records if record.type == "reflection"][:-1]
    who = journal.latest("name")
    handed = tuple(record for record in records if record.type not in KEPT_BACK and record.id not in drafts)
    return hand_in.HandIn(who.get("name", ""), who.get("period", ""), handed)


def download_of(journal: Journal) -> Download:
    work = work_of(journal)
    return Download(
        Message("homework.download_again"), hand_in.file_name(work), hand_in.to_file(work), new_id()
    )


class Journaled(Activity):
    def __init__(self, journal: Journal | None) -> None:
        self.journal = journal or Journal()
        # An activity within another shares its journal, and leaves the redrawing to the outer one.
        self.journal.on_change = self.journal.on_change or self._saved
        self._handling = False
        self._rescue: Download | Text | None = None

    @abstractmethod
    def panel(self) -> Box: ...

    def _accept(self, event: Event) -> None:
        if event.do == "rescue":
            try:
                self._rescue = download_of(self.journal)
            except Refusal as refusal:
                self._rescue = Text(refusal.message)
            return
        self._handling, self._rescue = True, None
        try:
            self.act(event)
        finally:
            self._handling = False

    def draw(self) -> Box:
        panel = self.panel()
        return Box(panel.style, [*panel.blocks, self._status()])

    def _status(self) -> Block | None:
        journal = self.journal
        if journal.problem:
            said = Text(Message("homework.not_saved", why=journal.problem))
            return Box("saved failed", [said, Button(Message("homework.download"), "rescue"), self._rescue])
        if not journal.wrote:
            return None
        state = "saving" if journal.saving else "done"
        return Box(f"saved {state}", [Text(Message(f"homework.{state}"))])

    def _saved(self) -> None:
        if self.on_change and not self._handling:
            self.on_change()

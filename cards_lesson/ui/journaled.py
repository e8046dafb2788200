"""An activity whose work is saved as it happens, that says whether it was, and that follows its student."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records import hand_in
from cards_lesson.records.events import NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import LONGEST_NAME, one_line, work_of
from cards_lesson.records.record import Record
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Event, Screen, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Button, Download, Group, Saved, Text, TextBox
from cards_lesson.ui.request import Request


def download_of(work: hand_in.HandIn) -> Download:
    return Download(
        Message("homework.download_again"), hand_in.file_name(work), hand_in.to_file(work), new_id()
    )


class Journaled(Activity):
    # A quiet one speaks of saving only when it fails.
    quiet = False

    def __init__(self, journal: Journal | None = None) -> None:
        """Call this last, as it reads the student's work."""
        self.journal = journal or Journal()
        self._busy = False
        self._status = _Status(self.journal)
        # An activity within another shares its journal, and leaves the following to the outer one.
        if not self.journal.on_saved:
            self.journal.on_saved = self._redraw
            self.journal.visit.follow(self._follow)
        self.open()

    @abstractmethod
    def panel(self) -> Group: ...

    def open(self) -> None:
        """Build the activity from the journal: at first, for another student, and after news."""

    def concerns(self, record: Record) -> bool:
        """Whether this, written by another tab, is news."""
        return False

    def moment(self) -> object:
        """If news changes this, a tap that was aimed at the older view is dropped."""
        return None

    def draw(self) -> Group:
        panel = self.panel()
        return replace(panel, blocks=[*panel.blocks, self._status.draw(quiet=self.quiet)])

    def _accept(self, request: Request) -> None:
        with self._working():
            self._status.download = None
            if self._catch_up():
                super()._accept(request)
                self._catch_up()

    def _catch_up(self) -> bool:
        """Gives whether the view that the student has still holds."""
        news, before = self.journal.news(), self.moment()
        if news is None or any(map(self.concerns, news)):
            self._drawn, self.refusal = None, None
            self.open()
        return news is not None and before == self.moment()

    def _follow(self) -> None:
        if not self._busy:
            with self._working():
                self.revision += not self._catch_up()
            self._redraw()

    def _redraw(self) -> None:
        if self.on_change and not self._busy:
            self.on_change()

    @contextmanager
    def _working(self) -> Iterator[None]:
        self._busy = True
        try:
            yield
        finally:
            self._busy = False


class _Status(Screen):
    """Whether the work is saved. If it is not, the way to take it along."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.download: Download | None = None

    def draw(self, *, quiet: bool) -> Saved | None:
        journal, rescue = self._journal, do_with_event(self._rescue)
        if journal.problem:
            said = Text(Message("homework.not_saved", why=journal.problem), taught=True)
            name = None if journal.name else TextBox("rescued", Message("homework.name"), rescue)
            outcome = Text(self.refusal) if self.refusal else self.download
            return Saved([said, name, Button(Message("homework.download"), rescue), outcome], state="failed")
        if quiet or not journal.wrote:
            return None
        if journal.saving:
            return Saved([Text(Message("homework.saving"))], state="saving")
        return Saved([Text(Message("homework.done")), self.download], state="done")

    def _rescue(self, event: Event) -> None:
        journal = self._journal
        if not journal.name and (name := one_line(event.typed.get("rescued", ""), LONGEST_NAME)):
            journal.write(NameGiven(name, ""))
            journal.visit.announce()
        if not journal.name:
            raise Refusal(Message("homework.name_first"))
        self.download = download_of(work_of(journal))

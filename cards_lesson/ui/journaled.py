"""An activity whose work is saved as it happens, that says whether it was, and that follows its student."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import LONGEST_NAME, download_of, tidy
from cards_lesson.records.record import Record
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Block, Box, Button, Download, Entry, Text


class Journaled(Activity):
    # A quiet one speaks of saving only when it fails.
    quiet = False

    def __init__(self, journal: Journal | None = None) -> None:
        """Call this last, as it reads the student's work."""
        self.journal = journal or Journal()
        self._busy = False
        self._rescue: Download | Text | None = None
        # An activity within another shares its journal, and leaves the following to the outer one.
        if not self.journal.on_saved:
            self.journal.on_saved = self._redraw
            self.journal.visit.follow(self._follow)
        self.open()

    @abstractmethod
    def panel(self) -> Box: ...

    def open(self) -> None:
        """Build the activity from the journal: at first, for another student, and after news."""

    def concerns(self, record: Record) -> bool:
        """Whether this, written by another tab, is news."""
        return False

    def moment(self) -> object:
        """If news changes this, a tap that was aimed at the older view is dropped."""
        return None

    def _accept(self, event: Event) -> None:
        with self._working():
            self._rescue = None
            if not self._catch_up():
                return
            if event.do == "rescue":
                self._rescue_work(event)
            else:
                self.act(event)
                self._catch_up()

    def _catch_up(self) -> bool:
        """Gives whether the view that the student has still holds."""
        news, before = self.journal.news(), self.moment()
        if news is None or any(map(self.concerns, news)):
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

    def _rescue_work(self, event: Event) -> None:
        if not self.journal.name and (name := tidy(event.typed.get("rescued", ""), LONGEST_NAME)):
            self.journal.write("name", name=name, period="")
            self.journal.visit.announce()
        try:
            if not self.journal.name:
                raise Refusal(Message("homework.name_first"))
            self._rescue = download_of(self.journal)
        except Refusal as refusal:
            self._rescue = Text(refusal.message)

    def draw(self) -> Box:
        panel = self.panel()
        return Box(panel.style, [*panel.blocks, self._status()])

    def _status(self) -> Block | None:
        journal = self.journal
        if journal.problem:
            said = Text(Message("homework.not_saved", why=journal.problem))
            name = None if journal.name else Entry("rescued", Message("homework.name"), "rescue")
            return Box(
                "saved failed", [said, name, Button(Message("homework.download"), "rescue"), self._rescue]
            )
        if self.quiet or not journal.wrote:
            return None
        state = "saving" if journal.saving else "done"
        return Box(f"saved {state}", [Text(Message(f"homework.{state}")), self._rescue])

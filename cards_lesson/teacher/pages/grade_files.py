"""The grades on their way out: as spreadsheets, or into the teacher's own gradebook."""

from cards_lesson.language.messages import Message
from cards_lesson.teacher.grading import report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.teacher.pages.gradebook_import import GradebookImport
from cards_lesson.ui.actions import Event, do_with_event
from cards_lesson.ui.blocks import Block, Button, Buttons, Download, Notice, Text

_MOST_NAMED = 40


class GradeFiles:
    def __init__(self, book: Book) -> None:
        self._book, self._import = book, GradebookImport(book)
        self.clear()

    def clear(self) -> None:
        """These last for one view."""
        self._download: Download | None = None
        self._old_marks: list[str] = []
        self._import.download = self._import.refusal = None

    @property
    def refusal(self) -> Message | None:
        return self._import.refusal

    def blocks(self) -> list[Block | None]:
        rosters = [
            Button(Message("gradebook.roster", name=name), do_with_event(self._roster, place))
            for place, name in enumerate(self._book.rosters)
        ]
        spreadsheets: list[Block | None] = [
            Button(Message("gradebook.xlsx"), do_with_event(self._xlsx), "primary"),
            Button(Message("gradebook.csv"), do_with_event(self._csv)),
        ]
        old = Message("gradebook.old_marks", count=len(self._old_marks), names=self._old_marks[:_MOST_NAMED])
        return [
            Text(Message("desk.to_read"), "title"),
            Buttons([*spreadsheets, *rosters, self._download]),
            Notice([Text(old)]) if self._old_marks else None,
            Text(Message("desk.to_import"), "title"),
            *self._import.blocks(),
            Buttons([self._import.download]) if self._import.download else None,
        ]

    def _xlsx(self, event: Event) -> None:
        name = Message("gradebook.file").text(event.lang)
        self._download = offer(f"{name}.xlsx", report.as_xlsx(self._book, event.lang))

    def _csv(self, event: Event) -> None:
        name = Message("gradebook.file").text(event.lang)
        self._download = offer(f"{name}.csv", report.as_csv(self._book, event.lang))

    def _roster(self, event: Event, place: int) -> None:
        roster = list(self._book.rosters.values())[place]
        self._download = offer(*report.marked_roster(self._book, roster, event.lang))
        self._old_marks = [name.text() for name, _ in report.old_marks(self._book, [roster])]

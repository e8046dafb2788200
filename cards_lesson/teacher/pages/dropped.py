"""The files that were dropped: what each held, removing one, and pointing at a roster's names."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.intake import Intake
from cards_lesson.teacher.grading.roster import Unfamiliar
from cards_lesson.ui.actions import Screen, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Grid, Notice, Stack, Tabs, Text

_MOST_COLUMNS = 60


class Dropped(Screen):
    def __init__(self, book: Book) -> None:
        self._book = book
        self._pointed: dict[Intake, set[int]] = {}

    def _remove(self, file: Intake) -> None:
        self._pointed.pop(file, None)
        self._book.remove(file)

    def _point(self, file: Intake, column: int) -> None:
        self._pointed[file] = self._pointed.get(file, set()) ^ {column}

    def _names(self, file: Intake) -> None:
        self._book.point_at_names(file, sorted(self._pointed.pop(file, ())))

    def listing(self) -> list[Block]:
        """The newest first, as that is the likeliest mistake."""
        rows: list[list[Message | Button]] = [
            [
                as_is(file.file),
                _held(file),
                Button(
                    Message("gradebook.remove"), do(self._remove, file).named("remove", str(place)), "small"
                ),
            ]
            for place, file in enumerate(self._book.files)
        ]
        header = [Message("gradebook.files_name"), Message("gradebook.files_held"), as_is("")]
        return [Stack([Grid(header, rows[::-1])], "listed")]

    def questions(self) -> list[Block]:
        files = enumerate(self._book.files)
        return [self._question(place, file, file.unfamiliar) for place, file in files if file.unfamiliar]

    def _question(self, place: int, file: Intake, sheet: Unfamiliar) -> Notice:
        pointed = self._pointed.get(file, set())
        columns = [
            Button(
                Message("gradebook.names_column", heading=heading, first=first or "…"),
                do(self._point, file, column).named("point", f"{place} {column}"),
                "tab",
                on=column in pointed,
            )
            for column, (heading, first) in list(sheet.columns().items())[:_MOST_COLUMNS]
        ]
        use = do(self._names, file).named("names", str(place))
        return Notice([
            Text(Message("gradebook.names_where", file=sheet.file)),
            Tabs(columns),
            Buttons([Button(Message("gradebook.names_use"), use, "primary", off=not pointed)]),
        ], "doubt")  # fmt: skip


def _held(file: Intake) -> Message:
    if file.received:
        return Message("gradebook.held_hand_ins", count=len(file.received))
    if file.rosters:
        return Message("gradebook.held_roster", count=len(file.rosters[0].students))
    if file.assignments or file.notebooks or file.quiz_sheets:
        return Message("gradebook.held_set")
    return Message("gradebook.held_nothing")

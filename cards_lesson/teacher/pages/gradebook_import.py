"""Takes one mark into the teacher's own gradebook: as a file to import, or in the roster's order to type."""

from collections.abc import Mapping
from decimal import Decimal

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.teacher.grading import headings, import_file, mark_choice, points
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.columns import on_screen
from cards_lesson.teacher.grading.roster import Listed, Roster
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.ui.actions import Action, Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Download,
    Grid,
    Inline,
    Notice,
    Stack,
    Text,
    TextBox,
    setting,
    setting_with,
)

_MOST_COLUMNS = 300


class GradebookImport(Screen):
    def __init__(self, book: Book) -> None:
        self._book = book
        self._mark = ""
        # These three are by the roster's file.
        self._columns: dict[str, str] = {}
        self._typed_points: dict[str, str] = {}
        self._listed: set[str] = set()
        self.download: Download | None = None

    def before(self, event: Event) -> None:
        for place, file in enumerate(self._book.rosters):
            if (typed := event.typed.get(f"points-{place}")) is not None:
                self._typed_points[file] = typed

    def _which_mark(self, title: str) -> None:
        self._mark = title

    def _column(self, file: str, heading: str) -> None:
        self._columns[file] = heading

    def _in_order(self, file: str) -> None:
        self._listed ^= {file}

    def _points(self, roster: Roster) -> Decimal:
        if not (out_of := self._out_of(roster)):
            raise Refusal(Message("gradebook.bad_points"))
        return out_of

    def _import(self, event: Event, roster: Roster, marks: Mapping[Listed, int]) -> None:
        content = import_file.content(roster, self._heading(roster), marks, self._points(roster))
        self.download = offer(import_file.file_name(roster, event.lang), content)

    def _heading(self, roster: Roster) -> str:
        heading = self._columns.get(roster.file, "")
        return heading if heading in import_file.columns(roster) else ""

    def _stated(self, roster: Roster) -> Decimal | None:
        return import_file.stated_points(roster, heading) if (heading := self._heading(roster)) else None

    def _out_of(self, roster: Roster) -> Decimal | None:
        return self._stated(roster) or points.read(self._typed_points.get(roster.file, ""))

    def blocks(self) -> list[Block]:
        book = self._book
        if not book.rosters:
            return [Text(Message("gradebook.import_needs_roster"))]
        if not (columns := mark_choice.offered(book)):
            return [Text(book.missing_copies() or Message("gradebook.none_counted"))]
        chosen = next((each for each in columns if each[0].text() == self._mark), mark_choice.usual(book))
        titles = {title.text(): on_screen(title) for title, _ in columns}
        on = [chosen[0].text()] if chosen else []
        blocks: list[Block] = [setting(Message("gradebook.import_mark"), titles, on, self._which_mark)]
        if waiting := len(book.matching.doubtful) + len(book.matching.unlisted):
            blocks.append(Notice([Text(Message("gradebook.import_doubts", count=waiting))]))
        if chosen:
            title, column = chosen
            marks = book.by_row(column)
            blocks += [
                self._roster(place, roster, on_screen(title), marks)
                for place, roster in enumerate(book.rosters.values())
            ]
        return blocks

    def _roster(self, place: int, roster: Roster, title: Message, marks: Mapping[Listed, int]) -> Stack:
        heading, out_of, listed = self._heading(roster), self._out_of(roster), roster.file in self._listed
        box = TextBox(
            f"points-{place}",
            Message("gradebook.import_points"),
            do(self._points, roster).named("points", str(place)),
            key=roster.file,
            value=self._typed_points.get(roster.file, ""),
            most=8,
        )
        save = Button(
            Message("gradebook.import_save"),
            do_with_event(self._import, roster, marks).named("import", str(place)),
            "primary",
            off=not heading,
        )
        show = do(self._in_order, roster.file).named("in-order", str(place))
        summary = import_file.summary(roster, heading, title, marks, out_of) if heading and out_of else None
        return Stack([
            Text(as_is(roster.file), "title"),
            self._choice_of_column(place, roster),
            Inline([box]) if (heading or listed) and not self._stated(roster) else None,
            Text(summary) if summary else None,
            Buttons([save, Button(Message("gradebook.in_order"), show, "tab", on=listed)]),
            _marks_to_type(roster, marks, out_of or Decimal(100)) if listed else None,
        ])  # fmt: skip

    def _choice_of_column(self, place: int, roster: Roster) -> Block:
        if not (columns := import_file.columns(roster)[-_MOST_COLUMNS:]):
            return Text(Message("gradebook.no_columns", file=roster.file))
        titles = [headings.title(each) for each in columns]
        options = {
            heading: as_is(title if titles.count(title) == 1 else heading)
            for heading, title in zip(columns, titles, strict=True)
        }

        def choose(heading: str) -> Action:
            return do(self._column, roster.file, heading).named("column", f"{place} {columns.index(heading)}")

        return setting_with(Message("gradebook.import_column"), options, [self._heading(roster)], choose)


def _marks_to_type(roster: Roster, marks: Mapping[Listed, int], out_of: Decimal) -> Stack:
    header = [Message("gradebook.name"), Message("gradebook.out_of", points=points.written(out_of))]
    rows = [
        [as_is(row.name), as_is(points.written(points.share(marks[row], out_of)) if row in marks else "–")]
        for row in roster.students
    ]
    return Stack([Grid(header, rows)], "listed")

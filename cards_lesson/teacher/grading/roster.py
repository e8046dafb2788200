"""The class lists in a file that a course system exported, or that a teacher keeps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property

from cards_lesson.files.sheets import Sheet
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.teacher.grading import headings, names, points
from cards_lesson.teacher.grading.headings import NameColumns

_POINTS = r"points(possible)?|puntos(posibles)?|openclassroom|abrirclassroom"
# Rows that course systems put among the students.
_NOT_A_STUDENT = re.compile(
    rf"{_POINTS}|date|fecha|studenttest|teststudent|estudiantedeprueba"
    r"|(class|overall)?(average|mean)|promedio(dela?clase|general)?|(grand)?totale?s?"
)
_LATEST_HEADER = 20


@dataclass(frozen=True)
class Listed:
    """One student's row, counted from 0. `tab` is given only if the file has several lists."""

    roster: str
    row: int
    name: str
    tab: str = ""
    without_middle: str = field(default="", compare=False)

    @property
    def described(self) -> Message:
        file = f"{self.roster}, {self.tab}" if self.tab else self.roster
        return Message("gradebook.listed", name=self.name, file=file, row=self.row + 1)


@dataclass(frozen=True)
class ClassList:
    sheet: Sheet
    header: int
    name_columns: tuple[int, ...]
    students: tuple[Listed, ...]

    @property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.header]

    def cell(self, row: int, column: int) -> str:
        cells = self.sheet.rows[row]
        return cells[column] if column < len(cells) else ""

    @cached_property
    def end_of_line(self) -> int | None:
        """Only Brightspace has this column, and it must be the last."""
        keys = [headings.key(each) for each in self.headings]
        return keys.index("endoflineindicator") if "endoflineindicator" in keys else None

    @cached_property
    def points_row(self) -> int | None:
        for row in range(self.header + 1, self.students[0].row):
            if any(re.fullmatch(_POINTS, headings.key(self.cell(row, at))) for at in (0, *self.name_columns)):
                return row
        return None

    @cached_property
    def _labels(self) -> dict[str, str]:
        """Rows above the headings such as "Points Possible:,10", which PowerTeacher's template has."""
        return {headings.key(row[0]): row[1].strip() for row in self.sheet.rows[: self.header] if row[1:]}

    @property
    def score_type(self) -> str:
        return self._labels.get("scoretype", "")

    def points(self, column: int) -> Decimal | None:
        """What the column is out of, if the file says."""
        if stated := re.search(r"MaxPoints:\s*([\d.,]+)", self.cell(self.header, column)):
            return points.read(stated[1])
        if self.points_row is not None:
            return points.read(self.cell(self.points_row, column))
        # The labels describe the template's own column, and none that was added to it.
        if headings.key(self.cell(self.header, column)) not in ("score", "grade", "mark", "points"):
            return None
        if headings.key(self.score_type).startswith("percent"):
            return Decimal(100)
        return points.read(self._labels.get("pointspossible", ""))


@dataclass(frozen=True)
class Roster:
    """It has a list for each tab."""

    file: str
    content: bytes
    lists: tuple[ClassList, ...]

    @property
    def students(self) -> list[Listed]:
        return [row for each in self.lists for row in each.students]

    @property
    def stem(self) -> str:
        return self.file.rpartition("/")[2].rsplit(".", 1)[0]


@dataclass(frozen=True)
class Unfamiliar:
    """A file that may be a roster, if the teacher says which columns hold the names."""

    file: str
    content: bytes
    sheets: Sequence[Sheet]

    def columns(self) -> dict[int, tuple[str, str]]:
        """Each column's heading, and the first cell under it."""
        rows, header = self.sheets[0].rows, _widest_row(self.sheets[0])
        below = next((row for row in rows[header + 1 :] if any(row)), [])
        return {
            column: (names.clean_name(title), names.clean_name("".join(below[column : column + 1])))
            for column, title in enumerate(rows[header])
            if title.strip() or any(below[column : column + 1])
        }

    def named_in(self, columns: Sequence[int]) -> Roster:
        found = [(sheet, _widest_row(sheet), NameColumns(tuple(columns))) for sheet in self.sheets]
        if roster := _roster(self.file, self.content, found):
            return roster
        raise Refusal(Message("gradebook.no_names_there"))


def find(file: str, content: bytes, sheets: Sequence[Sheet]) -> Roster | None:
    """Every sheet that has names under a heading for them."""
    return _roster(file, content, [(sheet, *found) for sheet in sheets if (found := _header(sheet))])


def _header(sheet: Sheet) -> tuple[int, NameColumns] | None:
    top = sheet.rows[:_LATEST_HEADER]
    for row, cells in enumerate(top):
        # Google Classroom's sheet has no heading over its two columns of names.
        if row and cells and headings.key(cells[0]) in ("openclassroom", "abrirclassroom"):
            return row - 1, NameColumns((0, 1))

    def likelihood(found: tuple[int, NameColumns]) -> tuple[bool, bool]:
        """A label such as "Name:", or a title such as "Students", may stand above the real header."""
        titles = [title.strip() for title in top[found[0]] if title.strip()]
        is_label = titles[0].endswith(":") and not titles[-1].endswith(":")
        return not is_label, len(titles) > 1

    headers = [(row, columns) for row, titles in enumerate(top) if (columns := headings.name_columns(titles))]
    if not headers:
        return None
    header, columns = max(headers, key=likelihood)
    keys = [headings.key(title) for title in top[header]]
    if keys.count(keys[columns.every[0]]) > 1:
        raise Refusal(
            Message("gradebook.side_by_side", heading=names.clean_name(top[header][columns.every[0]]))
        )
    return header, columns


def _widest_row(sheet: Sheet) -> int:
    """The first that is nearly the widest, since a heading may be missing and a title is narrow."""
    widths = [sum(bool(cell.strip()) for cell in row) for row in sheet.rows[:_LATEST_HEADER]]
    return next(row for row, width in enumerate(widths) if 2 * width > max(widths) or not max(widths))


def _roster(file: str, content: bytes, found: Sequence[tuple[Sheet, int, NameColumns]]) -> Roster | None:
    lists = []
    for sheet, header, columns in found:
        if sheet.delimiter and len(sheet.rows[header]) == 1 and columns.every == (0,):
            # A list with one column has no reason to quote "Muñoz, Ana".
            sheet = replace(sheet, rows=[[sheet.delimiter.join(row)] if row else [] for row in sheet.rows])
        if students := _students(file, sheet.tab if found[1:] else "", sheet, header, columns):
            lists.append(ClassList(sheet, header, columns.every, students))
    return Roster(file, content, tuple(lists)) if lists else None


def _students(file: str, tab: str, sheet: Sheet, header: int, columns: NameColumns) -> tuple[Listed, ...]:
    students = []
    for row, cells in enumerate(sheet.rows[header + 1 :], header + 1):
        parts = {column: cells[column] for column in columns.every if column < len(cells)}
        name = names.clean_name(" ".join(parts.values()))
        letters = headings.key(name.replace("#", ""))
        if letters and not _NOT_A_STUDENT.fullmatch(letters) and cells != sheet.rows[header]:
            short = " ".join(part for column, part in parts.items() if column != columns.middle)
            students.append(Listed(file, row, name, tab, names.clean_name(short)))
    return tuple(students)

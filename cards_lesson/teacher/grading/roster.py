"""A class list that a course system exported, and the same file with marks added."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cards_lesson.files import sheet_writing
from cards_lesson.files.sheet_writing import Value
from cards_lesson.files.sheets import Sheet, check_size
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.teacher.grading import names

_STUDENT = r"(students?|pupils?|estudiantes?|alumn[oa]s?(oa|as?)?)"
_WHOLE = re.compile(
    rf"{_STUDENT}?((full|display)?names?|lastfirst(name|middle|mi)?)|{_STUDENT}|firstandlastname"
    rf"|nombres?(completo|yapellidos?|(del|dela|de){_STUDENT})|apellidos?y?nombres?"
)
_FIRST = re.compile(rf"{_STUDENT}?(first|given|fore)(name)?|nombres?")
_LAST = re.compile(
    rf"{_STUDENT}?(last|family|sur)(name)?|(primer|segundo)?apellidos?(paterno|materno)?(del{_STUDENT})?"
)
# Rows that course systems put among the students.
_NOT_A_STUDENT = re.compile(
    r"points(possible)?|puntos(posibles)?|date|fecha|studenttest|teststudent|estudiantedeprueba"
    r"|(class|overall)?(average|mean)|promedio(dela?clase|general)?|(grand)?totale?s?"
)
_LATEST_HEADER = 20
_ADDED = (Message("gradebook.roster_spanish"), Message("gradebook.roster_rules"))


@dataclass(frozen=True)
class Listed:
    """One student's row, counted from 0."""

    roster: str
    row: int
    name: str


@dataclass(frozen=True)
class Roster:
    file: str
    content: bytes
    sheet: Sheet
    header: int
    name_columns: tuple[int, ...]
    students: tuple[Listed, ...]

    @property
    def ending(self) -> str:
        return {"": ".xlsx", "\t": ".tsv"}.get(self.sheet.delimiter, ".csv")

    def with_marks(
        self, marks: Mapping[int, Sequence[int | None]], lang: Lang, more: Sequence[Message] = ()
    ) -> bytes:
        """`marks` are Spanish, rules and `more`, by row. A roster that was here before keeps its columns."""
        cells: list[tuple[int, int, Value]] = []
        titles = self.sheet.rows[self.header]
        width = max(map(len, self.sheet.rows))
        for place, title in enumerate((*_ADDED, *more)):
            known = [title.text(each) for each in LANGUAGES]
            column = next((c for c, text in enumerate(titles) if text in known), width)
            if column == width:
                cells.append((self.header, column, sheet_writing.inert(title.text(lang))))
                width += 1
            cells += [(row, column, pair[place]) for row, pair in marks.items() if pair[place] is not None]
        if not self.sheet.delimiter:
            return sheet_writing.amended_xlsx(self.content, self.sheet.tab, cells)
        check_size(cells=width * len(self.sheet.rows))
        rows: list[list[Value]] = [
            [*row, *[""] * (width - len(row))] if row else [] for row in self.sheet.rows
        ]
        for row, column, value in cells:
            rows[row][column] = value
        for student in self.students:
            for column in self.name_columns:
                rows[student.row][column] = sheet_writing.inert(rows[student.row][column])
        return sheet_writing.verbatim_csv(rows, self.sheet.delimiter)


def find(file: str, content: bytes, sheets: Sequence[Sheet]) -> Roster | None:
    """The first sheet that has names under a heading for them."""
    for sheet in sheets:
        headers = [(row, _name_columns(titles)) for row, titles in enumerate(sheet.rows[:_LATEST_HEADER])]
        # A title such as "Students" may stand alone above the real header.
        header, columns = max(
            (found for found in headers if found[1]),
            key=lambda found: sum(map(bool, sheet.rows[found[0]])) > 1,
            default=(0, ()),
        )
        if not columns:
            continue
        if sheet.delimiter and len(sheet.rows[header]) == 1:
            # A list with one column has no reason to quote "Muñoz, Ana".
            sheet = replace(sheet, rows=[[sheet.delimiter.join(row)] if row else [] for row in sheet.rows])
        if students := _students(file, sheet, header, columns):
            return Roster(file, content, sheet, header, columns, students)
    return None


def _students(file: str, sheet: Sheet, header: int, columns: tuple[int, ...]) -> tuple[Listed, ...]:
    students = []
    for row, cells in enumerate(sheet.rows[header + 1 :], header + 1):
        name = names.tidy(" ".join(cells[column] for column in columns if column < len(cells)))
        letters = _letters(name)
        if letters and not _NOT_A_STUDENT.fullmatch(letters) and cells != sheet.rows[header]:
            students.append(Listed(file, row, name))
    return tuple(students)


def _name_columns(titles: Sequence[str]) -> tuple[int, ...]:
    keys = [_letters(title) for title in titles]
    whole, first, last = (
        [column for column, key in enumerate(keys) if pattern.fullmatch(key)]
        for pattern in (_WHOLE, _FIRST, _LAST)
    )
    if first and last:
        return (first[0], *last[:2])
    # Beside "Surname", a column called "Name" holds the first name. "Student #" beside "Name" holds none.
    whole.sort(key=lambda column: "name" not in keys[column] and "nombre" not in keys[column])
    return (*(whole or first)[:1], *last[:2]) if whole or first else ()


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, names.unaccented(text[:100]).casefold()))

"""Sorts a teacher's files by their content: hand-ins, rosters, what was set, and what cannot be read."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from zipfile import ZipFile

from cards_lesson.course.assignments import code
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.own import notebook
from cards_lesson.files import archives, sheets, workbooks
from cards_lesson.files.quizzes.reading import read_sheet
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import LANGUAGES
from cards_lesson.questions.own import Own
from cards_lesson.records.hand_in import (
    MOST_BYTES,
    BrokenHandIn,
    HandIn,
    NoHandIn,
    as_columns,
    is_within,
    read_each,
)
from cards_lesson.teacher.grading import documents, names, roster
from cards_lesson.teacher.grading.roster import Roster, Unfamiliar

# Hand-ins take about five times their inflated size in memory, and one file has to fit in 1 GB.
MOST_WORK_BYTES = 96 * archives.MB

_CLUTTER = re.compile(r"(^|/)(__MACOSX/|(\._|~\$|\.~lock)[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
# Where Word and LibreOffice keep a document's text.
_DOCUMENTS = ("word/document.xml", "content.xml")
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
# Its length and first word, which tell one hand-in from another.
_OPENING = re.compile(r"HAND-IN\s*v\d+\s*(n\d+\s*x\s*[\w+/]{0,60})")


@dataclass(frozen=True)
class Received:
    where: Message
    hand_in: HandIn

    @cached_property
    def digest(self) -> str:
        """The same for every copy of the hand-in, however it was sent."""
        return sha256(as_columns(self.hand_in)).hexdigest()[:24]


@dataclass(frozen=True)
class Unread:
    where: Message
    why: Message


class _OtherSheet(Refusal):
    """A spreadsheet that holds neither hand-ins nor a roster. It may be a quiz."""


class _TooMuchWork(Exception):
    """It gives up the whole file, since the part that was read may hold only students' early tries."""


@dataclass(eq=False)
class Intake:
    """All that one file held. `notices` are about what was read, but perhaps not as it was meant."""

    received: list[Received] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    rosters: list[Roster] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    # A notebook's name, and the code of its cells.
    notebooks: list[tuple[str, list[str]]] = field(default_factory=list)
    quiz_sheets: dict[str, list[Own]] = field(default_factory=dict)
    notices: list[Unread] = field(default_factory=list)
    unfamiliar: Unfamiliar | None = None
    file: str = ""
    work_bytes: int = 0
    # Of a file that holds something other than hand-ins, and the columns that the teacher said are names.
    content: bytes = b""
    name_columns: tuple[int, ...] = ()

    @property
    def is_the_teachers(self) -> bool:
        return bool(self.rosters or self.assignments or self.notebooks or self.quiz_sheets)

    def point_at_names(self, columns: Sequence[int]) -> None:
        if sheet := self.unfamiliar:
            self.rosters, self.name_columns = [sheet.named_in(columns)], tuple(columns)
            self.notices = [Unread(as_is(sheet.file), tab.guessed) for tab in sheet.sheets if tab.guessed]
            self.unread, self.unfamiliar = [], None

    def receive(self, received: Iterable[Received]) -> None:
        for each in received:
            self.received.append(each)
            self.work_bytes += each.hand_in.size
        if self.work_bytes > MOST_WORK_BYTES:
            raise _TooMuchWork


def read(name: str, content: bytes) -> Intake:
    intake = Intake(file=_shown(name))
    try:
        if not _is_clutter(name):
            _read(intake, intake.file, content, archives.Allowance(), 0)
    except _TooMuchWork:
        return Intake(unread=[Unread(as_is(intake.file), Message("gradebook.work_large"))], file=intake.file)
    if intake.is_the_teachers or intake.unfamiliar:
        intake.content = content
    return intake


def _is_clutter(name: str) -> bool:
    """What an operating system or an open spreadsheet leaves beside the real files."""
    return bool(_CLUTTER.search(name))


def _shown(name: str) -> str:
    """Course systems put the student's name at the start of a long path."""
    return (
        names.clean_name(name)
        if len(name) < 100
        else f"{names.clean_name(name[:70])}…{names.clean_name(name[-25:])}"
    )


def _read(intake: Intake, name: str, content: bytes, allowance: archives.Allowance, depth: int) -> None:
    try:
        archives.check_file_size(len(content))
        if not content:
            raise Refusal(Message("gradebook.file_empty"))
        if notebook.is_notebook(content) and not is_within(documents.around_hand_ins(content)):
            _read_notebook(intake, name, content)
        elif documents.is_email(content):
            _read_email(intake, name, content, allowance, depth + 1)
        elif (text := documents.text_of(content)) is not None:
            _read_document(intake, name, text, depth)
        elif archives.is_zip(content):
            _read_packed(intake, name, content, allowance, depth)
        else:
            _read_text(intake, name, content, depth)
    except Refusal as refusal:
        if isinstance(refusal, _OtherSheet) and "/" not in name:
            with suppress(Refusal):
                intake.quiz_sheets[name] = list(read_sheet(content).questions.values())
                intake.unfamiliar = None
                return
        intake.unread.append(Unread(as_is(name), documents.other_format(name, content) or refusal.message))


def _read_notebook(intake: Intake, name: str, content: bytes) -> None:
    if "/" in name:
        raise Refusal(Message("own.not_yours"))
    if len(content) > notebook.MOST_BYTES:
        raise Refusal(Message("gradebook.notebook_large", most=notebook.MOST_BYTES // 10**6))
    intake.notebooks.append((name, notebook.code_in(content)))


def _read_packed(
    intake: Intake, name: str, content: bytes, allowance: archives.Allowance, depth: int
) -> None:
    archive = allowance.open(content)
    inside = archive.namelist()
    if "xl/workbook.xml" in inside or workbooks.is_ods(content):
        _read_sheets(intake, name, content, sheets.read(content), depth)
    elif document := next((member for member in _DOCUMENTS if member in inside), None):
        text = re.sub(rb"<[^<>]*>", b"", archives.unpack(archive, archive.getinfo(document)))
        _read_document(intake, name, text.decode("utf-8", "replace"), depth)
    elif other := documents.other_format(name, content):
        raise Refusal(other)
    else:
        _read_zip(intake, name, archive, allowance, depth + 1)


def _read_document(intake: Intake, name: str, text: str, depth: int) -> None:
    results = read_each(documents.around_hand_ins(text.encode("utf-8", "replace")))
    if not depth and _is_foreign(results) and code.holds_code(text):
        intake.assignments.append(code.read_code(text))
    else:
        _take(intake, as_is(name), _without_cut_copies(results, text))


def _without_cut_copies(results: Sequence[HandIn | Message], text: str) -> Sequence[HandIn | Message]:
    """A preview or a quoted reply may repeat the start of a hand-in that is also there whole."""
    openings = ["".join(each.split()) for each in _OPENING.findall(text)]
    if len(openings) != len(results):
        return results
    found = list(zip(openings, results, strict=True))
    whole = [opening for opening, result in found if isinstance(result, HandIn)]
    return [
        result
        for opening, result in found
        if isinstance(result, HandIn) or not any(each.startswith(opening) for each in whole)
    ]


def _read_email(intake: Intake, name: str, content: bytes, allowance: archives.Allowance, depth: int) -> None:
    archives.check_depth(depth)
    body, attached = Intake(), Intake()
    for file, part in documents.email_parts(content):
        _read(attached if file else body, f"{name}/{_shown(file)}" if file else name, part, allowance, depth)
    received: list[Received] = []
    for each in attached.received + body.received:
        # A message comes as text and again as a web page.
        if all(each.hand_in != other.hand_in for other in received):
            received.append(each)
    intake.receive(received)
    if received:
        # A greeting, or a logo in the signature, is nobody's lost work.
        intake.unread += [each for each in attached.unread if isinstance(each.why, BrokenHandIn)]
    else:
        unread = [each for each in attached.unread + body.unread if not isinstance(each.why, NoHandIn)]
        intake.unread += unread or [Unread(as_is(name), NoHandIn())]


def _read_zip(intake: Intake, name: str, archive: ZipFile, allowance: archives.Allowance, depth: int) -> None:
    archives.check_depth(depth)
    members = [m for m in archive.infolist() if not m.filename.endswith("/") and not _is_clutter(m.filename)]
    if not members:
        raise Refusal(Message("gradebook.file_empty"))
    for member in members:
        inner = f"{name}/{_shown(member.filename)}"
        try:
            _read(intake, inner, archives.unpack(archive, member), allowance, depth)
        except Refusal as refusal:
            intake.unread.append(Unread(as_is(inner), refusal.message))


def _read_text(intake: Intake, name: str, content: bytes, depth: int) -> None:
    whole = read_each(documents.around_hand_ins(content))
    # What is in a course system's zip came from a student, so it is never taken for the teacher's copy.
    if not depth and _is_foreign(whole) and code.holds_code(content):
        intake.assignments.append(code.read_code(content))
        return
    if _count(whole) == len(whole) and len(content.strip().splitlines()) == 1:
        _take(intake, as_is(name), whole)
        return
    if _is_foreign(whole):
        try:
            tabs = sheets.read(content)
        except sheets.NotASheet as refusal:
            raise Refusal(NoHandIn()) from refusal
        _read_sheets(intake, name, content, tabs, depth)
        return
    by_cell = Intake()
    named_as_sheet = name.lower().endswith(_SHEETS)
    try:
        tabs = sheets.read(content)
        if named_as_sheet or all(map(_is_a_table, tabs)):
            _read_sheets(by_cell, name, content, tabs, depth)
    except Refusal as refusal:
        if named_as_sheet and not _count(whole) and isinstance(refusal, sheets.SheetTooLarge):
            raise
    # A hand-in whose lines were broken is no sheet, though any text can be cut into cells.
    if len(by_cell.received) < _count(whole) or not (by_cell.received or by_cell.unread):
        _take(intake, as_is(name), _without_cut_copies(whole, content[:MOST_BYTES].decode("ascii", "ignore")))
    else:
        intake.receive(by_cell.received)
        intake.unread += by_cell.unread
        intake.notices += by_cell.notices


def _is_a_table(sheet: sheets.Sheet) -> bool:
    """A letter around a hand-in is not one, and its other lines are not bad answers."""
    widths = {len(row) for row in sheet.rows if row}
    return not sheet.delimiter or (len(widths) == 1 and widths != {1})


def _read_sheets(intake: Intake, name: str, content: bytes, tabs: Sequence[sheets.Sheet], depth: int) -> None:
    tabs = [tab for tab in tabs if not tab.hidden and any(map(any, tab.rows))]
    guessed = [Unread(as_is(name), tab.guessed) for tab in tabs if tab.guessed]
    answered = [_read_responses(intake, f"{name} ({tab.tab})" if tabs[1:] else name, tab) for tab in tabs]
    if any(answered):
        intake.notices += guessed
        return
    if any(
        Message("gradebook.spanish_mark").text(lang) in row
        for lang in LANGUAGES
        for tab in tabs
        for row in tab.rows[:1]
    ):
        raise Refusal(Message("gradebook.own_output"))
    # What is in a course system's zip came from a student.
    if depth or not (found := roster.find(name, content, tabs)):
        sheet_like = not depth and name.lower().endswith(_SHEETS)
        if sheet_like and tabs:
            intake.unfamiliar = Unfamiliar(name, content, tabs)
        raise _OtherSheet(Message("gradebook.sheet_foreign")) if sheet_like else Refusal(NoHandIn())
    intake.rosters.append(found)
    passed = [tab.tab for tab in tabs if all(tab.tab != each.sheet.tab for each in found.lists)]
    intake.notices += guessed
    if passed:
        intake.notices.append(Unread(as_is(name), Message("gradebook.tabs_passed", tabs=passed[:10])))


def _read_responses(intake: Intake, name: str, sheet: sheets.Sheet) -> bool:
    """Whether it is a form's sheet. A row with some other answer is listed, so nobody is overlooked."""
    found = [
        (row, column)
        for row, cells in enumerate(sheet.rows)
        for column, cell in enumerate(cells)
        if "HAND" in cell and is_within(cell)
    ]
    if not found:
        return False
    ((usual, _),) = Counter(column for _, column in found).most_common(1)
    places = set(found)
    filled = [row for row, cells in enumerate(sheet.rows) if usual < len(cells) and cells[usual].strip()]
    for row, cells in enumerate(sheet.rows):
        pasted = (cell for column, cell in enumerate(cells) if (row, column) in places)
        results = [each for cell in pasted for each in read_each(cell)]
        if _count(results):
            results = [*_without_cut_copies(results, " ".join(cells))]
        if not results and row > filled[0] and any(map(str.strip, cells)):
            results = [Message("gradebook.row_foreign")]
        about = [cell for column, cell in enumerate(cells) if column != usual and 0 < len(cell.strip()) < 60]
        where = Message(
            "gradebook.row", file=name, row=row + 1, about=names.clean_name(" · ".join(about)) or "…"
        )
        _take(intake, where, results)
    return True


def _take(intake: Intake, where: Message, results: Sequence[HandIn | Message]) -> None:
    for result in results:
        if isinstance(result, HandIn):
            intake.receive([Received(where, result)])
        else:
            intake.unread.append(Unread(where, result))


def _count(results: Sequence[HandIn | Message]) -> int:
    return sum(isinstance(result, HandIn) for result in results)


def _is_foreign(results: Sequence[HandIn | Message]) -> bool:
    return isinstance(results[0], NoHandIn)

"""Sorts a teacher's files by their content: hand-ins, rosters, what was set, and what cannot be read."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from zipfile import ZipFile

from cards_lesson.course.assignments import code
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.own.notebook import code_in, is_notebook
from cards_lesson.files import archives, sheets
from cards_lesson.files.quizzes.reading import read_sheet
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import LANGUAGES
from cards_lesson.questions.own import Own
from cards_lesson.records.hand_in import HandIn, read_each
from cards_lesson.teacher.grading import names, roster
from cards_lesson.teacher.grading.roster import Roster

_FOREIGN = "hand_in.not_a_hand_in"
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|(\._|~\$|\.~lock)[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
# Where Word and LibreOffice keep a document's text.
_DOCUMENTS = ("word/document.xml", "content.xml")


@dataclass(frozen=True)
class Received:
    where: Message
    hand_in: HandIn


@dataclass(frozen=True)
class Unread:
    where: Message
    why: Message


@dataclass
class Intake:
    received: list[Received] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    rosters: list[Roster] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    # A notebook's name, and the code of its cells.
    notebooks: list[tuple[str, list[str]]] = field(default_factory=list)
    quiz_sheets: dict[str, list[Own]] = field(default_factory=dict)


def read(name: str, content: bytes) -> Intake:
    intake = Intake()
    if not is_clutter(name):
        _read(intake, _shown(name), content, archives.Allowance(), 0)
    return intake


def is_clutter(name: str) -> bool:
    """What an operating system or an open spreadsheet leaves beside the real files."""
    return bool(_CLUTTER.search(name))


def _shown(name: str) -> str:
    """Course systems put the student's name at the start of a long path."""
    return names.tidy(name) if len(name) < 100 else f"{names.tidy(name[:70])}…{names.tidy(name[-25:])}"


def _read(intake: Intake, name: str, content: bytes, allowance: archives.Allowance, depth: int) -> None:
    try:
        if len(content) > archives.MOST_FILE_BYTES:
            raise Refusal(Message("gradebook.file_large", most=archives.MOST_FILE_BYTES // archives.MB))
        if not content:
            raise Refusal(Message("gradebook.file_empty"))
        if is_notebook(content) and _is_foreign(read_each(content)):
            if "/" in name:
                raise Refusal(Message("own.not_yours"))
            intake.notebooks.append((name, code_in(content)))
            return
        if not archives.is_zip(content):
            _read_text(intake, name, content, depth)
            return
        archive = allowance.open(content)
        inside = archive.namelist()
        if "xl/workbook.xml" in inside:
            _read_sheets(intake, name, content, sheets.read(content), depth)
        elif document := next((member for member in _DOCUMENTS if member in inside), None):
            text = re.sub(rb"<[^<>]*>", b"", archives.unpack(archive, archive.getinfo(document)))
            _take(intake, as_is(name), read_each(text))
        else:
            _read_zip(intake, name, archive, allowance, depth + 1)
    except Refusal as refusal:
        if refusal.message.key == "gradebook.sheet_foreign" and "/" not in name:
            with suppress(Refusal):
                intake.quiz_sheets[name] = list(read_sheet(content).questions.values())
                return
        intake.unread.append(Unread(as_is(name), refusal.message))


def _read_zip(intake: Intake, name: str, archive: ZipFile, allowance: archives.Allowance, depth: int) -> None:
    if depth > archives.DEEPEST_ZIP:
        raise Refusal(Message("gradebook.zip_deep", most=archives.DEEPEST_ZIP))
    members = [m for m in archive.infolist() if not m.filename.endswith("/") and not is_clutter(m.filename)]
    if not members:
        raise Refusal(Message("gradebook.file_empty"))
    for member in members:
        inner = f"{name}/{_shown(member.filename)}"
        try:
            _read(intake, inner, archives.unpack(archive, member), allowance, depth)
        except Refusal as refusal:
            intake.unread.append(Unread(as_is(inner), refusal.message))


def _read_text(intake: Intake, name: str, content: bytes, depth: int) -> None:
    whole = read_each(content)
    # What is in a course system's zip came from a student, so it is never taken for the teacher's copy.
    if not depth and _is_foreign(whole) and code.holds_code(content):
        intake.assignments.append(code.read_code(content))
        return
    if _count(whole) == len(whole) and content.startswith(b"Cards lesson"):
        _take(intake, as_is(name), whole)
        return
    by_cell = Intake()
    try:
        _read_sheets(by_cell, name, content, sheets.read(content), depth)
    except Refusal as refusal:
        if not _is_foreign(whole) or refusal.message.key == "gradebook.not_a_sheet":
            _take(intake, as_is(name), whole)
            return
        raise
    # A hand-in whose lines were broken is no sheet, though any text can be cut into cells.
    if len(by_cell.received) < _count(whole) or (not by_cell.received and not _is_foreign(whole)):
        _take(intake, as_is(name), whole)
    else:
        intake.received += by_cell.received
        intake.unread += by_cell.unread
        intake.rosters += by_cell.rosters


def _read_sheets(intake: Intake, name: str, content: bytes, tabs: Sequence[sheets.Sheet], depth: int) -> None:
    answered = [_read_responses(intake, f"{name} ({tab.tab})" if tabs[1:] else name, tab) for tab in tabs]
    if any(answered):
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
        sheet_like = not depth and name.lower().endswith((".csv", ".tsv", ".xlsx"))
        raise Refusal(Message("gradebook.sheet_foreign" if sheet_like else _FOREIGN))
    intake.rosters.append(found)


def _read_responses(intake: Intake, name: str, sheet: sheets.Sheet) -> bool:
    """Whether it is a form's sheet. A row with some other answer is listed, so nobody is overlooked."""
    found = {
        (row, column): results
        for row, cells in enumerate(sheet.rows)
        for column, cell in enumerate(cells)
        if "HAND" in cell and not _is_foreign(results := read_each(cell))
    }
    if not found:
        return False
    ((usual, _),) = Counter(column for _, column in found).most_common(1)
    filled = [row for row, cells in enumerate(sheet.rows) if usual < len(cells) and cells[usual].strip()]
    for row, cells in enumerate(sheet.rows):
        results = [each for column in range(len(cells)) for each in found.get((row, column), [])]
        if not results and row > filled[0] and any(map(str.strip, cells)):
            results = [Message("gradebook.row_foreign")]
        about = [cell for column, cell in enumerate(cells) if column != usual and 0 < len(cell.strip()) < 60]
        where = Message("gradebook.row", file=name, row=row + 1, about=names.tidy(" · ".join(about)) or "…")
        _take(intake, where, results)
    return True


def _take(intake: Intake, where: Message, results: Sequence[HandIn | Message]) -> None:
    for result in results:
        if isinstance(result, HandIn):
            intake.received.append(Received(where, result))
        else:
            intake.unread.append(Unread(where, result))


def _count(results: Sequence[HandIn | Message]) -> int:
    return sum(isinstance(result, HandIn) for result in results)


def _is_foreign(results: Sequence[HandIn | Message]) -> bool:
    return isinstance(results[0], Message) and results[0].key == _FOREIGN

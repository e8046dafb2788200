"""Reads CSV, TSV and XLSX as spreadsheets really save them, whatever the file is called."""

import codecs
import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from cards_lesson.files import archives
from cards_lesson.language.messages import Message, Refusal

MOST_ROWS = 20_000
MOST_CELLS = 1_000_000

Kind = Literal["boolean", "date", "formula", "formatted"]

_KINDS: dict[str, Kind] = {"b": "boolean", "d": "date", "f": "formula"}
_DELIMITERS = ",;\t|"
# Excel's CSV on Windows, on an older Mac, and for MS-DOS.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
# A photo is full of these, and text has a few at most.
_CONTROLS, _STRAY_CONTROLS = re.compile("[\x00-\x08]"), 20
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Sheet:
    """`rows[0]` is the spreadsheet's row 1. A workbook's sheet has a `tab`, and text has a `delimiter`."""

    rows: list[list[str]]
    tab: str = ""
    delimiter: str = ""
    hidden: bool = False


def read(content: bytes, delimiters: str = _DELIMITERS) -> list[Sheet]:
    """Every sheet in the file, with every cell as text."""
    if content.startswith(_OLD_OFFICE):
        raise Refusal(Message("gradebook.old_office"))
    if archives.is_zip(content):
        return _workbook(content)
    if content.startswith(b"%PDF") or len(_CONTROLS.findall(_decode(content[:2000]))) > _STRAY_CONTROLS:
        raise Refusal(Message("gradebook.not_a_sheet"))
    return [_delimited(_decode(content), delimiters)]


def kinds(content: bytes, sheet: Sheet) -> dict[tuple[int, int], Kind]:
    """The cells, by row and column from 0, that a workbook may show otherwise than `read` gave them."""
    if sheet.delimiter:
        return {}
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        tab = openpyxl.load_workbook(io.BytesIO(content), read_only=True)[sheet.tab]
        tab.reset_dimensions()
        found: dict[tuple[int, int], Kind] = {}
        for row, cells in enumerate(tab.iter_rows()):
            for column, cell in enumerate(cells):
                if cell.data_type in _KINDS:
                    found[row, column] = _KINDS[cell.data_type]
                elif isinstance(cell.value, int | float) and cell.number_format not in ("General", "@", "0"):
                    found[row, column] = "formatted"
        return found


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if content[1:8:2] == bytes(4):
        return content.decode("utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        readings = (content.decode(encoding, "replace") for encoding in _OLD_ENCODINGS)
        return max(readings, key=lambda text: sum(map(text.count, "áéíóúüñÁÉÍÓÚÑ¿¡")))


def _delimited(text: str, delimiters: str) -> Sheet:
    # Python's own limit on a cell is less than a long hand-in.
    csv.field_size_limit(max(csv.field_size_limit(), archives.MOST_FILE_BYTES))
    if stated := re.match(rf"sep=([{_DELIMITERS}])(\r\n?|\n)", text):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(delimiters, key=lambda each: _evenness(text[:500_000], each))
    return Sheet(_bounded(_split(text, delimiter)), delimiter=delimiter)


def _split(text: str, delimiter: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows this delimiter cuts to one same width, and that width."""
    widths = Counter(len(row) for row in islice(_split(text, delimiter), 50) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))


def check_size(rows: int = 0, cells: int = 0) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise Refusal(Message("gradebook.sheet_large", rows=MOST_ROWS, cells=MOST_CELLS))


def _size(row: Sequence[object]) -> int:
    return len(row) or 1


def _bounded(rows: Iterable[Sequence[object]], cells: int = 0) -> list[list[str]]:
    """`cells` are those of a workbook's earlier tabs."""
    kept: list[list[str]] = []
    for row in rows:
        cells += _size(row)
        check_size(len(kept) + 1, cells)
        kept.append(["" if cell is None else str(cell) for cell in row])
    return kept


def _workbook(content: bytes) -> list[Sheet]:
    for member in archives.Allowance().open(content).infolist():
        archives.check(member)
    import openpyxl

    try:
        # It warns of styles and extensions that it skips, none of which is a cell's value.
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets, cells = [], 0
            for tab in workbook.worksheets:
                # Some programs state a wrong size, which would hide rows.
                tab.reset_dimensions()
                rows = _bounded(tab.iter_rows(values_only=True), cells)
                cells += sum(map(_size, rows))
                sheets.append(Sheet(rows, tab=tab.title, hidden=tab.sheet_state != "visible"))
            return sheets
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged workbook.
        raise Refusal(Message("gradebook.sheet_damaged")) from error

"""Reads CSV, TSV, XLSX, ODS and XLS as spreadsheets really save them, whatever the file is called."""

import csv
import datetime
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from cards_lesson.files import archives, workbooks
from cards_lesson.language.messages import Message, Refusal

MOST_ROWS = 20_000
MOST_CELLS = 1_000_000

Kind = Literal["boolean", "date", "formula", "formatted"]
Kinds = dict[tuple[int, int], Kind]

_KINDS: dict[type, Kind] = {
    bool: "boolean",
    datetime.datetime: "date",
    datetime.time: "date",
    datetime.timedelta: "date",
    workbooks.Formatted: "formatted",
}
_DELIMITERS = ",;\t|"
# The last two are Excel's CSV on Windows and on an older Mac. With MS-DOS's too, Muñoz was read as Mu±oz.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"]
_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")
_WORD = re.compile(r"[^\s,;|\"]{1,40}")
_WORDS_SHOWN = 8
# Empty cells are not kept, but passing over them takes time. No spreadsheet has this many.
_MOST_ROWS_PASSED, _MOST_CELLS_PASSED = 2 * workbooks.LAST_ROW, 50_000_000


class NotASheet(Refusal):
    def __init__(self) -> None:
        super().__init__(Message("gradebook.not_a_sheet"))


class SheetTooLarge(Refusal):
    pass


@dataclass(frozen=True)
class Sheet:
    """`rows[0]` is the spreadsheet's row 1. An empty row has no cells.

    A workbook's sheet has a `tab`. Text has a `delimiter` and an `encoding`.
    `guessed` is a notice for the teacher, when text was not saved as Unicode.
    """

    rows: list[list[str]]
    tab: str = ""
    delimiter: str = ""
    encoding: str = "utf-8-sig"
    hidden: bool = False
    guessed: Message | None = None
    kinds: Kinds = field(default_factory=dict, compare=False)


def read(content: bytes, delimiters: str = _DELIMITERS) -> list[Sheet]:
    """Every sheet in the file, with every cell as text."""
    if workbooks.is_old_office(content) or archives.is_zip(content):
        return _workbook(content)
    if content.startswith(b"%PDF"):
        raise NotASheet
    return [_delimited(*_decode(content), delimiters)]


def kinds(content: bytes, sheet: Sheet) -> Kinds:
    """The cells, by row and column from 0, that a workbook may show otherwise than `read` gave them."""
    found = dict(sheet.kinds)
    if sheet.tab and workbooks.is_xlsx(content):
        for row, cells in enumerate(workbooks.xlsx_cells(content, sheet.tab, len(sheet.rows))):
            for column, cell in enumerate(cells):
                if cell.data_type == "f":
                    found[row, column] = "formula"
                elif type(cell.value) in (int, float) and cell.number_format not in workbooks.PLAIN_FORMATS:
                    found[row, column] = "formatted"
    return found


def _decode(content: bytes) -> tuple[str, str]:
    """The text and its encoding. Refuses what is not text."""
    import chardet

    # A long file's first accent may come after the part that chardet would look at by itself.
    guesses = chardet.detect_all(content, include_encodings=_ENCODINGS, max_bytes=archives.MOST_FILE_BYTES)
    # Of two that are equally likely, Windows is by far the commoner.
    best = max(guesses, key=lambda guess: (guess["confidence"], guess["encoding"] == "Windows-1252"))
    if not (encoding := best["encoding"]):
        raise NotASheet
    return content.decode(encoding, "replace"), encoding


def _guess_notice(text: str, encoding: str) -> Message | None:
    if encoding.lower().startswith("utf") or text.isascii():
        return None
    accented = (word[0] for word in _WORD.finditer(text) if not word[0].isascii())
    words = [word for word in dict.fromkeys(islice(accented, 1000)) if word.isprintable()][:_WORDS_SHOWN]
    return Message("sheet.guessed", words=words) if words else None


def _delimited(text: str, encoding: str, delimiters: str) -> Sheet:
    # Python's own limit on a cell is less than a long hand-in.
    csv.field_size_limit(max(csv.field_size_limit(), archives.MOST_FILE_BYTES))
    if stated := re.match(rf"sep=([{_DELIMITERS}])(\r\n?|\n)", text):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = max(delimiters, key=lambda each: _evenness(text[:500_000], each))
    rows, _ = _CellCount().keep(_split(text, delimiter))
    return Sheet(rows, delimiter=delimiter, encoding=encoding, guessed=_guess_notice(text, encoding))


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    """csv makes a whole row before anything can count its cells, so its delimiters are counted first."""
    in_row = 0

    def lines() -> Iterator[str]:
        nonlocal in_row
        for line in _LINE.finditer(text):
            in_row += text.count(delimiter, *line.span())
            check_size(cells=in_row)
            yield line[0]

    for row in csv.reader(lines(), delimiter=delimiter):
        in_row = 0
        yield row


def _evenness(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows this delimiter cuts to one same width, and that width."""
    widths = Counter(len(row) for row in islice(_split(text, delimiter), 50) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 0))


def check_size(rows: int = 0, cells: int = 0) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise _too_large()


def _too_large() -> Refusal:
    return SheetTooLarge(Message("gradebook.sheet_large", rows=MOST_ROWS, cells=MOST_CELLS))


class _CellCount:
    """Counts the cells of all a file's tabs. Rows that hold nothing count toward no limit."""

    def __init__(self) -> None:
        self._cells = self._rows_passed = self._cells_passed = 0

    def keep(self, rows: Iterable[Sequence[object]]) -> tuple[list[list[str]], Kinds]:
        kept: list[list[str]] = []
        found: Kinds = {}
        filled = 0
        for place, row in enumerate(rows):
            self._rows_passed += 1
            self._cells_passed += len(row)
            if self._rows_passed > _MOST_ROWS_PASSED or self._cells_passed > _MOST_CELLS_PASSED:
                raise _too_large()
            if row.count(None) + row.count("") == len(row):
                continue
            width = len(row)
            while row[width - 1] is None:
                width -= 1
            filled += 1
            self._cells += width
            check_size(filled, self._cells)
            kept += ([] for _ in range(place - len(kept)))
            kept.append(["" if cell is None else str(cell) for cell in row[:width]])
            found |= {(place, c): _KINDS[type(cell)] for c, cell in enumerate(row) if type(cell) in _KINDS}
        return kept, found


def _workbook(content: bytes) -> list[Sheet]:
    count, sheets = _CellCount(), []
    try:
        # They warn of styles and extensions that they skip, none of which is a cell's value.
        with warnings.catch_warnings(action="ignore"):
            for tab in workbooks.tabs(content):
                rows, found = count.keep(tab.rows)
                sheets.append(Sheet(rows, tab=tab.title, hidden=tab.hidden, kinds=found))
    except Refusal:
        raise
    except workbooks.Oversized as error:
        raise _too_large() from error
    except Exception as error:  # The libraries have no exception of their own for a damaged workbook.
        raise Refusal(Message("gradebook.sheet_damaged")) from error
    return sheets

"""The tabs of an XLSX, ODS or XLS workbook. Each format's library is imported only when it is needed."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import islice, repeat
from typing import Any
from xml.parsers import expat

from cards_lesson.files import archives
from cards_lesson.language.messages import Message, Refusal

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
PLAIN_FORMATS = ("General", "GENERAL", "@", "0")

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
# openpyxl holds one row or one shared string at a time. odfpy holds the whole document.
_MOST_TAGS_HELD, _MOST_TAGS = 250_000, 5_000_000
_MOST_SPACES = 100


class Oversized(Exception):
    """More than a library could read in reasonable time and memory."""


class Formatted(float):
    """A number that the spreadsheet shows otherwise, as 0.5 may be 50%."""


@dataclass(frozen=True)
class Tab:
    """An empty cell is None."""

    title: str
    hidden: bool
    rows: Iterable[Sequence[object]]


def is_old_office(content: bytes) -> bool:
    return content.startswith(_OLD_OFFICE)


def is_ods(content: bytes) -> bool:
    if not archives.is_zip(content):
        return False
    archive = archives.Allowance().open(content)
    if "mimetype" not in archive.namelist():
        return False
    return archives.unpack(archive, archive.getinfo("mimetype")).startswith(_ODS)


def is_xlsx(content: bytes) -> bool:
    return archives.is_zip(content) and not is_ods(content)


def tabs(content: bytes) -> Iterator[Tab]:
    if is_old_office(content):
        return _xls(content)
    archive = archives.Allowance().open(content)
    if is_ods(content):
        _weigh(archive, let_go=())
        return _ods(content)
    _weigh(archive, let_go=("row", "si"))
    return _xlsx(content)


def xlsx_cells(content: bytes, title: str, rows: int) -> Iterator[Sequence[Any]]:
    """The first rows of a tab that `tabs` has read, with their formulas and formats."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        tab = openpyxl.load_workbook(io.BytesIO(content), read_only=True)[title]
        tab.reset_dimensions()
        yield from islice(tab.iter_rows(), rows)


def _weigh(archive: zipfile.ZipFile, let_go: tuple[str, ...]) -> None:
    """Counts tags without keeping them. The library lets go of what it holds after each tag in `let_go`."""
    held = total = 0
    before: list[int] = []

    def start(name: str, attributes: object) -> None:
        nonlocal held, total
        before.append(held)
        held, total = held + 1, total + 1
        if held > _MOST_TAGS_HELD or total > _MOST_TAGS:
            raise Oversized

    def end(name: str) -> None:
        nonlocal held
        earlier = before.pop()
        if name.rpartition(":")[2] in let_go:
            held = earlier

    for member in archive.infolist():
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        try:
            parser.Parse(archives.unpack(archive, member), True)
        except expat.ExpatError:
            # What follows a fault in the rows was not counted. Other parts may be pictures.
            if member.filename == "content.xml":
                raise


def _xlsx(content: bytes) -> Iterator[Tab]:
    import openpyxl

    for tab in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
        # Some programs state a wrong size, which would hide rows.
        tab.reset_dimensions()
        yield Tab(tab.title, tab.sheet_state != "visible", tab.iter_rows(values_only=True))


def _xls(content: bytes) -> Iterator[Tab]:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except Exception as error:  # A Word file, and any workbook with a password, starts as an XLS does.
        raise Refusal(Message("gradebook.old_office")) from error
    for number in range(book.nsheets):
        tab = book.sheet_by_index(number)
        yield Tab(tab.name, bool(tab.visibility), ([_xls_value(book, c) for c in row] for row in tab))
        book.unload_sheet(number)


def _xls_value(book: Any, cell: Any) -> object:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        case xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        case xlrd.XL_CELL_NUMBER:
            if book.format_map[book.xf_list[cell.xf_index].format_key].format_str not in PLAIN_FORMATS:
                return Formatted(cell.value)
            return int(cell.value) if cell.value.is_integer() else cell.value
    return cell.value or None


def _ods(content: bytes) -> Iterator[Tab]:
    from odf import opendocument, style, table

    # odfpy prints the whole of a part that it cannot parse, and goes on with the rows that it has so far.
    with redirect_stdout(io.StringIO()) as unparsed:
        document = opendocument.load(io.BytesIO(content))
    if "document-content" in unparsed.getvalue():
        raise Refusal(Message("gradebook.sheet_damaged"))
    hidden = {
        _attribute(properties.parentNode, "name")
        for properties in document.getElementsByType(style.TableProperties)
        if _attribute(properties, "display") == "false"
    }
    for tab in document.spreadsheet.getElementsByType(table.Table):
        rows = _ods_rows(tab.getElementsByType(table.TableRow))
        yield Tab(_attribute(tab, "name") or "Sheet", _attribute(tab, "style-name") in hidden, rows)


def _ods_rows(rows: Iterable[Any]) -> Iterator[Sequence[object]]:
    """ODS states how often a cell or row repeats, and pads with empty ones to the sheet's far corner."""
    empty_rows = 0
    for row in rows:
        values: list[object] = []
        column = 0
        for cell in filter(_name, row.childNodes):
            times = _times(cell, "number-columns-repeated")
            if (value := _ods_value(cell)) is not None:
                if column + times > LAST_COLUMN:
                    raise Oversized
                values += [None] * (column - len(values)) + [value] * times
            column += times
        times = _times(row, "number-rows-repeated")
        if values:
            yield from repeat((), empty_rows)
            yield from repeat(values, times)
        empty_rows = 0 if values else empty_rows + times


def _ods_value(cell: Any) -> object:
    if truth := _attribute(cell, "boolean-value"):
        return truth == "true"
    if date := _attribute(cell, "date-value"):
        return datetime.datetime.fromisoformat(date)
    # A comment is a child of its cell too.
    shown = "\n".join(_ods_text(child) for child in cell.childNodes if _name(child) == "p")
    return shown or _attribute(cell, "string-value") or _attribute(cell, "value") or None


def _ods_text(node: Any) -> str:
    """odfpy's own `extractText` makes as many spaces as a file asks for."""
    match _name(node):
        case "":
            return str(node.data)
        case "s":
            return " " * min(_times(node, "c"), _MOST_SPACES)
        case "tab":
            return "\t"
        case "line-break":
            return "\n"
    return "".join(map(_ods_text, node.childNodes))


def _name(node: Any) -> str:
    return str(node.qname[1]) if node.nodeType == node.ELEMENT_NODE else ""


def _attribute(node: Any, name: str) -> str:
    return next((str(value) for (_, each), value in node.attributes.items() if each == name), "")


def _times(node: Any, name: str) -> int:
    return max(1, int(_attribute(node, name) or 1))

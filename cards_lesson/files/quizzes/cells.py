"""Reads the cells of a quiz sheet: what a spreadsheet did to one, and a key that points at an option."""

import re
from collections.abc import Mapping, Sequence

from cards_lesson.files.quizzes.headings import option_number
from cards_lesson.files.sheets import Kind
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.own import likeness
from cards_lesson.questions.own_faults import too_long

_MONTH = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sept?|oct|nov|dec|dic"
NO_SUIT = r"\b(?:10|[2-9AJQK])\?"
_DAMAGE = [
    ("formula", r"^(#(¿?(NAME|NOMBRE)\?|¡?(VALUE|VALOR|REF|DIV/0|NUM|NULL|ERROR)!|N/[AD])|Err:\d+)$"),
    ("letters_lost", "\ufffd|[ÃÂ][\xa1-\xbf]|â[€™]"),
]
# A workbook says what each cell is, and holds any letter. In a CSV there are only these signs.
_DAMAGE_IN_CSV = [
    # What 5-6-7 and 5-6 become. The year comes from a rank.
    ("date", r"^(\d\d?[/.-]\d\d?[/.-]20(0\d|1[0-3])|20(0\d|1[0-3])-\d\d-\d\d( 00:00:00)?|\d\d?/\d\d?/0\d)$"),
    ("date", rf"(?i)^(\d\d?-({_MONTH})\.?(-\d+)?|({_MONTH})\.?-\d\d)$"),
    # "¿Cuánto vale el 5?" is whole, but "5? 6?" and "el 5??" are not.
    ("suits_lost", rf"{NO_SUIT}(\?|,? ?{NO_SUIT})|^{NO_SUIT}$"),
    ("letters_lost", r"[a-z]\?[a-z]+\b(?!=)"),
]
_NUMERAL = re.compile(r"[-−+]?\d+([.,]\d+)?( \w+)?|\w")


def fault(text: str, kind: Kind | None, *, in_csv: bool) -> Message | None:
    if long := too_long(text):
        return long
    if kind == "formula" and not text:
        return Message("sheet.not_worked_out")
    if kind == "date" and text.endswith(" 00:00:00"):
        return Message("sheet.date", text=text.removesuffix(" 00:00:00"))
    if kind in ("date", "formatted"):
        return Message("sheet.formatted", text=text)
    for cause, sign in (_DAMAGE + _DAMAGE_IN_CSV) if in_csv else _DAMAGE:
        if re.search(sign, text):
            return Message(f"sheet.{cause}", text=text[:60])
    return None


def holds_rows(text: str, delimiter: str, width: int) -> bool:
    """After a quotation mark that never closes, the following rows of a CSV are read as part of the cell."""
    later = text.splitlines()[1:] if delimiter else []
    return any(delimiter * 2 in line or line.count(delimiter) >= max(width - 1, 4) for line in later)


def right_options(key: str, options: Mapping[int, str], *, by_number: bool) -> list[int]:
    """A key is an option's number, letter or text. A game's own sheet settles a doubt `by_number`."""
    pointed = _pointed_at(key)
    if not set(pointed) <= set(options):
        pointed = []
    written = [number for number, text in options.items() if likeness(text) == likeness(key)][:1]
    if pointed and written and pointed != written and not by_number:
        raise Refusal(Message("sheet.key_unclear", text=key, place=pointed[0], written=written[0]))
    if not pointed and not written:
        raise Refusal(Message("sheet.key_unknown", text=key[:60], numbers=list(options)))
    return pointed or written


def counted_from_zero(by_row: Mapping[int, tuple[str, Mapping[int, str]]]) -> list[int]:
    """The rows whose key is 0, given each row's key and options. If 0 is a place, every key is one off."""
    numeric = {row: each for row, each in by_row.items() if re.fullmatch(r"\d([ ,;.|&]+\d)*", each[0])}
    if all(key in options.values() for key, options in numeric.values()):
        return []
    return [row for row, (key, options) in numeric.items() if "0" in key and not _is_decimal(key, options)]


def _is_decimal(key: str, options: Mapping[int, str]) -> bool:
    return key != "0" and key in options.values()


def is_stray(answer: str, wrong: Sequence[str]) -> bool:
    """Beside options that are words, 2 or B is a key. Beside other numbers or ranks it is an answer."""
    if not re.fullmatch("[0-5A-E]", answer) or len(wrong) < 2 or any(map(_NUMERAL.fullmatch, wrong)):
        return False
    return _pointed_at(answer)[0] <= len(wrong) + 1


def _pointed_at(key: str) -> list[int]:
    # A Spanish spreadsheet stores the key 1,3 as the number 1.3.
    marks = [mark.strip() for mark in re.split(r"[,;.|&]| and | y ", key) if mark.strip()]
    numbers = [int(mark) if re.fullmatch("[0-9]", mark) else option_number(mark) for mark in marks]
    return list(dict.fromkeys(number or 0 for number in numbers))

"""Reads one cell of a quiz sheet, and notices what a spreadsheet did to it unasked."""

import re
import unicodedata

from cards_lesson.language.messages import Message, Refusal

LONGEST_CELL = 400

_MONTH = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sept?|oct|nov|dec|dic"
_CARD_WITH_NO_SUIT = r"\b(?:10|[2-9AJQK])\?"
_DAMAGE = {
    # A workbook's date, then what 5-6-7 and 5-6 become in a CSV. The year comes from a rank.
    "date": re.compile(
        r"^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?"
        r"|\d\d?[/.-]\d\d?[/.-]20(0\d|1[0-3])|20(0\d|1[0-3])-\d\d-\d\d|\d\d?/\d\d?/0\d"
        rf"|\d\d?-({_MONTH})\.?(-\d+)?|({_MONTH})\.?-\d\d)$",
        re.IGNORECASE,
    ),
    "formula": re.compile(
        r"^(#(¿?(NAME|NOMBRE)\?|¡?(VALUE|VALOR|REF|DIV/0|NUM|NULL|ERROR)!|N/[AD])|Err:\d+)$"
    ),
    # "¿Cuánto vale el 5?" is whole, but "5? 6?" and "el 5??" are not.
    "suits_lost": re.compile(rf"{_CARD_WITH_NO_SUIT}(\?|,? ?{_CARD_WITH_NO_SUIT})|^{_CARD_WITH_NO_SUIT}$"),
    "letters_lost": re.compile("\ufffd|[ÃÂ][\xa1-\xbf]|â[€™]|[a-z]\\?[a-z]+\\b(?!=)|^\\?[A-Z].*\\?$"),
}
# Controls could drive a terminal, and direction marks could reorder the text around them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)


def tidy(text: str) -> str:
    """What a person sees in the cell: single spaces, plain line breaks and nothing invisible."""
    lines = (" ".join(_UNSEEN.sub("", line).split()) for line in text.replace("_x000D_", "\r").splitlines())
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def check(text: str, delimiter: str) -> None:
    if delimiter and any(line.count(delimiter * 2) for line in text.splitlines()[1:]):
        raise Refusal(Message("sheet.open_quote"))
    if len(text) > LONGEST_CELL:
        raise Refusal(Message("sheet.long_cell", length=len(text), most=LONGEST_CELL))
    for cause, sign in _DAMAGE.items():
        if sign.search(text):
            raise Refusal(Message(f"sheet.{cause}", text=text.removesuffix(" 00:00:00")[:60]))

"""Names a file that is no spreadsheet, and says how to save it as one."""

import re

from cards_lesson.files import archives, workbooks
from cards_lesson.language.messages import Message

_BY_START = {
    "pdf": rb"%PDF",
    "photo": rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(hei|mif1|avif)|II\*\x00|MM\x00\*",
    "document": rb"\{\\rtf",
    "web_page": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)",
    "shortcut": rb'\s*\{.*"(doc_id|resource_id)"|\[InternetShortcut\]',
}
_BY_MEMBER = {
    "apple": r"(.*/)?(Index/Document\.iwa|Index\.zip)$",
    "binary_workbook": r"xl/workbook\.bin",
    "document": r"word/|ppt/|content\.xml",
}


def instead_of_a_sheet(content: bytes) -> Message | None:
    name = _zipped(content) if archives.is_zip(content) else _unzipped(content)
    return Message(f"sheet.is_{name}") if name else None


def _unzipped(content: bytes) -> str:
    return next((name for name, sign in _BY_START.items() if re.match(sign, content[:2000], re.DOTALL)), "")


def _zipped(content: bytes) -> str:
    if workbooks.is_ods(content):
        return ""
    members = archives.Allowance().open(content).namelist()
    for name, sign in _BY_MEMBER.items():
        if any(re.match(sign, member) for member in members):
            return name
    return "" if any(member.startswith("xl/") for member in members) else "zip"

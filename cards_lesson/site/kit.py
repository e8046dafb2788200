"""The part of the kit that a student's browser imports, with the teacher's own questions, as a zip."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from cards_lesson.course.own import library
from cards_lesson.site.notebooks import Page

_PACKAGE = Path(__file__).resolve().parents[1]
_LEFT_OUT = (
    "cli/",
    "files/",
    "server/",
    "site/",
    "teacher/",
    "notebooks/",
    "ui/static/",
    "ui/built/",
    "language/clips/",
    "hosts/loader.js",
)


def archive(pages: Sequence[Page] = ()) -> bytes:
    """The same files always give the same bytes, so an unchanged kit is not downloaded again."""
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*") if path.is_file())
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name in filter(_is_needed, names):
            zipped.writestr(zipfile.ZipInfo(f"cards_lesson/{name}"), (_PACKAGE / name).read_bytes())
        sheets = {name: questions for page in pages for name, questions in page.sheets.items()}
        own = library.publish([page.own for page in pages if page.own], sheets)
        zipped.writestr(zipfile.ZipInfo(f"cards_lesson/course/own/{library.PUBLISHED}"), own)
    return out.getvalue()


def _is_needed(name: str) -> bool:
    if any(part.startswith((".", "__pycache__")) for part in name.split("/")):
        return False
    return not name.startswith(_LEFT_OUT)

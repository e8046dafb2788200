"""The two zips of Python that a browser imports: one for every page, and one that only a teacher needs."""

import io
import zipfile
from collections.abc import Sequence
from importlib.metadata import Distribution, distribution
from pathlib import Path

from cards_lesson.course.own import library
from cards_lesson.site.notebooks import Page
from cards_lesson.teacher.paper import pdfs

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
# Each works as pure Python. chardet's compiled parts only make it faster.
_LIBRARIES = (
    "chardet",
    "defusedxml",
    "et_xmlfile",
    "odfpy",
    "openpyxl",
    "pypdf",
    "segno",
    "striprtf",
    "xlrd",
)
# chardet keeps its models in .bin files.
_SUFFIXES = (".py", ".bin")
# The kit needs none of these, and their terms are not those of the rest of odfpy.
_LEFT_OUT_OF_LIBRARIES = (
    "odf/easyliststyle.py",  # GPL
    "odf/teletype.py",  # GPL
    "odf/thumbnail.py",  # CC BY-SA
    "odf/userfield.py",  # Apache and GPL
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


def libraries() -> list[Distribution]:
    """The libraries that are packed, and so must be credited."""
    return [distribution(name) for name in _LIBRARIES]


def teacher_archive() -> bytes:
    members = {
        f"cards_lesson/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for folder in ("teacher", "files")
        for path in (_PACKAGE / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }
    members[f"cards_lesson/teacher/paper/{pdfs.STOCK}"] = pdfs.build_stock()
    for package in libraries():
        for file in package.files or ():
            if (
                file.suffix in _SUFFIXES
                and ".." not in file.parts
                and file.as_posix() not in _LEFT_OUT_OF_LIBRARIES
            ):
                members[file.as_posix()] = file.read_binary()
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name in sorted(members):
            zipped.writestr(zipfile.ZipInfo(name), members[name])
    return out.getvalue()

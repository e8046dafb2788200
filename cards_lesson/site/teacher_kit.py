"""What only a teacher's page imports, as a zip of its own, so that no student waits for it."""

import io
import zipfile
from importlib.metadata import Distribution, distribution
from pathlib import Path

from cards_lesson.teacher.paper import pdfs

_PACKAGE = Path(__file__).resolve().parents[1]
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
_LEFT_OUT = (
    "odf/easyliststyle.py",  # GPL
    "odf/teletype.py",  # GPL
    "odf/thumbnail.py",  # CC BY-SA
    "odf/userfield.py",  # Apache and GPL
)


def libraries() -> list[Distribution]:
    """The libraries that are packed, and so must be credited."""
    return [distribution(name) for name in _LIBRARIES]


def archive() -> bytes:
    members = {
        f"cards_lesson/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes()
        for folder in ("teacher", "files")
        for path in (_PACKAGE / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }
    members[f"cards_lesson/teacher/paper/{pdfs.STOCK}"] = pdfs.build_stock()
    for library in libraries():
        for file in library.files or ():
            if file.suffix in _SUFFIXES and ".." not in file.parts and file.as_posix() not in _LEFT_OUT:
                members[file.as_posix()] = file.read_binary()
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name in sorted(members):
            zipped.writestr(zipfile.ZipInfo(name), members[name])
    return out.getvalue()

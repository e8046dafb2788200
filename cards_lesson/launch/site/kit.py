"""The part of the kit that a student's browser imports, as a zip."""

import io
import zipfile
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_LEFT_OUT = (
    "launch/",
    "teacher/",
    "notebooks/",
    "widgets/static/",
    "widgets/adapter.py",
    "cards/art.svg",
    "language/messages/paper_text.toml",
)
_KEPT = (
    "launch/__init__.py",
    "launch/site/__init__.py",
    "launch/site/running.py",
    "launch/site/browser_store.py",
)


def archive() -> bytes:
    """The same files always give the same bytes, so an unchanged kit is not downloaded again."""
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*") if path.is_file())
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name in filter(_is_needed, names):
            zipped.writestr(zipfile.ZipInfo(f"cards_lesson/{name}"), (_PACKAGE / name).read_bytes())
    return out.getvalue()


def _is_needed(name: str) -> bool:
    if any(part.startswith((".", "__pycache__")) for part in name.split("/")):
        return False
    return name in _KEPT or not name.startswith(_LEFT_OUT)

"""Whose work is in the site, and on what terms. Whoever publishes the site passes it all on."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path

import matplotlib

from cards_lesson.server import shipped
from cards_lesson.server.failure import Failure
from cards_lesson.site import kit, pyodide

# The licences that do not come with what they cover.
_LICENCES = Path(__file__).with_name("licences")
_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")


@dataclass(frozen=True)
class Credit:
    name: str
    about: str
    licences: tuple[str, ...]


def everything(runtime: Mapping[str, str]) -> list[Credit]:
    """`runtime` is what Pyodide's lock file says of its own build."""
    fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
    return [
        Credit(
            "cards-lesson",
            "The lessons, the scripts and the kit's own Python.",
            (_read(shipped.source().with_name("LICENSE")),),
        ),
        Credit(
            f"Pyodide {pyodide.VERSION}",
            "In the folder python-…, renamed, compressed and given a sitecustomize.py.\n"
            "Its source, which names the C libraries that are compiled into it, is at\n"
            f"https://github.com/pyodide/pyodide/tree/{pyodide.VERSION}",
            (_kept("MPL-2.0"),),
        ),
        Credit(
            f"CPython {runtime['python']}",
            "Part of Pyodide, whose source has the patches that make it run in a browser.",
            (_kept("Python-3.13"),),
        ),
        *map(_library, kit.libraries()),
        Credit("Preact", "In widget.js, where it draws the activities.", (_kept("Preact"),)),
        Credit("Nunito", "The typeface of the pages.", (_kept("Nunito"),)),
        Credit("DejaVu Sans", "The font in the printables.", (_read(fonts / "LICENSE_DEJAVU"),)),
        Credit(
            "Kokoro-82M",
            "A model by hexgrad, which made the synthetic speech in the folders voice-….",
            (_kept("Apache-2.0"),),
        ),
    ]


def _library(library: Distribution) -> Credit:
    name, about = f"{library.name} {library.version}", "In teacher.bin, a gzipped zip, as source."
    if library.name == "odfpy":
        about += (
            "\nCopyright Søren Roug, European Environment Agency, and others. Each module names its terms."
        )
        return Credit(name, about, (_kept("LGPL-2.1"), _kept("Apache-2.0")))
    files = sorted(file for file in library.files or () if file.name.upper().startswith(_LICENCE_FILES))
    if not files:
        raise Failure(
            f"The site must include the licence of {library.name}, which was installed without it. "
            f"Run: python -m pip install --force-reinstall --no-deps {library.name}=={library.version}"
        )
    return Credit(name, about, tuple(file.read_text(encoding="utf-8") for file in files))


def _kept(licence: str) -> str:
    return _read(_LICENCES / f"{licence}.txt")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")

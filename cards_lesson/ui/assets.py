"""The kit's CSS and JavaScript, each joined into one text."""

import json
import re
from functools import cache
from importlib.resources import files

from cards_lesson.cards.picture import sprite

_STYLES = (
    "colours",
    "prose",
    "panel",
    "felt",
    "course",
    "table",
    "spanish",
    "homework",
    "teacher",
    "own_quiz",
    "projector",
    "resume",
    "forced_colours",
)
_LOCAL_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+)\.js";\n', re.MULTILINE)


@cache
def stylesheet() -> str:
    """Every style of the prose and the activities."""
    return "\n".join(_read(f"{name}.css") for name in _STYLES)


@cache
def script() -> str:
    """The widget as one ES module: anywidget loads it from text, so it can import no neighbour."""
    modules: dict[str, str] = {}

    def gather(name: str) -> None:
        source = _read(f"{name}.js")
        for needed in _LOCAL_IMPORT.findall(source):
            if needed not in modules:
                gather(needed)
        modules[name] = _LOCAL_IMPORT.sub("", source)

    gather("widget")
    gather("kernel")
    return "\n".join(modules.values()).replace(
        '"<svg>sprite</svg>"', json.dumps(sprite(), ensure_ascii=False)
    )


def loader() -> str:
    return _read("loader.js")


def _read(name: str) -> str:
    return (files("cards_lesson.ui") / "static" / name).read_text(encoding="utf-8")

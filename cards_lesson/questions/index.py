"""Finds a kind of question, a screen or a game's facts by name, and imports it when it is first needed.

The names are in index.toml here, and in each game's questions/index.toml.
"""

from functools import cache
from importlib import import_module
from typing import Any, Literal

from cards_lesson.language import data_files

Section = Literal["kinds", "screens", "facts"]


@cache
def listed(section: Section) -> dict[str, str]:
    indexes = data_files.tables("index.toml", data_files.folders("questions", "questions"))
    return data_files.joined(index.get(section, {}) for index in indexes)


@cache
def load(section: Section, name: str) -> Any:
    """Raises KeyError for a name that is not listed."""
    module, attribute = listed(section)[name].split(":")
    return getattr(import_module(f"cards_lesson.{module}"), attribute)

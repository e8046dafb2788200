"""The kit's data files. Some tables, such as the messages, are written by the kit and its games together.

The games' folders are read and not imported, so a table is the same whatever has been imported so far.
"""

import tomllib
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def kit() -> Traversable:
    """The package's own folder. On the site it is in a zip, whose list of files is slow to read."""
    return files("cards_lesson")


def toml(path: str) -> dict[str, Any]:
    return tomllib.loads((kit() / path).read_text(encoding="utf-8"))


def folders(shared: str, in_a_game: str) -> list[Traversable]:
    """One folder of the kit, and the matching folder of each game."""
    return [kit() / shared, *(kit() / "games" / game / in_a_game for game in _games())]


def tables(name: str, among: Iterable[Traversable]) -> list[dict[str, Any]]:
    """The TOML file of that name in each folder that has one."""
    sources = (folder / name for folder in among)
    return [tomllib.loads(source.read_text(encoding="utf-8")) for source in sources if source.is_file()]


def joined(parts: Iterable[Mapping[str, T]]) -> dict[str, T]:
    whole: dict[str, T] = {}
    for part in parts:
        if twice := whole.keys() & part.keys():
            raise RuntimeError(f"More than one folder of the kit defines {', '.join(sorted(twice))}.")
        whole |= part
    return whole


@cache
def checksum(folder: str) -> int:
    """Of the code and the tables in one of the kit's top folders. On the site, each is inside a zip."""
    top, total = Path(folder), 0
    for source in sorted([*top.rglob("*.py"), *top.rglob("*.toml")]) if top.is_dir() else [top.parent]:
        total = zlib.crc32(source.read_bytes(), total)
    return total


@cache
def _games() -> list[str]:
    inside = (kit() / "games").iterdir()
    return sorted(folder.name for folder in inside if (folder / "game.py").is_file())

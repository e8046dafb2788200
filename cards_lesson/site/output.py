"""The site's folder, in which a build replaces or removes only what a build wrote."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cards_lesson.server.atomic import write_atomically
from cards_lesson.server.failure import Failure

RECORD = ".cards-lesson-site.json"
VERSION = 1

# For each file, the checksums of what a build may have left there.
Written = dict[str, list[str]]


def write(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Write the files in their order, then clear out the last build's. Gives a line for each one kept."""
    try:
        return _write(folder, files)
    except OSError as error:
        raise Failure(
            f"Cannot write the site in {folder} ({error.strerror}). Name a folder that you can write to."
        ) from error


def _write(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    before = _read_record(folder)
    now = {name: [_checksum(data)] for name, data in files.items()}
    either = {name: [*before.get(name, []), *now.get(name, [])] for name in before | now}
    foreign = [name for name in either if _is_foreign(folder / name, either[name])]
    if in_the_way := [name for name in foreign if name in files]:
        raise Failure(
            f"The site would replace {folder / in_the_way[0]}, which is not as a build left it. "
            "Nothing was changed. Move that file away, or name an empty folder."
        )
    # A build that is cut short leaves some of each, and the next must know them all as its own.
    _write_record(folder, either)
    for name, data in files.items():
        write_atomically(folder / name, data)
    for name in before.keys() - {*files, *foreign}:
        _remove(folder, name)
    _write_record(folder, now)
    return [f"Kept {name}, which the site no longer needs, because it was edited." for name in foreign]


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _is_foreign(path: Path, checksums: list[str]) -> bool:
    return path.is_dir() or (path.exists() and _checksum(path.read_bytes()) not in checksums)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    # rmdir refuses a folder that still holds anything.
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _read_record(folder: Path) -> Written:
    """A missing or damaged record vouches for nothing, and none vouches for a file outside the folder."""
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        if stored["version"] > VERSION:
            raise Failure(f"A newer cards-lesson made {folder}. Upgrade this one, or name another folder.")
        return {
            name: list(checksums)
            for name, checksums in stored["files"].items()
            if folder.resolve() in (folder / name).resolve().parents
        }
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _write_record(folder: Path, written: Written) -> None:
    record = json.dumps({"version": VERSION, "files": written}, indent=1, sort_keys=True)
    write_atomically(folder / RECORD, f"{record}\n".encode())

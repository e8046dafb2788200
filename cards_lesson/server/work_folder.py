"""The user's own copy of the course: kept up to date, and never at the cost of an edit."""

from collections.abc import Mapping
from pathlib import Path

from cards_lesson.server import manifest, shipped
from cards_lesson.server.atomic import write_atomically
from cards_lesson.server.failure import Failure
from cards_lesson.server.manifest import Fingerprint


def default() -> Path:
    """`~/cards-lesson`, or a folder inside it when `git clone` has put the kit itself there."""
    folder = Path.home() / "cards-lesson"
    return folder / "my-lessons" if shipped.is_checkout(folder) else folder


def refresh(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Bring the folder up to date with the shipped files. Gives a line for each thing worth telling."""
    try:
        record = folder / manifest.NAME
        given = manifest.parse(record.read_bytes()) if record.exists() else {}
        notices = [_refresh_file(folder, name, data, given) for name, data in files.items()]
        write_atomically(record, manifest.serialize(given))
    except manifest.NewerManifest:
        raise Failure(
            f"A newer cards-lesson made {folder}. Upgrade this one, or name another folder."
        ) from None
    except OSError as error:
        raise Failure(
            f"Cannot keep the lessons in {folder} ({error.strerror}). "
            "Name a folder that you can write to, as in: cards-lesson ~/Documents/cards"
        ) from error
    return [notice for notice in notices if notice]


def _refresh_file(folder: Path, name: str, data: bytes, given: dict[str, Fingerprint]) -> str | None:
    """Update one file and its entry in `given`, or say why the user's copy stays."""
    path, new, old = folder / name, manifest.fingerprint(name, data), given.get(name)
    if path.exists():
        try:
            theirs = manifest.fingerprint(name, path.read_bytes())
        except (ValueError, OSError):
            return f"{name} cannot be read, and was left as it is. Rename it to get a fresh copy."
        if theirs.content != (old or new).content and theirs.content != new.content:
            if old and old.content == new.content:
                return None
            return f"Kept your edited {name}. There is a newer one: rename yours to get it."
        if old in {None, new}:
            given[name] = new
            return None
    write_atomically(path, data)
    given[name] = new
    return None

"""Reads every file under a folder."""

from collections.abc import Collection, Iterator
from pathlib import Path

from cards_lesson.files import archives
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.teacher.grading import intake
from cards_lesson.teacher.grading.intake import Intake, Unread

DEEPEST = 12


def read(folder: Path, skipped: Collection[Path] = ()) -> list[Intake]:
    """`folder` may be one file, such as a zip."""
    if not folder.is_dir():
        return [read_file(folder, folder.name)]
    paths: list[Path] = []
    intakes = []
    for path, problem in _walk(folder, 0):
        if problem:
            intakes.append(_unread(path.relative_to(folder).as_posix(), problem))
        elif not any(path.name == other.name and path.resolve() == other.resolve() for other in skipped):
            paths.append(path)
        if len(paths) + len(intakes) > archives.MOST_FILES:
            raise Refusal(Message("gradebook.folder_many", most=archives.MOST_FILES))
    return [*(read_file(path, path.relative_to(folder).as_posix()) for path in paths), *intakes]


def read_file(path: Path, name: str) -> Intake:
    try:
        # Opening a pipe would wait for ever.
        if not path.is_file():
            return _unread(name, Message("gradebook.file_closed"))
        archives.check_file_size(path.stat().st_size)
        return intake.read(name, path.read_bytes())
    except Refusal as refusal:
        return _unread(name, refusal.message)
    except OSError:
        return _unread(name, Message("gradebook.file_closed"))


def _walk(folder: Path, depth: int) -> Iterator[tuple[Path, Message | None]]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        yield folder, Message("gradebook.file_closed")
        return
    for path in paths:
        if not path.is_dir():
            yield path, None
        elif path.is_symlink():
            yield path, Message("gradebook.folder_link")
        elif depth == DEEPEST:
            yield path, Message("gradebook.folder_deep", most=DEEPEST)
        elif not path.name.startswith("."):
            yield from _walk(path, depth + 1)


def _unread(name: str, why: Message) -> Intake:
    return Intake(unread=[Unread(as_is(name), why)], file=name)

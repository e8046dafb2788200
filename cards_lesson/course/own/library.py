"""Where a teacher's own lessons and quiz sheets are: in the work folder, or built into the site."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from itertools import islice
from pathlib import Path

from cards_lesson.course.own.notebook import MOST_BYTES, OwnLesson, code_in, lesson_in
from cards_lesson.language import data_files
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.question import Question, from_data
from cards_lesson.records.local import lessons_folder

PUBLISHED = "published.json"
MOST_NOTEBOOKS = 500
_DEEPEST = 3


class Library(ABC):
    @abstractmethod
    def everything(self) -> list[OwnLesson]: ...

    @abstractmethod
    def sheet(self, name: str, beside: str | None = None) -> list[Question]:
        """The sheet that this notebook names, or with None, the one that is running."""

    def lessons(self) -> list[OwnLesson]:
        return [lesson for lesson in self.everything() if lesson.for_students]

    def questions(self) -> list[Question]:
        return [question for lesson in self.lessons() for question in lesson.questions]

    def depth_of(self, title: str) -> int:
        """How many folders down the running lesson is."""
        return next((each.notebook.count("/") for each in self.everything() if each.title == title), 0)


class WorkFolder(Library):
    def __init__(self, folder: Path, only: Collection[str] | None = None) -> None:
        self._folder, self._only = folder.absolute(), only
        # What running cells have asked for, which the site must hold.
        self.sheets: dict[str, list[Question]] = {}

    def everything(self) -> list[OwnLesson]:
        found = []
        for path in islice(_notebooks(self._folder, _DEEPEST), MOST_NOTEBOOKS):
            name = path.relative_to(self._folder).as_posix()
            with suppress(OSError, Refusal):
                if (self._only is None or name in self._only) and path.stat().st_size <= MOST_BYTES:
                    found.append(
                        lesson_in(name, code_in(path.read_bytes()), partial(self.sheet, beside=name))
                    )
        return list(filter(None, found))

    def sheet(self, name: str, beside: str | None = None) -> list[Question]:
        from cards_lesson.files.quizzes.reading import NoSuchFile, open_sheet

        here = Path() if beside is None else (self._folder / beside).parent
        try:
            questions = list[Question](open_sheet(here / Path(name).expanduser()).questions.values())
        except NoSuchFile:
            raise Refusal(Message("own.no_sheet", file=name)) from None
        except Refusal as refusal:
            raise Refusal(Message("own.in_sheet", file=name, why=refusal.message)) from None
        if beside is None:
            self.sheets[name] = questions
        return questions

    def depth_of(self, title: str) -> int:
        here, top = Path.cwd().resolve(), self._folder.resolve()
        return len(here.relative_to(top).parts) if here.is_relative_to(top) else 0


class Published(Library):
    def __init__(self, text: str) -> None:
        self._data = json.loads(text)

    def everything(self) -> list[OwnLesson]:
        return [
            OwnLesson(
                notebook,
                title,
                goal,
                tuple(tuple(map(from_data, cell)) for cell in cells),
                tuple(computed),
                tuple(unshown),
            )
            for notebook, title, goal, cells, computed, unshown in self._data["lessons"]
        ]

    def sheet(self, name: str, beside: str | None = None) -> list[Question]:
        if name not in self._data["sheets"]:
            raise Refusal(Message("own.no_sheet", file=name))
        return list(map(from_data, self._data["sheets"][name]))


def publish(lessons: Sequence[OwnLesson], sheets: Mapping[str, Sequence[Question]]) -> bytes:
    """What `Published` reads. A site and its kit are built together, so it needs no version."""
    listed = [
        [
            each.notebook,
            each.title,
            each.goal,
            [[one.to_data() for one in cell] for cell in each.cells],
            each.computed,
            each.unshown,
        ]
        for each in lessons
    ]
    held = {name: [one.to_data() for one in questions] for name, questions in sheets.items()}
    return json.dumps({"lessons": listed, "sheets": held}, ensure_ascii=False).encode()


# The site's builder sets this.
LIBRARY: ContextVar[Library | None] = ContextVar("library", default=None)


def current() -> Library:
    if library := LIBRARY.get():
        return library
    if (published := data_files.kit() / "course/own" / PUBLISHED).is_file():
        return Published(published.read_text(encoding="utf-8"))
    return WorkFolder(lessons_folder())


def _notebooks(folder: Path, depth: int) -> Iterator[Path]:
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            if path.name.startswith("."):
                continue
            if path.suffix == ".ipynb" and path.is_file():
                yield path
            elif depth and path.is_dir():
                yield from _notebooks(path, depth - 1)

"""The store on the student's own computer: one SQLite file, shared by every lesson's kernel."""

import os
import threading
import time
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cards_lesson.language.messages import Message
from cards_lesson.records.entry import Entry, from_line, to_line
from cards_lesson.records.record import Record
from cards_lesson.records.store import Done, Store, StudentLog
from cards_lesson.records.visit import Visit

if TYPE_CHECKING:
    from cards_lesson.records.database import Stamp

WORK_FOLDER = "CARDS_LESSON_FOLDER"
# Jupyter neither lists nor serves a hidden folder.
RECORDS_FOLDER = ".records"
INICIO = "00-inicio.ipynb"
# Every redraw loads, and must not wait out the same lock again each time.
_SECONDS_BETWEEN_TRIES = 5


@cache
def local_visit() -> Visit:
    return Visit(LocalStore(_folder()), desk=LocalStore(_folder() / "desk"))


def catch_up() -> None:
    """Have this kernel's activities show what other kernels have saved."""
    visit = local_visit()
    if isinstance(visit.store, LocalStore) and visit.store.has_news():
        visit.announce()


def lessons_folder() -> Path:
    """The work folder. In plain Jupyter it is the nearest that holds Inicio, from the notebook's upwards."""
    if folder := os.environ.get(WORK_FOLDER):
        return Path(folder)
    here = Path.cwd()
    return next((each for each in (here, *here.parents) if (each / INICIO).is_file()), here)


def _folder() -> Path:
    if folder := os.environ.get(WORK_FOLDER):
        return Path(folder) / RECORDS_FOLDER
    import platformdirs

    return platformdirs.user_data_path("cards-lesson", appauthor=False) / "records"


class LocalStore(Store):
    def __init__(self, folder: Path, patience: float = 5) -> None:
        """`patience` is how many seconds to wait for another process."""
        # Pyodide has no sqlite3, and imports this module all the same.
        from cards_lesson.records.database import Database

        super().__init__()
        self.opened = False
        self.signed_in = "JUPYTERHUB_USER" in os.environ
        self._database = Database(folder, patience)
        self._unsaved: dict[tuple[str, str], Entry] = {}
        self._stamp: Stamp | None = None
        self._try_again = float("inf")
        self._turn = threading.RLock()
        self._news = False

    def has_news(self) -> bool:
        """Whether the file has had to be read again since the last call, as after another process's write."""
        with self._turn:
            self._refresh()
            news, self._news = self._news, False
            return news

    def logs(self) -> dict[str, StudentLog]:
        with self._turn:
            self._refresh()
            return self._logs

    def load(self, student: str) -> list[Record]:
        with self._turn:
            return super().load(student)

    def append(self, student: str, records: Sequence[Record], done: Done) -> None:
        with self._turn:
            for record in records:
                entry = self._unsaved.setdefault((student, record.id), from_line(to_line(student, record)))
                self._logs[student].add(entry.record)
            problem, self._stamp = self._database.add(list(self._unsaved.values()), self._stamp)
            if not problem:
                self._unsaved.clear()
                self._try_again = 0 if self.notice else self._try_again
        done(problem)

    def erase(self, student: str, done: Done) -> None:
        with self._turn:
            self._unsaved = {key: entry for key, entry in self._unsaved.items() if entry.student != student}
            problem = self._database.erase(student)
            self._stamp = None
            self._refresh()
        done(Message("storage.not_erased") if problem else None)

    def remove(self, student: str, ids: Collection[str], done: Done) -> None:
        with self._turn:
            problem = self._database.remove(student, ids)
            self._stamp = None
            self._refresh()
        done(problem)

    def _refresh(self) -> None:
        # Taken before the reading, so that a write in between is not missed.
        stamp = self._database.stamp()
        if stamp == self._stamp and time.monotonic() < self._try_again:
            return
        entries, self.notice = self._database.read()
        self._stamp, self._news = stamp, True
        self._try_again = time.monotonic() + _SECONDS_BETWEEN_TRIES if self.notice else float("inf")
        if entries is not None:
            self._hold([*entries, *self._unsaved.values()])

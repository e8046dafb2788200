"""The store in a student's browser. static/storage.js does the writing, which ends some time later."""

import io
import json
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cards_lesson.language.messages import Message
from cards_lesson.records.entry import Entry, by_line, from_line, to_line
from cards_lesson.records.record import Record
from cards_lesson.records.store import Done, Store

# By the name of the browser's error.
_REASONS = {"QuotaExceededError": "storage.full", "VersionError": "storage.newer"}


@dataclass
class _Job:
    """`entries` is None to erase: the whole log, or `only` those ids."""

    student: str
    entries: list[Entry] | None
    done: Done
    only: list[str] | None = None

    def erases(self, entry: Entry) -> bool:
        return entry.student == self.student and (self.only is None or entry.record.id in self.only)


class BrowserStore(Store):
    """It sends one job at a time, as JSON, and is told by `finished` how that one went."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self.opened = False
        self._send = send
        self._jobs: deque[_Job] = deque()
        self._unsaved: list[Entry] = []
        self._parsed: dict[bytes, Entry] = {}

    def append(self, student: str, records: Sequence[Record], done: Done) -> None:
        entries = [from_line(to_line(student, record)) for record in records]
        self._begin(_Job(student, [each for each in entries if self._logs[student].add(each.record)], done))

    def erase(self, student: str, done: Done) -> None:
        self._logs.pop(student, None)
        self._begin(_Job(student, None, done))

    def remove(self, student: str, ids: Collection[str], done: Done) -> None:
        super().remove(student, ids, lambda problem: None)
        self._begin(_Job(student, None, done, list(ids)))

    def finished(self, error: str) -> None:
        job = self._jobs.popleft()
        if not error and job.entries is not None:
            self._unsaved = []
        if self._jobs:
            self._send_next()
        key = "storage.not_erased" if job.entries is None else _REASONS.get(error, "storage.refused")
        job.done(Message(key) if error else None)

    def save_again(self) -> None:
        """The browser has lost its records. Whoever waits to hear "saved" now waits for all that are held."""
        held = [Entry(student, each) for student in self._logs for each in self.load(student)]
        if not held:
            return
        job = _Job("", held, lambda problem: None)
        if self._jobs:
            job.done, self._jobs[-1].done = self._jobs[-1].done, job.done
        self._begin(job)

    def loaded(self, lines: bytes | memoryview) -> None:
        """Takes all that the browser holds, and puts on top of it whatever has not got there yet."""
        self.notice = None
        entries = [*self._read(io.BytesIO(lines).readlines()), *self._unsaved]
        for job in self._jobs:
            if job.entries is None:
                entries = [entry for entry in entries if not job.erases(entry)]
            entries += job.entries or ()
        self._hold(entries)

    def not_loaded(self, error: str) -> None:
        self.notice = Message("storage.newer" if error == "VersionError" else "storage.unreadable")

    def _read(self, lines: list[bytes]) -> list[Entry]:
        """A damaged line spares the others."""
        try:
            self._parsed = by_line(lines, self._parsed)
        except ValueError:
            self.notice = Message("storage.damaged")
            known, self._parsed = self._parsed, {}
            for line in lines:
                with suppress(ValueError):
                    self._parsed[line] = known.get(line) or from_line(line)
        return list(self._parsed.values())

    def _begin(self, job: _Job) -> None:
        self._jobs.append(job)
        if len(self._jobs) == 1:
            self._send_next()

    def _send_next(self) -> None:
        job = self._jobs[0]
        if job.entries is None:
            self._unsaved = [entry for entry in self._unsaved if not job.erases(entry)]
            self._send(json.dumps({"erase": job.student} | ({} if job.only is None else {"only": job.only})))
        else:
            self._unsaved += job.entries
            rows = [
                [student, record.id, to_line(student, record).decode()] for student, record in self._unsaved
            ]
            self._send(json.dumps({"add": rows}))

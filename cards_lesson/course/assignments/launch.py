"""What a course system says at a launch, and which of the browser's work belongs to the system's attempt.

Each of the system's attempts has a log of its own, so that one can begin afresh with nothing erased.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from cards_lesson.records import hand_in
from cards_lesson.records.entry import Entry
from cards_lesson.records.events import NameGiven, SystemConfirmed
from cards_lesson.records.parcel import LONGEST_NAME, one_line
from cards_lesson.records.record import Record, latest_in
from cards_lesson.records.visit import new_id

_ATTEMPT = re.compile(r"attempt=([0-9a-f]{12}) ")


@dataclass(frozen=True)
class Launch:
    """As teacher/exporting/scorm/launch.js gives it. `kept` is suspend_data, and `mark` its score."""

    student: str
    name: str
    code: str
    kept: str
    mark: int
    credit: bool = True
    finished: bool = False

    def records(self) -> list[Record]:
        last, _, first = self.name.partition(",")
        name = NameGiven(one_line(f"{first} {last}", LONGEST_NAME) or "?", "")
        kept = [each for each in hand_in.read_each(self.kept) if isinstance(each, hand_in.HandIn)]
        return [Record.of(name, f"name-{self.student}", 0), *(kept[0].records if kept else ())]

    def is_an_attempt(self, log: str) -> bool:
        return log.partition("/")[0] == self.student


@dataclass(frozen=True)
class SystemAttempt:
    """`records` are the system's and the browser's, with those of the logs that it has `adopted`."""

    log: str
    adopted: tuple[str, ...]
    records: tuple[Record, ...]

    def labelled(self, kept: str) -> str:
        """A reader of hand-ins passes over the label."""
        id = self.log.partition("/")[2]
        return f"attempt={id} {kept}" if id else kept


def attempt_at(launch: Launch, stored: Iterable[Entry]) -> SystemAttempt:
    """Work that no system ever confirmed goes with any attempt. Confirmed work stays with its own."""
    logs: dict[str, list[Record]] = defaultdict(list)
    for log, record in stored:
        if launch.is_an_attempt(log):
            logs[log].append(record)
    log = _log_of(launch, logs)
    adopted = [each for each, its in logs.items() if each != log and not latest_in(its, SystemConfirmed)]
    here = [record for each in (log, *adopted) for record in logs[each]]
    records = {record.id: record for record in (*launch.records(), *here)}
    return SystemAttempt(log, tuple(adopted), tuple(records.values()))


def _log_of(launch: Launch, logs: dict[str, list[Record]]) -> str:
    if label := _ATTEMPT.match(launch.kept):
        return f"{launch.student}/{label[1]}"
    if hand_in.is_within(launch.kept):
        # The first packages gave an attempt no id, and a student one log.
        return launch.student
    if launch.mark and logs:
        # A system that has the score but not the work has not begun a new attempt.
        return max(logs, key=lambda log: max(record.at for record in logs[log]))
    return f"{launch.student}/{new_id()}"

"""What a course system is told: the mark, whether the work is complete, and as much of it as fits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments import marking
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code
from cards_lesson.course.assignments.parcel import records_of
from cards_lesson.course.homework import stars
from cards_lesson.questions.attempts import percent
from cards_lesson.records import hand_in
from cards_lesson.records.parcel import needed
from cards_lesson.records.record import Record, in_order
from cards_lesson.records.visit import new_id

# SCORM 1.2's limit on suspend_data.
MOST_CHARACTERS = 4096
_MOST_ANSWERS = 96
_UNIT = "loba"


class Report(NamedTuple):
    """There is no `mark` until something has been answered."""

    mark: int | None
    complete: bool
    kept: str


class Reporter:
    """For the assignment with this `code`, or with none for the whole course."""

    def __init__(self, code: str) -> None:
        self._assignment = read_code(code) if code else None
        # Each lesson's share is worked out again only when one more go at its quiz is finished.
        self._shares: dict[tuple[str, int], int] = {}

    def report(self, records: Sequence[Record]) -> Report:
        if not (assignment := self._assignment):
            return self._of_course(records)
        carried, tasks = carried_in(records, assignment), marking.tasks_done(assignment, records)
        go, own = marking.go_at(assignment, records, carried), records_of(assignment, needed(records))
        runs = [str(each.data.get("run")) for each in own if each.data.get("from") == assignment.source]
        run = runs[-1] if runs else ""
        earned = go.earned.get(run, go.earned[""])
        summary = {"source": assignment.source, "run": run, "earned": list(earned.items())}
        mark = go.marks["mark"] if go.answered or any(tasks) else None
        return Report(mark, go.answered == go.total and all(tasks), _kept(own, summary))

    def _of_course(self, records: Sequence[Record]) -> Report:
        lessons = [each for each in syllabus.unit(_UNIT) if each.name in editions.latest().quizzes]
        shares = _carried_shares(records, [lesson.name for lesson in lessons])
        for lesson in lessons:
            if goes := sum(r.type == "finished" and r.data.get("quiz") == lesson.name for r in records):
                shares[lesson.name] = max(self._share(lesson, goes, records), shares.get(lesson.name, 0))
        places = {record.data.get("lesson"): record for record in records if record.type == "place"}
        mark = percent(sum(shares.values()) / 100 / len(lessons)) if shares else None
        kept = _kept(sorted([*needed(records), *places.values()], key=in_order), {"shares": shares})
        return Report(mark, len(shares) == len(lessons), kept)

    def _share(self, lesson: syllabus.Lesson, goes: int, records: Sequence[Record]) -> int:
        if (lesson.name, goes) not in self._shares:
            score = stars.of_lesson(lesson, records)
            self._shares[lesson.name, goes] = percent(score.right / score.total) if score else 0
        return self._shares[lesson.name, goes]


def carried_in(records: Sequence[Record], assignment: Assignment) -> marking.Carried | None:
    for record in reversed(records):
        if record.type == "carried" and record.data.get("source") == assignment.source:
            with suppress(KeyError, TypeError, ValueError):
                said = dict(record.data["earned"])
                earned = {n: said[n] is True for n in range(len(assignment.items())) if n in said}
                return marking.Carried(str(record.data["run"]), earned)
    return None


def _carried_shares(records: Sequence[Record], lessons: Sequence[str]) -> dict[str, int]:
    """The best that each of these lessons had earned on any device."""
    shares: dict[str, int] = {}
    for record in records:
        if record.type == "carried" and isinstance(said := record.data.get("shares"), dict):
            for name, share in said.items():
                if name in lessons and type(share) is int and 0 <= share <= 100:
                    shares[name] = max(share, shares.get(name, 0))
    return shares


def _kept(records: Sequence[Record], summary: dict[str, Any]) -> str:
    """All of the records if they fit. Otherwise the oldest give way, and the summary stands for them."""
    asked = [record for record in records if record.type in ("shown", "answer")]
    others = [record for record in records if record.type not in ("shown", "answer")]
    carried = Record(new_id(), records[-1].at if records else 0, "carried", summary)
    answers, rest = min(len(asked), _MOST_ANSWERS), len(others)
    while True:
        chosen = sorted(
            [*asked[len(asked) - answers :], *others[len(others) - rest :], carried], key=in_order
        )
        text = hand_in.to_text(hand_in.HandIn("", "", tuple(chosen)))
        if len(text) <= MOST_CHARACTERS or not (answers or rest):
            return text
        if answers > 1 or not rest:
            answers = answers * 3 // 4
        else:
            rest = rest * 3 // 4

"""An assignment's marks. What was set, and the answers to any own quiz, come from the teacher's copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.assignments.assignment import Assignment
from cards_lesson.activities.assignments.task import played
from cards_lesson.activities.attempts import Attempt, attempts
from cards_lesson.activities.questions.own import Own
from cards_lesson.activities.questions.question import SPANISH_SKILLS
from cards_lesson.language.messages import Message, as_is
from cards_lesson.records.record import Record
from cards_lesson.teacher.grading.marks import percent

PARTS = ("spanish", "rules", "own")


@dataclass(frozen=True)
class Result:
    """`marks` are out of 100: the whole, then each part that the assignment has."""

    marks: dict[str, int | None]
    answered: int
    total: int
    supported: bool
    played: bool


def title(assignment: Assignment) -> Message:
    return as_is(assignment.title) if assignment.title else Message("assignment.called", id=assignment.id[:4])


def parts(assignment: Assignment) -> list[str]:
    found = _parts(replace(assignment, supported=False))
    return [part for part in PARTS if part in found]


@cache
def _parts(assignment: Assignment) -> list[str]:
    rng = Random(0)
    skills = [
        (item if isinstance(item, Own) else course.generate(item, rng)).skill for item in assignment.items()
    ]
    return [
        "own" if skill == "own" else "spanish" if skill in SPANISH_SKILLS else "rules" for skill in skills
    ]


def result(assignment: Assignment, records: Sequence[Record]) -> Result | None:
    """None for a student who never opened it. If both links were used, the one with supports counts."""
    if not any(record.type == "assignment" and record.data.get("id") == assignment.id for record in records):
        return None
    eased = replace(assignment, supported=True)
    sources = {record.data.get("from") for record in records if isinstance(record.data.get("from"), str)}
    given = eased if assignment.supports and eased.source in sources else replace(assignment, supported=False)
    firsts: dict[int, Attempt] = {}
    for attempt in attempts(record for record in records if record.data.get("from") == given.source):
        firsts.setdefault(attempt.record.data["n"], attempt)
    items = given.items()
    earned = [n in firsts and _earns(firsts[n], item, given) for n, item in enumerate(items)]
    groups = {"mark": earned} | {
        part: [right for right, its in zip(earned, _parts(given), strict=True) if its == part]
        for part in parts(assignment)
    }
    marks = {name: percent(sum(some) / len(some)) if some else None for name, some in groups.items()}
    answered = sum(n in firsts for n in range(len(items)))
    return Result(marks, answered, len(items), given.supported, played(records, assignment))


def _earns(attempt: Attempt, item: course.Recipe | Own, assignment: Assignment) -> bool:
    if not attempt.unaided:
        return False
    if isinstance(item, Own):
        return assignment.judge(item.mark(attempt.answer)).right
    return attempt.question.kind == item["kind"] and assignment.judge(attempt.marking).right


def notes(assignment: Assignment, found: Result) -> list[Message]:
    """What a mark alone does not say."""
    facts = {"title": title(assignment), "answered": found.answered, "total": found.total}
    kinds = {
        "unfinished": found.answered < found.total,
        "supported": found.supported,
        "no_game": bool(assignment.game) and not found.played,
    }
    return [Message(f"assignment.note_{kind}", **facts) for kind, holds in kinds.items() if holds]


def unmarked(copies: Sequence[Assignment], everyone: Sequence[Sequence[Record]]) -> list[Message]:
    """The assignments that students worked on, of which the teacher has dropped no copy."""
    opened = {
        str(record.data.get("id")): str(record.data.get("title") or "")[:60]
        for records in everyone
        for record in records
        if record.type == "assignment"
    }
    known = {copy.id for copy in copies}
    return [title(Assignment(id, name)) for id, name in opened.items() if id not in known]

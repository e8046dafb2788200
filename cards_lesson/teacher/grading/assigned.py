"""An assignment's marks. What was set, and the answers to any own quiz, come from the teacher's copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.task import played
from cards_lesson.course.own.keys import Keys
from cards_lesson.course.teaching import taught
from cards_lesson.course.teaching.taught import Taught
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.attempts import Attempt, attempts
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.record import Record
from cards_lesson.teacher.grading.marks import percent

PARTS = ("spanish", "rules", "own")


@dataclass(frozen=True)
class Go:
    """The work on one of the two links. `marks` are out of 100: the whole, then each part that there is."""

    marks: dict[str, int | None]
    answered: int
    total: int
    supported: bool


@dataclass(frozen=True)
class Result:
    """`other` is the go that does not count, if both links were used.

    `shared` is a device, with a classmate.
    """

    counted: Go
    other: Go | None
    played: bool
    shared: bool
    teaching: Taught | None = None


def title(assignment: Assignment) -> Message:
    return as_is(assignment.title) if assignment.title else Message("assignment.called", id=assignment.id[:4])


def parts(assignment: Assignment) -> list[str]:
    found = _parts(replace(assignment, supported=False))
    return [part for part in PARTS if part in found]


def _parts(assignment: Assignment) -> list[str]:
    spanish = editions.every()[assignment.edition].spanish_skills
    return [
        part_of(item) if isinstance(item, Question) else "spanish" if item["skill"] in spanish else "rules"
        for item in assignment.items()
    ]


def part_of(question: Question) -> str:
    return "own" if isinstance(question, Own) else "rules"


def result(
    assignment: Assignment, records: Sequence[Record], *, supported: bool | None = None
) -> Result | None:
    """None for a student who never opened it. `supported` is the teacher's choice between two goes."""
    types = {record.type for record in records if record.data.get("id") == assignment.id}
    if "assignment" not in types:
        return None
    links = [replace(assignment, supported=each) for each in (False, True) if assignment.supports or not each]
    firsts = {link: found for link in links if (found := _first_tries(link, records))} or {links[0]: {}}
    counted = next((link for link in firsts if link.supported == supported), None) or _first_finished(firsts)
    goes = {link: _go(link, found) for link, found in firsts.items()}
    finished_game = played(records, assignment)
    teaching = taught.best(records, assignment.id) if assignment.teach else None
    if not assignment.items():
        tasks = [
            *[finished_game] * bool(assignment.game),
            *[bool(teaching and teaching.finished)] * assignment.teach,
        ]
        goes[counted].marks["mark"] = percent(sum(tasks) / len(tasks))
    other = next((go for link, go in goes.items() if link != counted), None)
    return Result(goes[counted], other, finished_game, "assignment-shared" in types, teaching)


def _first_tries(link: Assignment, records: Sequence[Record]) -> dict[int, Attempt]:
    firsts: dict[int, Attempt] = {}
    items = link.items()
    for attempt in attempts(record for record in records if record.data.get("from") == link.source):
        if attempt.record.data["n"] < len(items):
            firsts.setdefault(attempt.record.data["n"], attempt)
    # A student who met a question in the teacher's lesson has had the first try at it.
    met = Keys(link.own).first_tries(records) if link.own else {}
    for n, attempt in firsts.items():
        if isinstance(item := items[n], Question) and item in met and met[item].record.at < attempt.record.at:
            firsts[n] = replace(met[item], record=attempt.record)
    return firsts


def _first_finished(firsts: dict[Assignment, dict[int, Attempt]]) -> Assignment:
    """Unless the other had already earned more by then, since finishing must not lower a mark."""
    ends = {
        link: max(attempt.record.at for attempt in found.values())
        for link, found in firsts.items()
        if found and len(found) == len(link.items())
    }
    end = min(ends.values(), default=float("inf"))

    def standing(link: Assignment) -> tuple[int, bool]:
        by_then = {n: attempt for n, attempt in firsts[link].items() if attempt.record.at <= end}
        return _go(link, by_then).marks["mark"] or 0, ends.get(link) == end

    return max(firsts, key=standing)


def _go(link: Assignment, firsts: dict[int, Attempt]) -> Go:
    items = link.items()
    earned = [n in firsts and _earns(firsts[n], item, link) for n, item in enumerate(items)]
    groups = {"mark": earned} | {
        part: [right for right, its in zip(earned, _parts(link), strict=True) if its == part]
        for part in parts(link)
    }
    marks = {name: percent(sum(some) / len(some)) if some else None for name, some in groups.items()}
    return Go(marks, len(firsts), len(items), link.supported)


def _earns(attempt: Attempt, item: Recipe | Question, assignment: Assignment) -> bool:
    if not attempt.unaided:
        return False
    if isinstance(item, Question):
        asked = isinstance(item, Own) or attempt.question == item
        return asked and assignment.judge(item.mark(attempt.answer)).right
    return attempt.question.kind == item["kind"] and assignment.judge(attempt.marking).right


def described(go: Go) -> Message:
    facts = {"mark": go.marks["mark"], "answered": go.answered, "total": go.total}
    return Message("assignment.go_supported" if go.supported else "assignment.go_plain", **facts)


def notes(assignment: Assignment, found: Result) -> list[Message]:
    """What a mark alone does not say."""
    go = found.counted
    facts = {"answered": go.answered, "total": go.total, "other": found.other and described(found.other)}
    kinds = {
        "unfinished": go.answered < go.total,
        "supported": go.supported,
        "both": found.other,
        "no_game": assignment.game and not found.played,
        "not_taught": assignment.teach and not (found.teaching and found.teaching.finished),
        "shared": found.shared,
    }
    return [
        Message(f"assignment.note_{kind}", title=title(assignment), **facts)
        for kind, holds in kinds.items()
        if holds
    ]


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

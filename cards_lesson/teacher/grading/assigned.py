"""What the gradebook says of an assignment. What was set, and its keys, come from the teacher's copy."""

import re
from collections.abc import Sequence

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.marking import Go, Result
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import fold
from cards_lesson.records.record import Record


def title(assignment: Assignment) -> Message:
    return as_is(assignment.title) if assignment.title else Message("assignment.called", id=assignment.id[:4])


def file_stem(assignment: Assignment) -> str:
    """What the teacher's copy and its packages are called."""
    return "-".join(["tarea", *re.findall(r"[a-z0-9]+", fold(assignment.title))[:6], assignment.id[:4]])


def column_title(called: Message | str, part: str) -> Message:
    return Message("assignment.column", title=called, part=Message(f"assignment.part_{part}"))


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


def unmarked(copies: Sequence[Assignment], everyone: Sequence[Sequence[Record]]) -> list[Assignment]:
    """The assignments that students worked on, of which the teacher has dropped no copy."""
    opened = {
        str(record.data.get("id")): str(record.data.get("title") or "")[:60]
        for records in everyone
        for record in records
        if record.type == "assignment"
    }
    known = {copy.id for copy in copies}
    return [Assignment(id, name) for id, name in opened.items() if id not in known]


def ask_for_copies(missing: Sequence[Assignment]) -> Message:
    files = [f"{file_stem(each)}.txt" for each in missing]
    return Message("assignment.drop_copy", titles=[title(each) for each in missing], files=files)


def scheme(assignment: Assignment) -> Message:
    how = assignment.how_marked() if assignment.items() else Message("assignment.scheme_done")
    return Message("gradebook.line", about=title(assignment), note=how)

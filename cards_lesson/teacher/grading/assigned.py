"""What the gradebook says of an assignment. What was set, and its keys, come from the teacher's copy."""

import re
from collections.abc import Iterable, Sequence

from cards_lesson.course.assignments.assignment import Assignment, is_supported
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import fold
from cards_lesson.progress import grades, teaching
from cards_lesson.progress.attempts import Attempt
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.supports import COURSE_WIDE
from cards_lesson.records.events import AnswerGiven, AssignmentOpened, AssignmentShared


def title(assignment: Assignment) -> Message:
    return as_is(assignment.title) if assignment.title else Message("assignment.called", id=assignment.id[:4])


def file_stem(assignment: Assignment) -> str:
    """What the teacher's copy and its packages are called."""
    return "-".join(["tarea", *re.findall(r"[a-z0-9]+", fold(assignment.title))[:6], assignment.id[:4]])


def described(attempt: Attempt) -> Message:
    facts = {"mark": attempt.score, "answered": len(attempt.answered), "total": len(attempt.parts)}
    return Message(
        "assignment.on_supported" if is_supported(attempt.source) else "assignment.on_plain", **facts
    )


def has_choice(assignment: Assignment, grade: Grade) -> bool:
    """Only First try leaves a doubt, as when a student began again on another link or device."""
    return assignment.scheme == "first" and len(grade.attempts) > 1


def notes(assignment: Assignment, grade: Grade, ledger: Ledger) -> list[Message]:
    """What a mark alone does not say."""
    counted = grade.counted
    others = [described(each) for each in grade.attempts if each is not counted][:5]
    facts = {"answered": len(counted.answered), "total": len(counted.parts), "others": others}
    kinds = {
        "unfinished": not counted.finished,
        "supported": is_supported(counted.source),
        "others": has_choice(assignment, grade),
        "no_game": assignment.game and not grades.played(ledger, assignment),
        "not_taught": assignment.teach and not teaching.finished(ledger, assignment.id),
        "shared": AssignmentShared(assignment.id) in ledger.events(AssignmentShared),
    }
    found = [
        Message(f"assignment.note_{kind}", title=title(assignment), **facts)
        for kind, holds in kinds.items()
        if holds
    ]
    if not assignment.items() and grades.left_to_study(ledger, assignment):
        found.append(Message("study.note_not_studied", title=title(assignment)))
    found += _supports_used(
        title(assignment), (each for each in ledger.events(AnswerGiven) if each.attempt == counted.id)
    )
    if any(turns := ledger.turns(assignment.id)):
        found.append(Message("gradebook.turns", title=title(assignment), **turns._asdict()))
    return found


def supports_in_lessons(ledger: Ledger) -> list[Message]:
    """A note if anything but an assignment was answered with course-wide supports."""
    answers = (each for each in ledger.events(AnswerGiven) if not each.source.startswith("assignment/"))
    return _supports_used(Message("supports.lessons"), answers)


def _supports_used(work: Message, answers: Iterable[AnswerGiven]) -> list[Message]:
    used = {name for each in answers for name in each.supports or ()}
    names = [Message(f"assignment.{name}") for name in COURSE_WIDE if name in used]
    return [Message("supports.used_in", title=work, supports=names)] if names else []


def unmarked(copies: Sequence[Assignment], everyone: Sequence[Ledger]) -> list[Assignment]:
    """The assignments that students worked on, of which the teacher has dropped no copy."""
    opened = {each.id: each.title[:60] for ledger in everyone for each in ledger.events(AssignmentOpened)}
    known = {copy.id for copy in copies}
    return [Assignment(id, name) for id, name in opened.items() if id not in known]


def ask_for_copies(missing: Sequence[Assignment]) -> Message:
    files = [f"{file_stem(each)}.txt" for each in missing]
    return Message("assignment.drop_copy", titles=[title(each) for each in missing], files=files)


def scheme(assignment: Assignment) -> Message:
    how = assignment.how_marked() if assignment.items() else Message("assignment.scheme_done")
    return Message("gradebook.line", about=title(assignment), note=how)

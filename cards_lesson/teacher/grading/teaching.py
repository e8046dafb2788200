"""Who taught whom, for the teacher to read beside a rubric."""

from collections.abc import Sequence

from cards_lesson.course.teaching import explaining, taught
from cards_lesson.course.teaching.taught import ROUND, Taught
from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading.students import Student

_MOST_EACH = 5
HEADER = [Message(f"gradebook.taught_{name}") for name in ("whom", "lines", "friend", "sentences")]


def rows(students: Sequence[Student]) -> list[tuple[Student, list[Message]]]:
    """One for each assignment in which a student taught, and one for the lesson."""
    found = []
    for student in students:
        records = student.records
        given = dict.fromkeys(str(each.data.get("assignment")) for each in records if each.type == "teaching")
        for assignment in list(given)[-_MOST_EACH:]:
            if go := taught.best(records, assignment):
                found.append((student, _cells(go)))
    return found


def _cells(go: Taught) -> list[Message]:
    lines = [
        Message(
            "gradebook.taught_line" if unaided else "gradebook.taught_helped", line=explaining.model(topic)
        )
        for topic, unaided in go.lines()
    ]
    friend = Message(
        "gradebook.taught_result" if go.played else "gradebook.taught_unfinished",
        found=sum(go.found()),
        moves=len(go.found()),
        right=sum(go.checked()),
        total=len(ROUND.check),
    )
    whom = Message("gradebook.taught_name", name=go.name, who=Message(f"guide.{go.who}"))
    return [whom, as_is(lines), friend, as_is(go.sentences)]

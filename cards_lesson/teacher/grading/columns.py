"""The class's grades for one piece of work, as columns of the gradebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards_lesson.language.messages import Message
from cards_lesson.progress.grades import Grade
from cards_lesson.teacher.grading.students import Student

_ON_SCREEN = {
    "gradebook.spanish_mark": "desk.spanish_grade",
    "gradebook.rules_mark": "desk.rules_grade",
    "assignment.part_mark": "desk.part_grade",
}


class Column(NamedTuple):
    title: Message
    marks: Mapping[Student, int | None]


@dataclass(frozen=True)
class Graded:
    """An assignment or a lesson. Its `parts` get columns of their own if there are several."""

    called: Message | str
    grades: Mapping[Student, Grade | None]
    parts: Sequence[str] = ()
    # What its answers are stored under.
    source: str = ""

    @property
    def whole(self) -> Column:
        return self._column("mark", {student: grade.value for student, grade in self._given()})

    def columns(self) -> list[Column]:
        parts = self.parts if len(self.parts) > 1 else ()
        return [
            self.whole,
            *(
                self._column(part, {each: grade.part(part) for each, grade in self._given()})
                for part in parts
            ),
        ]

    def attempt_columns(self) -> list[Column]:
        return [
            self._column("first", {student: grade.first for student, grade in self._given()}),
            self._column("attempts", {student: len(grade.attempts) for student, grade in self._given()}),
        ]

    def _given(self) -> list[tuple[Student, Grade]]:
        return [(student, grade) for student, grade in self.grades.items() if grade]

    def _column(self, part: str, marks: Mapping[Student, int | None]) -> Column:
        title = Message("assignment.column", title=self.called, part=Message(f"assignment.part_{part}"))
        return Column(title, {student: marks.get(student) for student in self.grades})


def on_screen(title: Message) -> Message:
    """A file's headings say "mark", and must stay as they are, since a roster's columns are found by them."""
    facts = {
        name: on_screen(fact) if isinstance(fact, Message) else fact for name, fact in title.facts.items()
    }
    return Message(_ON_SCREEN.get(title.key, title.key), **facts)

"""The gradebook: all that was received, and what the teacher has said about it."""

import re
from collections import Counter

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading import assigned, marks, matching, names, students
from cards_lesson.teacher.grading.intake import Intake, Received, Unread
from cards_lesson.teacher.grading.marks import Marks
from cards_lesson.teacher.grading.own_lessons import OwnLessons
from cards_lesson.teacher.grading.roster import Listed, Roster
from cards_lesson.teacher.grading.students import Pair, Student

_PERIOD = re.compile(
    r"(?:p|per|period|periodo|hour|hora)?\W*0?(\d+)(?:st|nd|rd|th|o)?\W*(?:period|periodo|hour|hora)?"
)


class Book:
    def __init__(self) -> None:
        self.received: list[Received] = []
        self.unread: list[Unread] = []
        self.rosters: dict[str, Roster] = {}
        self.assignments: dict[str, Assignment] = {}
        self.own = OwnLessons()
        self._results: dict[tuple[Student, Assignment], assigned.Result | None] = {}
        # None leaves the choice to `marks.usual_lessons`.
        self.chosen_lessons: list[str] | None = None
        self.students: list[Student] = []
        self.pairs: list[Pair] = []
        self.matching = matching.Matching()
        self.apart: set[tuple[int, int]] = set()
        self._joined: set[tuple[int, int]] = set()
        self._told: dict[int, Listed | None] = {}
        self._twins: dict[Student, int] = {}
        self._chosen_goes: dict[tuple[int, str], bool] = {}

    def add(self, *intakes: Intake) -> None:
        for intake in intakes:
            self.received += intake.received
            self.unread += intake.unread
            self.assignments |= {assignment.id: assignment for assignment in intake.assignments}
            self.rosters |= {roster.file: roster for roster in intake.rosters}
        self.unread += self.own.add(intakes)
        self.unread = list({(u.where.text(), u.why.key): u for u in self.unread}.values())
        self._settle()

    def join(self, pair: Pair) -> None:
        self._joined.add(pair.key)
        self._settle()

    def tell(self, student: Student, row: Listed | None) -> None:
        self._told[student.key] = row
        self._match()

    def choose_go(self, student: Student, assignment: Assignment, *, supported: bool) -> None:
        self._chosen_goes[student.key, assignment.id] = supported
        self._results.pop((student, assignment), None)

    @property
    def has_answers(self) -> bool:
        return bool(self._joined or self._told or self.apart or self._chosen_goes)

    def forget_answers(self) -> None:
        self._joined, self._told, self.apart = set(), {}, set()
        self._chosen_goes, self._results = {}, {}
        self._settle()

    @property
    def open_pairs(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.key not in self.apart]

    @property
    def lessons(self) -> list[str]:
        if self.chosen_lessons is not None:
            return self.chosen_lessons
        return marks.usual_lessons([student.work for student in self.students])

    def toggle_lesson(self, name: str) -> None:
        chosen = set(self.lessons) ^ {name}
        self.chosen_lessons = [each for each in marks.quizzes() if each in chosen]

    @property
    def skills(self) -> list[str]:
        return marks.skills([student.work for student in self.students], self.lessons)

    def marks(self) -> dict[Student, Marks]:
        lessons = self.lessons
        return {student: marks.mark(student.work, lessons) for student in self.students}

    def result(self, student: Student, assignment: Assignment) -> assigned.Result | None:
        if (student, assignment) not in self._results:
            chosen = self._chosen_goes.get((student.key, assignment.id))
            self._results[student, assignment] = assigned.result(
                assignment, student.records, supported=chosen
            )
        return self._results[student, assignment]

    def assigned_columns(self) -> list[tuple[Message, dict[Student, int | None]]]:
        """The mark of each assignment and own lesson, and its parts if it has more than one."""
        columns = []
        for assignment in self.assignments.values():
            results = {student: self.result(student, assignment) for student in self.students}
            parts = assigned.parts(assignment)
            for part in ("mark", *(parts if parts[1:] else ())):
                title = Message(
                    "assignment.column",
                    title=assigned.title(assignment),
                    part=Message(f"assignment.part_{part}"),
                )
                columns.append(
                    (
                        title,
                        {
                            each: found.counted.marks[part] if found else None
                            for each, found in results.items()
                        },
                    )
                )
        return [*columns, *self.own.columns(self.students)]

    def missing_copies(self) -> Message | None:
        titles = assigned.unmarked(list(self.assignments.values()), [each.records for each in self.students])
        wanted = [Message("assignment.drop_copy", titles=titles[:5])] if titles else []
        return as_is(wanted) if (wanted := wanted + self.own.problems(self.students)) else None

    def label(self, student: Student) -> str:
        """Two students with one name are numbered."""
        return f"{student.name} ({self._twins[student]})" if student in self._twins else student.name

    def described(self, student: Student) -> Message:
        """Enough to tell two of one name apart."""
        period = Message("gradebook.in_period", period=student.period) if student.period else as_is("")
        facts = {"questions": student.work.effort.questions, "where": student.latest.where}
        return Message("gradebook.described", name=self.label(student), period=period, **facts)

    def _settle(self) -> None:
        # A student whose hand-ins are the same as before is not marked again.
        known = {student.places: student for student in self.students}
        everyone = [
            known.get(places) or Student(places, [self.received[place] for place in places])
            for places in students.groups(self.received, self._joined)
        ]
        self.pairs = students.pairs(everyone)
        counts, seen = Counter(names.plain(student.name) for student in everyone), Counter[names.Words]()
        self._twins = {}
        for student in everyone:
            if counts[name := names.plain(student.name)] > 1:
                seen[name] += 1
                self._twins[student] = seen[name]
        self.students = sorted(everyone, key=lambda s: (period_of(s), names.unaccented(s.name).casefold()))
        self._match()

    def _match(self) -> None:
        listed = [row for roster in self.rosters.values() for row in roster.students]
        self.matching = matching.match(self.students, listed, self._told) if listed else matching.Matching()


def period_of(student: Student) -> str:
    """Students write one period as "3", "3rd", "P3" and "Period 3"."""
    if numbered := _PERIOD.fullmatch(names.unaccented(student.period).casefold()):
        return numbered[1]
    return student.period.upper()

"""The marks of a teacher's own lessons. Every key comes from the teacher's notebook, which is never run."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import PurePosixPath

from cards_lesson.course.own import library
from cards_lesson.course.own.arguments import LONGEST_TITLE
from cards_lesson.course.own.notebook import OwnLesson, lesson_in
from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import attempts, grades, keys
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.keys import OwnWork
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.question import Question
from cards_lesson.teacher.grading.columns import Graded
from cards_lesson.teacher.grading.intake import Intake, Unread
from cards_lesson.teacher.grading.students import Student


class OwnLessons:
    """Those in the work folder or on the site, and those that were dropped, which take their place."""

    def __init__(self) -> None:
        self._library = library.current()
        self._at_hand = self._library.lessons()
        # Each dropped notebook's file name and code, by its title.
        self._dropped: dict[str, tuple[str, list[str]]] = {}
        self._sheets: dict[str, Sequence[Question]] = {}
        self._read()

    def add(self, intakes: Sequence[Intake]) -> list[Unread]:
        """A later drop corrects an earlier one. Of two in one drop, either could be a student's."""
        self._sheets |= {name: sheet for intake in intakes for name, sheet in intake.quiz_sheets.items()}
        copies: dict[str, list[tuple[OwnLesson, list[str]]]] = {}
        unread = []
        for name, code in (each for intake in intakes for each in intake.notebooks):
            if lesson := self._lesson(name, code):
                copies.setdefault(lesson.name, []).append((lesson, code))
            else:
                unread.append(Unread(as_is(name), Message("own.not_a_lesson")))
        for title, found in copies.items():
            if len({lesson.questions for lesson, _ in found}) > 1:
                unread += [Unread(as_is(lesson.notebook), Message("own.two_copies")) for lesson, _ in found]
                continue
            lesson, code = found[0]
            name = lesson.notebook
            self._dropped = {its: held for its, held in self._dropped.items() if held[0] != name}
            self._dropped[title] = (name, code)
        self._read()
        return unread

    def marked(self, students: Sequence[Student]) -> list[OwnLesson]:
        """Those that were dropped, and those that someone worked on."""
        return [
            each
            for each in self._lessons
            if each.name in self._dropped
            or any(self._work(students).opened(each, one.ledger) for one in students)
        ]

    def graded(self, students: Sequence[Student], taken: Collection[str] = ()) -> list[Graded]:
        """`taken` are the titles of assignments, from which a lesson must be told apart."""
        return [
            Graded(
                Message("gradebook.own_lesson", title=lesson.name) if lesson.name in taken else lesson.name,
                {student: self._grade(student, lesson, students) for student in students},
                list(dict.fromkeys(attempts.parts_of(lesson.questions, 1))),
                keys.SOURCE + lesson.name,
            )
            for lesson in self.marked(students)
            if lesson.questions
        ]

    def first_tries(self, student: Student, students: Sequence[Student]) -> list[Answer]:
        """In every lesson that the student opened."""
        opened = any(self._work(students).opened(each, student.ledger) for each in self._lessons)
        return self._work(students).first_tries[student.ledger] if opened else []

    def scheme(self, students: Sequence[Student]) -> list[Message]:
        return [
            Message("own.scheme", title=each.name, file=each.notebook, count=len(each.questions))
            for each in self.marked(students)
            if each.questions
        ]

    def notes(self, student: Student, students: Sequence[Student]) -> list[Message]:
        found = []
        for lesson in self._lessons:
            if (grade := self._grade(student, lesson, students)) and not grade.finished:
                facts = {"answered": len(grade.counted.answered), "total": len(lesson.questions)}
                found.append(Message("assignment.note_unfinished", title=lesson.name, **facts))
        return found

    def problems(self, students: Sequence[Student]) -> list[Message]:
        """What cannot be marked, and which notebooks are wanted."""
        known = {title[:LONGEST_TITLE] for title in self._work(students).titles}
        missing = [title or Message("own.untitled") for title in self._titles(students) if title not in known]
        wanted = [Message("own.drop_copy", titles=missing[:5])] if missing else []
        return [*wanted, *(problem for each in self.marked(students) for problem in each.problems)]

    def _read(self) -> None:
        dropped = list(filter(None, (self._lesson(*held) for held in self._dropped.values())))
        taken = {*self._dropped, *(each.notebook for each in dropped)}
        self._lessons = [
            *dropped,
            *(each for each in self._at_hand if not taken & {each.name, each.notebook}),
        ]
        self._worked: tuple[list[Student], OwnWork] | None = None

    def _lesson(self, name: str, code: Sequence[str]) -> OwnLesson | None:
        return lesson_in(name, code, partial(self._sheet, name))

    def _sheet(self, notebook: str, name: str) -> Sequence[Question]:
        return self._sheets.get(PurePosixPath(name).name) or self._library.sheet(name, notebook)

    def _work(self, students: Sequence[Student]) -> OwnWork:
        if not self._worked or self._worked[0] != list(students):
            self._worked = list(students), OwnWork(self._lessons, [each.ledger for each in students])
        return self._worked[1]

    def _grade(self, student: Student, lesson: OwnLesson, students: Sequence[Student]) -> Grade | None:
        return grades.of_own_lesson(self._work(students).first_tries_in(lesson, student.ledger), lesson.cells)

    def _titles(self, students: Sequence[Student]) -> list[str]:
        return list(
            dict.fromkeys(title[:LONGEST_TITLE] for each in students for title in keys.titles(each.ledger))
        )

"""The gradebook: all that was received, and what the teacher has said about it."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from cards_lesson.course import syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import grades, skills
from cards_lesson.progress.grades import Grade
from cards_lesson.records.events import AssignmentOpened
from cards_lesson.records.record import events_in
from cards_lesson.teacher.grading import assigned, matching, names, students
from cards_lesson.teacher.grading.columns import Column, Graded
from cards_lesson.teacher.grading.decisions import (
    CountedAttempt,
    CountedLessons,
    Decision,
    JudgedSentence,
    RosterRow,
    SameStudent,
)
from cards_lesson.teacher.grading.intake import Intake, Received, Unread
from cards_lesson.teacher.grading.own_lessons import OwnLessons
from cards_lesson.teacher.grading.roster import Listed, Roster
from cards_lesson.teacher.grading.students import Pair, Student

D = TypeVar("D")
# The decisions that answer a question of To check.
_ANSWERS = (SameStudent, RosterRow, CountedAttempt)
_PERIOD = re.compile(
    r"(?:p|per|period|periodo|hour|hora)?\W*0?(\d+)(?:st|nd|rd|th|o)?\W*(?:period|periodo|hour|hora)?"
)


class Book:
    def __init__(self, set_at_the_desk: Sequence[Assignment] = ()) -> None:
        self.drops: list[list[Intake]] = []
        self.decisions: dict[object, Decision] = {}
        # It goes up with each file and each decision.
        self.revision = 0
        self.notices: list[Unread] = []
        self.received: list[Received] = []
        self.unread: list[Unread] = []
        self.rosters: dict[str, Roster] = {}
        self.assignments: dict[str, Assignment] = {}
        self.own = OwnLessons()
        self.students: list[Student] = []
        self.pairs: list[Pair] = []
        self.matching = matching.Matching()
        self.apart: set[tuple[int, int]] = set()
        self._set_at_the_desk = set_at_the_desk
        self._likenesses: matching.Likenesses = {}
        self._grades: dict[tuple[Student, Assignment, str | None], Grade | None] = {}
        self._matched_with: dict[str, Roster] = {}
        self._twins: dict[Student, int] = {}
        self._by_id: dict[str, Student] = {}
        self._chosen_attempts: dict[tuple[Student, str], str] = {}

    @property
    def files(self) -> list[Intake]:
        return [intake for drop in self.drops for intake in drop]

    def add(self, *intakes: Intake) -> None:
        self.take([intakes], [])

    def take(self, drops: Iterable[Sequence[Intake]], decisions: Iterable[Decision]) -> None:
        """A file takes the place of any that it brings up to date, so dropping it twice changes nothing."""
        known = {each.digest: each for each in self.received}
        for intakes in drops:
            for intake in intakes:
                intake.received = [known.setdefault(each.digest, each) for each in intake.received]
            by_name = {intake.file: intake for intake in intakes}
            rosters = [intake for intake in intakes if intake.rosters]
            outdated = []
            for earlier in self.files:
                if (again := by_name.get(earlier.file)) and _updates(again, earlier):
                    outdated.append(earlier)
                    if earlier.name_columns:
                        again.point_at_names(earlier.name_columns)
                elif earlier.rosters and any(_lists_the_same_class(each, earlier) for each in rosters):
                    outdated.append(earlier)
            self.drops.append([each for each in intakes if each.unread or not _gave_nothing(each)])
            self._remove(set(outdated))
        self._note(decisions)
        self._gather()

    def remove(self, intake: Intake) -> None:
        self._remove([intake])
        self._gather()

    def _remove(self, files: Collection[Intake]) -> None:
        left = ([each for each in drop if each not in files] for drop in self.drops)
        self.drops = [drop for drop in left if drop]

    def point_at_names(self, intake: Intake, columns: Sequence[int]) -> None:
        intake.point_at_names(columns)
        self._gather()

    def know_of(self, assignments: Sequence[Assignment]) -> None:
        """Those that the desk remembers. Each gets a column once someone has opened it."""
        if assignments != self._set_at_the_desk:
            self._set_at_the_desk = assignments
            self._gather()

    def _gather(self) -> None:
        files = self.files
        self.received = list({each.digest: each for file in files for each in file.received}.values())
        self.notices = _once_each(notice for file in files for notice in file.notices)
        self.rosters = {each.file: each for file in files for each in file.rosters}
        self.own = OwnLessons()
        unread = [each for file in files for each in file.unread]
        for drop in self.drops:
            if any(each.notebooks or each.quiz_sheets for each in drop):
                unread += self.own.add(drop)
        self.unread = _once_each(unread)
        self._settle()
        opened = {
            each.id for student in self.students for each in events_in(student.records, AssignmentOpened)
        }
        self.assignments = {each.id: each for each in self._set_at_the_desk if each.id in opened}
        self.assignments |= {each.id: each for file in files for each in file.assignments}

    def decided(self, kind: type[D]) -> list[D]:
        """The latest comes last."""
        return [each for each in self.decisions.values() if isinstance(each, kind)]

    def decide(self, *decisions: Decision) -> None:
        self._note(decisions)
        self._settle()

    def _note(self, decisions: Iterable[Decision]) -> None:
        for decision in decisions:
            self.decisions.pop(decision.about, None)
            self.decisions[decision.about] = decision

    def join(self, pair: Pair) -> None:
        self.decide(SameStudent(pair.first.id, pair.second.id, same=True))

    def keep_apart(self, pair: Pair) -> None:
        self.decide(SameStudent(pair.first.id, pair.second.id, same=False))

    def tell(self, student: Student, row: Listed | None) -> None:
        self.decide(_roster_row(student, row))

    def accept_near_certain(self) -> None:
        self.decide(*(_roster_row(student, row) for student, row in self.matching.near_certain.items()))

    def choose_attempt(self, student: Student, assignment: Assignment, id: str) -> None:
        self.decide(CountedAttempt(student.id, assignment.id, id))

    def judge(self, likeness: str, *, right: bool) -> None:
        self.decide(JudgedSentence(likeness, right))

    @property
    def judged(self) -> dict[str, bool]:
        """Whether the teacher calls the sentences of each likeness right."""
        return {each.likeness: each.right for each in self.decided(JudgedSentence)}

    @property
    def has_answers(self) -> bool:
        return any(isinstance(each, _ANSWERS) for each in self.decisions.values())

    def forget_answers(self) -> None:
        self.decisions = {
            about: each for about, each in self.decisions.items() if not isinstance(each, _ANSWERS)
        }
        self._settle()

    @property
    def open_pairs(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.key not in self.apart]

    @property
    def lessons(self) -> list[str]:
        if chosen := self.decided(CountedLessons):
            return [each for each in grades.quizzes() if each in chosen[-1].lessons]
        return grades.usual_lessons([student.lessons for student in self.students])

    def count_lessons(self, lessons: Iterable[str]) -> None:
        self.decide(CountedLessons(tuple(sorted(lessons))))

    def toggle_lesson(self, name: str) -> None:
        self.count_lessons(set(self.lessons) ^ {name})

    @property
    def skills(self) -> list[str]:
        return skills.asked_in(self.lessons)

    def grade(self, student: Student, assignment: Assignment) -> Grade | None:
        chosen = self._chosen_attempts.get((student, assignment.id))
        if (key := (student, assignment, chosen)) not in self._grades:
            self._grades[key] = grades.of_assignment(student.ledger, assignment, chosen)
        return self._grades[key]

    def notes(self, student: Student) -> list[Message]:
        """What a student's marks for set work do not say."""
        given = ((each, self.grade(student, each)) for each in self.assignments.values())
        found = [
            note for each, grade in given if grade for note in assigned.notes(each, grade, student.ledger)
        ]
        return self.own.notes(student, self.students) + found + assigned.supports_in_lessons(student.ledger)

    def set_work(self, shown: Sequence[Student] | None = None, *, tagged: bool = False) -> list[Graded]:
        """Each assignment and own lesson, with the grades of everyone or of those `shown`.

        An assignment's title is tagged with its id if another has that title, or always if `tagged`.
        """
        found = []
        titles = Counter(assigned.title(each).text() for each in self.assignments.values())
        tags = Counter(each[:4] for each in self.assignments)
        for assignment in self.assignments.values():
            called = assigned.title(assignment)
            if titles[called.text()] > 1 or (tagged and assignment.title):
                tag = assignment.id[:4] if tags[assignment.id[:4]] == 1 else assignment.id
                called = Message("gradebook.tagged", title=called, tag=tag)
            given = {
                student: self.grade(student, assignment)
                for student in (self.students if shown is None else shown)
            }
            found.append(Graded(called, given, grades.parts(assignment), assignment.source))
        return [*found, *self.own.graded(self.students, taken=() if tagged else titles)]

    def whole_lessons(self) -> list[Graded]:
        """The course's lessons that count."""
        return [
            Graded(
                Message("gradebook.lesson_quiz", title=syllabus.lessons()[name].title),
                {student: student.lessons[name] for student in self.students},
                source=f"quiz/{name}",
            )
            for name in self.lessons
        ]

    def pieces_of_work(self, shown: Sequence[Student]) -> list[Graded]:
        """The lessons that count, and then the set work that any of these students has opened."""
        begun = [each for each in self.set_work(shown) if any(map(each.grades.get, shown))]
        return [*self.whole_lessons(), *begun]

    def assigned_columns(self, *, tagged: bool = False) -> list[Column]:
        return [column for each in self.set_work(tagged=tagged) for column in each.columns()]

    def course_columns(self) -> list[Column]:
        lessons = self.lessons
        counted = {each: {name: each.lessons[name] for name in lessons} for each in self.students}
        return [
            Column(
                Message(f"gradebook.{part}_mark"),
                {each: grades.of_part(its, part) for each, its in counted.items()},
            )
            for part in ("spanish", "rules")
        ]

    def by_row(self, column: Mapping[Student, int | None]) -> dict[Listed, int]:
        """The marks of those whose row is known."""
        rows = self.matching.rows.items()
        return {row: mark for student, row in rows if (mark := column[student]) is not None}

    def missing_copies(self) -> Message | None:
        missing = assigned.unmarked(list(self.assignments.values()), [each.ledger for each in self.students])
        wanted = [assigned.ask_for_copies(missing[:5])] if missing else []
        wanted += self.own.problems(self.students)
        return as_is(wanted) if wanted else None

    def label(self, student: Student) -> str:
        """Two students with one name are numbered."""
        return f"{student.name} ({self._twins[student]})" if student in self._twins else student.name

    def described(self, student: Student) -> Message:
        """Enough to tell two of one name apart."""
        period = Message("gradebook.in_period", period=student.period) if student.period else as_is("")
        facts = {"questions": student.work.effort.questions, "where": student.latest.where}
        return Message("gradebook.described", name=self.label(student), period=period, **facts)

    def _settle(self) -> None:
        self.revision += 1
        sames = self.decided(SameStudent)
        ids = {each.student for each in self.decisions.values() if isinstance(each, _ANSWERS)}
        places = students.places_of({*ids, *(each.other for each in sames)}, self.received)
        here = [each for each in sames if each.student in places and each.other in places]
        everyone = self._everyone([(places[each.student], places[each.other]) for each in here if each.same])
        at_place = {place: student for student in everyone for place in student.places}
        self._by_id = {id: at_place[place] for id, place in places.items()}
        parted = [
            (self._by_id[each.student].key, self._by_id[each.other].key) for each in here if not each.same
        ]
        self.apart = {*parted, *((second, first) for first, second in parted)}
        self._chosen_attempts = {
            (self._by_id[each.student], each.assignment): each.attempt
            for each in self.decided(CountedAttempt)
            if each.student in places
        }
        if set(everyone) != set(self.students) or self.rosters != self._matched_with:
            self._likenesses, self._matched_with = {}, self.rosters
        self.pairs = students.pairs(everyone)
        counts, seen = (
            Counter(names.unaccented_words(student.name) for student in everyone),
            Counter[names.Words](),
        )
        self._twins = {}
        for student in everyone:
            if counts[name := names.unaccented_words(student.name)] > 1:
                seen[name] += 1
                self._twins[student] = seen[name]
        self.students = sorted(everyone, key=lambda s: (period_of(s), names.unaccented(s.name).casefold()))
        present = set(everyone)
        self._grades = {key: grade for key, grade in self._grades.items() if key[0] in present}
        self._match()

    def _everyone(self, joined: Iterable[tuple[int, int]]) -> list[Student]:
        """A student whose hand-ins and accepted sentences are the same as before is not marked again."""
        known = {tuple(map(id, student.received)): student for student in self.students}
        accepted = {likeness for likeness, right in self.judged.items() if right}
        everyone = []
        for places in students.groups(self.received, joined):
            received = [self.received[place] for place in places]
            student = known.get(tuple(map(id, received))) or Student(places, received)
            theirs = frozenset(
                accepted.intersection(each.likeness for each in student.unknown) if accepted else ()
            )
            student.places = places
            everyone.append(student if theirs == student.accepted else Student(places, received, theirs))
        return everyone

    def _match(self) -> None:
        listed = [row for roster in self.rosters.values() for row in roster.students]
        told: dict[int, Listed | None] = {}
        for answer in self.decided(RosterRow):
            # In a roster that was exported again, the name may be in another row.
            named = [row for row in listed if row.name == answer.name]
            exact = [
                row
                for row in named
                if (row.roster, row.tab, row.row) == (answer.roster, answer.tab, answer.row)
            ]
            if answer.student in self._by_id and (len(rows := exact or named) == 1 or not answer.name):
                told[self._by_id[answer.student].key] = rows[0] if rows else None
        self.matching = (
            matching.match(self.students, listed, told, self._likenesses) if listed else matching.Matching()
        )


def _roster_row(student: Student, row: Listed | None) -> RosterRow:
    return RosterRow(student.id, row.name, row.roster, row.tab, row.row) if row else RosterRow(student.id)


def _once_each(unread: Iterable[Unread]) -> list[Unread]:
    return list({(each.where.text(), each.why.key): each for each in unread}.values())


def _updates(file: Intake, earlier: Intake) -> bool:
    """Of two with one name. One that failed, and is dropped again, is no longer a failure."""
    if earlier.received:
        return {each.digest for each in earlier.received} <= {each.digest for each in file.received}
    return _gave_nothing(earlier) or bool(file.content and file.content == earlier.content)


def _lists_the_same_class(file: Intake, earlier: Intake) -> bool:
    """A course system gives each export a new name."""
    new, old = ({row.name for each in its.rosters for row in each.students} for its in (file, earlier))
    return 2 * len(new & old) > len(old)


def _gave_nothing(file: Intake) -> bool:
    return not (file.received or file.is_the_teachers)


def period_of(student: Student) -> str:
    """Students write one period as "3", "3rd", "P3" and "Period 3"."""
    if numbered := _PERIOD.fullmatch(names.unaccented(student.period).casefold()):
        return numbered[1]
    return student.period.upper()

"""The class as tables: the heat map of marks, and effort apart from it."""

from collections.abc import Sequence
from dataclasses import astuple

from cards_lesson.course import syllabus
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.attempts import percent
from cards_lesson.teacher.grading import assigned, marks, report, teaching
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.students import Student
from cards_lesson.ui.blocks import Block, Grid, Notice, Scores, Stack, Text, setting


def _set_work(book: Book, shown: Sequence[Student]) -> list[Block]:
    missing = book.missing_copies()
    blocks: list[Block] = [Notice([Text(missing)])] if missing else []
    if columns := book.assigned_columns():
        header = [Message("gradebook.name"), *(title for title, _ in columns)]
        rows = [[column[student] for _, column in columns] for student in shown]
        notes = [
            Text(Message("assignment.note_for", name=book.label(student), notes=said), "label")
            for assignment in book.assignments.values()
            for student in shown
            if (found := book.result(student, assignment)) and (said := assigned.notes(assignment, found))
        ]
        notes += [
            Text(Message("assignment.note_for", name=book.label(student), notes=said), "label")
            for student in shown
            if (said := book.own.notes(student))
        ]
        table = _shaded(Message("assignment.bar"), header, [book.label(each) for each in shown], rows)
        blocks += [table, Stack([*map(Text, report.set_work_scheme(book)), *notes], "scheme")]
    return blocks


def marks_of(book: Book, shown: Sequence[Student]) -> list[Block]:
    given, lessons, skills = book.marks(), book.lessons, book.skills
    titles = {name: syllabus.lessons()[name].title for name in marks.quizzes()}
    choice = setting(Message("gradebook.lessons"), titles, lessons, book.toggle_lesson)
    if not lessons:
        advice = [] if book.missing_copies() else [Text(report.counted(book))]
        return [*_set_work(book, shown), choice, *advice]
    header = [Message("gradebook.name"), Message("gradebook.spanish_mark"), Message("gradebook.rules_mark")]
    header += [Message(f"skill.{skill}") for skill in skills]
    rows = [[given[each].spanish, given[each].rules, *map(given[each].skills.get, skills)] for each in shown]
    key = [Message(f"gradebook.shade_{step}") for step in range(5)]
    return [
        *_set_work(book, shown),
        choice,
        _shaded(Message("gradebook.heat_map"), header, [book.label(each) for each in shown], rows, key),
        Stack([Text(line) for line in report.COURSE_SCHEME], "scheme"),
    ]


def effort(book: Book, shown: Sequence[Student]) -> list[Block]:
    labels = [as_is(book.label(student)) for student in shown]
    rows = [astuple(student.work.effort) for student in shown]
    return [
        Text(Message("gradebook.effort_apart")),
        Scores(Message("gradebook.tab_effort"), [Message("gradebook.name"), *report.EFFORT], labels, rows),
    ]


def taught(book: Book, shown: Sequence[Student]) -> list[Block]:
    rows = [[as_is(book.label(student)), *cells] for student, cells in teaching.rows(shown)]
    rubric = Message("gradebook.taught_rubric", rubric=Message("teach.rubric"))
    return [
        Notice([Text(rubric)]),
        Stack([Grid([Message("gradebook.name"), *teaching.HEADER], rows)], "taught"),
    ]


def _shaded(
    label: Message,
    header: Sequence[Message],
    names: Sequence[str],
    rows: Sequence[Sequence[int | None]],
    key: Sequence[Message] = (),
) -> Scores:
    """The class's averages come first."""
    averages = [_average(column) for column in zip(*rows, strict=True)]
    labels = [Message("gradebook.average"), *map(as_is, names)]
    return Scores(label, header, labels, [averages, *rows], shaded=True, key=key)


def _average(column: Sequence[int | None]) -> int | None:
    scores = [score for score in column if score is not None]
    return percent(sum(scores) / len(scores) / 100) if scores else None

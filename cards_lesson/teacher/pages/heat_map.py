"""The class as tables: the grades, and apart from them skills and effort."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from cards_lesson.course import syllabus
from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import grades
from cards_lesson.progress.grades import Grade
from cards_lesson.teacher.grading import own_sentences, report, teaching
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.columns import Column, Graded, on_screen
from cards_lesson.teacher.grading.own_sentences import Sentence
from cards_lesson.teacher.grading.students import Student
from cards_lesson.ui.blocks import Block, Grid, Notice, Scores, Stack, Text, setting

# Of each student. Their own page and the Excel file have more.
_LATEST_SENTENCES = 20


def _set_work(book: Book, shown: Sequence[Student]) -> list[Block]:
    missing = book.missing_copies()
    blocks: list[Block] = [Notice([Text(missing)])] if missing else []
    if set_work := book.set_work(shown):
        notes = [
            Text(Message("assignment.note_for", name=book.label(student), notes=said), "label")
            for student in shown
            if (said := book.notes(student))
        ]
        table = _grades(Message("assignment.bar"), book, shown, [], set_work)
        blocks += [table, Stack([*map(Text, report.set_work_scheme(book)), *notes], "scheme")]
    return blocks


def marks_of(book: Book, shown: Sequence[Student]) -> list[Block]:
    blocks = [*_set_work(book, shown), _lessons(book)]
    if not book.lessons:
        return blocks if book.missing_copies() else [*blocks, Text(report.counted(book))]
    table = _grades(Message("gradebook.heat_map"), book, shown, book.course_columns(), book.whole_lessons())
    return [*blocks, table, Stack([Text(line) for line in report.COURSE_SCHEME], "scheme")]


def skills(book: Book, shown: Sequence[Student]) -> list[Block]:
    blocks: list[Block] = [Text(Message("gradebook.scheme_skill")), _lessons(book)]
    if asked := book.skills:
        columns = [
            Column(Message(f"skill.{name}"), {each: each.work.skills.get(name) for each in shown})
            for name in asked
        ]
        key = [Message(f"gradebook.shade_{step}") for step in range(5)]
        blocks.append(replace(_shaded(Message("gradebook.tab_skills"), book, shown, columns), key=key))
    return blocks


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


def said(book: Book, shown: Sequence[Student]) -> list[Block]:
    rows = [
        [as_is(book.label(student)), *cells]
        for student in shown
        for cells in map(Sentence.cells, own_sentences.of(book, student)[-_LATEST_SENTENCES:])
    ]
    return [
        Notice([Text(Message("gradebook.said_about"))]),
        Stack([Grid([Message("gradebook.name"), *own_sentences.HEADER], rows)], "taught"),
    ]


def _lessons(book: Book) -> Block:
    titles = {name: syllabus.lessons()[name].title for name in grades.quizzes()}
    return setting(Message("gradebook.lessons"), titles, book.lessons, book.toggle_lesson)


def _grades(
    label: Message, book: Book, shown: Sequence[Student], first: Sequence[Column], graded: Sequence[Graded]
) -> Scores:
    """After the `first` columns, each grade has its first attempt and the number of attempts under it."""
    columns, asides = list(first), [dict[Student, Message]() for _ in first]
    for each in graded:
        whole, *parts = each.columns()
        columns += [whole._replace(title=as_is(each.called)), *parts]
        asides.append(
            {student: _attempts(grade) for student, grade in each.grades.items() if grade and grade.attempts}
        )
        asides += [{} for _ in parts]
    rows = [[its.get(student) for its in asides] for student in shown]
    return replace(_shaded(label, book, shown, columns), asides=[[], *rows])


def _attempts(grade: Grade) -> Message:
    # One attempt may have another score than its grade, which a goal or completion has raised.
    if len(grade.attempts) == 1 and grade.first == grade.value:
        return Message("gradebook.one_attempt")
    # Under First try, the attempt that was begun first may not be the one that counts.
    passed_over = (grade.first or 0) > grade.value
    return Message(
        "gradebook.begun_first" if passed_over else "gradebook.attempts",
        first=grade.first,
        count=len(grade.attempts),
    )


def _shaded(label: Message, book: Book, shown: Sequence[Student], columns: Sequence[Column]) -> Scores:
    """The class's averages come first."""
    header = [Message("gradebook.name"), *(on_screen(column.title) for column in columns)]
    names = [Message("gradebook.average"), *(as_is(book.label(student)) for student in shown)]
    rows = [[column.marks[student] for column in columns] for student in shown]
    averages = [_average(column) for column in zip(*rows, strict=True)]
    return Scores(label, header, names, [averages, *rows], shaded=True)


def _average(column: Sequence[int | None]) -> int | None:
    scores = [score for score in column if score is not None]
    return grades.average(scores) if scores else None

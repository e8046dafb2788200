"""One student: what they can do, what to practice, their attempts and their own sentences."""

from collections.abc import Callable, Sequence

from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.skills import STRANDS
from cards_lesson.questions.answers import Answer
from cards_lesson.teacher.grading import own_sentences, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.students import Student
from cards_lesson.teacher.pages import sentences
from cards_lesson.ui.actions import Action, Local
from cards_lesson.ui.blocks import Block, Button, Buttons, Grid, Inline, Meter, Stack, Text, Tiles

# A skill is worth practicing below this share.
_SECURE = 80
_MOST_TO_PRACTICE = 2
_MOST_ATTEMPTS = 8


def blocks(
    book: Book,
    student: Student,
    classmates: Sequence[Student],
    class_title: Message,
    open_student: Callable[[str], Action],
) -> list[Block]:
    place = classmates.index(student)
    before, after = (classmates[(place + step) % len(classmates)] for step in (-1, 1))
    buttons = [
        Button(Message("desk.back_to_class"), open_student("").named("back-to-class"), "quiet"),
        Button(Message("desk.previous_student"), open_student(before.id).named("previous-student"), "quiet"),
        Button(Message("desk.next_student"), open_student(after.id).named("next-student"), "quiet"),
        Button(Message("desk.print_student"), Local.PRINT_SUMMARY),
    ]
    where = Message("desk.place_in_class", number=place + 1, total=len(classmates))
    name = Inline(
        [
            Text(as_is(book.label(student)), "title", key=student.id, plain=True),
            Text(class_title, "label"),
            Text(where, "label"),
        ]
    )
    halves = Tiles(
        [Stack([*_can_do(student), *_work(book, student, classmates)]), Stack(_wrote(book, student))],
        "halves",
    )
    return [Buttons(buttons), Stack([Stack([name, halves], "student")], "summary")]


def _heading(name: str) -> Text:
    return Text(Message(f"desk.{name}"), "title")


def _can_do(student: Student) -> list[Block]:
    return [
        _heading("can_do"),
        *(Meter(Message(f"desk.{name}"), student.work.strands.get(name)) for name in STRANDS),
        _heading("to_practice"),
        *(Text(line, plain=True) for line in to_practice(student) or [Message("desk.nothing_to_practice")]),
    ]


def to_practice(student: Student) -> list[Message]:
    """The weakest skills, each with what went wrong in it."""
    shares = student.work.skills
    weakest = sorted(
        (name for name in shares if shares[name] < _SECURE and name != "own"), key=lambda name: shares[name]
    )
    latest = sorted(student.work.mistakes.values(), key=lambda answer: answer.record.at)
    missed = {answer.skill: _lesson_of(answer) for answer in latest}
    return [
        Message(
            "desk.practice_skill",
            skill=Message(f"skill.{name}"),
            share=shares[name],
            rule=missed.get(name) or Message("desk.needed_hints"),
        )
        for name in weakest[:_MOST_TO_PRACTICE]
    ]


def _lesson_of(missed: Answer) -> Message:
    question = missed.question
    if question.form != "text":
        return question.rule().line()
    return missed.marking.broken_rule or Message("unit.for_example", model=question.solution())


def _work(book: Book, student: Student, classmates: Sequence[Student]) -> list[Block]:
    rows = [
        [as_is(each.called), *_cells(each.grades[student])]
        for each in reversed(book.pieces_of_work(classmates))
    ]
    header = [Message(f"desk.{name}") for name in ("work", "grade", "attempts")]
    notes = [Text(note, "label") for note in (*book.notes(student), *report.remarks(student))]
    return [Stack([Grid(header, rows)], "outline"), Stack(notes, "teachers-notes")] if rows else []


def _cells(grade: Grade | None) -> list[Message]:
    if not grade:
        return [as_is("–"), Message("desk.not_handed_in")]
    scores = [Message("desk.percent", value=each.score) for each in grade.attempts[-_MOST_ATTEMPTS:]]
    return [Message("desk.percent", value=grade.value), as_is(scores, "dotted")]


def _wrote(book: Book, student: Student) -> list[Block]:
    """The latest first."""
    written = [sentences.written(book, each) for each in reversed(own_sentences.of(book, student))]
    return [
        _heading("wrote"),
        Stack(written, "sentences") if written else Text(Message("desk.wrote_nothing"), "label"),
    ]

"""A class at a glance, as plain data. It is kept beside the hand-ins, so that opening the desk marks none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading import classes, mistakes, spanish_examples, unknown
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.students import Student

# English, then Spanish.
Words = tuple[str, str]
CountDoubts = Callable[[Book, Sequence[Student]], int]


@dataclass(frozen=True)
class Piece:
    """One piece of work, with each grade by its student's id."""

    title: Words
    grades: dict[str, int]


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    strands: dict[str, int]
    # Whether a sentence of theirs waits for the teacher.
    has_waiting: bool


@dataclass(frozen=True)
class Overview:
    """`mistake` is the commonest in the latest piece of work, and `made_by` is by how many.

    `classes`, `students` and `hand_ins` are of the whole gradebook.
    """

    name: str
    classes: tuple[str, ...]
    students: int
    hand_ins: int
    rows: tuple[Row, ...]
    missing: tuple[str, ...]
    pieces: tuple[Piece, ...]
    to_check: int
    sentences: int
    made_by: int
    mistake: Words | None = None
    wanted: Words | None = None


def said(words: Words) -> Message:
    return Message("spanish.either", en=words[0], es=words[1])


def of(book: Book, name: str, count_doubts: CountDoubts) -> Overview:
    """Of the class with this name, or else of the first."""
    every = classes.of(book)
    name = name if name in every else next(iter(every), "")
    shown = every.get(name, classes.Class())
    students, graded = shown.students, book.pieces_of_work(shown.students)
    pieces = [
        Piece(
            _words(as_is(each.called)),
            {student.id: grade.value for student in students if (grade := each.grades[student])},
        )
        for each in graded
    ]
    made_by, mistake = _commonest(book, students, graded[-1].source if graded else "")
    wanted = book.missing_copies()
    return Overview(
        name=name,
        classes=tuple(every),
        students=len(book.students),
        hand_ins=len(book.received),
        rows=tuple(
            Row(each.id, book.label(each), each.work.strands, bool(_waiting(book, [each])))
            for each in students
        ),
        missing=tuple(row.name for row in shown.missing),
        pieces=tuple(pieces),
        to_check=count_doubts(book, students),
        sentences=_waiting(book, students),
        made_by=made_by,
        mistake=_words(mistake) if mistake else None,
        wanted=_words(wanted) if wanted else None,
    )


def _commonest(book: Book, students: Sequence[Student], source: str) -> tuple[int, Message | None]:
    """How many made it, and the rule that they broke or an example, in none of a student's words."""
    of_spanish = spanish_examples.of(mistakes.of_spanish(book, students, source)[:1])
    found = [
        (each.students, Message("desk.mended", wrong=each.wrong, right=each.right)) for each in of_spanish
    ]
    found += [(each.students, _kind_of(each)) for each in mistakes.commonest(book, students, source)[:1]]
    # One student's slip is nothing to reteach to a class.
    return max((each for each in found if each[0] > 1), key=lambda each: each[0], default=(0, None))


def _kind_of(mistake: mistakes.Mistake) -> Message:
    if mistake.example.question.lines():
        return Message("desk.reply_to", line=mistake.rule.text("es"))
    return mistake.rule


def _waiting(book: Book, students: Sequence[Student]) -> int:
    return len(unknown.alike(each.unknown for each in students).keys() - book.judged.keys())


def _words(message: Message) -> Words:
    return message.text("en"), message.text("es")

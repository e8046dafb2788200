"""The last step of a lesson: the grade, drawn as stars, another attempt, and what to practise."""

from collections.abc import Sequence
from dataclasses import replace

from cards_lesson.course import syllabus
from cards_lesson.course.own import library
from cards_lesson.course.own.notebook import OwnLesson, once_each
from cards_lesson.course.series import grade_line, to_practise
from cards_lesson.language.messages import Message
from cards_lesson.progress import grades, status
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Local
from cards_lesson.ui.blocks import Block, Button, Confetti, More, Stack, Stars, Text, in_turn

_MOST_TO_PRACTISE = 2
_MOST_STARS = 3


def drawn(count: int) -> Stars:
    return Stars(count, Message("course.stars", count=count))


def at_the_end(
    lesson: syllabus.Lesson | OwnLesson, cells: Sequence[Sequence[Question]], records: Sequence[Record]
) -> list[Block | None]:
    """`cells` have the questions that a teacher's own lesson has made so far."""
    ledger = Ledger(records)
    if isinstance(lesson, OwnLesson):
        return _of_own_lesson(replace(lesson, cells=once_each(cells)), ledger)
    if lesson.game:
        return _of_game(status.game_stars(ledger, lesson.game))
    return _of_grade(grades.of_lesson(ledger, lesson.name)) if lesson.unit else []


def _of_own_lesson(running: OwnLesson, ledger: Ledger) -> list[Block | None]:
    saved = library.current().everything()
    this = _as_saved(running, saved)
    if not this.cells:
        return [Stack([Text(Message("course.all_seen"), "title", taught=True)], "outcome")]
    # With the other lessons' keys, a question of theirs in the same words is not taken for one here.
    others = [each for each in saved if each is not this and each.for_students]
    return _of_grade(grades.of_own_lessons(ledger, [this, *others])[0])


def _as_saved(running: OwnLesson, saved: Sequence[OwnLesson]) -> OwnLesson:
    """The gradebook's reading of this lesson, which leaves out what it cannot mark, if it is saved."""
    made = set(running.questions)
    # A title that Python computes is read as the file's name.
    untitled = [
        each for each in saved if each.is_named_for_its_file and each.cells and made >= {*each.questions}
    ]
    copies = [each for each in saved if each.name == running.name] or untitled
    return max(copies, key=lambda each: (len(made & {*each.questions}), each.for_students), default=running)


def _of_game(count: int | None) -> list[Block | None]:
    won = count or 0
    next_star = Text(Message(f"course.to_play_{won}"), taught=True) if won < _MOST_STARS else None
    return [_outcome(won, next_star, _retake("course.play"), finished=count is not None)]


def _of_grade(grade: Grade | None) -> list[Block | None]:
    if not grade:
        return [_outcome(0, _retake("course.to_finish"), finished=False)]
    practise = to_practise(filter(can_be_shown, grade.counted.missed))[:_MOST_TO_PRACTISE]
    again = _retake("ui.quiz_again" if grade.finished else "course.to_finish")
    return [
        _outcome(status.stars(grade.value), grade_line(grade), again, finished=grade.finished),
        More([in_turn(practise)], label=Message("course.practise")) if practise else None,
    ]


def _retake(label: str) -> Button:
    return Button(Message(label), Local.RETAKE)


def _outcome(count: int, *lines: Block | None, finished: bool) -> Stack:
    title = Message(f"course.stars_{count}" if finished else "course.not_finished")
    cheer = Confetti(str(count)) if finished and count > 1 else None
    return Stack([cheer, drawn(count), Text(title, "title", taught=True), *lines], "outcome")

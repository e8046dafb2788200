"""The last step of a lesson: the grade, drawn as stars, another attempt, and what to practise."""

from cards_lesson.course.series import grade_line, to_practise
from cards_lesson.language.messages import Message
from cards_lesson.progress import status
from cards_lesson.progress.grades import Grade
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.ui.actions import Local
from cards_lesson.ui.blocks import Block, Button, Confetti, More, Stack, Stars, Text, in_turn

_MOST_TO_PRACTISE = 2
_MOST_STARS = 3


def drawn(count: int) -> Stars:
    return Stars(count, Message("course.stars", count=count))


def of_game(count: int | None) -> list[Block | None]:
    won = count or 0
    next_star = Text(Message(f"course.to_play_{won}"), taught=True) if won < _MOST_STARS else None
    return [_outcome(won, next_star, _retake("course.play"), finished=count is not None)]


def of_grade(grade: Grade | None) -> list[Block | None]:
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

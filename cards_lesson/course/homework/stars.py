"""Up to three stars for a lesson, for what was right without help. They are no part of any mark."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards_lesson.course import syllabus
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.course.series import to_practise
from cards_lesson.language.messages import Message
from cards_lesson.questions.attempts import Attempt, attempts
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.record import Record
from cards_lesson.table.settings import LEVELS
from cards_lesson.ui.blocks import Block, Confetti, Stack, Stars, Text

# The share that each star needs.
_NEEDED = (0.3, 0.6, 0.85)
# Inicio marks this many goes at a quiz, so that it opens as soon however many there were.
_LATEST_GOES = 10
_MOST_TO_PRACTISE = 2


class Score(NamedTuple):
    """A game has no questions, so its `total` is 0."""

    stars: int
    right: int = 0
    total: int = 0
    missed: Sequence[Question] = ()


def of_lesson(lesson: syllabus.Lesson, records: Sequence[Record]) -> Score | None:
    """The best go at its quiz or its game. None until one is finished."""
    for kind, _, name in (activity.partition("/") for activity in lesson.activities):
        if kind == "quiz":
            return _of_quiz(name, records)
        if kind == "play":
            ends = [
                each.data for each in records if each.type == "game-end" and each.data.get("game") == name
            ]
            return max((Score(_for_game(end)) for end in ends if end.get("over")), default=None)
    return None


def of_own(lesson: OwnLesson, tried: Mapping[Question, Attempt]) -> Score | None:
    if lesson.questions and all(question in tried for question in lesson.questions):
        return _score([tried[question] for question in lesson.questions], len(lesson.questions))
    return None


def drawn(count: int) -> Stars:
    return Stars(count, Message("course.stars", count=count))


def result(score: Score | None, *, game: bool) -> list[Block | None]:
    """The last step of a lesson."""
    if not score:
        how = Text(Message("course.to_play" if game else "course.to_finish"))
        return [Stack([drawn(0), Text(Message("course.not_finished"), "title", taught=True), how], "outcome")]
    how = Text(Message("course.to_play" if game else "ui.quiz_score", right=score.right, total=score.total))
    cheer = Confetti(str(score.stars)) if score.stars > 1 else None
    practise = to_practise(filter(can_be_shown, score.missed))[:_MOST_TO_PRACTISE]
    return [
        Stack(
            [
                cheer,
                drawn(score.stars),
                Text(Message(f"course.stars_{score.stars}"), "title", taught=True),
                how,
            ],
            "outcome",
        ),
        Stack([Text(Message("course.practise")), *practise]) if practise else None,
    ]


def _for_game(end: Mapping[str, object]) -> int:
    return 1 + bool(end.get("beat")) + (end.get("beat") in LEVELS[1:])


def _of_quiz(name: str, records: Sequence[Record]) -> Score | None:
    goes = [
        each.data.get("run") for each in records if each.type == "finished" and each.data.get("quiz") == name
    ]
    scores = []
    for go in reversed(goes[-_LATEST_GOES:]):
        if tried := attempts((each for each in records if each.data.get("run") == go), first_only=True):
            # A course system may have kept only the end of a go, which must not pass for all of it.
            scores.append(_score(tried, max(len(tried), tried[-1].record.data["n"] + 1)))
            if scores[-1].right == scores[-1].total:
                break
    return max(scores, key=lambda score: score.right / score.total, default=None)


def _score(tried: Sequence[Attempt], total: int) -> Score:
    missed = [each.question for each in tried if not (each.unaided and each.marking.right)]
    right = len(tried) - len(missed)
    return Score(sum(right / total >= share for share in _NEEDED), right, total, missed)

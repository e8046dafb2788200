"""One class at a glance: who has handed in, a grade for each piece of work, and the five strands."""

from collections.abc import Callable

from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import grades
from cards_lesson.progress.skills import STRANDS
from cards_lesson.teacher.grading import classes
from cards_lesson.teacher.remembering.overview import Overview, said
from cards_lesson.ui.actions import Action
from cards_lesson.ui.blocks import Block, Button, Notice, Scores, Stack, Text

_MOST_NAMED = 40


def blocks(overview: Overview, open_student: Callable[[str], Action]) -> list[Block]:
    """The latest piece of work comes first, so that a term's worth needs no scrolling."""
    pieces = overview.pieces[::-1]
    header = [Message("gradebook.name"), *(Message(f"desk.{name}") for name in STRANDS)]
    header += [said(piece.title) for piece in pieces]
    rows = [
        [*map(row.strands.get, STRANDS), *(piece.grades.get(row.id) for piece in pieces)]
        for row in overview.rows
    ]
    averages = [
        grades.average(given) if (given := [each for each in column if each is not None]) else None
        for column in zip(*rows, strict=True)
    ]
    names = [Button(as_is(row.name), open_student(row.id), "quiet") for row in overview.rows]
    table = Scores(
        classes.title(overview.name),
        header,
        [Message("gradebook.average"), *names],
        [averages, *rows],
        shaded=True,
    )
    return [
        *([Notice([Text(said(overview.wanted))])] if overview.wanted else []),
        Text(as_is([handed_in(overview), *_still_to_come(overview)]), plain=True),
        *([Stack([table], "class-view")] if rows else []),
        Stack([Text(Message("desk.class_view_how"))], "scheme"),
    ]


def handed_in(overview: Overview) -> Message:
    """Of the latest piece of work."""
    total = len(overview.rows) + len(overview.missing)
    if not overview.pieces:
        return Message("desk.handed_in", count=len(overview.rows), total=total)
    latest = overview.pieces[-1]
    return Message("desk.handed_in_work", count=len(latest.grades), total=total, title=said(latest.title))


def _still_to_come(overview: Overview) -> list[Message]:
    without = [
        row.name for piece in overview.pieces[-1:] for row in overview.rows if row.id not in piece.grades
    ]
    names = [*without, *overview.missing]
    return [Message("desk.still_to_come", names=names[:_MOST_NAMED])] if names else []

"""One class at a glance: who has handed in, a grade for each piece of work, and the five strands."""

from collections.abc import Callable, Iterable

from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import grades
from cards_lesson.progress.skills import STRANDS
from cards_lesson.teacher.grading import classes
from cards_lesson.teacher.remembering.overview import Overview, said
from cards_lesson.ui.actions import Action
from cards_lesson.ui.blocks import Block, Button, Scores, Stack, Text

_MOST_NAMED = 10


def blocks(overview: Overview, open_student: Callable[[str], Action]) -> list[Block]:
    """The latest piece of work comes first, so that a term's worth needs no scrolling."""
    columns = [(said(piece.title), piece.grades) for piece in reversed(overview.pieces)]
    columns[1:1] = [
        (Message(f"desk.{name}"), {row.id: row.strands[name] for row in overview.rows if name in row.strands})
        for name in STRANDS
    ]
    header = [Message("gradebook.name"), *(title for title, _ in columns)]
    rows = [[numbers.get(row.id) for _, numbers in columns] for row in overview.rows]
    waiting = [row.name for row in overview.rows if row.has_waiting]
    averages = [_average(column) for column in zip(*rows, strict=True)]
    names = [Button(as_is(row.name), open_student(row.id), "quiet") for row in overview.rows]
    table = Scores(
        classes.title(overview.name),
        header,
        [Message("gradebook.average"), *names],
        [averages, *rows],
        shaded=True,
    )
    return [
        Text(as_is([handed_in(overview), *_still_to_come(overview)]), plain=True),
        *([Text(Message("desk.waiting", names=_a_few(waiting)), plain=True)] if waiting else []),
        *([Stack([table], "class-view" if overview.pieces else "")] if rows else []),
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
    return [Message("desk.still_to_come", names=_a_few(names))] if names else []


def _a_few(names: list[str]) -> list[str | Message]:
    rest = len(names) - _MOST_NAMED
    return [*names[:_MOST_NAMED], *([Message("desk.and_more", count=rest)] if rest > 0 else [])]


def _average(column: Iterable[int | None]) -> int | None:
    given = [grade for grade in column if grade is not None]
    return grades.average(given) if given else None

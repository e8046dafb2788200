"""One student's way through an assignment: the questions, a game if there is one, and handing in."""

from collections.abc import Iterable
from functools import partial
from random import Random

from cards_lesson.course import editions
from cards_lesson.course import lessons as course
from cards_lesson.course.assignments import supports
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.own import Own
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.table.table import Table
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Box, Button, Link, Text


class Task:
    def __init__(self, assignment: Assignment, journal: Journal, rng: Random, desk: HandingIn) -> None:
        self.assignment = assignment
        self._journal, self._rng, self._desk = journal, rng, desk
        self._items = assignment.items()
        self.run = Run(
            journal,
            assignment.source,
            self._deal,
            edition=editions.every()[assignment.edition],
            judge=assignment.judge,
            support=partial(supports.support, assignment=assignment),
        )
        self.run.start()
        self.table: Table | None = None
        if assignment.game:
            table = Table(assignment.settings(), rng, assignment.way, journal)
            self.table = table if table.playing or not self._played() else None

    @property
    def asking(self) -> Asking:
        return self.run.asking

    @property
    def stage(self) -> str:
        return "questions" if not self.run.finished else "game" if self.table else "hand-in"

    def act(self, event: Event) -> None:
        if not self.run.finished:
            self.run.act(event)
        elif not self.table:
            self._desk.act(event)
        elif event.do == "to-hand-in" and self._played():
            self.table.put_away()
            self.table = None
        else:
            self.table.act(event)

    def draw(self) -> list[Box]:
        total = len(self._items)
        if not self.run.finished:
            label = Message("assignment.question_of", number=self.run.following, total=total)
            onward = Button(Message("ui.next"), "next", style="primary", focus=True)
            lessons = [course.lessons()[name] for name in self.assignment.lessons]
            links = [Link(lesson.notebook, [Text(lesson.title)], "chip") for lesson in lessons]
            panel = Box("panel", [self.run.head(label, total), *self.asking.blocks([onward])])
            read_again = Box("links", [Text(Message("assignment.read_again"), "label"), *links])
            return [panel, read_again] if links else [panel]
        if self.table:
            onward = Button(Message("assignment.to_hand_in"), "to-hand-in", style="primary")
            return [
                Box("buttons", [onward if self._played() else Text(Message("assignment.now_play"))]),
                self.table.panel(),
            ]
        right = sum(asked.unaided for asked in self.run.asked)
        done = Text(
            Message("assignment.finished" if total else "assignment.played", right=right, total=total)
        )
        return [Box("finish", [done]), self._desk.panel()]

    def _played(self) -> bool:
        return played(self._journal.records("game-end"), self.assignment)

    def _deal(self, run: Run) -> Asked | None:
        if run.following >= len(self._items):
            return None
        item, earlier = self._items[run.following], [asked.question for asked in run.asked]
        question = item if isinstance(item, Own) else course.generate_new(item, self._rng, earlier)
        return Asked(supports.eased(question, self.assignment, self._rng))


def played(records: Iterable[Record], assignment: Assignment) -> bool:
    """Whether the assignment's game was played to its end."""
    ends = (record.data for record in records if record.type == "game-end")
    return any(end.get("assignment") == assignment.id and end.get("over") is True for end in ends)

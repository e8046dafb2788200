"""One student's way through an assignment: the questions, a game if there is one, and handing in."""

from collections.abc import Iterable
from random import Random

from cards_lesson.activities import course, quiz
from cards_lesson.activities.activity import Event
from cards_lesson.activities.asking import Asking
from cards_lesson.activities.assignments import supports
from cards_lesson.activities.assignments.assignment import Assignment
from cards_lesson.activities.homework.handing_in import HandingIn
from cards_lesson.activities.questions.own import Own
from cards_lesson.activities.questions.question import Question
from cards_lesson.activities.run import Run
from cards_lesson.activities.table.table import Table
from cards_lesson.activities.view import Box, Button, Link, Text
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record


class Task:
    def __init__(self, assignment: Assignment, journal: Journal, rng: Random) -> None:
        self.assignment = assignment
        self._journal = journal
        self._rng = rng
        self._items = assignment.items()
        self._run = Run(journal, assignment.source, resume=True)
        self._asked = self._run.replayed(len(self._items), self._ask)
        self._desk = HandingIn(journal)
        self.table: Table | None = None
        self.stage = "questions"
        if not self._asked or self.asking.solved:
            self._go_on()

    @property
    def asking(self) -> Asking:
        return self._asked[-1]

    def act(self, event: Event) -> None:
        if self.stage == "hand-in":
            self._desk.act(event)
        elif event.do == "next" and self.stage == "questions" and self.asking.solved:
            self._go_on()
        elif not self.table:
            self.asking.act(event)
        elif event.do == "to-hand-in" and self._played():
            self.stage = "hand-in"
        else:
            self.table.act(event)

    def draw(self) -> list[Box]:
        total = len(self._items)
        if self.stage == "hand-in":
            right = sum(asking.unaided for asking in self._asked)
            done = Text(
                Message("assignment.finished" if total else "assignment.played", right=right, total=total)
            )
            return [Box("finish", [done]), self._desk.panel()]
        if self.table:
            onward = Button(Message("assignment.to_hand_in"), "to-hand-in", style="primary")
            return [
                Box("buttons", [onward if self._played() else Text(Message("assignment.now_play"))]),
                self.table.panel(),
            ]
        label = Message("assignment.question_of", number=len(self._asked), total=total)
        onward = Button(Message("ui.next"), "next", style="primary", focus=True)
        lessons = [course.lessons()[name] for name in self.assignment.lessons]
        links = [Link(lesson.notebook, [Text(lesson.title)], "chip") for lesson in lessons]
        panel = Box("panel", [quiz.head(label, self._asked, total), *self.asking.blocks([onward])])
        return [
            panel,
            *[Box("links", [Text(Message("assignment.read_again"), "label"), *links])] * bool(links),
        ]

    def _played(self) -> bool:
        return played(self._journal.records("game-end"), self.assignment)

    def _ask(self, question: Question, number: int) -> Asking:
        asking = self._run.ask(question, number)
        supports.support(asking, self.assignment)
        return asking

    def _go_on(self) -> None:
        if len(self._asked) < len(self._items):
            item = self._items[len(self._asked)]
            earlier = [asking.question for asking in self._asked]
            question = item if isinstance(item, Own) else course.generate_new(item, self._rng, earlier)
            self._asked.append(
                self._ask(supports.eased(question, self.assignment, self._rng), len(self._asked))
            )
        elif self.assignment.game and not self._played():
            self.table = Table(self.assignment.settings(), self._rng, self.assignment.way, self._journal)
            self.stage = "game"
        else:
            self.stage = "hand-in"


def played(records: Iterable[Record], assignment: Assignment) -> bool:
    """Whether the assignment's game was played to its end."""
    ends = (record.data for record in records if record.type == "game-end")
    return any(end.get("assignment") == assignment.id and end.get("over") is True for end in ends)

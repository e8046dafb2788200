"""One student's way through an assignment: the questions, a game if there is one, and handing in."""

from functools import partial
from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.assignments import marking, reporting, supports
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.own import library
from cards_lesson.course.teaching.session import Session
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message
from cards_lesson.questions import dealing
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.table.table import Table
from cards_lesson.ui.actions import Event, do, reading
from cards_lesson.ui.blocks import Block, Button, Buttons, Inline, Link, Panel, Text


class Task:
    def __init__(self, assignment: Assignment, journal: Journal, rng: Random, desk: HandingIn) -> None:
        self.assignment = assignment
        self._journal, self._rng, self._desk = journal, rng, desk
        self._items = assignment.items()
        published = library.current().lessons() if assignment.own else []
        self._own_lessons = [each for each in published if set(each.questions) & set(assignment.own)]
        self.run = self._new_run()
        self.run.start()
        self.table: Table | None = None
        if assignment.game:
            table = Table(GAMES[assignment.game], assignment.settings(), rng, assignment.way, journal)
            self.table = table if table.sitting or not self._played() else None
        session = Session(journal, assignment.id) if assignment.teach else None
        self.teaching = session if session and not session.finished else None

    def _new_run(self) -> Run:
        assignment = self.assignment
        return Run(
            self._journal,
            assignment.source,
            self._deal,
            edition=assignment.edition,
            judge=assignment.judge,
            support=partial(supports.support, assignment=assignment),
        )

    def _again(self) -> None:
        self.run = self._new_run()
        self.run.advance()

    @property
    def asking(self) -> Asking:
        return self.run.asking

    @property
    def stage(self) -> str:
        if not self.run.finished:
            return "questions"
        return "game" if self.table else "teaching" if self.teaching else "hand-in"

    def draw(self) -> list[Block | None]:
        total = len(self._items)
        if not self.run.finished:
            label = Message("assignment.question_of", number=self.run.following, total=total)
            to_read = [syllabus.lessons()[name] for name in self.assignment.lessons]
            links = [Link([Text(lesson.title)], "pointer", to=lesson.notebook) for lesson in to_read]
            links += [
                Link([Text(lesson.heading)], "pointer", to=lesson.address) for lesson in self._own_lessons
            ]
            read_again = Inline([Text(Message("assignment.read_again"), "label"), *links], "name")
            head, *question = self.run.blocks(label, total)
            rule = Text(self._rule(), "note", taught=True) if self.run.following == 1 else None
            return [Panel([head, rule, *question]), read_again if links else None]
        if self.table:
            label = Message("ui.next" if self.teaching else "assignment.to_hand_in")
            onward = Button(label, do(self._to_hand_in), "primary")
            return [
                Buttons([onward if self._played() else Text(Message("assignment.now_play"))]),
                self.table.panel(),
            ]
        if self.teaching:
            onward = Button(
                Message("assignment.to_hand_in"), reading(self._taught).named("to-hand-in"), "primary"
            )
            return [self.teaching.draw(onward)]
        self._desk.assignment = self.assignment
        return [self._outcome() if total else Text(Message("assignment.played")), self._desk.panel()]

    @property
    def _can_be_redone(self) -> bool:
        return self.assignment.scheme == "best" and any(map(marking.has_fresh_cards, self._items))

    def _rule(self) -> Message:
        if self.assignment.scheme == "done":
            return Message("assignment.rule_done")
        return Message("assignment.rule_best" if self._can_be_redone else "assignment.rule_first")

    def _outcome(self) -> Panel:
        assignment, records = self.assignment, self._journal.records()
        go = marking.go_at(assignment, records, reporting.carried_in(records, assignment))
        mark = max(go.marks["mark"] or 0, self._journal.store.reported_mark)
        right, asked = sum(asked.unaided for asked in self.run.asked), len(self.run.asked)
        again = Button(Message("assignment.again"), do(self._again))
        return Panel(
            [
                Text(Message("assignment.your_mark", mark=mark), "title", key="mark", taught=True),
                Text(Message("assignment.finished", right=right, total=asked)),
                Text(assignment.how_marked(), "note"),
                Buttons([again]) if self._can_be_redone and mark < 100 else None,
            ]
        )

    def _to_hand_in(self) -> None:
        if self.table:
            self.table.put_away()
        self.table = None

    def _taught(self, event: Event) -> None:
        if self.teaching:
            self.teaching.before(event)
            self.teaching = None if self.teaching.finished else self.teaching

    def _played(self) -> bool:
        return marking.played(self._journal.records("game-end"), self.assignment)

    def _deal(self, run: Run) -> Asked | None:
        if run.following >= len(self._items):
            return None
        item, earlier = self._items[run.following], [asked.question for asked in run.asked]
        question = item if isinstance(item, Question) else dealing.generate_new(item, self._rng, earlier)
        # A teacher's hand is the same for everyone, so it counts toward no skill of the course.
        fixed = item is question and not isinstance(item, Own)
        return Asked(supports.eased(question, self.assignment, self._rng), fixed)

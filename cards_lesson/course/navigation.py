"""The bar at the top of each lesson: the way home, the language, whose work is open, and the steps."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cards_lesson.course import syllabus, writing
from cards_lesson.course.homework import identity
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.course.syllabus import ASSIGNMENT, HOME
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.questions.question import Question
from cards_lesson.records.events import NameGiven, PlaceReached
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import (
    Bar,
    Block,
    Button,
    Inline,
    LanguageSwitch,
    Prompt,
    Signal,
    Stack,
    Stepper,
    Text,
    refused,
)
from cards_lesson.ui.dialog import Dialog
from cards_lesson.ui.journaled import Journaled


class TopBar(Journaled):
    about = "lesson"
    drawn_ahead = True
    quiet = True

    def __init__(
        self,
        name: str | OwnLesson,
        journal: Journal | None = None,
        depth: int = 0,
        cells: Sequence[Sequence[Question]] = (),
    ) -> None:
        """An own lesson may be `depth` folders down. Its `cells` fill with their questions as they run."""
        self._cells = cells
        self._lesson = name if isinstance(name, OwnLesson) else syllabus.lessons().get(name)
        self._home, self._at_the_end = "../" * depth + HOME, False
        self._title = self._lesson.title if isinstance(self._lesson, syllabus.Lesson) else _title_of(name)
        self._is_inicio = name == "inicio"
        self._alone = self._is_inicio or name == ASSIGNMENT
        self._heading: Stack | None = None
        if isinstance(name, OwnLesson):
            goal = Text(name.aim, taught=True) if name.goal else None
            self._heading = Stack([Text(name.heading, "heading", taught=True), goal], "lesson-title")
        super().__init__(journal)

    def open(self) -> None:
        unknown = not self.journal.name and len(self.journal.visit.students()) > 1
        self._dialog = Dialog(identity.choose(self.journal) if unknown else None)

    def concerns(self, record: Record) -> bool:
        """A name that was given elsewhere answers the question of who this is."""
        return isinstance(record.event, NameGiven)

    def panel(self) -> Stack:
        why_not = refused(self._dialog.refusal) if self._dialog.refusal else None
        drafts = Signal("drafts", do_with_event(self._drafts))
        return Stack(
            [
                self._bar(),
                self._asking_who(),
                why_not,
                self._stepper(),
                self._heading,
                Signal("bookmark", do_with_event(self._resume), value=self.journal.visit.bookmark),
                drafts,
            ]
        )

    def _bar(self) -> Bar:
        name = as_is(self.journal.name) if self.journal.name else Message("ui.you")
        lesson = self._lesson.name if isinstance(self._lesson, syllabus.Lesson) else ""
        return Bar(
            self._title,
            name,
            [None if self._dialog else self._whose(), LanguageSwitch()],
            leave="" if self._is_inicio else self._home,
            new_words=vocabulary.new_forms(lesson),
            alone=self._alone,
        )

    def _asking_who(self) -> Prompt | None:
        prompt = self._dialog.draw()
        close = Button(Message("who.close"), do(self._close).named("who", "close"), "small")
        return prompt and replace(prompt, blocks=[*prompt.blocks, close])

    def _stepper(self) -> Stepper | None:
        if not self._lesson:
            return None
        visit, cell = self.journal.visit, self._place()
        key = f"{visit.student} {visit.turn}"
        result, told = self._result() if self._at_the_end else [], isinstance(self._lesson, syllabus.Lesson)
        return Stepper(do_with_event(self._step), key, cell, result, self._home, told)

    def _place(self) -> int:
        """The cell at which the student stopped. Repaso, which is in no unit, begins afresh each time."""
        assert self._lesson
        if isinstance(self._lesson, syllabus.Lesson) and not self._lesson.unit:
            return 0
        cells = [each.cell for each in self.journal.events(PlaceReached) if each.lesson == self._lesson.name]
        return cells[-1] if cells else 0

    def _step(self, event: Event) -> None:
        assert self._lesson
        self._at_the_end, cell = bool(event.typed.get("end")), event.typed.get("cell", "")
        if re.fullmatch("[0-9]{1,4}", cell) and int(cell) != self._place():
            self.journal.note(PlaceReached(self._lesson.name, int(cell)))

    def _result(self) -> list[Block | None]:
        # Grading is imported only now, so that a lesson opens sooner.
        from cards_lesson.course.homework import stars

        assert self._lesson
        return stars.at_the_end(self._lesson, self._cells, self.journal.records())

    def _whose(self) -> Inline | None:
        journal, visit = self.journal, self.journal.visit
        if journal.store.signed_in and len(visit.students()) == 1:
            return None
        name = as_is(journal.name) if journal.name else Message("who.no_name")
        offer = "who.not_you" if visit.is_taken(visit.student) else "who.add_name"
        return Inline(
            [
                Text(name, plain=True),
                Button(Message(offer), do(self._who), "tab"),
            ],
            "who",
        )

    def _who(self) -> None:
        self._dialog = Dialog(identity.choose(self.journal))

    def _close(self) -> None:
        self._dialog = Dialog()

    def _resume(self, event: Event) -> None:
        self.journal.visit.resume(event.typed.get("bookmark", ""))

    def _drafts(self, event: Event) -> None:
        writing.keep_drafts(self.journal, event.typed)


def _title_of(name: str | OwnLesson) -> Message:
    if isinstance(name, OwnLesson):
        return Message("course.own")
    return named(name, {"inicio": Message("course.inicio"), "tarea": Message("assignment.bar")})

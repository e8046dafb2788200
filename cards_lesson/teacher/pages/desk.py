"""The desk: four places under one bar. They share a page, so that moving among them forgets nothing."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.pages.assigning import Assigning
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.pages.today import Today
from cards_lesson.teacher.remembering.memory import Memory
from cards_lesson.teacher.unit.days import Day
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Button,
    Group,
    Inline,
    LanguageSwitch,
    Notice,
    Projector,
    Stack,
    Tabs,
    Text,
)

PLACES = ("today", "homework", "classes", "own")


if TYPE_CHECKING:
    from cards_lesson.teacher.pages.own_quiz import OwnQuizPage


class Desk(Activity):
    about = "desk"

    def __init__(
        self, place: str = "today", rng: Random | None = None, journal: Journal | None = None
    ) -> None:
        """`place` is one of PLACES, or "unit" for Today with the whole unit on show."""
        self._journal, rng = journal or Journal(), rng or Random()
        self._memory = Memory(self._journal.visit.desk)
        self._memory.on_saved = self._saved
        self.today = Today(self._memory, self._journal, rng, self._set_the_days_homework)
        self.homework = Assigning(self._memory)
        self.classes = GradebookPage(rng, self._journal, self._memory)
        self._place = place
        # Every other place opens on something that the desk remembers.
        self.drawn_ahead = place == "own"
        if place == "unit":
            self._place, self.today.showing = "today", "unit"
        self._shown_problem = self._memory.problem

    @cached_property
    def own(self) -> "OwnQuizPage":
        from cards_lesson.teacher.pages.own_quiz import OwnQuizPage

        return OwnQuizPage(self._journal, self._set_own_work)

    def before_event(self) -> bool:
        self.today.download = None
        return any([self.homework.before_event(), self.classes.before_event()])

    def after_event(self) -> None:
        self.classes.after_event()

    def _saved(self) -> None:
        """Only a failure, or the end of one, changes what is shown."""
        changed, self._shown_problem = self._memory.problem != self._shown_problem, self._memory.problem
        if changed and self.on_change:
            self.on_change()

    def draw(self) -> Group:
        page, unseen = self._page(), [self.homework.address_signal()]
        if isinstance(page, Projector):
            return replace(page, blocks=[*page.blocks, *unseen, self.classes.guard()])
        places = [
            Button(Message(f"desk.{place}"), do_with_event(self._go, place), "tab", on=place == self._place)
            for place in PLACES
        ]
        bar = Inline([Text(Message("desk.title")), Tabs(places), LanguageSwitch()], "desk-bar")
        problem = self._memory.problem or self._memory.store.notice
        not_saved = Notice([Text(Message("desk.not_saved", why=problem))]) if problem else None
        return Stack([*unseen, bar, not_saved, self.classes.unsaved(), page], "teachers-desk")

    def _page(self) -> Group:
        if self._place == "today":
            return self.today.projected() or Stack(
                self.today.blocks(self.classes.news(do(self._reteach))), "today"
            )
        if self._place == "own":
            return self.own.draw()
        return (self.homework if self._place == "homework" else self.classes).page()

    def _go(self, event: Event, place: str) -> None:
        """Whatever was typed is still there on coming back."""
        if self._place == "own":
            self.own.before(event)
        self.homework.before(event)
        if place == self._place == "today":
            self.today.showing = "day"
        self.homework.put_away()
        self.classes.put_away()
        self._place = place

    def _reteach(self) -> None:
        self._place = "classes"
        self.classes.open_tab("reteach")

    def _set_the_days_homework(self, day: Day) -> None:
        self._place = "homework"
        self.homework.set(replace(day.homework, title=day.title.text("es")), day.name)

    def _set_own_work(self, draft: Assignment) -> None:
        self._place = "homework"
        self.homework.set(draft)

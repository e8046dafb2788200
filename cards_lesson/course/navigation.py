"""The bar at the top of each lesson: the way home, the language, and whose work is open."""

from cards_lesson.course import reflection, syllabus
from cards_lesson.course.homework import identity
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Event, do, reading
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Inline,
    LanguageSwitch,
    Link,
    Signal,
    Stack,
    Text,
    refused,
)
from cards_lesson.ui.dialog import Dialog
from cards_lesson.ui.journaled import Journaled

HOME = "00-inicio"


class TopBar(Journaled):
    drawn_ahead = True
    quiet = True

    def __init__(self, name: str | OwnLesson, journal: Journal | None = None, depth: int = 0) -> None:
        """An own lesson may be `depth` folders down."""
        self._where: list[Block] = [_home(depth)] if isinstance(name, OwnLesson) else _where(name)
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
        return record.type == "name"

    def panel(self) -> Stack:
        why_not = refused(self._dialog.refusal) if self._dialog.refusal else None
        drafts = Signal("drafts", reading(self._drafts))
        return Stack(
            [
                Inline([*self._where, LanguageSwitch()], "bar"),
                self._whose(),
                self._dialog.draw(),
                why_not,
                self._heading,
                drafts,
            ]
        )

    def _whose(self) -> Inline | None:
        journal, visit = self.journal, self.journal.visit
        if journal.store.signed_in and len(visit.students()) == 1:
            return None
        name = as_is(journal.name) if journal.name else Message("who.no_name")
        offer = "who.not_you" if visit.is_taken(visit.student) else "who.add_name"
        return Inline(
            [
                Text(name, plain=True),
                Button(Message("who.close" if self._dialog else offer), do(self._who), "small"),
            ],
            "who",
        )

    def _who(self) -> None:
        self._dialog = Dialog(None if self._dialog else identity.choose(self.journal))

    def _drafts(self, event: Event) -> None:
        reflection.keep_drafts(self.journal, event.typed)


def _where(name: str) -> list[Block]:
    if name in ("inicio", "tarea"):
        return [Text(Message("course.inicio" if name == "inicio" else "assignment.bar"), "label")]
    lessons = list(syllabus.lessons().values())
    number = lessons.index(named(name, syllabus.lessons())) + 1
    where = Text(Message("course.lesson_of", number=number, total=len(lessons)), "label")
    return [_home(0), where]


def _home(depth: int) -> Link:
    return Link([Text(Message("course.home"))], "home", to="../" * depth + HOME)

"""The bar at the top of each lesson: the way home, the language, and whose work is open."""

from cards_lesson.course import lessons as course
from cards_lesson.course import reflection
from cards_lesson.course.homework import identity
from cards_lesson.language.messages import Message, as_is
from cards_lesson.records.journal import Journal
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Drafts, Feedback, LanguageSwitch, Link, Text
from cards_lesson.ui.dialog import Dialog
from cards_lesson.ui.journaled import Journaled

HOME = "00-inicio"


class TopBar(Journaled):
    drawn_ahead = True
    quiet = True

    def __init__(self, name: str, journal: Journal | None = None) -> None:
        self._where = _where(name)
        super().__init__(journal)

    def open(self) -> None:
        unknown = not self.journal.name and len(self.journal.visit.students()) > 1
        self._dialog = Dialog(identity.choose(self.journal) if unknown else None)

    def act(self, event: Event) -> None:
        if event.do == "drafts":
            reflection.keep_drafts(self.journal, event.typed)
        elif event.do == "reply":
            self._dialog.act(event)
        elif event.do == "who":
            self._dialog = Dialog(None if self._dialog else identity.choose(self.journal))

    def panel(self) -> Box:
        refused = Feedback(self._dialog.outcome, "wrong") if self._dialog.outcome else None
        return Box(
            "top",
            [
                Box("bar", [*self._where, LanguageSwitch()]),
                self._who(),
                self._dialog.draw(),
                refused,
                Drafts(),
            ],
        )

    def _who(self) -> Box | None:
        journal, visit = self.journal, self.journal.visit
        if journal.store.signed_in and len(visit.students()) == 1:
            return None
        name = as_is(journal.name) if journal.name else Message("who.no_name")
        offer = (
            "who.close"
            if self._dialog
            else "who.not_you"
            if visit.is_taken(visit.student)
            else "who.add_name"
        )
        return Box("who", [Text(name, plain=True), Button(Message(offer), "who", style="small")])


def _where(name: str) -> list[Block]:
    if name in ("inicio", "tarea"):
        return [Text(Message("course.inicio" if name == "inicio" else "assignment.bar"), "label")]
    lessons = list(course.lessons().values())
    number = lessons.index(course.named(name, course.lessons())) + 1
    where = Text(Message("course.lesson_of", number=number, total=len(lessons)), "label")
    return [Link(HOME, [Text(Message("course.home"))], "home"), where]

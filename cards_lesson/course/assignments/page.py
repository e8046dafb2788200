"""The page that an assignment's link opens. A code or a file opens it too, and so does a link of supports."""

from dataclasses import replace
from random import Random

from cards_lesson.course.assignments import code, supports_code
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.task import Task
from cards_lesson.course.homework import identity
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.syllabus import HOME
from cards_lesson.course.teaching import session
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.supports import course_wide
from cards_lesson.records.events import (
    AnswerGiven,
    AssignmentKept,
    AssignmentOpened,
    AssignmentStudied,
    SupportsChosen,
)
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Dock,
    Drop,
    Link,
    Panel,
    Signal,
    Stack,
    Text,
    TextBox,
    refused,
)
from cards_lesson.ui.dialog import Dialog, Query, Steps
from cards_lesson.ui.journaled import Journaled


class AssignmentPage(Journaled):
    about = "assignment"

    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._rng = rng or Random()
        self._problem: Message | None = None
        # What was opened on this page. It stays open for whoever takes the computer over.
        self._given: Assignment | None = None
        self._shows_supports = False
        self._desk: HandingIn | None = None
        self.task: Task | None = None
        super().__init__(journal)

    def open(self) -> None:
        carried_on = self._taken_along()
        self._dialog, self.task = Dialog(), None
        self._desk = self._desk or HandingIn(self.journal)
        self._desk.open()
        if not self._shows_supports and (assignment := self._given or carried_on or self._last_opened()):
            self._begin(assignment)

    def concerns(self, record: Record) -> bool:
        task = self.task
        playing = task and task.table and task.table.concerns(record)
        is_progress = isinstance(record.event, (*session.EVENTS, AssignmentStudied))
        return bool(task and (task.attempt.holds(record) or playing or is_progress))

    def moment(self) -> object:
        task = self.task
        return task and (
            task.stage,
            task.attempt.moment,
            task.table and task.table.moment(),
            task.teaching and task.teaching.moment,
        )

    def panel(self) -> Panel:
        address, opening = Signal("address", do_with_event(self._address)), do_with_event(self._open)
        if asking := self._dialog.draw():
            return Panel([address, asking])
        if self._shows_supports:
            return Panel([address, *self._supports()])
        if not self.task:
            return Panel(
                [
                    address,
                    Text(Message("assignment.open"), "title", key="open", taught=True),
                    TextBox("code", Message("assignment.paste"), opening, most=code.MOST_CHARACTERS),
                    Drop(Message("assignment.drop"), opening),
                    Dock(
                        [
                            refused(self._dialog.refusal or self._problem),
                            Buttons([Button(Message("assignment.go"), opening, "primary")]),
                        ]
                    ),
                ]
            )
        another = Button(Message("assignment.another"), do(self._another), "small")
        drawn = self.task.draw(None if self.journal.store.reporting else another)
        return replace(drawn, blocks=[address, *drawn.blocks])

    def _supports(self) -> list[Block]:
        """Those of whoever is here now."""
        chosen = course_wide(self.journal)
        title = Message("supports.on" if chosen else "supports.off")
        return [
            Text(title, "title", key="supports", taught=True),
            *(Stack([Text(Message(f"supports.has_{name}"), taught=True)], "support") for name in chosen),
            Dock([Link([Text(Message("ui.read_on"))], "way-home", to=HOME)]),
        ]

    def _taken_along(self) -> Assignment | None:
        """The open assignment, if whoever is here now has its open attempt."""
        task, answers = self.task, self.journal.events(AnswerGiven)
        return task.assignment if task and any(each.attempt == task.attempt.id for each in answers) else None

    def _address(self, event: Event) -> None:
        # The bar at the top says so too, but may be heard later.
        self.journal.visit.resume(event.typed.get("bookmark", ""))
        self._catch_up()
        if fragment := event.typed.get("address", "").partition("#")[2]:
            self._read(fragment, reloaded=event.typed.get("opened") == "reload")

    def _open(self, event: Event) -> None:
        self._read(b" ".join(upload.content or b"" for upload in event.files) or event.typed.get("code", ""))

    def _another(self) -> None:
        self.task = None

    def _last_opened(self) -> Assignment | None:
        try:
            latest = self.journal.latest(AssignmentKept)
            return code.read_code(latest.code) if latest else None
        except Refusal as refusal:
            self._problem = refusal.message
            return None

    def _read(self, text: str | bytes, *, reloaded: bool = False) -> None:
        self._problem, self._shows_supports = None, False
        try:
            if (supports := supports_code.read_code(text)) is not None:
                self.task, self._given = None, None
                self._dialog = Dialog(self._give_supports(supports, reloaded=reloaded))
            else:
                self._given = code.read_code(text)
                self._dialog = Dialog(self._welcome(self._given, reloaded=reloaded))
        except Refusal as refusal:
            self.task, self._problem, self._dialog = None, refusal.message, Dialog()

    def _welcome(self, assignment: Assignment, *, reloaded: bool) -> Steps:
        if self.task and self.task.assignment != assignment:
            self.task = None
        if not (reloaded and self.task and self.task.stage != "hand-in"):
            yield from self._ask_who(reloaded=reloaded)
        if not self.task:
            self._begin(assignment)
        return None

    def _give_supports(self, supports: tuple[str, ...], *, reloaded: bool) -> Steps:
        yield from self._ask_who(reloaded=reloaded)
        if supports != course_wide(self.journal):
            self.journal.write(SupportsChosen(supports))
        self.task, self._shows_supports = None, True
        return None

    def _ask_who(self, *, reloaded: bool) -> Steps:
        """A link does not say who followed it, so ask wherever it could be someone else."""
        journal, visit = self.journal, self.journal.visit
        student = visit.student
        if visit.is_taken(student) and not journal.store.signed_in:
            title = (
                Message("who.still_you", name=journal.name) if journal.name else Message("who.still_yours")
            )
            reply = yield Query(title, {"yes": Message("who.its_me"), "no": Message("who.not_me")})
            if reply.option == "no":
                self.task = None
                yield from identity.choose(journal, but_not=student)
        # Not before, so that one who opens the link again to put their name right can take their work along.
        if not reloaded and visit.student == student:
            visit.begin_sitting()
        return None

    def _begin(self, assignment: Assignment) -> None:
        assert self._desk
        if self._last_opened() != assignment:
            self.journal.note(AssignmentKept(code.to_code(assignment), assignment.title))
            self.journal.note(AssignmentOpened(assignment.id, assignment.title, assignment.supported))
        self.task = Task(assignment, self.journal, self._rng, self._desk)

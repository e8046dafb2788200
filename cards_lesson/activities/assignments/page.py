"""The page that an assignment's link opens. A code or a file opens it too."""

from random import Random

from cards_lesson.activities.activity import Event
from cards_lesson.activities.assignments import code
from cards_lesson.activities.assignments.task import Task
from cards_lesson.activities.journaled import Journaled
from cards_lesson.activities.view import Address, Block, Box, Button, Drop, Entry, Feedback, Text
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records.journal import Journal


class AssignmentPage(Journaled):
    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        super().__init__(journal)
        self._rng = rng or Random()
        self._problem: Message | None = None
        self.task: Task | None = None
        if latest := self.journal.latest("assignment-code").get("code"):
            self._open(str(latest))

    def act(self, event: Event) -> None:
        if event.do == "address":
            if fragment := event.value.partition("#")[2]:
                self._open(fragment)
        elif not self.task:
            self._open(
                b" ".join(upload.content or b"" for upload in event.files) or event.typed.get("code", "")
            )
        elif event.do == "another":
            self.task = None
        else:
            student = self.journal.student
            self.task.act(event)
            # Bringing back someone else's work makes it their turn, and this task's answers are not theirs.
            if self.journal.student != student:
                assignment, self.task = self.task.assignment, None
                self._open(code.to_code(assignment))

    def panel(self) -> Box:
        if not self.task:
            form: list[Block] = [
                Text(Message("assignment.open"), "title", key="open"),
                Entry("code", Message("assignment.paste"), "open", most=code.MOST_CHARACTERS),
                Box("buttons", [Button(Message("assignment.go"), "open", style="primary")]),
                Feedback(self._problem, "wrong" if self._problem else ""),
                Drop(Message("assignment.drop"), "open"),
            ]
            return Box("task", [Address(), Box("panel", form)])
        title = self.task.assignment.title
        name = Text(as_is(title) if title else Message("assignment.untitled"), "label", plain=True)
        head = Box("name", [name, Button(Message("assignment.another"), "another", style="small")])
        return Box("task", [Address(), head, *self.task.draw()])

    def _open(self, text: str | bytes) -> None:
        try:
            assignment = code.read_code(text)
        except Refusal as refusal:
            self.task, self._problem = None, refusal.message
            return
        if self.task and self.task.assignment == assignment:
            return
        if self.journal.latest("assignment-code").get("code") != code.to_code(assignment):
            self.journal.write("assignment-code", code=code.to_code(assignment), title=assignment.title)
            self.journal.write(
                "assignment", id=assignment.id, title=assignment.title, supported=assignment.supported
            )
        self.task, self._problem = Task(assignment, self.journal, self._rng), None

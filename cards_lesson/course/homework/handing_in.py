"""Hand the work in as a file or as text, and bring it back on another computer."""

from cards_lesson.course.homework import identity, restoring, summary
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import LONGEST_NAME, LONGEST_PERIOD, download_of, tidy, work_of
from cards_lesson.records.visit import new_id
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Copy, Entry, Feedback, Mark, Text
from cards_lesson.ui.dialog import Dialog, Steps
from cards_lesson.ui.journaled import Journaled

# What one cell of a spreadsheet is sure to hold.
CELL = 30_000


class HandingIn(Journaled):
    def __init__(self, journal: Journal | None = None, *, brief: bool = False) -> None:
        """A `brief` one, for the end of a lesson, only copies."""
        self._brief = brief
        self._open = not brief
        self._turn = -1
        super().__init__(journal)

    def open(self) -> None:
        # What this panel did itself, such as a restore, it goes on to report.
        if self._turn != self.journal.visit.turn:
            self._turn, self._restoring, self._dialog = self.journal.visit.turn, False, Dialog()
            self._said: tuple[Message | None, Mark] = None, ""
            self._result: list[Block] = []

    def act(self, event: Event) -> None:
        self._said, self._result = (None, ""), []
        try:
            if event.do == "reply":
                self._dialog.act(event)
            elif event.do in ("copy", "file", "summary"):
                self._dialog = Dialog(self._hand_in(event))
            elif event.do == "restore" and self._restoring:
                self._dialog = Dialog(restoring.restore(self.journal, event))
                self._restoring = False
            else:
                self._dialog, self._restoring = Dialog(), event.do == "restoring" and not self._restoring
            if self._dialog.outcome:
                self._said = self._dialog.outcome, "right"
        except Refusal as refusal:
            self._said, self._dialog = (refusal.message, "wrong"), Dialog()
        self._turn = self.journal.visit.turn

    def panel(self) -> Box:
        who = self.journal.latest("name")
        key = f"{self.journal.visit.student} {who.get('name')} {who.get('period')}"
        enter = "copy" if self._brief else "file"
        boxes = [
            Entry(name, Message(f"homework.{name}"), enter, key, who.get(name, ""))
            for name in ("name", "period")
        ]
        buttons = [
            Button(Message("homework.copy"), "copy", style="primary" if self._brief and self._open else "")
        ]
        if not self._brief:
            buttons.insert(0, Button(Message("homework.file"), "file", style="primary"))
            buttons += [Button(Message("homework.summary"), "summary")]
            buttons += [Button(Message("homework.restoring"), "restoring", on=self._restoring)]
        return Box(
            "panel handing",
            [
                Text(Message("homework.brief_title" if self._brief else "homework.title"), "title"),
                Text(Message("homework.brief_why" if self._brief else "homework.why"), "note"),
                Box("inline", boxes) if self._open else None,
                self._dialog.draw() or Box("buttons", buttons),
                Feedback(*self._said),
                restoring.form() if self._restoring else None,
                *self._result,
            ],
        )

    def _hand_in(self, event: Event) -> Steps:
        journal, known = self.journal, self.journal.latest("name")
        name = tidy(event.typed.get("name", known.get("name", "")), LONGEST_NAME)
        period = tidy(event.typed.get("period", known.get("period", "")), LONGEST_PERIOD)
        if not name:
            self._said, self._open = (Message("homework.name_first"), "wrong" if self._open else ""), True
            return None
        student = journal.visit.student
        if refused := (yield from identity.sign(journal, name, period)):
            raise Refusal(refused)
        if journal.visit.student != student:
            return Message("who.now_open", name=journal.name)
        work = work_of(journal)
        answers = sum(record.type == "answer" for record in work.records)
        if event.do == "file":
            self._result = [download := download_of(journal)]
            return Message("homework.downloaded", file=download.name, answers=answers)
        if event.do == "copy":
            text = hand_in.to_text(work)
            box = Entry("work", Message("homework.your_work"), "", new_id(), text, off=True, long=True)
            self._result = [box, Box("buttons", [Copy(Message("homework.copy_this"), as_is(text), box.key)])]
            return Message("homework.copied" if len(text) < CELL else "homework.copied_long", answers=answers)
        printing = Box("buttons", [Button(Message("homework.print"), "print")])
        self._result = [summary.sheet(work.name, work.period, work.records), printing]
        return None

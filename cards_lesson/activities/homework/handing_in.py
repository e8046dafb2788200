"""Hand the work in as a file or as text, and bring it back on another computer."""

from cards_lesson.activities.activity import Event
from cards_lesson.activities.homework import restoring, summary
from cards_lesson.activities.journaled import Journaled, download_of, work_of
from cards_lesson.activities.view import Block, Box, Button, Copy, Entry, Feedback, Mark, Text
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal, new_id

LONGEST_NAME = 60
LONGEST_PERIOD = 20
# What one cell of a spreadsheet is sure to hold.
CELL = 30_000


class HandingIn(Journaled):
    def __init__(self, journal: Journal | None = None, *, brief: bool = False) -> None:
        """A `brief` one, for the end of a lesson, only copies."""
        super().__init__(journal)
        self._brief = brief
        self._open = not brief
        self._restoring: restoring.Restoring | None = None
        self._restores = 0
        self._said: tuple[Message | None, Mark] = None, ""
        self._result: list[Block] = []

    def act(self, event: Event) -> None:
        self._said, self._result = (None, ""), []
        try:
            if event.do in ("copy", "file", "summary"):
                self._hand_in(event)
            elif event.do == "restoring":
                self._restoring = None if self._restoring else restoring.Restoring(self.journal)
            elif event.do in restoring.EVENTS and self._restoring:
                self._restore(event, self._restoring)
        except Refusal as refusal:
            self._said = refusal.message, "wrong"

    def panel(self) -> Box:
        who, key = self.journal.latest("name"), str(self._restores)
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
            buttons += [Button(Message("homework.restoring"), "restoring", on=bool(self._restoring))]
        return Box(
            "panel handing",
            [
                Text(Message("homework.brief_title" if self._brief else "homework.title"), "title"),
                Text(Message("homework.brief_why" if self._brief else "homework.why"), "note"),
                Box("inline", boxes) if self._open else None,
                Box("buttons", buttons),
                Feedback(*self._said),
                self._restoring.draw() if self._restoring else None,
                *self._result,
            ],
        )

    def _hand_in(self, event: Event) -> None:
        journal, known = self.journal, self.journal.latest("name")
        who = {
            field: " ".join(event.typed.get(field, known.get(field, "")).split())[:longest]
            for field, longest in (("name", LONGEST_NAME), ("period", LONGEST_PERIOD))
        }
        if not who["name"]:
            self._said, self._open = (Message("homework.name_first"), "wrong" if self._open else ""), True
            return
        if who != known:
            journal.write("name", **who)
        work = work_of(journal)
        answers = sum(record.type == "answer" for record in work.records)
        if event.do == "file":
            self._result = [download := download_of(journal)]
            self._said = Message("homework.downloaded", file=download.name, answers=answers), "right"
        elif event.do == "copy":
            text = hand_in.to_text(work)
            box = Entry("work", Message("homework.your_work"), "", new_id(), text, off=True, long=True)
            self._result = [box, Box("buttons", [Copy(Message("homework.copy_this"), as_is(text), box.key)])]
            self._said = (
                Message("homework.copied" if len(text) < CELL else "homework.copied_long", answers=answers),
                "right",
            )
        else:
            printing = Box("buttons", [Button(Message("homework.print"), "print")])
            self._result = [summary.sheet(work.name, work.period, work.records), printing]

    def _restore(self, event: Event, form: restoring.Restoring) -> None:
        self._said = Message("homework.whose"), "hint"
        if brought := form.act(event):
            self._said, self._restoring = (brought, "right"), None
            self._restores += 1

"""Hand the work in as a file or as text, and bring it back on another computer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cards_lesson.course.homework import delivering, identity, restoring
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records import hand_in
from cards_lesson.records.delivery import Delivery
from cards_lesson.records.events import AnswerGiven, NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import LONGEST_NAME, LONGEST_PERIOD, amount_of_work, one_line, work_of
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Action, Event, Local, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Copy,
    Dock,
    Feedback,
    Inline,
    Outside,
    Panel,
    Text,
    TextBox,
    refused,
)
from cards_lesson.ui.dialog import Dialog, Steps
from cards_lesson.ui.journaled import Journaled, download_of

# Every lesson ends with this panel, so what only an assignment needs is imported when there is one.
if TYPE_CHECKING:
    from cards_lesson.course.assignments.assignment import Assignment

# What one cell of a spreadsheet is sure to hold.
CELL = 30_000


class HandingIn(Journaled):
    about = "work"

    def __init__(self, journal: Journal | None = None, *, brief: bool = False) -> None:
        """A `brief` one, for the end of a lesson, only copies."""
        self._brief = brief
        # With one, only its work is handed in.
        self.assignment: Assignment | None = None
        self._asks_name = not brief
        self._turn = -1
        super().__init__(journal)
        if self.journal.store.reporting:
            self.journal.store.on_delivery = self.journal.visit.announce

    def open(self) -> None:
        # What this panel did itself, such as a restore, it goes on to report.
        if self._turn != self.journal.visit.turn:
            self._turn, self._restoring, self._copying = self.journal.visit.turn, False, False
            self.withdraw()

    def before(self, event: Event) -> None:
        self.withdraw()

    def withdraw(self) -> None:
        """Take away the file, the text or the form's link that is on offer."""
        self._dialog = Dialog()
        self._result: list[Block] = []
        self._made_from: object = None

    @property
    def _who(self) -> NameGiven:
        return self.journal.latest(NameGiven) or NameGiven("", "")

    @property
    def _form(self) -> str:
        return self.assignment.form if self.assignment else ""

    def _work(self) -> hand_in.HandIn:
        if not self.assignment:
            return work_of(self.journal)
        from cards_lesson.course.assignments.parcel import work_on

        return work_on(self.assignment, self.journal)

    @property
    def delivery(self) -> Delivery | None:
        """None with no course system, and for an assignment that is not the system's own."""
        delivery = self.journal.store.delivery
        if delivery and self.assignment and self.assignment.id != delivery.assignment:
            return None
        return delivery

    def panel(self) -> Panel:
        if self._made_from and self._made_from != self._state_of_work():
            self.withdraw()
        if self.delivery and not self.delivery.stuck:
            return self._delivered(self.delivery)
        who, dialog, ways = self._who, self._dialog, self._ways()
        said = Feedback(dialog.outcome, ("right" if who.name else "hint") if dialog.outcome else "")
        outcome = refused(dialog.refusal, said)
        if self._brief and not (self.delivery or self._copying):
            return Panel([Button(Message("homework.copy"), ways["homework.copy"], "quiet")], "desk")
        if self._restoring:
            title = Text(Message("homework.restoring"), "title", key="restoring", taught=True)
            back = Button(Message("homework.back"), do(self._toggle).named("restoring"), "quiet")
            return Panel([title, restoring.form(do_with_event(self._restore)), outcome, back], "desk")
        why = "homework.form_why" if self._form else "homework.why"
        only_copies = self._brief and not self.delivery
        note = Text(Message("homework.brief_why" if only_copies else why), "note", taught=True)
        copied = only_copies and self._result
        form = [
            delivering.trouble(self.delivery)
            or (None if self._result or (dialog.outcome and who.name) else note),
            self._name_boxes(next(iter(ways.values()))) if self._asks_name and not copied else None,
            dialog.draw(),
        ]
        buttons = [] if dialog or copied else self._buttons(ways)
        if self.assignment:
            return Panel([*form, *self._result, Dock([outcome, Buttons(buttons)])], "desk")
        title = Text(Message("homework.copy" if only_copies else "homework.title"), "title")
        leave = Button(Message("homework.back"), do(self._back), "quiet") if only_copies else None
        return Panel([title, *form, Buttons(buttons), outcome, *self._result, leave], "desk")

    def _ways(self) -> dict[str, Action]:
        """By the key of each one's label. The first is the usual one."""
        ways = {}
        if self._form:
            ways["homework.to_form"] = self._giving(self._to_form, "to_form")
        if not self._brief or self.delivery:
            ways["homework.file"] = self._giving(self._file, "file")
        ways["homework.copy"] = self._giving(self._copy, "copy")
        if not self._brief:
            ways["homework.summary"] = self._giving(self._summary, "summary")
        return ways

    def _giving(self, give: Callable[[], Message | None], name: str) -> Action:
        return do_with_event(self._hand_in, give).named(name)

    def _name_boxes(self, on_enter: Action) -> Inline:
        who = self._who
        key = f"{self.journal.visit.student} {who.name} {who.period}"
        name = TextBox("name", Message("homework.name"), on_enter, key, who.name)
        return Inline([name, TextBox("period", Message("homework.period"), on_enter, key, who.period)])

    def _buttons(self, ways: dict[str, Action]) -> list[Button]:
        buttons = [Button(Message(label), action, "quiet") for label, action in ways.items()]
        buttons[0].style = "primary"
        if not self._brief:
            toggle = do(self._toggle).named("restoring")
            buttons.append(Button(Message("homework.restoring"), toggle, "quiet"))
        return buttons

    def _delivered(self, delivery: Delivery) -> Panel:
        copy = Button(Message("homework.copy"), self._giving(self._copy, "copy"), "small")
        if delivery.assignment and not self.assignment:
            return Panel(
                [Text(Message("homework.only_assignment"), taught=True), Buttons([copy]), *self._result]
            )
        why = finish = None
        if not delivery.closed:
            why = Text(Message("homework.finish_why"), "note", taught=True)
            finish = Button(
                Message("homework.finish"), do(self._finish), "primary" if delivery.complete else ""
            )
        buttons = Buttons([finish, copy])
        below = [*self._result, Dock([buttons])] if self.assignment else [buttons, *self._result]
        return Panel([delivering.status(delivery), why, *below])

    def _finish(self) -> None:
        self.journal.store.finish()

    def _state_of_work(self) -> object:
        return self.assignment, self.journal.visit.student, amount_of_work(self.journal)

    def _back(self) -> None:
        self._copying = False

    def _toggle(self) -> None:
        self._restoring = not self._restoring

    def _restore(self, event: Event) -> None:
        self._dialog = Dialog(self._own(restoring.restore(self.journal, event)))
        self._restoring = bool(self._dialog.refusal)

    def _hand_in(self, event: Event, give: Callable[[], Message | None]) -> None:
        self._copying = True
        self._dialog = Dialog(self._own(self._signed(event, give)))

    def _own(self, steps: Steps) -> Steps:
        outcome = yield from steps
        self._turn, self._made_from = self.journal.visit.turn, self._state_of_work()
        self.journal.visit.made_a_hand_in |= bool(self._result)
        return outcome

    def _signed(self, event: Event, give: Callable[[], Message | None]) -> Steps:
        journal, known = self.journal, self._who
        name = one_line(event.typed.get("name", known.name), LONGEST_NAME)
        period = one_line(event.typed.get("period", known.period), LONGEST_PERIOD)
        if not name and self._asks_name:
            raise Refusal(Message("homework.name_first"))
        if not name:
            self._asks_name = True
            return Message("homework.name_first")
        student = journal.visit.student
        yield from identity.sign(journal, name, period)
        return give() if journal.visit.student == student else Message("who.now_open", name=journal.name)

    def _file(self) -> Message:
        self._result = [download := download_of(work := self._work())]
        return Message("homework.downloaded", file=download.name, answers=_answers_in(work))

    def _to_form(self) -> Message:
        from cards_lesson.course.assignments import google_form

        work = self._work()
        about = {"name": work.name, "score": str(work.mark or 0)}
        address = google_form.filled(self._form, work=hand_in.to_text(work), **about)
        fits = len(address) <= google_form.LONGEST_ADDRESS
        if not fits:
            self._copy()
            address = google_form.filled(self._form, **about)
        self._result.append(Buttons([Outside(Message("homework.open_form"), address, new_id())]))
        return Message("homework.form_filled" if fits else "homework.form_paste")

    def _copy(self) -> Message:
        text = hand_in.to_text(work := self._work())
        box = TextBox("work", Message("homework.your_work"), None, new_id(), text, off=True, long=True)
        self._result = [box, Buttons([Copy(Message("homework.copy_this"), as_is(text), box.key)])]
        said = "homework.copied" if len(text) < CELL else "homework.copied_long"
        return Message(said, answers=_answers_in(work))

    def _summary(self) -> None:
        work, printing = work_of(self.journal), Button(Message("homework.print"), Local.PRINT_SUMMARY)
        from cards_lesson.course.homework.one_page import one_page

        self._result = [one_page(work.name, work.period, Ledger(work.records)), Buttons([printing])]


def _answers_in(work: hand_in.HandIn) -> int:
    return sum(isinstance(record.event, AnswerGiven) for record in work.records)

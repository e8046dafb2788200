"""The store inside a course system. The browser keeps all the work, and the system what it has room for."""

import io
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from cards_lesson.course.assignments.code import read_code
from cards_lesson.course.assignments.launch import Launch, attempt_at
from cards_lesson.course.assignments.reporting import Report, report
from cards_lesson.records import codec
from cards_lesson.records.browser_store import BrowserStore
from cards_lesson.records.delivery import Delivery, DeliveryStage
from cards_lesson.records.entry import Entry
from cards_lesson.records.events import Carried, SystemConfirmed
from cards_lesson.records.record import Record
from cards_lesson.records.store import Done

_CONFIRMED = Record.of(SystemConfirmed(), "confirmed", 0)


class CourseStore(BrowserStore):
    """The site's worker takes one `next_report` at a time, and tells `reported` how it went."""

    signed_in = reporting = True
    delivery: Delivery

    def __init__(self, send: Callable[[str], object], launch: str) -> None:
        """`launch` is the JSON of a Launch."""
        super().__init__(send)
        self._launch = told = codec.from_data(Launch, json.loads(launch))
        self._assignment = link = read_code(told.code) if told.code else None
        self.delivery = Delivery(
            link.id if link else "", DeliveryStage.SENDING if told.credit else DeliveryStage.NO_CREDIT
        )
        self._due, self._finishing = True, False
        self._sent: Report | None = None
        self._confirmed: Report | None = None
        self._browser_was_read = False
        self._never_confirmed: list[str] = []
        self._open_attempt(())
        if told.finished:
            # The site was reloaded after Finish, and the launch is the last report.
            last = report(link, told.records())
            self.delivery = Delivery(
                self.delivery.assignment, DeliveryStage.FINISHED, last.mark, last.complete
            )

    def loaded(self, lines: bytes | memoryview) -> None:
        if not self._browser_was_read:
            self._open_attempt(self._read(io.BytesIO(lines).readlines()))
        self._browser_was_read = True
        super().loaded(lines)

    def not_loaded(self, error: str) -> None:
        """A browser often refuses a frame its storage, and the system's copy then serves."""
        self._browser_was_read = True

    def append(self, student: str, records: Sequence[Record], done: Done) -> None:
        """That the browser cannot keep the work matters only if the system cannot either."""
        self._due = True
        super().append(
            student,
            records,
            lambda problem: done(problem if self.delivery.stuck or self.delivery.closed else None),
        )

    def finish(self) -> None:
        self._due = self._finishing = True
        self._move_to(DeliveryStage.SENDING)

    def retry(self) -> None:
        self._due = True

    def report(self) -> str:
        return json.dumps(self._now()._asdict())

    def next_report(self) -> str | None:
        """None if there is nothing to tell the system, or the last report is still on its way."""
        if self._sent or not self._due or not self._launch.credit:
            return None
        now, delivery, self._due = self._now(), self.delivery, False
        same_grade = (now.mark, now.complete) == (delivery.grade, delivery.complete)
        if delivery.closed:
            self._move_to(DeliveryStage.FINISHED if same_grade else DeliveryStage.TOO_LATE)
            return None
        if now == self._confirmed and not self._finishing:
            return None
        if not (same_grade or delivery.stuck):
            self._move_to(DeliveryStage.SENDING)
        self._sent = now
        return json.dumps(now._asdict() | {"finish": self._finishing})

    def reported(self, outcome: str) -> None:
        """`outcome` is "received", "finished" or "unconfirmed"."""
        sent, self._sent = self._sent, None
        if not sent or outcome == "unconfirmed":
            self._confirmed, self._finishing = None, False
            self._move_to(DeliveryStage.UNCONFIRMED)
            return
        self._confirmed = sent
        if sent.mark is not None:
            self._note_confirmed()
        stage = DeliveryStage.FINISHED if outcome == "finished" else DeliveryStage.RECEIVED
        self._show(Delivery(self.delivery.assignment, stage, sent.mark, sent.complete))

    def _now(self) -> Report:
        now = report(self._assignment, self.load(self.owner))
        return now._replace(kept=self._attempt.labelled(now.kept))

    def _move_to(self, stage: DeliveryStage) -> None:
        self._show(replace(self.delivery, stage=stage))

    def _show(self, delivery: Delivery) -> None:
        if delivery != self.delivery:
            self.delivery = delivery
            self.on_delivery()

    def _note_confirmed(self) -> None:
        for log in self._never_confirmed:
            super().append(log, [_CONFIRMED], lambda problem: None)
            if log != self.owner:
                del self._logs[log]
        self._never_confirmed = []

    def _open_attempt(self, stored: Sequence[Entry]) -> None:
        self._attempt = attempt = attempt_at(self._launch, stored)
        self.owner = attempt.log
        records = [*attempt.records, *self._held_score(attempt.records)]
        on_its_log = {record.id for log, record in stored if log == self.owner}
        self._never_confirmed = [] if _CONFIRMED.id in on_its_log else [self.owner]
        self._never_confirmed += attempt.adopted
        self._unsaved = [Entry(self.owner, record) for record in records if record.id not in on_its_log]
        self._logs.clear()
        self._hold(self._unsaved)

    def _held_score(self, records: Sequence[Record]) -> list[Record]:
        """The system's own score may be all that is left of the best attempt."""
        link, held = self._assignment, self._launch.mark
        if link and link.scheme == "best" and held and held > (report(link, records).mark or 0):
            return [Record.of(Carried(edition=link.edition, shares={link.source: held}), f"held-{held}", 0)]
        return []

    def _hold(self, entries: Iterable[Entry]) -> None:
        """The logs of other attempts stay out of sight, or they would be taken for classmates'."""
        held = [Entry(self.owner, record) for record in self._logs[self.owner].records.values()]
        in_sight = [
            each
            for each in entries
            if each.student == self.owner or not self._launch.is_an_attempt(each.student)
        ]
        super()._hold([*held, *in_sight])

"""Bring a hand-in back, onto the right student's shelf."""

from cards_lesson.activities.activity import Event
from cards_lesson.activities.journaled import KEPT_BACK
from cards_lesson.activities.view import Box, Button, Drop, Entry
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import fold
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record

EVENTS = ("restore", "join", "apart")


class Restoring:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        # Work that waits for the student to say whether the nameless work already here is theirs too.
        self._waiting: dict[str, Record] = {}

    def act(self, event: Event) -> Message | None:
        """Gives what was brought back, or None while there is a question to answer."""
        journal, waiting, self._waiting = self._journal, self._waiting, {}
        if waiting and event.do != "restore":
            return self._add(waiting, journal.student if event.do == "join" else None)
        found = _read(event)
        records = {record.id: record for work in found for record in work.records if _belongs(record)}
        name, students = _plain(found[-1].name), journal.students()
        for student in students:
            if any(record.id in records for record in journal.store.load(student)):
                return self._add(records, student)
        for student, theirs in students.items():
            if name and _plain(theirs) == name:
                return self._add(records, student)
        if students[journal.student]:
            return self._add(records, None)
        if not journal.records():
            return self._add(records, journal.student)
        self._waiting = records
        return None

    def draw(self) -> Box:
        if self._waiting:
            answers = [Button(Message(f"homework.{do}"), do, style="choice") for do in ("join", "apart")]
            return Box("choices", answers)
        pasted = Entry("pasted", Message("homework.paste"), "restore", long=True, most=10**6)
        button = Box("buttons", [Button(Message("homework.restore"), "restore")])
        return Box("form", [Drop(Message("homework.drop"), "restore"), pasted, button])

    def _add(self, records: dict[str, Record], student: str | None) -> Message:
        """A `student` of None is a new one."""
        journal = self._journal
        if student != journal.student:
            journal.switch(student)
        here = {record.id for record in journal.records()}
        new = [record for record in records.values() if record.id not in here]
        if not new:
            return Message("homework.already_here")
        journal.add(new)
        return Message("homework.restored", answers=sum(record.type == "answer" for record in new))


def _read(event: Event) -> list[hand_in.HandIn]:
    sources: list[bytes | str | None] = [upload.content for upload in event.files]
    sources = sources or [event.typed.get("pasted", "").strip()]
    if not all(sources):
        raise Refusal(Message("homework.unreadable_file" if event.files else "homework.nothing_to_restore"))
    found = [work for source in sources if source for work in hand_in.read(source)]
    if len({_plain(work.name) for work in found} - {""}) > 1:
        raise Refusal(Message("homework.several_people"))
    return found


def _belongs(record: Record) -> bool:
    """The pages trust these kinds to be as they wrote them, and a hand-in may have been edited."""
    if record.type == "name":
        return all(isinstance(record.data.get(field), str) for field in ("name", "period"))
    return record.type not in KEPT_BACK


def _plain(name: str) -> str:
    return " ".join(fold(name).split())

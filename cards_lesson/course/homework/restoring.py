"""Bring a hand-in back, into the right student's log."""

from collections.abc import Generator

from cards_lesson.course.homework import identity
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.records import hand_in
from cards_lesson.records.events import AnswerGiven, NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import can_be_restored
from cards_lesson.ui.actions import Action, Event
from cards_lesson.ui.blocks import (
    Button,
    Buttons,
    Drop,
    Stack,
    TextBox,
)
from cards_lesson.ui.dialog import Query, Reply, Steps


def form(read: Action) -> Stack:
    pasted = TextBox("pasted", Message("homework.paste"), read, long=True, most=10**6)
    return Stack(
        [Drop(Message("homework.drop"), read), pasted, Buttons([Button(Message("homework.restore"), read)])]
    )


def restore(journal: Journal, event: Event) -> Steps:
    """It takes both the name and a record in common to show that two lots of work are one person's."""
    visit, found = journal.visit, _read(event)
    name = next((work.name for work in reversed(found) if work.name), "")
    records = {record.id: record for work in found for record in work.records if can_be_restored(record)}
    students = {each: theirs for each, theirs in visit.students().items() if visit.is_taken(each)}
    held = {each: records.keys() & journal.store.logs()[each].records.keys() for each in students}
    alike = [each for each, theirs in students.items() if identity.same_name(name, theirs)]
    owner = next((each for each in students if held[each] and (each in alike or not name)), None)
    joined = None
    if owner:
        yield from identity.become(journal, owner)
        # A classmate may have taken a sitting with them since the file was made.
        taken = {id for each in students if each != owner for id in held[each]}
        records = {id: record for id, record in records.items() if id not in taken}
    elif students:
        likely = [each for each in students if each in alike or held[each] or each == visit.student]
        if joined := (yield from _whom_to_join(journal, name, likely)):
            yield from identity.become(journal, joined)
        elif journal.store.signed_in:
            return Message("homework.left_alone")
        else:
            identity.check_room(journal)
            yield from identity.become(journal, None, new_here=True)
    here = journal.store.logs()[visit.student].records
    if not (new := [record for record in records.values() if record.id not in here]):
        return Message("homework.already_here")
    known_as = journal.latest(NameGiven)
    journal.bring(new)
    if joined and known_as and journal.name != known_as.name:
        journal.write(known_as)
        visit.announce()
    return Message("homework.restored", answers=sum(isinstance(record.event, AnswerGiven) for record in new))


def _whom_to_join(journal: Journal, name: str, students: list[str]) -> Generator[Query, Reply, str | None]:
    """None keeps the file's work apart."""
    if not students:
        return None
    whose = name or Message("who.someone_else")
    apart = {"apart": Message("who.leave_file" if journal.store.signed_in else "who.open_as", name=whose)}
    others = {each: Message("who.add_to", who=identity.described(journal, each)) for each in students}
    chosen = (yield Query(Message("who.file_of", name=whose), apart | others)).option
    if chosen == "apart":
        return None
    other = journal.visit.name_of(chosen)
    renamed = other and not identity.same_name(name, other)
    warning = Message("who.join_renames" if renamed else "who.join_adds", name=whose, other=other)
    # The two change places, so that tapping twice in one spot joins nothing.
    reply = yield Query(warning, {"join": Message("who.join")} | apart)
    return chosen if reply.option == "join" else None


def _read(event: Event) -> list[hand_in.HandIn]:
    sources: list[bytes | str | None] = [upload.content for upload in event.files]
    sources = sources or [event.typed.get("pasted", "").strip()]
    if not all(sources):
        raise Refusal(Message("homework.unreadable_file" if event.files else "homework.nothing_to_restore"))
    found = [work for source in sources if source for work in hand_in.read(source)]
    names = [work.name for work in found if work.name]
    if not all(identity.same_name(name, names[0]) for name in names):
        raise Refusal(Message("homework.several_people"))
    return found

"""A gradebook as records, and back. Each is named after its content, so two sets merge as a union."""

from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records import codec, hand_in, plain_json
from cards_lesson.records.parcel import REPLACEABLE
from cards_lesson.records.record import Record
from cards_lesson.teacher.grading import decisions, intake, names
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.intake import Intake, Received, Unread


@dataclass(frozen=True)
class StoredHandIn:
    where: tuple[str, str]
    text: str


@dataclass(frozen=True)
class StoredFile:
    """It lists its `hand_ins` by their records' ids, or else has its whole `content` in base 64."""

    name: str
    drop: int
    hand_ins: tuple[str, ...] = ()
    content: str = ""
    name_columns: tuple[int, ...] = ()


class Fact(NamedTuple):
    """A record that has no time yet. Its `data` is left out if it is stored already."""

    id: str
    type: str
    data: dict[str, Any]


_DECISIONS: dict[str, Any] = {
    "same-student": decisions.SameStudent,
    "roster-row": decisions.RosterRow,
    "counted-attempt": decisions.CountedAttempt,
    "judged-sentence": decisions.JudgedSentence,
    "counted-lessons": decisions.CountedLessons,
}
_TYPE_OF = {kind: type for type, kind in _DECISIONS.items()}


def facts_of(book: Book, stored: Container[str] = ()) -> Iterator[Fact]:
    repeated = _repeated(book)
    for each in book.received:
        if each.digest in repeated:
            continue
        where = (each.where.text("en"), each.where.text("es"))
        data = (
            {} if each.digest in stored else codec.to_data(StoredHandIn(where, hand_in.to_text(each.hand_in)))
        )
        yield Fact(each.digest, "hand-in", data)
    drops = ([file for file in drop if file.received or file.is_the_teachers] for drop in book.drops)
    for number, drop in enumerate(filter(None, drops)):
        for file in drop:
            held = tuple(each.digest for each in file.received if each.digest not in repeated)
            if held or file.content:
                content = b64encode(file.content).decode()
                yield _fact("file", StoredFile(file.file, number, held, content, file.name_columns))
    for decision in book.decisions.values():
        yield _fact(_TYPE_OF[type(decision)], decision)


def _fact(type: str, thing: object) -> Fact:
    data = codec.to_data(thing)
    return Fact(sha256(plain_json.dumps([type, data])).hexdigest()[:24], type, data)


def _repeated(book: Book) -> set[str]:
    """The hand-ins that a fuller one repeats. One of the whole course holds all of last week's again."""
    found = set()
    for student in book.students:
        fullest = max(student.received, key=lambda each: len(each.hand_in.records)).hand_in
        ids = {record.id for record in fullest.records}
        for each in student.received:
            earlier = each.hand_in
            if (
                len(earlier.records) < len(fullest.records)
                and all(record.id in ids or record.type in REPLACEABLE for record in earlier.records)
                and names.unaccented_words(earlier.name) == names.unaccented_words(fullest.name)
                and (fullest.period or not earlier.period)
            ):
                found.add(each.digest)
    return found


def load(book: Book, records: Sequence[Record]) -> set[str]:
    """Add them to the book, and give the ids of those that it took. Any other must be left as it is."""
    received, taken = dict[str, Received](), set[str]()
    for record in (each for each in records if each.type == "hand-in"):
        stored = record.read_as(StoredHandIn)
        if stored and isinstance(found := hand_in.read_each(stored.text)[0], hand_in.HandIn):
            received[record.id] = Received(
                Message("spanish.either", en=stored.where[0], es=stored.where[1]), found
            )
    drops, listed = defaultdict[int, list[Intake]](list), set[str]()
    for record in (each for each in records if each.type == "file"):
        if not (file := record.read_as(StoredFile)):
            continue
        listed.update(file.hand_ins)
        drops[file.drop].append(opened := _opened(file, received))
        if not opened.unread:
            taken.add(record.id)
    if loose := [each for id, each in received.items() if id not in listed]:
        drops[-1] = [Intake(loose, file="…")]
    made = {each.id: each.read_as(_DECISIONS[each.type]) for each in records if each.type in _DECISIONS}
    book.take([drops[number] for number in sorted(drops)], filter(None, made.values()))
    return {*taken, *received, *(id for id, decision in made.items() if decision)}


def _opened(file: StoredFile, received: dict[str, Received]) -> Intake:
    found = Intake([received[id] for id in file.hand_ins if id in received], file=file.name)
    if lost := len(file.hand_ins) - len(found.received):
        found.notices.append(Unread(as_is(file.name), Message("desk.hand_ins_lost", count=lost)))
    if file.content:
        found.unread.append(Unread(as_is(file.name), Message("desk.file_lost")))
        with suppress(ValueError, Refusal):
            found = intake.read(file.name, b64decode(file.content))
            if file.name_columns:
                found.point_at_names(file.name_columns)
    return found

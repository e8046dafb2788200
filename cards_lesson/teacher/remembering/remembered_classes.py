"""The gradebook, and whether it outlasts the page. Nothing of it is stored until the teacher says so."""

from hashlib import sha256

import cards_lesson
from cards_lesson.course.own import library
from cards_lesson.language.data_files import checksum
from cards_lesson.records import codec
from cards_lesson.records.entry import Entry
from cards_lesson.records.record import Record, in_order
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.remembering import desk_file, overview, stored_book
from cards_lesson.teacher.remembering.memory import (
    CLASSES,
    HOMEWORK,
    OVERVIEWS,
    SETTINGS,
    Addresses,
    Memory,
    set_work_in,
)
from cards_lesson.teacher.remembering.overview import CountDoubts, Overview

# The id and the type of the record that says that the classes may be kept.
_CONSENT = "remember"


class RememberedClasses:
    def __init__(self, memory: Memory, count_doubts: CountDoubts) -> None:
        self._memory, self._count_doubts = memory, count_doubts
        self._own_lessons = repr([each.questions for each in library.current().lessons()])
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._book: Book | None = None
        # What the store held when this page last looked, and which of that the book stands for.
        self._seen, self._in_the_book = self._memory.ids(CLASSES), set[str]()
        self._stored_revision = self._filed_revision = -1
        self._overviews: dict[str, tuple[int, Overview]] = {}
        # A sample class is never stored.
        self.simulated = False

    @property
    def remembered(self) -> bool:
        return _CONSENT in self._seen

    @property
    def _may_store(self) -> bool:
        return self.remembered and not self.simulated

    @property
    def is_empty(self) -> bool:
        return not (self._book.files if self._book else self._seen - {_CONSENT})

    @property
    def would_be_lost(self) -> bool:
        """Whether closing the page would lose something that is in no file."""
        book, memory = self._book, self._memory
        if not book or self.simulated or not (book.received or book.rosters):
            return False
        return book.revision != self._filed_revision and not (self.remembered and not memory.problem)

    @property
    def book(self) -> Book:
        """Reading a term's hand-ins takes a while, so it waits until something needs them."""
        homework = [each.assignment for each in self._memory.homework()]
        if not self._book:
            self._book = Book(homework)
            self._in_the_book = stored_book.load(self._book, self._memory.store.load(CLASSES))
            self._stored_revision = self._book.revision
        self._book.know_of(homework)
        return self._book

    def catch_up(self) -> bool:
        """Follow another tab that has changed or erased the classes. Gives whether one has."""
        now = self._memory.ids(CLASSES)
        if now == self._seen:
            return False
        unstored = None if self.remembered or self.simulated else self._book
        self._start_afresh()
        if unstored and unstored.files:
            self.book.take(unstored.drops, unstored.decisions.values())
            self.store_changes()
        return True

    def remember(self) -> None:
        self._memory.add(
            CLASSES, [self._memory.record(CLASSES, _CONSENT, _CONSENT, {"version": desk_file.VERSION})]
        )
        self._seen, self._stored_revision = self._memory.ids(CLASSES), -1
        self.store_changes()

    def store_changes(self) -> None:
        book, memory = self._book, self._memory
        if not (book and self._may_store) or book.revision == self._stored_revision:
            return
        facts = {fact.id: fact for fact in stored_book.facts_of(book, self._seen)}
        new = [fact for fact in facts.values() if fact.id not in self._seen]
        memory.add(CLASSES, [memory.record(CLASSES, *fact, place) for place, fact in enumerate(new)])
        memory.remove(CLASSES, self._in_the_book - facts.keys())
        self._seen, self._in_the_book, self._stored_revision = memory.ids(CLASSES), set(facts), book.revision
        for name in list(self._overviews):
            self.overview(name)

    def erase(self) -> None:
        self._memory.remove(
            SETTINGS, {each.id for each in self._memory.store.load(SETTINGS) if each.type == "class"}
        )
        for log in (OVERVIEWS, CLASSES):
            if self._memory.ids(log):
                self._memory.erase(log)
        self._start_afresh()

    def simulate(self, book: Book | None) -> None:
        """Show a sample class, or with None put it away."""
        self._start_afresh()
        self._book, self.simulated = book, bool(book)

    def as_file(self) -> bytes:
        store, facts = self._memory.store, stored_book.facts_of(self.book)
        self._filed_revision = self.book.revision
        addresses = Record("addresses", 0, "addresses", codec.to_data(self._memory.get(Addresses)))
        return desk_file.write(
            [
                Entry(SETTINGS, addresses),
                *(Entry(HOMEWORK, record) for record in store.load(HOMEWORK)),
                *(
                    Entry(CLASSES, Record(id, place, type, data))
                    for place, (id, type, data) in enumerate(facts)
                ),
            ]
        )

    def restore(self, content: bytes) -> None:
        """It adds to what is here."""
        entries, memory, was_empty = desk_file.read(content), self._memory, self.is_empty
        logs = {
            name: sorted((record for log, record in entries if log == name), key=in_order)
            for name in (SETTINGS, HOMEWORK, CLASSES)
        }
        known = {each.assignment.id for each in memory.homework()}
        memory.keep(*(work for _, work in set_work_in(logs[HOMEWORK]) if work.assignment.id not in known))
        for record in logs[SETTINGS]:
            if memory.get(Addresses) == Addresses() and (addresses := record.read_as(Addresses)):
                memory.put(addresses)
        stored_book.load(self.book, logs[CLASSES])
        if was_empty:
            self._filed_revision = self.book.revision

    def stored_overview(self, name: str) -> Overview | None:
        """None if it is stale, or was never made."""
        records = self._memory.store.load(OVERVIEWS) if self._may_store else []
        stamp = self._stamp() if records else ""
        fresh = [record.read_as(Overview) for record in records if record.id.startswith(stamp)]
        for each in filter(None, fresh):
            if each.name == name or (name not in each.classes and each.name in each.classes[:1]):
                return each
        return None

    def overview(self, name: str) -> Overview:
        """Of the class with this name, or else of the first."""
        book = self.book if self._book else None
        revision, found = self._overviews.get(name, (-1, None))
        if not (book and found and revision == book.revision):
            is_as_stored = not book or book.revision == self._stored_revision
            if is_as_stored and (stored := self.stored_overview(name)):
                return stored
            book = self.book
            found = overview.of(book, name, self._count_doubts)
            self._overviews[name] = book.revision, found
        if self._may_store and book.revision == self._stored_revision:
            self._store(found)
        return found

    def latest_overview(self, name: str) -> Overview | None:
        """The same, unless the hand-ins would have to be read first."""
        if self.is_empty or self.simulated:
            return None
        return self.overview(name) if self._book else self.stored_overview(name)

    def _store(self, found: Overview) -> None:
        memory, stamp = self._memory, self._stamp()
        # Another tab may have erased the classes since, and then no name may come back.
        if memory.ids(CLASSES) != self._seen:
            return
        if found.classes and (id := f"{stamp} {found.name}") not in memory.ids(OVERVIEWS):
            memory.remove(OVERVIEWS, {each for each in memory.ids(OVERVIEWS) if not each.startswith(stamp)})
            memory.add(OVERVIEWS, [memory.record(OVERVIEWS, id, "overview", codec.to_data(found))])

    def _stamp(self) -> str:
        """It differs if anything does that a grade depends on."""
        parts = [
            *sorted(self._seen),
            *sorted(self._memory.ids(HOMEWORK)),
            self._own_lessons,
            *(str(checksum(folder)) for folder in cards_lesson.__path__),
        ]
        return sha256(" ".join(parts).encode()).hexdigest()[:24]

"""Who is who. A hand-in has no student id, so the same name and a shared record make one person."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from cards_lesson.language.messages import Message
from cards_lesson.progress import grades, skills
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.ledger import Effort, Ledger
from cards_lesson.progress.skills import BrokenRule
from cards_lesson.questions.answers import Answer
from cards_lesson.records.events import NameGiven
from cards_lesson.records.parcel import REPLACEABLE
from cards_lesson.records.record import Record, in_order
from cards_lesson.teacher.grading import names, unknown
from cards_lesson.teacher.grading.intake import Received
from cards_lesson.teacher.grading.unknown import UnknownSentence


@dataclass(frozen=True)
class Work:
    """All that needs every one of a student's first tries to be marked."""

    skills: dict[str, int]
    strands: dict[str, int]
    mistakes: dict[tuple[str, str], Answer]
    broken_rules: set[BrokenRule]
    effort: Effort
    unmarked: int


@dataclass(eq=False)
class Student:
    """`places` are those of their hand-ins among all that were received. The first identifies them."""

    places: tuple[int, ...]
    received: Sequence[Received]
    # The likenesses of those of their unknown sentences that the teacher calls right.
    accepted: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return str(self.key)

    @property
    def key(self) -> int:
        return self.places[0]

    @cached_property
    def latest(self) -> Received:
        return max(self.received, key=lambda each: max((r.at for r in each.hand_in.records), default=0))

    @cached_property
    def name(self) -> str:
        return names.clean_name(self.latest.hand_in.name) or "?"

    @cached_property
    def period(self) -> str:
        periods = (names.clean_name(each.hand_in.period) for each in (self.latest, *self.received))
        return next(filter(None, periods), "")

    @cached_property
    def records(self) -> list[Record]:
        union = {record.id: record for each in self.received for record in each.hand_in.records}
        return sorted(union.values(), key=in_order)

    @cached_property
    def earlier_names(self) -> list[str]:
        """Other names that this work has been under."""
        given = (names.clean_name(each.name) for each in self.ledger.events(NameGiven))
        known = {names.unaccented_words(each.hand_in.name) for each in self.received}
        return list(
            {
                names.unaccented_words(name): name
                for name in given
                if name and names.unaccented_words(name) not in known
            }.values()
        )

    @cached_property
    def id(self) -> str:
        return id_of(self.received[0])

    @cached_property
    def unknown(self) -> list[UnknownSentence]:
        """Whatever the teacher has said of them."""
        return unknown.sentences(Ledger(self.records))

    @cached_property
    def ledger(self) -> Ledger:
        return self._new_ledger()

    @cached_property
    def lessons(self) -> dict[str, Grade | None]:
        ledger = self._new_ledger()
        return {name: grades.of_lesson(ledger, name) for name in grades.quizzes()}

    @cached_property
    def work(self) -> Work:
        ledger = self._new_ledger()
        return Work(
            skills.shares(ledger),
            skills.strands(ledger),
            skills.mistakes(ledger),
            skills.broken_rules(ledger.first_tries()),
            ledger.effort,
            ledger.unmarked,
        )

    def _new_ledger(self) -> Ledger:
        """One that is let go after use, since a large class's marked answers would double the memory."""
        found = self.unknown if self.accepted else []
        return Ledger(self.records, {each.record.id for each in found if each.likeness in self.accepted})


@dataclass(frozen=True)
class Pair:
    """Two who may be one. With no record `shared`, all they have in common is their name."""

    first: Student
    second: Student
    shared: int

    @property
    def key(self) -> tuple[int, int]:
        return self.first.key, self.second.key

    @property
    def question(self) -> Message:
        return Message(
            "gradebook.ask_shared" if self.shared else "gradebook.ask_namesake", shared=self.shared
        )


def id_of(received: Received) -> str:
    """A record that every later hand-in will still hold, with the name. Together they are one student's."""
    lasting = (record.id for record in received.hand_in.records if record.type not in REPLACEABLE)
    return _id(next(lasting, received.digest), received)


def places_of(ids: Collection[str], received: Sequence[Received]) -> dict[str, int]:
    """For each of these students who is here, the place of one of their hand-ins."""
    wanted = {id.rpartition("/")[0] for id in ids}
    if not wanted:
        return {}
    places = {}
    for place, each in enumerate(received):
        held = [each.digest, *(record.id for record in each.hand_in.records)]
        for record in wanted.intersection(held):
            places[_id(record, each)] = place
    return places


def _id(record: str, received: Received) -> str:
    return f"{record}/{' '.join(names.unaccented_words(received.hand_in.name))}"


def groups(received: Sequence[Received], joined: Iterable[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The places of each person's hand-ins. `joined` are those that the teacher says are one person's."""
    leaders = list(range(len(received)))

    def leader(place: int) -> int:
        while leaders[place] != place:
            leaders[place] = leaders[leaders[place]]
            place = leaders[place]
        return place

    links = set(joined)
    seen: dict[names.Words, dict[str, int]] = defaultdict(dict)
    for place, each in enumerate(received):
        owners = seen[names.unaccented_words(each.hand_in.name)]
        links |= {(owners.setdefault(record.id, place), place) for record in each.hand_in.records}
    for one, other in links:
        leaders[leader(other)] = leader(one)
    found = defaultdict(list)
    for place in range(len(received)):
        found[leader(place)].append(place)
    return [tuple(places) for places in found.values()]


def pairs(students: Sequence[Student]) -> list[Pair]:
    """Each student with whoever first had the same records, and whoever last had the same name."""
    found = []
    owners: dict[str, Student] = {}
    namesakes: dict[names.Words, Student] = {}
    for student in students:
        shared = Counter(owners.setdefault(record.id, student) for record in student.records)
        found += [Pair(other, student, count) for other, count in shared.items() if other is not student]
        name = names.unaccented_words(student.name)
        if name in namesakes and namesakes[name] not in shared:
            found.append(Pair(namesakes[name], student, 0))
        namesakes[name] = student
    return found

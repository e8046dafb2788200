"""What of a student's records goes into their hand-in."""

from collections.abc import Sequence

from cards_lesson.records import hand_in
from cards_lesson.records.events import AssignmentShared, NameGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record

LONGEST_NAME = 60
LONGEST_PERIOD = 20
# Games, score sheets and the assignments themselves stay on the computer. How a game ended is handed in.
KEPT_BACK = (
    *("game", "move", "game-left", "sheet", "assignment-code", "switch", "place", "pace"),
    *("class-game", "class-state", "confirmed", "entered", "summary"),
)
# A later record can take the place of one of these, which the next hand-in then leaves out.
REPLACEABLE = ("shown", "reflection", "written", "turns")


def one_line(typed: str, longest: int) -> str:
    return " ".join(typed.split())[:longest]


def work_of(journal: Journal) -> hand_in.HandIn:
    _note_shared_assignments(journal)
    who = journal.latest(NameGiven) or NameGiven("", "")
    return hand_in.HandIn(who.name, who.period, needed(journal.records()))


def amount_of_work(journal: Journal) -> int:
    """It grows whenever a hand-in would change."""
    return sum(record.type not in KEPT_BACK for record in journal.records())


def can_be_restored(record: Record) -> bool:
    """A hand-in may have been edited."""
    return record.type not in KEPT_BACK and (record.type != "name" or record.event is not None)


def needed(records: Sequence[Record]) -> tuple[Record, ...]:
    """Without what a later record repeats: a question that was then answered, or an older draft or count."""
    kept, later = [], set[str]()
    for record in reversed(records):
        data = record.data
        if record.type in ("shown", "answer"):
            about = repr((data.get("run"), data.get("n"), data.get("hints") or 0))
            repeated = record.type == "shown" and about in later
            hints = data["hints"] if data.get("hints") in range(4) else 0
            later.update(repr((data.get("run"), data.get("n"), fewer)) for fewer in range(int(hints) + 1))
        else:
            about = repr((record.type, data.get("box"), data.get("game")))
            repeated = record.type in REPLACEABLE and about in later
            later.add(about)
        if not repeated and record.type not in KEPT_BACK:
            kept.append(record)
    return tuple(reversed(kept))


def _note_shared_assignments(journal: Journal) -> None:
    """Someone else's go at an assignment shows its questions, so the teacher is told. No name is given."""

    def ids(student: str, type: str) -> set[str]:
        return {str(record.data.get("id")) for record in journal.store.load(student) if record.type == type}

    me = journal.visit.student
    theirs = {id for other in journal.visit.students().keys() - {me} for id in ids(other, "assignment")}
    for id in sorted((ids(me, "assignment") & theirs) - ids(me, "assignment-shared")):
        journal.note(AssignmentShared(id))

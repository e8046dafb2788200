"""An assignment's hand-in, which holds that assignment alone."""

from collections.abc import Sequence

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.progress import grades, teaching
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records import events
from cards_lesson.records.hand_in import HandIn
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import work_of
from cards_lesson.records.record import Record


def work_on(assignment: Assignment, journal: Journal) -> HandIn:
    whole = work_of(journal)
    records = records_of(assignment, whole.records)
    grade = grades.of_assignment(Ledger(records), assignment)
    return HandIn(whole.name, whole.period, records, assignment.title, grade.value if grade else None)


def records_of(assignment: Assignment, records: Sequence[Record]) -> tuple[Record, ...]:
    """With the student's names, which tie their hand-ins together, and their supports."""
    rounds = teaching.rounds(Ledger(records), assignment.id)
    sources = {link.source for link in grades.links_of(assignment)}

    def belongs(event: object) -> bool:
        match event:
            case events.Posed():
                return event.source in sources
            case events.Carried():
                return not sources.isdisjoint([event.source, *(event.shares or ())])
            case events.AssignmentOpened() | events.AssignmentShared() | events.AssignmentStudied():
                return event.id == assignment.id
            case events.GameEnded() | events.TurnsCounted() | events.TeachingBegun():
                return event.assignment == assignment.id
            case events.StepTaught():
                return any(each.id == event.round for each in rounds)
            case events.TextWritten():
                return any(each.box == event.box for each in rounds)
        return isinstance(event, events.NameGiven | events.SupportsChosen)

    return tuple(record for record in records if belongs(record.event))

"""The gradebook's students, by class. A class is a period, or else a roster."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading import names
from cards_lesson.teacher.grading.book import Book, period_of
from cards_lesson.teacher.grading.roster import Listed
from cards_lesson.teacher.grading.students import Student


@dataclass
class Class:
    """`missing` are the rows of its roster that have no hand-in."""

    students: list[Student] = field(default_factory=list)
    missing: list[Listed] = field(default_factory=list)


def title(name: str) -> Message:
    if not name:
        return Message("desk.no_period")
    return Message("desk.period", period=name) if len(name) <= 2 else as_is(name)


def of(book: Book) -> dict[str, Class]:
    """A roster's students are one class, whatever period each typed, unless it has several periods."""
    rows, of_roster = book.matching.rows, _periods_of_rosters(book)
    found = defaultdict[str, Class](Class)
    for student in book.students:
        row = rows.get(student)
        found[(row and of_roster[row.roster, row.tab]) or period_of(student)].students.append(student)
    for row in book.matching.missing:
        found[of_roster[row.roster, row.tab]].missing.append(row)
    for each in found.values():
        each.students.sort(key=lambda student: names.unaccented(student.name).casefold())
    return {name: found[name] for name in sorted(found, key=lambda name: (not name, len(name), name))}


def _periods_of_rosters(book: Book) -> dict[tuple[str, str], str]:
    """By file and tab: the period that nearly all of them typed, or if none did, the roster's name."""
    typed = defaultdict[tuple[str, str], Counter[str]](Counter)
    for student, row in book.matching.rows.items():
        if period := period_of(student):
            typed[row.roster, row.tab][period] += 1
    found = {}
    for roster in book.rosters.values():
        for tab in {row.tab for row in roster.students}:
            periods = typed[roster.file, tab]
            period, count = next(iter(periods.most_common(1)), (tab or roster.stem, 0))
            found[roster.file, tab] = period if 4 * count >= 3 * periods.total() else ""
    return found

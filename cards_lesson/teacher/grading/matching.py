"""Finds each student's row in the rosters. Only a name that leaves no doubt is matched unasked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cards_lesson.teacher.grading import names
from cards_lesson.teacher.grading.roster import Listed
from cards_lesson.teacher.grading.students import Student

_MOST_OFFERED = 4
_MOST_COMPARED = 30
_WORTH_ASKING = 0.8


@dataclass
class Matching:
    """`free` rows are nobody's yet. A row that is offered to a `doubtful` student is not called missing."""

    rows: dict[Student, Listed] = field(default_factory=dict)
    doubtful: dict[Student, list[Listed]] = field(default_factory=dict)
    unlisted: list[Student] = field(default_factory=list)
    free: list[Listed] = field(default_factory=list)

    @property
    def missing(self) -> list[Listed]:
        offered = {row for rows in self.doubtful.values() for row in rows}
        return [row for row in self.free if row not in offered]


def match(
    students: Sequence[Student], listed: Sequence[Listed], told: Mapping[int, Listed | None]
) -> Matching:
    """`told` is what the teacher answered, by student: a row, or None for none of them."""
    matching = Matching()
    free = dict.fromkeys(listed)
    waiting = []
    for student in students:
        row = told.get(student.key)
        if row in free:
            matching.rows[student] = row
            del free[row]
        elif student.key in told and row is None:
            matching.unlisted.append(student)
        else:
            waiting.append(student)
    holders = defaultdict(set)
    for row in listed:
        for word in names.plain(row.name):
            holders[word].add(row)

    def has_rival(row: Listed) -> bool:
        """Ana López may be Ana López Ruiz, who left off her second surname."""
        words = names.plain(row.name)
        others = set.intersection(*(holders[word] for word in words))
        return any(other in free and len(names.plain(other.name)) > len(words) for other in others)

    for words in (names.spelled, names.plain):
        rows = defaultdict(list)
        for row in listed:
            rows[words(row.name)].append(row)
        claims = Counter(words(student.name) for student in waiting)
        for student in waiting:
            same = rows[key := words(student.name)]
            if claims[key] == 1 and len(same) == 1 and same[0] in free and not has_rival(same[0]):
                matching.rows[student] = same[0]
                del free[same[0]]
        waiting = [student for student in waiting if student not in matching.rows]
    matching.free = list(free)
    _offer(matching, waiting)
    return matching


def _offer(matching: Matching, waiting: Sequence[Student]) -> None:
    by_stem = defaultdict(list)
    for row in matching.free:
        for stem in names.stems(words := names.plain(row.name)):
            by_stem[stem].append((row, words))
    for student in waiting:
        typed = names.plain(student.name)
        near = Counter(entry for stem in sorted(names.stems(typed)) for entry in by_stem[stem])
        likeness = {row: names.likeness(typed, words) for (row, words), _ in near.most_common(_MOST_COMPARED)}
        best = max([_WORTH_ASKING, *likeness.values()])
        likely = [row for row, score in likeness.items() if score >= max(_WORTH_ASKING, best - 0.5)]
        if likely:
            matching.doubtful[student] = sorted(likely, key=lambda row: -likeness[row])[:_MOST_OFFERED]
        else:
            matching.unlisted.append(student)

"""Finds each student's row in the rosters. Only a name that leaves no doubt is matched unasked."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from cards_lesson.teacher.grading import names
from cards_lesson.teacher.grading.roster import Listed
from cards_lesson.teacher.grading.students import Student

_MOST_OFFERED = 4
_MOST_COMPARED = 30
_WORTH_ASKING = 0.8

# How like each student's name the nearest rows are.
Likenesses = dict[Student, dict[Listed, float]]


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

    @property
    def near_certain(self) -> dict[Student, Listed]:
        """The doubtful who have one likely row, which is offered to nobody else."""
        claims = Counter(row for rows in self.doubtful.values() for row in rows)
        return {
            student: row
            for student, (row, *others) in self.doubtful.items()
            if not others
            and claims[row] == 1
            and names.nearly_same(names.unaccented_words(student.name), names.unaccented_words(row.name))
        }


def match(
    students: Sequence[Student],
    listed: Sequence[Listed],
    told: Mapping[int, Listed | None],
    likenesses: Likenesses,
) -> Matching:
    """`told` is what the teacher answered, by student: a row, or None for none of them.

    `likenesses` is filled in here, and holds for as long as the students and the rosters stay the same.
    """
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
        for word in names.unaccented_words(row.name):
            holders[word].add(row)

    def has_rival(row: Listed, words: names.Words) -> bool:
        """Ana López may be Ana López Ruiz, who left off her second surname."""
        others = set.intersection(*sorted((holders[word] for word in words), key=len)) - {row}
        return any(other in free and len(names.unaccented_words(other.name)) > len(words) for other in others)

    def shortened(row: Listed) -> names.Words:
        return names.without_initials(names.unaccented_words(row.without_middle or row.name))

    for words, short in (
        (names.spelled, False),
        (names.unaccented_words, False),
        (names.unaccented_words, True),
    ):
        rows = defaultdict(list)
        for row in listed:
            rows[shortened(row) if short else words(row.name)].append(row)
        claims = Counter(words(student.name) for student in waiting)
        for student in waiting:
            same = rows[key := words(student.name)]
            alone = claims[key] == 1 and len(same) == 1 and same[0] in free
            if alone and not has_rival(same[0], names.unaccented_words(student.name)):
                matching.rows[student] = same[0]
                del free[same[0]]
        waiting = [student for student in waiting if student not in matching.rows]
    matching.free = list(free)
    likenesses |= _compared([student for student in waiting if student not in likenesses], matching.free)
    _offer(matching, waiting, likenesses)
    return matching


def _compared(students: Sequence[Student], rows: Sequence[Listed]) -> Likenesses:
    by_stem = defaultdict(list)
    for place, row in enumerate(rows if students else ()):
        for stem in names.stems(names.unaccented_words(row.name)):
            by_stem[stem].append(place)
    found = {}
    for student in students:
        typed = names.unaccented_words(student.name)
        near = Counter(chain.from_iterable(by_stem[stem] for stem in sorted(names.stems(typed))))
        nearest = (rows[place] for place, _ in near.most_common(_MOST_COMPARED))
        scores = {row: names.likeness(typed, names.unaccented_words(row.name)) for row in nearest}
        found[student] = {row: score for row, score in scores.items() if score >= _WORTH_ASKING}
    return found


def _offer(matching: Matching, waiting: Sequence[Student], likenesses: Likenesses) -> None:
    free = set(matching.free)
    for student in waiting:
        likeness = {row: score for row, score in likenesses[student].items() if row in free}
        best = max([_WORTH_ASKING, *likeness.values()])
        likely = [row for row, score in likeness.items() if score >= max(_WORTH_ASKING, best - 0.5)]
        if likely:
            matching.doubtful[student] = sorted(likely, key=lambda row: -likeness[row])[:_MOST_OFFERED]
        else:
            matching.unlisted.append(student)

"""The marking scheme, which docs/gradebook.md states and gives the reasons for."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from cards_lesson.course import editions, syllabus
from cards_lesson.questions.attempts import percent
from cards_lesson.teacher.grading.work import RUN, Work


@dataclass(frozen=True)
class Marks:
    """Out of 100. A mark is None if no lesson that counts asks for it, and a skill if it was not tried."""

    spanish: int | None
    rules: int | None
    skills: Mapping[str, int | None]


def quizzes() -> list[str]:
    return [name for name in syllabus.lessons() if name in editions.latest().quizzes]


def usual_lessons(works: Sequence[Work]) -> list[str]:
    """Those whose quiz most of the class began or, if there are none, that the most students began."""
    known = set(quizzes())
    begun = Counter(quiz for work in works for quiz in {quiz for quiz, _ in work.first_time} & known)
    enough = min(len(works) // 2 + 1, max(begun.values(), default=1))
    return [quiz for quiz in quizzes() if begun[quiz] >= enough]


def skills(works: Sequence[Work], lessons: Collection[str]) -> list[str]:
    """Those that these lessons asked of anyone, Spanish first."""
    found = dict.fromkeys(key for work in works for key in _questions(work, lessons))
    return list(dict.fromkeys(skill for skill, _ in sorted(found, key=lambda key: not key[1])))


def mark(work: Work, lessons: Collection[str]) -> Marks:
    asked, shares, by_skill = _questions(work, lessons), {}, {}
    for (skill, spanish), places in asked.items():
        first_time = sum(work.first_time.get(place, False) for place in places) / len(places)
        shares[skill, spanish] = share = max(first_time, work.best_runs.get(skill, 0) / RUN)
        tried = skill in work.best_runs or any(place in work.first_time for place in places)
        by_skill[skill] = percent(share) if tried else None

    def mean(spanish: bool) -> int | None:
        weights = {key: len(places) for key, places in asked.items() if key[1] == spanish}
        total = sum(shares[key] * weight for key, weight in weights.items())
        return percent(total / sum(weights.values())) if weights else None

    return Marks(mean(spanish=True), mean(spanish=False), by_skill)


def _questions(work: Work, lessons: Collection[str]) -> dict[tuple[str, bool], list[tuple[str, int]]]:
    """The quiz questions of each skill, as this student's edition has them, and whether it is Spanish."""
    by_skill = defaultdict(list)
    for quiz in (each for each in quizzes() if each in lessons):
        edition = work.edition_of(quiz)
        for place, recipe in enumerate(edition.quizzes[quiz]):
            by_skill[recipe["skill"], recipe["skill"] in edition.spanish_skills].append((quiz, place))
    return by_skill

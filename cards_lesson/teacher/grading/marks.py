"""The marking scheme, which docs/gradebook.md states and gives the reasons for."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.questions.question import SPANISH_SKILLS
from cards_lesson.teacher.grading.work import RUN, Work


@dataclass(frozen=True)
class Marks:
    """Out of 100. A mark is None if no lesson that counts asks for it, and a skill if it was not tried."""

    spanish: int | None
    rules: int | None
    skills: Mapping[str, int | None]


@cache
def quiz_skills(quiz: str) -> tuple[str, ...]:
    """The skill of each question. A recipe that deals two skills counts as its usual one, for everyone."""
    rng = Random(0)
    dealt = (
        Counter(course.generate(r, rng).skill for _ in range(9)) for r in course.content("quizzes")[quiz]
    )
    return tuple(skills.most_common(1)[0][0] for skills in dealt)


def quizzes() -> list[str]:
    return [name for name in course.lessons() if name in course.content("quizzes")]


def usual_lessons(works: Sequence[Work]) -> list[str]:
    """Those whose quiz most of the class began or, if there are none, that the most students began."""
    known = set(quizzes())
    begun = Counter(quiz for work in works for quiz in {quiz for quiz, _ in work.first_time} & known)
    enough = min(len(works) // 2 + 1, max(begun.values(), default=1))
    return [quiz for quiz in quizzes() if begun[quiz] >= enough]


def questions(lessons: Collection[str]) -> dict[str, list[tuple[str, int]]]:
    """The quiz questions of each skill, Spanish first."""
    by_skill = defaultdict(list)
    for quiz in quizzes():
        for place, skill in enumerate(quiz_skills(quiz) if quiz in lessons else ()):
            by_skill[skill].append((quiz, place))
    return dict(sorted(by_skill.items(), key=lambda item: item[0] not in SPANISH_SKILLS))


def mark(work: Work, asked: Mapping[str, Sequence[tuple[str, int]]]) -> Marks:
    shares, skills = {}, {}
    for skill, places in asked.items():
        first_time = sum(work.first_time.get(place, False) for place in places) / len(places)
        shares[skill] = max(first_time, work.best_runs.get(skill, 0) / RUN)
        tried = skill in work.best_runs or any(place in work.first_time for place in places)
        skills[skill] = percent(shares[skill]) if tried else None

    def mean(spanish: bool) -> int | None:
        weights = {skill: len(asked[skill]) for skill in asked if (skill in SPANISH_SKILLS) == spanish}
        total = sum(shares[skill] * weight for skill, weight in weights.items())
        return percent(total / sum(weights.values())) if weights else None

    return Marks(mean(spanish=True), mean(spanish=False), skills)


def percent(share: float) -> int:
    """Halves go up, as in a spreadsheet."""
    return int(share * 100 + 0.5 + 1e-9)

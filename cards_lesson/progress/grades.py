"""The one rule: an attempt earns the share of its questions that were right at the first try, with no hint,
and the grade is the best attempt. An assignment may instead go by its first attempt, or by completion.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean

from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.progress import attempts, keys, teaching
from cards_lesson.progress.attempts import Attempt, percent
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.question import Question
from cards_lesson.records.events import AssignmentOpened, AssignmentStudied

PARTS = ("spanish", "rules", "own")


@dataclass(frozen=True)
class Grade:
    """`value` is out of 100, and comes from the `counted` one of the `attempts`, which are in order.

    It is `finished` once any attempt is, with whatever else was set.
    """

    value: int
    shares: Mapping[str, Fraction]
    counted: Attempt
    attempts: Sequence[Attempt]
    finished: bool

    def part(self, name: str) -> int | None:
        return percent(self.shares[name]) if name in self.shares else None

    @property
    def first(self) -> int | None:
        return self.attempts[0].score if self.attempts else None

    def decisive(self) -> list[Attempt]:
        """The few attempts that would give this same grade alone, with the first and the latest."""
        if not (every := self.attempts):
            return []
        wanted = [every[0], self.counted, every[-1], max(every, key=lambda each: each.finished)]
        wanted += [
            max(every, key=lambda each: _shares(each, each.unaided).get(part, 0)) for part in self.shares
        ]
        return [attempt for attempt in every if attempt in wanted]


# Lessons


def quizzes() -> list[str]:
    """The lessons that have one, in order."""
    return [name for name in syllabus.lessons() if name in editions.latest().quizzes]


def of_lesson(ledger: Ledger, name: str) -> Grade | None:
    """None until a question of its quiz has been answered."""
    return _best(found) if (found := attempts.at_quiz(ledger, name)) else None


def of_own_lessons(ledger: Ledger, lessons: Sequence[keys.WrittenLesson]) -> list[Grade | None]:
    """For each of the teacher's lessons. None unless the student opened it and answered a question of it."""
    work = keys.OwnWork(lessons, [ledger])
    return [of_own_lesson(work.first_tries_in(lesson, ledger), lesson.cells) for lesson in lessons]


def of_own_lesson(answers: Sequence[Answer], cells: Sequence[Sequence[Question]]) -> Grade | None:
    """Each cell is begun again by itself, so the best attempts at each are put together."""
    by_cell = [attempts.at_cell(answers, cell) for cell in cells]
    if not any(by_cell):
        return None
    blanks = [Attempt("", "", 1, attempts.parts_of(cell, 1)) for cell in cells]
    by_cell = [found or [blank] for found, blank in zip(by_cell, blanks, strict=True)]
    best = _joined(_best(found).counted for found in by_cell)
    # A cell that was not done as often stays at its last attempt.
    every = [
        _joined(found[min(place, len(found) - 1)] for found in by_cell)
        for place in range(max(map(len, by_cell)))
    ]
    finished = all(any(each.finished for each in found) for found in by_cell)
    return Grade(best.score, _shares(best, best.unaided), best, every, finished)


def usual_lessons(everyone: Sequence[Mapping[str, Grade | None]]) -> list[str]:
    """Those that most of the class finished or, if there are none, that the most students finished."""
    finished = Counter(name for its in everyone for name, grade in its.items() if grade and grade.finished)
    enough = min(len(everyone) // 2 + 1, max(finished.values(), default=1))
    return [name for name in quizzes() if finished[name] >= enough]


def of_part(lessons: Mapping[str, Grade | None], part: str) -> int | None:
    """The Spanish or the rules grade, over the lessons that count. None if none of them has that part."""
    # A quiz that was not taken costs what it asks in the editions that the student has met.
    met = {grade.counted.edition for grade in lessons.values() if grade} or set(editions.every())
    shares = []
    for name, grade in lessons.items():
        if grade and part in grade.shares:
            shares.append(grade.shares[part])
        elif not grade and _asks(name, part, met):
            shares.append(Fraction(0))
    return percent(mean(shares)) if shares else None


def _asks(lesson: str, part: str, numbers: Collection[int]) -> bool:
    quizzes = {number: editions.every()[number].quizzes.get(lesson, ()) for number in numbers}
    return any(part in attempts.parts_of(quiz, number) for number, quiz in quizzes.items())


def of_units(ledger: Ledger, units: Collection[str]) -> dict[str, Grade | None]:
    return {name: of_lesson(ledger, name) for name in quizzes() if syllabus.lessons()[name].unit in units}


def average(values: Collection[int]) -> int:
    """Of grades that are out of 100."""
    return percent(Fraction(sum(values), 100 * len(values)))


# Assignments


def links_of(assignment: Assignment) -> list[Assignment]:
    plain = replace(assignment, supported=False)
    return [plain, replace(plain, supported=True)] if assignment.supports else [plain]


def parts(assignment: Assignment) -> list[str]:
    found = attempts.blank_at(links_of(assignment)[0]).parts
    return [part for part in PARTS if part in found]


def played(ledger: Ledger, assignment: Assignment) -> bool:
    return any(game.assignment == assignment.id for game in ledger.games)


def left_to_study(ledger: Ledger, assignment: Assignment) -> list[str]:
    studied = {each.part for each in ledger.events(AssignmentStudied) if each.id == assignment.id}
    return [part for part in assignment.to_study if part not in studied]


def of_assignment(ledger: Ledger, assignment: Assignment, chosen: str | None = None) -> Grade | None:
    """On either link, or None if it was never opened. Under First try, a teacher's `chosen` id counts."""
    found = attempts.in_order(
        each for link in links_of(assignment) for each in attempts.at_link(ledger, link)
    )
    tasks = [played(ledger, assignment)] if assignment.game else []
    if assignment.teach:
        tasks.append(teaching.finished(ledger, assignment.id))
    # Where there are questions, they show what was learned from the words or the dialogue.
    if assignment.to_study and not assignment.items():
        tasks.append(not left_to_study(ledger, assignment))
    if not (found or any(tasks) or any(each.id == assignment.id for each in ledger.events(AssignmentOpened))):
        return None
    candidates = found or [attempts.blank_at(links_of(assignment)[0])]
    if assignment.scheme == "done" or not assignment.items():
        grade = _completed(candidates, tasks)
    elif assignment.scheme == "first":
        grade = _first(candidates, chosen)
    else:
        grade = _best(candidates)
        grade = replace(grade, value=100) if grade.value >= assignment.goal else grade
    return replace(grade, attempts=found, finished=grade.finished and all(tasks))


# The three schemes


def _best(found: Sequence[Attempt]) -> Grade:
    counted = max(found, key=lambda attempt: (attempt.score, len(attempt.answered)))
    finished = [attempt for attempt in found if attempt.finished]
    every = [_shares(attempt, attempt.unaided) for attempt in found]
    # A part that a later edition adds counts only once that edition is finished, and not as a 0 meanwhile.
    asked = [part for part in PARTS if any(part in attempt.parts for attempt in finished or found)]
    shares = {part: max(each[part] for each in every if part in each) for part in asked}
    return Grade(counted.score, shares, counted, found, bool(finished))


def _first(found: Sequence[Attempt], chosen: str | None) -> Grade:
    finished = sorted((each for each in found if each.finished), key=lambda each: each.ended_at)
    counted = next((each for each in found if each.id == chosen), None)
    counted = counted or (finished[0] if finished else _best(found).counted)
    return Grade(counted.score, _shares(counted, counted.unaided), counted, found, bool(finished))


def _completed(found: Sequence[Attempt], tasks: Sequence[bool]) -> Grade:
    """A game, or teaching a friend, counts as one more question."""

    def share(attempt: Attempt) -> Fraction:
        return Fraction(len(attempt.solved) + sum(tasks), len(attempt.parts) + len(tasks) or 1)

    counted = max(found, key=share)
    return Grade(
        percent(share(counted)), _shares(counted, counted.solved), counted, found, share(counted) == 1
    )


def _shares(attempt: Attempt, earning: Collection[int]) -> dict[str, Fraction]:
    asked, earned = Counter(attempt.parts), Counter(attempt.parts[number] for number in earning)
    return {part: Fraction(earned[part], count) for part, count in asked.items() if part}


def _joined(cells: Iterable[Attempt]) -> Attempt:
    whole = Attempt("", "", 1, [])
    for cell in cells:
        start, whole.parts = len(whole.parts), [*whole.parts, *cell.parts]
        for number, at in cell.answered.items():
            whole.add(start + number, at, unaided=number in cell.unaided, solved=number in cell.solved)
        whole.questions |= {start + number: question for number, question in cell.questions.items()}
    return whole

"""An assignment's marks, which the student's page and the gradebook work out alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.own.keys import Keys
from cards_lesson.course.teaching import taught
from cards_lesson.course.teaching.taught import Taught
from cards_lesson.questions.attempts import Attempt, attempts, percent
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.record import Record

PARTS = ("spanish", "rules", "own")
# Whether each question that was answered earned its point, by its number.
Earned = dict[int, bool]


class Carried(NamedTuple):
    """What an attempt had earned on another device, when its answers were too many to bring along."""

    run: str
    earned: Earned


@dataclass(frozen=True)
class Go:
    """The work on one of the two links. `marks` are out of 100: the whole, then each part that there is.

    `earned` is by attempt, under its run. Under "" is what any other attempt has earned.
    """

    marks: dict[str, int | None]
    answered: int
    total: int
    supported: bool
    earned: Mapping[str, Earned]


@dataclass(frozen=True)
class Result:
    """`other` is the go that does not count, if both links were used.

    `shared` is a device, with a classmate.
    """

    counted: Go
    other: Go | None
    played: bool
    shared: bool
    teaching: Taught | None = None


def parts(assignment: Assignment) -> list[str]:
    found = _parts(replace(assignment, supported=False))
    return [part for part in PARTS if part in found]


def _parts(assignment: Assignment) -> list[str]:
    spanish = editions.every()[assignment.edition].spanish_skills
    return [
        part_of(item) if isinstance(item, Question) else "spanish" if item["skill"] in spanish else "rules"
        for item in assignment.items()
    ]


def part_of(question: Question) -> str:
    return "own" if isinstance(question, Own) else "rules"


def played(records: Iterable[Record], assignment: Assignment) -> bool:
    """Whether the assignment's game was played to its end."""
    ends = (record.data for record in records if record.type == "game-end")
    return any(end.get("assignment") == assignment.id and end.get("over") is True for end in ends)


def tasks_done(assignment: Assignment, records: Sequence[Record]) -> list[bool]:
    """For the game and the teaching, if they were set."""
    done = [played(records, assignment)] if assignment.game else []
    if assignment.teach:
        done.append(taught.finished(records, assignment.id))
    return done


def result(
    assignment: Assignment, records: Sequence[Record], *, supported: bool | None = None
) -> Result | None:
    """None for a student who never opened it. `supported` is the teacher's choice between two goes."""
    types = {record.type for record in records if record.data.get("id") == assignment.id}
    if "assignment" not in types:
        return None
    links = [replace(assignment, supported=each) for each in (False, True) if assignment.supports or not each]
    tries = {link: _tries(link, records) for link in links}
    used = [link for link in links if tries[link]] or links[:1]
    goes = {link: _go(link, tries[link], records) for link in used}
    chosen = next((link for link in used if link.supported == supported), None)
    counted = chosen or _counted(goes, tries, records)
    other = next((go for link, go in goes.items() if link != counted), None)
    teaching = taught.best(records, assignment.id) if assignment.teach else None
    return Result(goes[counted], other, played(records, assignment), "assignment-shared" in types, teaching)


def go_at(link: Assignment, records: Sequence[Record], carried: Carried | None = None) -> Go:
    return _go(link, _tries(link, records), records, carried)


def _go(
    link: Assignment, tries: Sequence[Attempt], records: Sequence[Record], carried: Carried | None = None
) -> Go:
    by_run = _earned_by_run(link, tries, records, carried)
    earned = max(by_run.values(), key=lambda each: (sum(each.values()), len(each)))
    points = [earned.get(n, False) for n in range(len(link.items()))]
    whole = [*points, *tasks_done(link, records)] if link.scheme == "done" or not points else points
    groups = {"mark": whole} | {
        part: [right for right, its in zip(points, _parts(link), strict=True) if its == part]
        for part in parts(link)
    }
    marks = {name: percent(sum(some) / len(some)) if some else None for name, some in groups.items()}
    if link.scheme == "best" and (marks["mark"] or 0) >= link.goal:
        marks["mark"] = 100
    return Go(marks, max(map(len, by_run.values())), len(points), link.supported, by_run)


def _earned_by_run(
    link: Assignment, tries: Sequence[Attempt], records: Sequence[Record], carried: Carried | None
) -> dict[str, Earned]:
    """Only marking by the best tells attempts apart."""
    items = link.items()
    brought = carried.earned if carried else {}
    if link.scheme == "done":
        solved = (each for each in tries if _is_right(each, items[each.record.data["n"]], link))
        return {"": brought | {each.record.data["n"]: True for each in solved}}
    first = _earned(_first_tries(link, tries, records), link) | brought
    if link.scheme == "first":
        return {"": first}
    runs: dict[str, list[Attempt]] = {carried.run: []} if carried else {}
    for each in tries:
        runs.setdefault(each.record.data["run"], []).append(each)
    once = {n: right for n, right in first.items() if not has_fresh_cards(items[n])}
    return {"": once} | {
        run: _earned(_firsts(its), link) | (brought if carried and run == carried.run else {}) | once
        for run, its in runs.items()
    }


def met_before(link: Assignment, records: Sequence[Record]) -> Mapping[Question, Attempt]:
    """A student who met a question in the teacher's lesson has had the first try at it."""
    own = [item for item in link.items() if isinstance(item, Question)]
    return Keys(own).first_tries(records) if own else {}


def has_fresh_cards(item: Recipe | Question) -> bool:
    return not isinstance(item, Question) and item["skill"] != "stories"


def _tries(link: Assignment, records: Sequence[Record]) -> list[Attempt]:
    total, own = len(link.items()), (record for record in records if record.data.get("from") == link.source)
    return [attempt for attempt in attempts(own) if attempt.record.data["n"] < total]


def _firsts(tries: Sequence[Attempt]) -> dict[int, Attempt]:
    return {attempt.record.data["n"]: attempt for attempt in reversed(tries)}


def _first_tries(link: Assignment, tries: Sequence[Attempt], records: Sequence[Record]) -> dict[int, Attempt]:
    firsts, items, met = _firsts(tries), link.items(), met_before(link, records)
    for n, attempt in firsts.items():
        if isinstance(item := items[n], Question) and item in met and met[item].record.at < attempt.record.at:
            firsts[n] = replace(met[item], record=attempt.record)
    return firsts


def _counted(
    goes: Mapping[Assignment, Go], tries: Mapping[Assignment, Sequence[Attempt]], records: Sequence[Record]
) -> Assignment:
    """By first try it is the link that was finished first, unless the other had earned more by then.

    Finishing must not lower a mark.
    """
    if len(goes) == 1 or next(iter(goes)).scheme != "first":
        return max(goes, key=lambda link: goes[link].marks["mark"] or 0)
    firsts = {link: _first_tries(link, tries[link], records) for link in goes}
    ends = {
        link: max(attempt.record.at for attempt in found.values())
        for link, found in firsts.items()
        if len(found) == len(link.items())
    }
    end = min(ends.values(), default=float("inf"))

    def standing(link: Assignment) -> tuple[int, bool]:
        by_then = {n: attempt for n, attempt in firsts[link].items() if attempt.record.at <= end}
        return percent(sum(_earned(by_then, link).values()) / len(link.items())), ends.get(link) == end

    return max(firsts, key=standing)


def _earned(firsts: Mapping[int, Attempt], link: Assignment) -> Earned:
    items = link.items()
    return {n: attempt.unaided and _is_right(attempt, items[n], link) for n, attempt in firsts.items()}


def _is_right(attempt: Attempt, item: Recipe | Question, assignment: Assignment) -> bool:
    if isinstance(item, Question):
        asked = isinstance(item, Own) or attempt.question == item
        return asked and assignment.judge(item.mark(attempt.answer)).right
    return attempt.question.kind == item["kind"] and assignment.judge(attempt.marking).right

"""Skills and mistakes: a guide to what to practice or reteach, and no part of a grade."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import is_supported, plain_source
from cards_lesson.language.messages import catalogue
from cards_lesson.progress.attempts import percent
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.question import ACCENTS, SPANISH_SKILLS, Question
from cards_lesson.records.events import AnswerGiven

RECENT = 5
_MOST_DAYS = 30
STRANDS = ("listening", "reading", "conversation", "writing", "rules")
_OF_ONE_WORD = ("accent", "no_accent", "spelling", "english")

Results = tuple[bool, ...]
Tally = tuple[int, int]


def asked_in(lessons: Collection[str]) -> list[str]:
    """The skills of these lessons' quizzes, Spanish first."""
    latest = editions.latest()
    found = dict.fromkeys(recipe["skill"] for name in lessons for recipe in latest.quizzes[name])
    return sorted(found, key=lambda skill: skill not in latest.spanish_skills)


def shares(ledger: Ledger) -> dict[str, int]:
    """For each skill, how many in a hundred of its questions were right at the first try, with no hint."""
    return _shares((answer.skill, answer.unaided) for answer in _that_show_skill(ledger))


def strands(ledger: Ledger) -> dict[str, int]:
    """The same for each of the STRANDS that has had a question. As in a grade, one that was passed counts."""
    results = [(strand_of(each.question), each.unaided) for each in _that_show_skill(ledger)]
    results += [(strand_of(question), False) for question in ledger.passed_with_no_try()]
    found = _shares(results)
    return {strand: found[strand] for strand in STRANDS if strand in found}


def strand_of(question: Question) -> str:
    """By what the student had to do. A teacher's question with a key has none, as it may test anything."""
    if question.skill == "conversation" or question.asked_as == "reply":
        return "conversation"
    if question.skill == "own":
        return ""
    if question.skill not in SPANISH_SKILLS:
        return "rules"
    if question.heard():
        return "listening"
    return "writing" if question.form == "text" else "reading"


def _shares(results: Iterable[tuple[str, bool]]) -> dict[str, int]:
    by_group = defaultdict(list)
    for group, right in results:
        by_group[group].append(right)
    return {group: percent(Fraction(sum(each), len(each))) for group, each in by_group.items()}


def recent(first_tries: Iterable[Answer], before: Mapping[str, Results]) -> dict[str, Results]:
    """For each skill, in the course's order, whether its latest first tries were right with no hint."""
    taught = (recipe["skill"] for quiz in editions.latest().quizzes.values() for recipe in quiz)
    results = {skill: list(before.get(skill, ())) for skill in (*taught, *catalogue("skill"))}
    for answer in first_tries:
        if answer.skill in results:
            results[answer.skill].append(answer.unaided)
    return {skill: tuple(each[-RECENT:]) for skill, each in results.items() if each}


def by_day(first_tries: Iterable[Answer], before: Mapping[str, Tally]) -> dict[str, Tally]:
    """For each recent date of work, in order, how many were right with no hint, and out of how many."""
    days = dict(before)
    for answer in first_tries:
        # A record's time is only what some computer's clock said.
        if 0 <= answer.record.time < 2**42:
            day = date_of(answer.record.time)
            right, total = days.get(day, (0, 0))
            days[day] = right + answer.unaided, total + 1
    return dict(sorted(days.items())[-_MOST_DAYS:])


def date_of(milliseconds: int) -> str:
    """In the computer's own time zone, as in 2027-01-31."""
    return time.strftime("%Y-%m-%d", time.localtime(milliseconds // 1000))


def mistakes(ledger: Ledger) -> dict[tuple[str, str], Answer]:
    """One example for each skill and mistake. Each of a teacher's own questions is a mistake of its own."""
    retried = {(each.attempt, each.number) for each in ledger.events(AnswerGiven) if each.tries}
    found = {}
    for answer in (each for each in _that_show_skill(ledger) if not each.marking.right):
        given, mistake = answer.given, answer.marking.mistake
        # On a link with supports, an accent that needed no second try was forgiven.
        forgivable = is_supported(given.source) and mistake in ACCENTS
        if not forgivable or (given.attempt, given.number) in retried:
            found[answer.skill, answer.question.topic if answer.skill == "own" else mistake] = answer
    return found


class BrokenRule(NamedTuple):
    """`rule` is a key of messages/grammar.toml. A misspelling has its `word`, as it should be."""

    rule: str
    source: str
    word: str


def broken_rules(first_tries: Iterable[Answer]) -> set[BrokenRule]:
    found = set()
    for answer in first_tries:
        if message := answer.marking.broken_rule:
            rule = message.key.partition(".")[2]
            word = str(message.facts["right"]) if rule in _OF_ONE_WORD else ""
            found.add(BrokenRule(rule, plain_source(answer.given.source), word))
    return found


def _that_show_skill(ledger: Ledger) -> list[Answer]:
    """A fixed hand can be learned by heart, and a question that rests on a ruling is only for practice."""
    return [each for each in ledger.first_tries() if each.question.graded and not each.given.fixed]

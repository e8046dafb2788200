"""Skills and mistakes: a guide to what to practice or reteach, and no part of a grade."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from cards_lesson.course import editions
from cards_lesson.language.messages import catalogue
from cards_lesson.progress.attempts import percent
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.question import ACCENTS, SPANISH_SKILLS
from cards_lesson.records.events import AnswerGiven
from cards_lesson.records.record import in_order

RECENT = 5
STRANDS = ("listening", "reading", "conversation", "writing", "rules")
# Enough to hold the latest first tries in every skill, however long the log has grown.
_PER_SOURCE = 12
_OF_ONE_WORD = ("accent", "no_accent", "spelling", "english")


def asked_in(lessons: Collection[str]) -> list[str]:
    """The skills of these lessons' quizzes, Spanish first."""
    latest = editions.latest()
    found = dict.fromkeys(recipe["skill"] for name in lessons for recipe in latest.quizzes[name])
    return sorted(found, key=lambda skill: skill not in latest.spanish_skills)


def shares(ledger: Ledger) -> dict[str, int]:
    """For each skill, how many in a hundred of its questions were right at the first try, with no hint."""
    return _shares(ledger, lambda answer: answer.skill)


def strands(ledger: Ledger) -> dict[str, int]:
    """The same for each of the STRANDS that has had a question."""
    found = _shares(ledger, strand_of)
    return {strand: found[strand] for strand in STRANDS if strand in found}


def strand_of(answer: Answer) -> str:
    """By what the student had to do. A teacher's question with a key has none, as it may test anything."""
    question = answer.question
    if answer.skill == "conversation" or question.asked_as == "reply":
        return "conversation"
    if answer.skill == "own":
        return ""
    if answer.skill not in SPANISH_SKILLS:
        return "rules"
    if question.heard():
        return "listening"
    return "writing" if question.form == "text" else "reading"


def _shares(ledger: Ledger, group_of: Callable[[Answer], str]) -> dict[str, int]:
    results = defaultdict(list)
    for answer in _telling(ledger):
        results[group_of(answer)].append(answer.unaided)
    return {group: percent(Fraction(sum(each), len(each))) for group, each in results.items()}


def recent(ledger: Ledger) -> dict[str, list[bool]]:
    """For each skill, in the course's order, whether its latest first tries were right with no hint."""
    by_source = (
        [record for record, _ in its if ledger.is_first_try(record)] for its in ledger.sources.values()
    )
    latest = sorted((record for firsts in by_source for record in firsts[-_PER_SOURCE:]), key=in_order)
    taught = (recipe["skill"] for quiz in editions.latest().quizzes.values() for recipe in quiz)
    results: dict[str, list[bool]] = {skill: [] for skill in (*taught, *catalogue("skill"))}
    for answer in filter(None, map(ledger.answer, latest)):
        results.get(answer.skill, []).append(answer.unaided)
    return {skill: each[-RECENT:] for skill, each in results.items() if each}


def by_day(answers: Iterable[Answer]) -> dict[tuple[int, ...], list[bool]]:
    """For each year, month and day of work, in order, whether each of these was right with no hint."""
    days = defaultdict(list)
    for answer in answers:
        # A record's time is only what some computer's clock said.
        if 0 <= answer.record.time < 2**42:
            days[time.localtime(answer.record.time // 1000)[:3]].append(answer.unaided)
    return dict(sorted(days.items()))


def mistakes(ledger: Ledger) -> dict[tuple[str, str], Answer]:
    """One example for each skill and mistake. Each of a teacher's own questions is a mistake of its own."""
    retried = {(each.attempt, each.number) for each in ledger.events(AnswerGiven) if each.tries}
    found = {}
    for answer in (each for each in _telling(ledger) if not each.marking.right):
        given, mistake = answer.given, answer.marking.mistake
        # On a link with supports, an accent that needed no second try was forgiven.
        forgivable = given.source.endswith("/supported") and mistake in ACCENTS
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
            found.add(BrokenRule(rule, answer.given.source.removesuffix("/supported"), word))
    return found


def _telling(ledger: Ledger) -> list[Answer]:
    """A fixed hand can be learned by heart, and a question that rests on a ruling is only for practice."""
    return [each for each in ledger.first_tries() if each.question.graded and not each.given.fixed]

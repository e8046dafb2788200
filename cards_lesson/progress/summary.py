"""What Inicio and Repaso need of a student's answers, so that a long log is not marked again for each page.

The summary is now and then added to the log. It is only a cache: one that is stale or damaged is made again.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

import cards_lesson
from cards_lesson.course import syllabus
from cards_lesson.language.data_files import checksum
from cards_lesson.progress import due, grades, skills
from cards_lesson.progress.keys import Keys
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.question import Question
from cards_lesson.records.events import QuizFinished, Summary
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record

# Fewer new records than this are marked in no time, and a summary takes the room of about ten.
STORE_AFTER = 100


def of_student(journal: Journal, own_questions: Sequence[Question]) -> Summary:
    """Answers to the teacher's `own_questions` are marked as those are now."""
    records, stored = journal.records(), journal.latest(Summary)
    if not (stored and stored.stamp == _stamp(records[: stored.count], own_questions)):
        stored = Summary()
    summary = _extended(stored, records, Keys(own_questions))
    if summary.count - stored.count >= STORE_AFTER and not journal.store.notice:
        journal.note(replace(summary, stamp=_stamp(records, own_questions)))
    return summary


def of_whole(records: Sequence[Record]) -> Summary:
    return _extended(Summary(), records, Keys(()))


def _extended(before: Summary, records: Sequence[Record], keys: Keys) -> Summary:
    """`before` sums up the first of these records, and only the rest are marked."""
    new = records[before.count :]
    # An attempt's score depends on its own records alone, so only those that have gained one are graded.
    attempts = {record.attempt for record in new}
    ledger = Ledger([record for record in records if record.attempt in attempts])
    graded = {name: grade for name in grades.quizzes() if (grade := grades.of_lesson(ledger, name))}
    best = {name: max(grade.value, before.grades.get(name, 0)) for name, grade in graded.items()}
    finished = {name for name, grade in graded.items() if grade.finished}
    finished.update(each.quiz for each in ledger.events(QuizFinished))
    tried = [keys.regraded(each) or each for each in ledger.first_tries_among(new)]
    return Summary(
        count=len(records),
        grades=before.grades | best,
        finished=tuple(sorted(finished.union(before.finished))),
        worked=_latest_last([*before.worked, *syllabus.lessons_worked_on(new)]),
        recent=skills.recent(tried, before.recent),
        days=skills.by_day(tried, before.days),
        to_review=tuple(due.schedule(tried, before.to_review)),
    )


def _latest_last(lessons: Iterable[str]) -> tuple[str, ...]:
    places = {name: place for place, name in enumerate(lessons)}
    return tuple(sorted(places, key=places.__getitem__))


def _stamp(records: Sequence[Record], own_questions: Sequence[Question]) -> int:
    """It differs if these records do, or the kit that marks them, or the teacher's questions."""
    parts = [record.id for record in records] + [str(each.to_data()) for each in own_questions]
    return zlib.crc32(" ".join(parts).encode(errors="replace"), checksum(cards_lesson.__path__[0]))

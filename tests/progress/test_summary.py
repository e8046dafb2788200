"""The stored summary is only a cache: a page is the same with it, without it, and with a bad one."""

from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course.homework.home import Home
from cards_lesson.course.homework.review import Review
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.progress import summary
from cards_lesson.questions import answers
from cards_lesson.records.events import Summary
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import work_of
from cards_lesson.records.store import Store
from cards_lesson.records.visit import FIRST_STUDENT
from tests.activities.student import miss, send, solve, text

HOUR = 3600


@pytest.fixture(autouse=True)
def store_often(monkeypatch):
    monkeypatch.setattr(summary, "STORE_AFTER", 3)


@pytest.fixture
def marks(monkeypatch):
    """The records that have been marked."""
    found, marked = [], answers.marked
    monkeypatch.setattr(answers, "marked", lambda record: found.append(record) or marked(record))
    return found


def holding(records):
    store = Store()
    store.append(FIRST_STUDENT, records, lambda problem: None)
    return store


def without_summaries(store):
    return holding([record for record in store.load(FIRST_STUDENT) if record.type != "summary"])


def pages(store, clock):
    home, review = Home(Journal(store, clock)), Review(Random(1), Journal(store, clock))
    return home.view(), text(review)


def work(activity, rng, questions):
    for _ in range(questions):
        if activity.attempt.finished:
            return
        if rng.random() < 0.4:
            miss(activity)
        solve(activity)
        send(activity, "next")


def with_a_quiz_done():
    store = Store()
    work(Quiz("piernas", Random(1), Journal(store)), Random(2), 99)
    return store


@pytest.mark.parametrize("seed", range(4))
def test_pages_are_the_same_whenever_the_summaries_were_made(seed):
    rng, store, now = Random(seed), Store(), [1_790_000_000]

    def clock():
        return now[0]

    for _ in range(25):
        now[0] += rng.choice([1, 30]) * HOUR
        journal, kind = Journal(store, clock), rng.choice(["quiz", "quiz", "practice", "review"])
        if kind == "quiz":
            activity = Quiz(rng.choice(["piernas", "escaleras", "los-verbos"]), rng, journal)
        elif kind == "practice":
            activity = Practice("piernas-agregar", rng, journal)
        else:
            activity = Review(rng, journal)
            activity._review()
        if activity.attempt.finished and kind == "quiz":
            activity.begin_again()
        work(activity, rng, rng.randrange(1, 8))
        assert pages(store, clock) == pages(without_summaries(store), clock)
    assert len(Journal(store).events(Summary)) > 10


def test_only_the_answers_since_the_summary_are_marked(marks):
    store = with_a_quiz_done()
    Home(Journal(store)).view()
    solve(Practice("piernas-agregar", Random(1), Journal(store)))
    marks.clear()
    Home(Journal(store)).view()
    assert [record.source for record in marks] == ["practice/piernas-agregar"]


@pytest.mark.parametrize("change", ["the kit", "a record is lost", "a record is restored", "it is damaged"])
def test_a_summary_that_does_not_fit_is_not_believed(change, monkeypatch):
    records = with_a_quiz_done().load(FIRST_STUDENT)
    store = holding(records[1:] if change == "a record is restored" else records)
    Home(Journal(store)).view()
    stored = store.load(FIRST_STUDENT)[-1]
    assert isinstance(stored.event, Summary)
    wrong = replace(stored, data=stored.data | {"grades": {"escaleras": 100}})
    if change == "the kit":
        monkeypatch.setattr(summary, "checksum", lambda folder: 1)
    elif change == "a record is lost":
        records = records[1:]
    elif change == "it is damaged":
        wrong = replace(wrong, data=wrong.data | {"days": "none"})
    assert list(summary.of_student(Journal(holding([*records, wrong])), []).grades) == ["piernas"]


def test_a_summary_is_not_handed_in():
    journal = Journal(with_a_quiz_done())
    before = work_of(journal)
    Home(journal).view()
    assert journal.latest(Summary)
    assert work_of(journal).records == before.records

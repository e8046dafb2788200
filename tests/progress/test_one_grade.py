"""Random students, on two devices with wrong clocks. Whoever asks for a grade is given the same number."""

import csv
import io
import math
import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course.assignments import reporting
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.assignments.parcel import work_on
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.own import Own
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import work_of
from cards_lesson.records.record import in_order
from cards_lesson.records.store import Store
from cards_lesson.teacher.grading import intake, report
from cards_lesson.teacher.grading.book import Book
from tests.activities.student import arrive, blocks, miss, offered, send, solve, text
from tests.tab import Tab

SEEDS = range(8)
OWN = (Own("¿Sí?", ("sí",), ("no",)), Own("¿No?", ("no",), ("sí",)))
DAY = 86_400


class Pupil:
    """Keeps a tally of its own, so that the grade that is expected owes nothing to the records."""

    def __init__(self, seed):
        self.rng, self.devices = Random(seed), [Store(), Store()]
        self.clocks = [20_000 * DAY + self.rng.choice([0, 400, -400]) * DAY for _ in self.devices]
        for store in self.devices:
            store.signed_in = True
        # For each attempt: its length, and the numbers that were right at once, tried, and solved.
        self.lengths, self.earned, self.tried, self.solved = {}, *(defaultdict(set) for _ in range(3))
        self.ability = self.rng.uniform(0.3, 0.9)

    def tab(self):
        device = self.rng.randrange(2)
        self.clocks[device] += 600
        return Tab(self.devices[device], lambda: self.clocks[device])

    def carry_work_over(self):
        here, there = self.rng.sample(self.devices, 2)
        Journal(there).bring(work_of(Journal(here)).records)

    def step(self, page, attempt, length):
        """One hint, one miss or one right answer. The page may be closed after any of them."""
        asking = vars(page)["asking"] = attempt.asking
        self.lengths[attempt.id] = length
        if asking.solved:
            send(page, "next")
        elif self.rng.random() < self.ability or len(asking.mistakes) > 0:
            if not (asking.hints or asking.mistakes):
                self.earned[attempt.id].add(asking.number)
            self.tried[attempt.id].add(asking.number)
            self.solved[attempt.id].add(asking.number)
            solve(page)
        elif self.rng.random() < 0.5 or asking.withheld:
            send(page, "hint")
        else:
            self.tried[attempt.id].add(asking.number)
            miss(page)

    def scores(self, tally):
        return {id: math.floor(100 * len(tally[id]) / length + 0.5) for id, length in self.lengths.items()}

    def everything(self):
        """A device that has been given the work of both."""
        store = Store()
        store.signed_in = True
        for device in self.devices:
            Journal(store).bring(device.load("first"))
        return store

    def gradebook(self, *copies):
        book = Book()
        for place, device in enumerate(self.devices):
            work = replace(work_of(Journal(device)), name="Ana")
            book.add(intake.read(f"{place}.txt", hand_in.to_file(work)))
        book.add(*(intake.read("copy.txt", to_code(each).encode()) for each in copies))
        for pair in book.open_pairs:
            book.join(pair)
        book.count_lessons(["piernas"])
        (row,) = csv.DictReader(io.StringIO(report.as_csv(book, "en").decode("utf-8-sig")))
        return row


def never_falls(records, rng, grade_of):
    """Records are added in any order, as files and devices may bring them."""
    mixed = rng.sample(records, len(records))
    cuts = sorted(rng.sample(range(len(mixed)), 8))
    found = [grade_of(Ledger(sorted(mixed[:cut], key=in_order))) for cut in [*cuts, len(mixed)]]
    values = [grade.value if grade else 0 for grade in found]
    return values == sorted(values)


def stars_for(grade):
    return 3 if grade >= 85 else 2 if grade >= 60 else 1 if grade >= 30 else 0


def on_a_new_device(link, told):
    return reporting.report(link, hand_in.read(told.kept)[0].records)


@pytest.fixture(autouse=True)
def little_room(monkeypatch):
    monkeypatch.setattr(reporting, "MOST_CHARACTERS", 1200)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lesson_has_one_grade(seed):
    pupil = Pupil(seed)
    for _ in range(12):
        quiz = pupil.tab().quiz("piernas")
        for _ in range(pupil.rng.randrange(12)):
            send(quiz, "again") if quiz.finished else pupil.step(quiz, quiz.attempt, 8)
        if pupil.rng.random() < 0.3:
            pupil.carry_work_over()
    wanted, tab = max(pupil.scores(pupil.earned).values()), Tab(pupil.everything())

    bar = tab.lesson("piernas")
    send(bar, "step", typed={"end": "yes"})
    assert f"Your grade: {wanted}%" in text(bar)
    assert [stars["count"] for page in (bar, tab.course_map()) for stars in blocks(page.view(), "Stars")] == [
        stars_for(wanted)
    ] * 2
    row = pupil.gradebook()
    assert int(row["Piernas (quiz): mark"]) == wanted
    assert int(row["Piernas (quiz): attempts"]) == sum(map(bool, pupil.tried.values()))
    # A package of the whole course has the mean of seventeen quizzes.
    told = reporting.report(None, tab.records())
    assert told.mark == on_a_new_device(None, told).mark == math.floor(wanted / 17 + 0.5)
    assert never_falls(tab.records(), pupil.rng, lambda ledger: grades.of_lesson(ledger, "piernas"))


def work_at(pupil, tab, link, steps):
    page = tab.assignment()
    arrive(page, f"#{to_code(link)}")
    for _ in range(steps):
        if page.task.stage == "questions":
            pupil.step(page, page.task.attempt, 4 if link.supported else 7)
        elif "again" in offered(page):
            send(page, "again")
    return page


@pytest.mark.parametrize("scheme", ["best", "first", "done"])
@pytest.mark.parametrize("seed", SEEDS)
def test_an_assignment_has_one_grade(seed, scheme):
    plain = Assignment("a1", "T", ("piernas",), 5, OWN, supports=("fewer",), scheme=scheme, goal=80)
    links, pupil = [plain, replace(plain, supported=True)], Pupil(seed)
    for _ in range(8):
        work_at(pupil, pupil.tab(), pupil.rng.choice(links), pupil.rng.randrange(10))
        if pupil.rng.random() < 0.3:
            pupil.carry_work_over()
    # The result page shows only at the end, so the last attempt is finished on a device that has it all.
    pupil.devices[0], link = pupil.everything(), pupil.rng.choice(links)
    tab = Tab(pupil.devices[0])
    while (page := work_at(pupil, tab, link, 0)).task.stage == "questions":
        pupil.step(page, page.task.attempt, 4 if link.supported else 7)

    shown = int(re.search(r"Your grade: (\d+)%", text(page))[1])
    scores = pupil.scores(pupil.solved if scheme == "done" else pupil.earned)
    if scheme == "first":
        # Which was first rests on the clocks.
        assert shown in [scores[id] for id, length in pupil.lengths.items() if len(pupil.tried[id]) == length]
    else:
        best = max(scores.values())
        assert shown == (100 if scheme == "best" and best >= 80 else best)
        assert never_falls(tab.records(), pupil.rng, lambda ledger: grades.of_assignment(ledger, plain))
    assert f" · {shown}%) " in hand_in.to_text(work_on(link, page.journal))
    assert int(pupil.gradebook(plain)["T: mark"]) == shown
    told = reporting.report(link, tab.records())
    assert told.mark == on_a_new_device(link, told).mark == shown

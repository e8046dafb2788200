"""Records like those of a student who worked through the course."""

from functools import cache
from random import Random

from cards_lesson.records.hand_in import HandIn
from cards_lesson.records.record import Record
from tests.activities.student import dealt, recipes


@cache
def whole_course(answers=400):
    rng = Random(1)
    runs = [dealt(recipe, 10) for recipe in recipes()]
    rng.shuffle(runs)
    records, at = [], 1_790_000_000_000
    for place, questions in enumerate(runs * 10):
        run = rng.randbytes(6).hex()
        for n, question in enumerate(questions):
            at += rng.randrange(2000, 90_000)
            data = {"from": f"practice/{question.skill}-{place}", "run": run, "n": n}
            data |= {"question": question.to_data(), "answer": question.solution()}
            data |= {"tries": rng.choice([0, 0, 0, 1]), "hints": rng.choice([0, 0, 0, 1, 2]), "fixed": False}
            records.append(Record(rng.randbytes(6).hex(), at, "answer", data))
            if len(records) == answers:
                return HandIn("Ana Muñoz", "3", tuple(records))
    raise AssertionError("too few questions")

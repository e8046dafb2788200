import csv
import io
from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest

from cards_lesson.course import editions
from cards_lesson.course.quiz import Quiz
from cards_lesson.progress import grades
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.grading import mistakes, report
from tests.activities.student import send, solve
from tests.teacher.classroom import book_of, hand_in, quiz, record, tries

JUDGE = {"kind": "judge", "topic": "pierna"}


class Marks(NamedTuple):
    spanish: int | None
    rules: int | None


def book_for(records, lessons=("piernas",)):
    book = book_of(hand_in("Ana", records))
    book.count_lessons(list(lessons))
    return book


def marked(records, lessons=("piernas",)):
    book = book_for(records, lessons)
    return Marks(*(column.marks[book.students[0]] for column in book.course_columns()))


def spreadsheet_row(book):
    (row,) = csv.DictReader(io.StringIO(report.as_csv(book, "en").decode("utf-8-sig")))
    return row


def practice(results, **how):
    return [r for result in results for r in tries("practice/piernas", JUDGE, miss=result == "x", **how)]


def test_each_real_quiz_done_once_and_all_right_gives_100():
    journal = Journal()
    for name in grades.quizzes():
        activity = Quiz(name, Random(1), journal)
        while not activity.finished:
            solve(activity)
            send(activity, "next")
    given = marked(journal.records(), grades.quizzes())
    assert (given.spanish, given.rules) == (100, 100)


def test_mistakes_in_practice_before_the_quiz_cost_nothing():
    assert marked(practice("xxxx") + quiz("piernas")).rules == 100


def test_spanish_and_rules_are_marked_apart():
    given = marked(quiz("las-cartas", miss={0, 1, 4}), ["las-cartas"])
    assert (given.spanish, given.rules) == (67, 50)
    assert marked(quiz("piernas")).spanish is None


def test_second_tries_hints_and_practice_earn_nothing():
    assert marked(quiz("piernas", miss=range(7))).rules == 0
    assert marked(quiz("piernas", hints=1)).rules == 0
    assert marked(practice("o" * 10)).rules == 0


def test_the_spreadsheet_has_the_first_attempt_and_the_number_of_attempts_beside_the_best():
    # 5, 6 and 3 of 7.
    row = spreadsheet_row(book_for([r for missed in (2, 1, 4) for r in quiz("piernas", range(missed))]))
    got = [row[f"Piernas (quiz): {column}"] for column in ("mark", "first attempt", "attempts")]
    assert got == ["86", "71", "3"]


def test_a_skill_is_a_plain_share_that_takes_in_practice_but_no_fixed_hand():
    # The quiz has four questions on the skill, so it is 2 + 3 right out of 4 + 4.
    records = quiz("piernas", miss={0, 1}) + practice("ooox") + practice("o" * 10, fixed=True)
    assert book_for(records).students[0].work.skills["pierna"] == 63
    assert marked(records).rules == 71


def test_more_work_never_lowers_a_mark():
    rng = Random(1)
    lessons = ["las-cartas", "hola-las-bazas"]
    records = [r for name in lessons * 4 for r in quiz(name, {n for n in range(9) if rng.random() < 0.4})]
    steps = [marked(records[:count], lessons) for count in range(len(records) + 1)]
    for history in ([step.spanish for step in steps], [step.rules for step in steps]):
        assert history == sorted(history)
        assert history[0] < history[-1] < 100


def test_a_quiz_that_was_not_done_counts_as_0_and_is_shown_as_not_tried():
    records, lessons = quiz("piernas"), ["piernas", "escaleras"]
    assert marked(records, lessons).rules == 50
    row = spreadsheet_row(book_for(records, lessons))
    assert (row["Piernas (quiz): mark"], row["Escaleras (quiz): mark"]) == ("100", "")


def test_a_claim_to_be_right_is_not_believed():
    forged = [replace(r, data={**r.data, "right": True}) for r in quiz("piernas", miss=range(7))]
    assert marked(forged).rules == 0


@pytest.mark.parametrize("type", ["answer", "reflection", "game-end", "finished"])
@pytest.mark.parametrize("junk", [None, [], [1], {"a": 1}, "x", -1])
def test_a_malformed_record_spoils_nothing_else(type, junk):
    fields = "from run n question answer hints fixed who used id over quiz".split()
    records = [*quiz("piernas"), record(type, **dict.fromkeys(fields, junk))]
    assert marked(records).rules == 100
    assert book_for(records).students[0].work.unmarked == (type == "answer")


def test_the_lessons_that_count_are_those_that_most_of_the_class_finished():
    works = [quiz("piernas") + quiz("escaleras"), quiz("piernas") + quiz("escaleras")[:1], quiz("comodines")]
    assert book_of(*(hand_in(f"S{n}", w) for n, w in enumerate(works))).lessons == ["piernas"]


def test_a_mistake_is_ranked_by_students_and_not_by_times():
    suit, fact = editions.latest().quizzes["las-cartas"][0], {"kind": "fact", "name": "loba_limit"}
    keen = [r for _ in range(9) for r in tries("review", suit, miss=True)]
    others = (hand_in(name, tries("review", fact, miss=True)) for name in ("Ben", "Cy"))
    book = book_of(hand_in("Ana", keen), *others)
    top = mistakes.commonest(book, book.students)[0]
    assert (top.example.skill, top.students) == ("loba_winner", 2)


def test_in_edition_2_half_of_piernas_is_spanish():
    # Of its eight questions, the second, fourth, sixth and eighth need Spanish.
    given = marked(quiz("piernas", miss=[0, 1, 3], edition=2), ["piernas"])
    assert (given.spanish, given.rules) == (50, 75)

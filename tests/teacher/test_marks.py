from dataclasses import replace
from random import Random

import pytest

from cards_lesson.course import editions
from cards_lesson.course.quiz import Quiz
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.grading import marks, mistakes
from cards_lesson.teacher.grading.work import Work
from tests.activities.student import send, solve
from tests.teacher.classroom import book_of, hand_in, quiz, record, tries

JUDGE = {"kind": "judge", "topic": "pierna"}


def marked(records, lessons=("piernas",)):
    return marks.mark(Work.of(records), lessons)


def practice(results, **how):
    return [r for result in results for r in tries("practice/piernas", JUDGE, miss=result == "x", **how)]


def test_each_real_quiz_done_once_and_all_right_gives_100():
    journal = Journal()
    for name in marks.quizzes():
        activity = Quiz(name, Random(1), journal)
        while not activity.finished:
            solve(activity)
            send(activity, "next")
    given = marked(journal.records(), marks.quizzes())
    assert (given.spanish, given.rules) == (100, 100)


def test_mistakes_in_practice_before_the_quiz_cost_nothing():
    assert marked(practice("xxxx") + quiz("piernas")).rules == 100


def test_spanish_and_rules_are_marked_apart():
    given = marked(quiz("las-cartas", miss={0, 1, 4}), ["las-cartas"])
    assert (given.spanish, given.rules) == (67, 50)
    assert marked(quiz("piernas")).spanish is None


def test_second_tries_hints_and_fixed_hands_earn_nothing():
    assert marked(quiz("piernas", miss=range(7))).rules == 0
    assert marked(quiz("piernas", hints=1)).rules == 0
    assert marked(practice("o" * 10, fixed=True)).rules == 0


def test_a_missed_question_is_made_up_by_a_run_of_ten_and_not_by_one_lucky_quiz():
    first = quiz("piernas", miss={0, 1})
    assert marked(first).skills["pierna"] == 50
    assert marked(first + quiz("piernas")).skills["pierna"] == 60
    assert marked(first + practice("ooooxooooox")).skills["pierna"] == 90
    assert marked(first + practice("o" * 10)).skills["pierna"] == 100


def test_more_work_never_lowers_a_mark():
    rng = Random(1)
    lessons = ["las-cartas", "hola-las-bazas"]
    records = [r for name in lessons * 4 for r in quiz(name, {n for n in range(9) if rng.random() < 0.4})]
    steps = [marked(records[:count], lessons) for count in range(len(records) + 1)]
    for history in ([step.spanish for step in steps], [step.rules for step in steps]):
        assert history == sorted(history)
        assert history[0] < history[-1] < 100


def test_a_quiz_that_was_not_done_counts_as_0_and_is_shown_as_not_tried():
    given = marked(quiz("piernas"), ["piernas", "escaleras"])
    assert (given.rules, given.skills["escalera"]) == (50, None)


def test_a_claim_to_be_right_is_not_believed():
    forged = [replace(r, data={**r.data, "right": True}) for r in quiz("piernas", miss=range(7))]
    assert marked(forged).rules == 0


@pytest.mark.parametrize("type", ["answer", "reflection", "game-end", "finished"])
@pytest.mark.parametrize("junk", [None, [], [1], {"a": 1}, "x", -1])
def test_a_malformed_record_spoils_nothing_else(type, junk):
    fields = "from run n question answer hints fixed who used id over quiz".split()
    work = Work.of([*quiz("piernas"), record(type, **dict.fromkeys(fields, junk))])
    assert marks.mark(work, ["piernas"]).rules == 100
    assert work.unmarked == (type == "answer")


def test_the_lessons_that_count_are_those_that_most_of_the_class_began():
    works = [quiz("piernas") + quiz("escaleras"), quiz("piernas") + quiz("escaleras")[:1], quiz("comodines")]
    assert book_of(*(hand_in(f"S{n}", w) for n, w in enumerate(works))).lessons == ["piernas", "escaleras"]


def test_a_mistake_is_ranked_by_students_and_not_by_times():
    suit, fact = editions.latest().quizzes["las-cartas"][0], {"kind": "fact", "name": "loba_limit"}
    keen = [r for _ in range(9) for r in tries("review", suit, miss=True)]
    works = [Work.of(keen), *(Work.of(tries("review", fact, miss=True)) for _ in range(2))]
    top = mistakes.commonest(works)[0]
    assert (top.example.skill, top.students) == ("loba_winner", 2)


def test_in_edition_2_half_of_piernas_is_spanish_and_a_story_counts_only_once():
    # Of its eight questions, the second, fourth, sixth and eighth need Spanish.
    given = marked(quiz("piernas", miss=[0, 1, 3], edition=2), ["piernas"])
    assert (given.spanish, given.rules) == (50, 75)
    first = quiz("el-sabado", miss=range(4), edition=2)
    by_heart = [record for _ in range(3) for record in quiz("el-sabado", edition=2)]
    assert marked(first + by_heart, ["el-sabado"]).spanish == 20

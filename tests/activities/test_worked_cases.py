"""A question's solution is whatever it marks right, so only answers from outside the code can test a key."""

import tomllib
from pathlib import Path

import pytest

from cards_lesson.questions import index
from cards_lesson.questions.question import from_data

TOPICS = tomllib.loads(Path(__file__).with_name("worked_cases.toml").read_text(encoding="utf-8"))
CASES = [case for cases in TOPICS.values() for case in cases]
AND_OTHERS = "..."


@pytest.mark.parametrize(
    ("data", "right", "wrong"),
    [pytest.param(data, right, wrong, id=f"{data['kind']}: {rule}") for rule, data, right, wrong in CASES],
)
def test_a_question_is_marked_as_its_worked_case_says(data, right, wrong):
    question = from_data(data)
    listed = [answer for answer in right if answer != AND_OTHERS]
    assert [answer for answer in listed + wrong if question.mark(answer).right] == listed
    solution = question.solution()
    assert question.mark(solution).right if AND_OTHERS in right else solution in right


def test_every_kind_has_a_case_with_a_right_answer_and_a_wrong_one():
    covered = {data["kind"] for _, data, right, wrong in CASES if set(right) - {AND_OTHERS} and wrong}
    assert covered == set(index.listed("kinds"))

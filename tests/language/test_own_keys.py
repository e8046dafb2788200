import pytest

from cards_lesson import check_answer
from cards_lesson.questions.own import Own


@pytest.mark.parametrize(
    ("typed", "key", "right"),
    [
        ("3,8", "3, 8", True),
        ("8 9 10", "8-9-10", True),
        ("8-9-10", "8–9–10", True),
        ("1-5", "1,5", False),
        ("I can‘t", "I can't", True),
        ("thats mine", "that's mine", True),
        ("5♣", "5♧", True),
        ("5♢", "5♡", False),
        ("K❤️", "K♥", True),
        ("25", "−25", False),
        ("-25", "−25", True),
        ("25", "–25", False),
        ("cuarentaidós", "cuarenta y dos", True),
        ("cuarentaidós", "cuarenta y tres", False),
        ("Leo un naipe", "Leo una carta", False),
        ("Levanto té", "Tomo té", False),
    ],
)
def test_a_teachers_key_is_marked_as_written(typed, key, right):
    assert Own("Q", (key,), as_written=True).mark(typed).right == right


def test_otherwise_the_card_synonyms_count():
    assert check_answer("Leo un naipe", "Leo una carta")
    assert Own("Q", ("Leo una carta",)).mark("Leo un naipe").right


def test_the_way_of_marking_changes_neither_the_topic_nor_older_data():
    assert Own("Why?", ("a",), as_written=True).topic == "why?"
    assert "as_written" not in Own("Why?", ("a",)).to_data()

"""The order in which a teacher's options are shown and exported."""

import csv
import io
import re
from collections import Counter
from types import SimpleNamespace

import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.files.quizzes.reading import read_sheet, understood
from cards_lesson.language.messages import Refusal
from cards_lesson.questions.own import Own
from cards_lesson.questions.supports import support
from cards_lesson.teacher.exporting.questions import own_export
from tests.teacher.quiz_sheets import as_text

LETTERED = ["question", "A", "B", "C", "D", "E", "key"]
PILES = ["el mazo", "el pozo", "la mano"]
# Release 7de26a0 made this link, which gives two choices.
RELEASED = (
    "tarea2-pdnnldsbjibucecfv7jni6rwbixjetjq3pm6qowikdus4munsoxlno4hsgcbzre5eafj4qwqtn4bfkysyeywwcnyvgrp5"
    "76up5n7advgqbtvaaipagtiwlo47kqjvhqv3t2zjc3hohqp33n2754dlfdhukr3kfaljfyaduktbiedofimrhbuujokcy5uukgjq"
    "bhnoerx7oemlzfsps57q7dygezj45j4jgao4y4hag74wrwvruhq3bkv45zxwmcgzerw6v45bj72f6atywl7d6hp6bv4llyvx47a3"
    "7uv57ujq7gouu2zobudgpzv77dl3sygii7p24nahd6z76ffmxxghzde4jllnem3rmjnpnfrs7rmeuw2sj7z4t6kd33464cwk6q5e"
    "u0"
)


def keyed(options, key, question="Which?"):
    return read_sheet(as_text([LETTERED, [question, *options, *[""] * (5 - len(options)), key]])).questions[2]


def shown(question):
    return [text.text() for text in question.options().values()]


def blooket_rows(questions):
    made = own_export("blooket", "", dict(enumerate(questions, 2)), "en")
    return list(csv.reader(io.StringIO(made.content.decode())))[2:]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["¿Qué es?", f"{rank}{suit}", "una carta", "un palo", "nada"]
            for rank in "23456789JQ"
            for suit in "♦♥♣"
        ],
        [["Which is even?", "", 2 * n, 2 * n + 1, 2 * n + 3] for n in range(30)],
    ],
    ids=["other cards", "other options"],
)
def test_questions_in_the_same_words_have_their_answers_in_every_place(rows):
    sheet = read_sheet(as_text([["question", "cards", "answer", "wrong 1", "wrong 2"], *rows]))
    questions = sheet.questions.values()
    on_screen = [shown(each).index(each.accepted[0]) + 1 for each in questions]
    assert all(Counter(on_screen)[place] >= 4 for place in (1, 2, 3))
    assert [int(row[7]) for row in blooket_rows(questions)] == on_screen


@pytest.mark.parametrize(
    "naming",
    [
        *("Both A and B", "A and C", "A, B & C", "Neither a nor b.", "A y B son correctas", "Ni A ni B"),
        *(
            "Only B and C",
            "The first two",
            "Las dos primeras",
            "La primera y la tercera",
            "Both of the above",
        ),
    ],
)
@pytest.mark.parametrize("key", "ABCD")
def test_an_option_that_names_others_keeps_the_sheets_order_and_shows_its_letters(naming, key):
    question = keyed([*PILES[:2], naming, PILES[2]], key)
    assert shown(question) == ["A) el mazo", "B) el pozo", f"C) {naming}", "D) la mano"]
    assert [question.mark(each).right for each in question.options()] == [each == key for each in "ABCD"]


def test_options_that_are_named_by_number_show_numbers():
    assert shown(keyed([*PILES, "Options 1 and 3"], "B"))[:2] == ["1) el mazo", "2) el pozo"]


def test_the_order_reaches_the_link_the_exports_and_the_teachers_check():
    question = keyed([*PILES, "Both A and C"], "B")
    order = ["A) el mazo", "B) el pozo", "C) la mano", "D) Both A and C"]
    assert shown(read_code(to_code(Assignment("a1", own=(question,)))).items()[0]) == order
    assert blooket_rows([question])[0][2:] == [*order, "30", "2"]
    gift = own_export("moodle", "", {2: question}, "en").content.decode()
    assert re.findall(r"\t(.)(.*)", gift) == list(zip("~=~~", order, strict=True))
    assert understood(question)[-1].text() == "Not shuffled: " + " · ".join(order)


def test_an_answer_that_is_written_apart_and_names_others_follows_them():
    question = Own("Where?", ("Both A and B",), tuple(PILES))
    assert shown(question) == ["A) el mazo", "B) el pozo", "C) la mano", "D) Both A and B"]


def test_a_teachers_own_letters_give_the_order_and_are_not_doubled():
    question = Own("Where?", ("b) el pozo",), ("a) el mazo", "c) a y b"))
    assert shown(question) == ["a) el mazo", "b) el pozo", "c) a y b"]


@pytest.mark.parametrize(
    "options",
    [
        ("2 y 3", "las figuras", "los ases"),
        ("1 or 2", "none", "three"),
        ("Both 2 and 3", "2", "3"),
        ("A and K", "Q and J", "jokers"),
        ("A♠ 2♠", "a joker", "a king"),
        ("a y e", "solo la i", "la u"),
        ("the first two tricks", "the last trick", "no trick"),
    ],
)
def test_ranks_counts_and_sounds_name_no_option(options):
    assert sorted(shown(Own("Which?", options[:1], options[1:]))) == sorted(options)


@pytest.mark.parametrize(
    ("options", "key"),
    [(["el mazo", "", "el pozo", "Both A and C"], "D"), ([*PILES, "Both A and B"], "A, B, D")],
)
def test_letters_that_would_shift_are_refused(options, key):
    with pytest.raises(Refusal, match=r"Row 2, column G\. One of this row's options names others"):
        keyed(options, key)


def test_a_game_does_not_get_four_of_five_options_that_name_each_other():
    made = own_export("kahoot", "", {7: keyed([*PILES, "la baza", "Both C and D"], "E")}, "en")
    assert made.count == 0
    assert made.notes[0].text().endswith("options that name each other. See row 7.")


@pytest.mark.parametrize(
    "last",
    [
        *(
            "All these are right",
            "All are correct.",
            "They are all true",
            "None of them",
            "All answers are correct",
        ),
        *(
            "Todas son correctas",
            "Ninguna es correcta",
            "Todas las respuestas son correctas",
            "Todo lo anterior",
        ),
    ],
)
def test_an_option_about_all_the_others_is_last(last):
    assert {shown(keyed([*PILES, last], "D", f"Q{number}"))[-1] for number in range(20)} == {last}


def test_none_of_the_above_is_below_all_of_the_above():
    both = ["All of the above", "None of the above"]
    assert all(shown(keyed([*PILES, *both], "E", f"Q{number}"))[3:] == both for number in range(20))


def test_a_released_link_offers_the_same_two_choices_but_hides_no_option_that_another_names():
    link, offered = read_code(RELEASED), []
    for question in link.items():
        support(asking := SimpleNamespace(question=question, withheld=()), link.given)
        offered.append(
            {each: question.mark(each).right for each in question.options() if each not in asking.withheld}
        )
    assert offered == [
        {"pierna": True, "nada": False},
        {"pierna": True, "escalera": False},
        {"pierna": True, "escalera": False},
        {"Both A and B": True, "mazo": False, "pozo": False, "mano": False},
    ]


def test_an_answer_given_before_the_order_was_kept_belongs_to_the_same_question():
    earlier = Own("Which?", ("el pozo",), ("el mazo", "la mano", "Both A and C"))
    assert keyed([*PILES, "Both A and C"], "B") in {earlier}
    assert "answer_place" not in earlier.to_data()


def test_an_answer_that_names_options_which_have_no_letters_is_refused_if_it_could_mean_two_things():
    headings = ["question", "answer", "wrong 1", "wrong 2", "wrong 3"]
    with pytest.raises(Refusal, match="does not say which letter"):
        read_sheet(as_text([headings, ["Which?", "Both B and C", *PILES]]))
    clear = read_sheet(as_text([headings, ["Which?", "Both A and B", *PILES]])).questions[2]
    assert shown(clear) == ["A) el mazo", "B) el pozo", "C) la mano", "D) Both A and B"]


@pytest.mark.parametrize(
    ("first", "note"),
    [
        (["Unit 3", "Period 2"], "Row 1 is asked as a word"),
        (["the joker", "el comodín"], "Row 1 may be the other way round"),
        (["ganar, vencer", "to win"], "must type all of “ganar, vencer”"),
    ],
)
def test_a_doubtful_row_of_a_word_list_is_pointed_out(first, note):
    words = [*zip(PILES, ["the stock", "the discards", "the hand"], strict=True), ("la carta", "the card")]
    _, doubt = read_sheet(as_text([first, *words])).notes
    assert note in doubt.text()

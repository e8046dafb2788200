"""Numbers in Spanish, written and read."""

import unicodedata

import pytest

from cards_lesson.language.numbers import in_spanish, points_in_spanish, read_number


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "cero"),
        (1, "uno"),
        (15, "quince"),
        (16, "dieciséis"),
        (20, "veinte"),
        (21, "veintiuno"),
        (22, "veintidós"),
        (23, "veintitrés"),
        (26, "veintiséis"),
        (30, "treinta"),
        (31, "treinta y uno"),
        (67, "sesenta y siete"),
        (76, "setenta y seis"),
        (100, "cien"),
        (101, "ciento uno"),
        (170, "ciento setenta"),
        (200, "doscientos"),
        (500, "quinientos"),
        (716, "setecientos dieciséis"),
        (999, "novecientos noventa y nueve"),
    ],
)
def test_a_number_in_words(number, words):
    assert in_spanish(number) == words


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "cero puntos"),
        (1, "un punto"),
        (11, "once puntos"),
        (21, "veintiún puntos"),
        (31, "treinta y un puntos"),
        (100, "cien puntos"),
        (101, "ciento un puntos"),
        (221, "doscientos veintiún puntos"),
    ],
)
def test_uno_is_shortened_before_puntos(number, words):
    assert points_in_spanish(number) == words


@pytest.mark.parametrize("number", [-1, 1000])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="0 to 999"):
        in_spanish(number)


def test_every_number_reads_back():
    for number in range(1000):
        words = in_spanish(number)
        for typed in (str(number), words, points_in_spanish(number), unicodedata.normalize("NFD", words)):
            assert read_number(typed) == number


@pytest.mark.parametrize(
    "typed",
    [" 26 ", "26.", "26,", "¿26?", "026", "２６", "26 points", "26pts.", "VEINTISEIS", "10 + 6 + 10 = 26"],
)
def test_a_number_as_people_type_it(typed):
    assert read_number(typed) == 26


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "puntos",
        "2 6",
        "-26",
        ".5",
        "2.6",
        "2,6",
        "10 + 16",
        "26 =",
        "26 or 27",
        "2O",
        "ciento",
        "9" * 5000,
    ],
    ids=lambda typed: typed[:10],
)
def test_what_is_not_one_whole_number_is_refused(typed):
    with pytest.raises(ValueError):
        read_number(typed)

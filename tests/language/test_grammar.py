"""A student's own sentence: right, mended, or honestly not known. The sentences here are model-written."""

import csv
import doctest
import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from random import Random

import pytest

from cards_lesson import check_sentence
from cards_lesson.course import syllabus
from cards_lesson.language.grammar import check, parsing
from cards_lesson.language.grammar.words import verb_forms
from tests.language.course_text import lesson_text

HERE = Path(__file__).parent
GOOD = (HERE / "sentences_good.txt").read_text(encoding="utf-8").splitlines()[1:]
MENDED = list(
    csv.reader((HERE / "sentences_mended.tsv").read_text(encoding="utf-8").splitlines()[1:], "excel-tab")
)


@pytest.mark.parametrize("sentence", GOOD)
def test_good_spanish_is_right_however_it_is_typed(sentence):
    said = check_sentence(sentence)
    assert (said.outcome, said.better) == ("right", sentence)
    assert check_sentence(unicodedata.normalize("NFD", sentence).replace(" ", "\xa0 "))
    assert check_sentence(sentence.rstrip(".").lstrip("¿¡"))


@pytest.mark.parametrize(("written", "mended", "reason"), MENDED)
def test_a_mistake_is_named_and_mended_and_the_mended_sentence_is_right(written, mended, reason):
    said = check_sentence(written)
    assert (said.outcome, said.better, said.reason) == (
        "accent" if reason == "accent" else "mistake",
        mended,
        reason,
    )
    assert said.explain("en") != said.explain("es")
    assert check_sentence(mended)


def test_the_manuals_example_runs():
    results = doctest.testfile(str(HERE.parents[1] / "docs" / "sentences.md"), False, encoding="utf-8")
    assert (results.failed, results.attempted) == (0, 4)


def test_the_rule_is_one_line_about_the_students_own_words():
    assert check_sentence("Tengo una perro").explain("en") == "perro is masculine, so it takes un."


@pytest.mark.parametrize(
    "sentence",
    [
        # Good Spanish that it does not cover.
        "Tengo un pato.",
        "Ojalá que llueva.",
        "Comíamos pizza.",
        "Necesito un consejo.",
        # No Spanish.
        "Quieres jugar el viernes jugar el",
        "En el parque en",
        "¿Quieres jugar el viernes el viernes?",
        "Can you play el sábado?",
        "Xyzzy",
        "el el el",
        "",
        "?!",
        "muy " * 31,
        "a" * 501,
    ],
)
def test_what_it_cannot_read_is_unknown_and_is_not_mended(sentence):
    said = check_sentence(sentence)
    assert (said.outcome, said.better, said.meaning) == ("unknown", "", ())


def test_a_parse_gives_the_meaning():
    (plan,) = check_sentence(
        "Ana y yo no jugamos a las cartas el sábado a las cinco menos cuarto en tu casa"
    ).meaning
    assert (plan.verbs, plan.person, plan.denied, plan.asked) == (("jugar",), "nosotros", True, False)
    assert [each.word for each in plan.who] == ["Ana", "yo"]
    assert (plan.days, plan.times) == (["sábado"], ((4, 45, ""),))
    assert [(each.link, each.determiner, each.word) for each in plan.places] == [("en", "tu", "casa")]


def test_each_clause_has_a_meaning_of_its_own():
    refusal, reason = check_sentence("No es una escalera porque falta la reina de picas").meaning
    assert (refusal.denied, [each.word for each in refusal.what]) == (True, ["escalera"])
    assert (reason.link, reason.denied, reason.who[0].word, reason.who[0].of) == (
        "porque",
        False,
        "reina",
        "pica",
    )


@pytest.mark.parametrize(
    ("verb", "present", "past"),
    [
        ("jugar", "juego juegas juega jugamos jugáis juegan jugás", "jugué jugó"),
        ("empezar", "empiezo empiezas empieza empezamos empezáis empiezan empezás", "empecé empezó"),
        ("elegir", "elijo eliges elige elegimos elegís eligen elegís", ""),
        ("conocer", "conozco conoces conoce conocemos conocéis conocen conocés", "conocí conoció"),
        ("tener", "tengo tienes tiene tenemos tenéis tienen tenés", "tuve tuvo"),
    ],
)
def test_a_verbs_forms_are_worked_out(verb, present, past):
    forms = verb_forms(verb)
    assert [form for slot, form in forms.items() if slot.startswith("present")] == present.split()
    assert [form for slot, form in forms.items() if slot in ("past yo", "past él")] == past.split()


@pytest.mark.parametrize("lesson", syllabus.lessons().values(), ids=syllabus.lessons())
def test_no_sentence_of_the_course_is_called_a_mistake(lesson):
    pieces = {
        each for text in lesson_text(lesson) for each in re.split(r"(?<=[.!?])\s+", text.replace("*", ""))
    }
    # A card's symbol leaves a gap in its sentence.
    outcomes = {
        each: check_sentence(each).outcome
        for each in pieces
        if re.fullmatch(r"[¿¡]?[A-ZÉ][\w ,¿¡]*[.!?]", each) and "___" not in each
    }
    assert "right" in outcomes.values()
    assert [each for each, outcome in outcomes.items() if outcome in ("mistake", "accent")] == []


def test_words_at_random_are_seldom_right_and_never_break_it():
    rng, words = Random(1), [word for sentence in GOOD for word in re.findall(r"\w+", sentence.lower())]
    words += ["♥", "²", "99999999", "25:99", "I'm", "ñ", "-"]
    checked = [check_sentence(" ".join(rng.choices(words, k=rng.randint(5, 9)))) for _ in range(600)]
    assert all(each.explain("en") for each in checked)
    assert sum(map(bool, checked)) <= 6


@pytest.mark.parametrize("more", ["de mi amigo", "y el gato", "que tiene perros", "con mi amigos"])
def test_twice_the_words_take_at_most_ten_times_the_steps(monkeypatch, more):
    steps, then = [], parsing.Parse.then
    monkeypatch.setattr(parsing.Parse, "then", lambda *args: steps.append(1) or then(*args))

    def steps_for(times):
        steps.clear()
        check._checked.__wrapped__(f"Me gusta el perro {f'{more} ' * times}el")
        return len(steps)

    assert steps_for(8) <= 10 * steps_for(4)


def test_a_lesson_opens_without_the_grammar():
    opening = (
        "import sys, cards_lesson.course.preload; print(any('grammar.clauses' in m for m in sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", opening], text=True).strip() == "False"

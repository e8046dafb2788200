"""Questions that take the student's own sentence: what it means, its mistakes, and those that are unknown."""

import io
import subprocess
import sys
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.assignments.parcel import work_on
from cards_lesson.course.teaching.explaining import question_for
from cards_lesson.games.loba.guided import ROUND
from cards_lesson.language.answers import check_as_written, words_in
from cards_lesson.progress import attempts, grades, skills
from cards_lesson.progress.due import schedule
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions import supports
from cards_lesson.questions.asking import ask
from cards_lesson.questions.question import from_data
from cards_lesson.questions.sentence import read
from cards_lesson.records import hand_in
from cards_lesson.records.events import AnswerGiven, QuestionShown
from cards_lesson.records.parcel import work_of
from cards_lesson.records.record import Record
from cards_lesson.records.store import Store
from cards_lesson.table.guided import Explain
from cards_lesson.teacher.grading import report
from cards_lesson.teacher.pages.gradebook import GradebookPage
from tests.activities.student import answer, arrive, blocks, dealt, feedback, offered, send, solve, upload
from tests.tab import Tab

QUIZ, VERBS = "una-invitacion", "los-verbos"
UNKNOWN = "Propongo una quedada"


def step(name):
    """Friday is refused, and the plan is Saturday at four in the park."""
    plan = {"friend": "abuela", "days": [0, 1], "hour": 4, "place": 1, "excuse": 0}
    return from_data({"kind": "invitation", "step": name, **plan})


def reason(cards):
    table = {"drew": True, "discard": "J♠", "table": [], "mine": 0}
    return from_data({"kind": "build-reason", "move": f"meld {cards}", "hand": cards, **table})


QUESTIONS = {name: step(name) for name in ("invite", "day", "time", "place", "plan")} | {
    "gap": from_data({"kind": "ask-card", "want": "escalera", "cards": "4♥ 5♥ 7♥", "say": "missing"}),
    "queen": from_data({"kind": "ask-card", "want": "pierna", "cards": "Q♥ Q♣", "say": "need"}),
    "winner": from_data({"kind": "say-winner", "trick": "9♥ 3♠ K♦ 4♣"}),
    "tie": from_data({"kind": "say-winner", "trick": "8♠ K♥ 8♦ 3♣"}),
    "score": from_data({"kind": "say-score", "pile": "10♣ A♥ 7♠"}),
    "discard": from_data({"kind": "order", "say": "discard", "cards": "K♠"}),
    "suits": reason("8♠ 8♥ 8♣ 8♦"),
    "hole": reason("4♠ 5♠ 7♠"),
}
REPLIES = [
    ("invite", "Te invito a jugar el viernes", ""),
    ("invite", "Hola, abuela. ¿Por qué no jugamos este viernes?", ""),
    ("invite", "¿Te gustaría jugar conmigo el viernes?", ""),
    ("invite", "Nosotros juegas el viernes", "spanish_person"),
    ("invite", "Mis amigos juegan el viernes", "no_invitation"),
    ("invite", "No quiero jugar el viernes", "no_invitation"),
    ("invite", "¿Jugamos el lunes?", "wrong_day"),
    ("day", "¿No puedes jugar el viernes? ¿Qué tal el sábado?", ""),
    ("day", "Trabajo el sábado", "no_day"),
    ("day", "¿Y el sabado?", "spanish_accent"),
    ("day", "¿Y el miercoles?", "wrong_day"),
    ("day", "¿Y el viérnes o el sábado?", "wrong_day"),
    ("time", "Podemos jugar a las cuatro de la tarde", ""),
    ("time", "A las cuatro y cuarto", "wrong_time"),
    ("time", "A las cuátro", "spanish_no_accent"),
    ("place", "En el parque, ¿no?", ""),
    ("place", "En tu casa", "wrong_place"),
    ("place", "Let's go en el parque", "unknown"),
    ("plan", "Nos vemos a las cuatro del sábado en el parque", ""),
    ("plan", "El sábado en el parque", "no_time"),
    ("gap", "No es una escalera porque falta el seis de corazones", ""),
    ("gap", "Porque no tengo el seis", ""),
    ("gap", "No falta el seis", "wrong_meaning"),
    ("gap", "Falta el seis de picas", "mixed_suits"),
    ("gap", "El seis", "spanish_no_verb"),
    ("queen", "Busco una reina", ""),
    ("queen", "¿Tienes la dama de picas?", ""),
    ("queen", "Tengo la reina de picas", "wrong_meaning"),
    ("queen", "Necesito la reina de corazones", "repeated_suit"),
    ("winner", "Ana gana con un nueve", ""),
    ("winner", "Gana Ana con el rey", "wrong_card_name"),
    ("winner", "Ana no gana con el nueve", "wrong_meaning"),
    ("winner", "De corazones gana Ana con el nueve", "unknown"),
    ("winner", "Gana con Ana el nueve", "wrong_meaning"),
    ("queen", "De corazones necesito la reina", "repeated_suit"),
    ("invite", "¿Quieres jugar y comer pizza el viernes?", ""),
    ("day", "Odio jugar el sábado", "no_day"),
    ("tie", "Gana Caro con el ocho", "no_suit"),
    ("score", "Yo gano veinte puntos", ""),
    ("score", "Tengo veinte cartas", "wrong_meaning"),
    ("score", "Tengo 20 puntos", "spanish_digits"),
    ("discard", "Ahora voy a tirar un rey de picas", ""),
    ("discard", "Descarto de picas el rey", "wrong_meaning"),
    ("discard", "No descarto el rey de picas", "wrong_meaning"),
    ("discard", "Descarto el rey de corazones", "wrong_meaning"),
    ("suits", "No puedes, porque tienes cuatro palos", ""),
    ("suits", "Porque hay dos comodines", "wrong_reason"),
    ("suits", "Porque una pierna tiene tres palos", "unknown"),
    ("hole", "Porque falta el seis", ""),
    ("hole", "Porque no son consecutivas", "unknown"),
    ("invite", "hola abuela quieres jugar el viernes", ""),
    ("invite", "Abuela quieres jugar el viernes?", ""),
    ("invite", "Te invito a no jugar el viernes", "no_invitation"),
    ("invite", "Jugamos el viernes sin ti", "unknown"),
    ("day", "El sábado es imposible", "unknown"),
    ("day", "El sábado estoy ocupado", "unknown"),
    ("day", "El viernes no, el sábado sí", ""),
    ("day", "Si no puedes el viernes, jugamos el sábado", ""),
    ("time", "Antes de las cuatro", "unknown"),
    ("time", "A las cuatro el lunes", "wrong_day"),
    ("place", "El sábado a las cuatro en el parque", ""),
    ("score", "Tengo menos de veinte puntos", "unknown"),
    ("score", "Tengo veinte y uno puntos", "unknown"),
    ("score", "Pierdo veinte puntos", "unknown"),
    ("winner", "Gana Ana sin el nueve de corazones", "unknown"),
    ("gap", "Es una escalera porque falta el seis", "wrong_meaning"),
    ("suits", "Es una pierna porque hay cuatro palos", "wrong_meaning"),
    ("queen", "Ana necesita la reina de picas", "wrong_meaning"),
    ("queen", "Necesito dos reinas", "wrong_meaning"),
]


@pytest.mark.parametrize(("name", "reply", "mistake"), REPLIES)
def test_a_reply_is_marked_by_its_spanish_and_its_meaning(name, reply, mistake):
    assert QUESTIONS[name].mark(reply).mistake == mistake


def test_good_spanish_with_another_meaning_is_told_both():
    said = step("time").mark("A las cinco").message.text()
    assert "good Spanish" in said
    assert "another time" in said


def test_a_mistake_mends_the_students_own_sentence_and_keeps_the_answer_back():
    said = step("day").mark("Nosotros juegas el lunes").message.text()
    assert "Nosotros jugamos el lunes." in said
    assert "sábado" not in said


def every_question():
    recipes = [
        *({"kind": "invitation", "step": name} for name in ("invite", "day", "time", "place", "plan")),
        {"kind": "order", "say": ["discard", "take", "pierna", "escalera"]},
        {"kind": "ask-card", "topic": ["pierna", "escalera"], "say": ["need", "missing"]},
        *({"kind": kind} for kind in ("build-reason", "say-winner", "say-score")),
    ]
    lines = [question_for(each, "Sam") for each in ROUND.steps if isinstance(each, Explain) and each.built]
    return [*lines, *(question for recipe in recipes for question in dealt(recipe, 30))]


def test_the_grammar_takes_every_model_sentence_and_the_tiles_build_it():
    for question in every_question():
        assert set(words_in(question.solution())) <= set(words_in(" ".join(question.tiles())))
        for model in question.accepted():
            said = read(model)
            assert (model, said.outcome, question.objection(said.meaning)) == (model, "right", None)


def test_tiles_have_the_indefinite_article():
    assert set("necesito una reina de picas".split()) <= set(QUESTIONS["queen"].tiles())
    assert set("falta un seis".split()) <= set(QUESTIONS["gap"].tiles())


def test_a_jumble_of_the_tiles_does_not_pass():
    rng = Random(1)
    for question in every_question():
        jumble = question.tiles() * 2
        rng.shuffle(jumble)
        assert not question.mark(" ".join(jumble)).right, jumble
    for jumble in ("jugar quieres viernes el", "el jugar viernes quieres", "quieres el jugar viernes"):
        assert not step("invite").mark(jumble).right


def tiles(activity):
    return blocks(activity.view(), "TextBox")[0].get("tiles")


def test_an_unknown_sentence_costs_no_try_even_after_a_reload():
    store = Store()
    answer(Tab(store).quiz(VERBS), UNKNOWN)
    quiz = Tab(store).quiz(VERBS)
    assert "pass" not in offered(quiz)
    answer(quiz, UNKNOWN)
    assert "Try other words" in feedback(quiz)[1]
    assert {"pass", "take-tiles"} <= offered(quiz)
    solve(quiz)
    ledger = Ledger(quiz.journal.records())
    assert grades.of_lesson(ledger, VERBS).value == 13
    assert (skills.shares(ledger), skills.mistakes(ledger)) == ({"verbs": 100}, {})
    assert (schedule(ledger.first_tries()), ledger.unmarked) == ([], 0)


def test_taking_the_tiles_is_a_hint():
    store = Store()
    quiz = Tab(store).quiz(VERBS)
    for _ in range(2):
        answer(quiz, UNKNOWN)
    assert not tiles(quiz)
    send(quiz, "take-tiles")
    quiz = Tab(store).quiz(VERBS)
    assert "robamos" in tiles(quiz)
    solve(quiz)
    assert grades.of_lesson(Ledger(quiz.journal.records()), VERBS).value == 0


def test_a_word_bank_shows_the_tiles_from_the_start():
    asking = ask(step("invite"), 0)
    supports.support(asking, ["word_bank"])
    assert ("quieres" in asking.tiles, asking.hints) == (True, 0)


def test_going_on_earns_nothing_and_the_attempt_still_finishes():
    store = Store()
    quiz = Tab(store).quiz(VERBS)
    for _ in range(2):
        answer(quiz, UNKNOWN)
    send(quiz, "pass")
    quiz = Tab(store).quiz(VERBS)
    for _ in range(7):
        solve(quiz)
        send(quiz, "next")
    ledger = Ledger(quiz.journal.records())
    (attempt,) = attempts.at_quiz(ledger, VERBS)
    assert (attempt.score, attempt.finished, attempt.solved) == (88, True, set(range(1, 8)))
    assert schedule(ledger.first_tries()) == []
    assert min(skills.strands(ledger).values()) < 100


def test_in_an_assignments_hand_in_a_question_that_was_passed_is_over_and_not_solved():
    link = Assignment("c0ffee", lessons=(QUIZ,), count=5, focus="spanish")
    page = Tab().assignment()
    arrive(page, f"#{to_code(link)}")
    page.asking = page.task.asking
    for _ in range(2):
        answer(page, UNKNOWN)
    assert {"check", "hint", "pass"} <= {each["do"]["name"] for each in blocks(page.view(), "Button")}
    send(page, "pass")
    for _ in range(4):
        send(page, "next")
        page.asking = page.task.asking
        solve(page)
    (attempt,) = attempts.at_link(Ledger(work_on(link, page.journal).records), link)
    assert (attempt.finished, attempt.solved) == (True, {1, 2, 3, 4})


def test_the_teacher_reads_an_unknown_sentence():
    quiz = Tab().quiz(QUIZ)
    answer(quiz, UNKNOWN)
    page = GradebookPage()
    upload(page, hand_in.to_text(replace(work_of(quiz.journal), name="Ana Ruiz")).encode())
    send(page, "files")
    send(page, "tab", "sentences")
    assert UNKNOWN in page.views_json()
    sheet = openpyxl.load_workbook(io.BytesIO(report.as_xlsx(page.book, "en")))["Sentences not marked"]
    assert [cell.value for cell in sheet[2]][:2] == ["Ana Ruiz", UNKNOWN]


@pytest.mark.parametrize(
    ("tries", "went_on", "earned"),
    [
        ([("Yo jugar quieres zas el viernes", 0)], True, {0}),
        ([(UNKNOWN, 0)], False, set()),
        ([(UNKNOWN, 0), ("¿Quieres jugar el viernes?", 1)], True, {0}),
        ([(UNKNOWN, 0), ("¿Jugamos el lunes?", 1), ("¿Quieres jugar el viernes?", 2)], True, set()),
        ([(UNKNOWN, 0), ("¿Jugamos el lunes?", 0), ("¿Quieres jugar el viernes?", 1)], True, set()),
        ([("Nosotros juegas el viernes", 0)], True, set()),
        ([("Te invito a jugar el viernes", 0), ("¿Quieres jugar el viernes?", 1)], True, {0}),
    ],
)
def test_stored_answers_are_marked_again(tries, went_on, earned):
    place = {"source": f"quiz/{QUIZ}", "attempt": "a", "fixed": False, "edition": 2, "hints": 0}
    events = [
        AnswerGiven(**place, number=0, question=step("invite").to_data(), answer=reply, tries=before)
        for reply, before in tries
    ]
    if went_on:
        events.append(QuestionShown(**place, number=1, question=step("day").to_data()))
    ledger = Ledger([Record.of(event, str(at), at) for at, event in enumerate(events)])
    assert {number for each in attempts.at_quiz(ledger, QUIZ) for number in each.unaided} == earned
    assert ledger.unmarked == 0


def test_neither_the_page_nor_the_model_answer_loads_the_grammar():
    script = f"""
import sys
from cards_lesson.course.quiz import Quiz
quiz = Quiz({VERBS!r})
quiz.view()
question = quiz.asking.question
for reply in (question.solution(), "Hola"):
    question.mark(reply)
    print("cards_lesson.language.grammar.check" in sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "True"]


def test_a_key_in_digits_takes_the_word_but_a_key_in_words_wants_the_word():
    assert check_as_written("Veinte", "20")
    assert not check_as_written("treinta", "20")
    assert not check_as_written("20", "veinte")

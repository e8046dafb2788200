"""The five conversations, a teacher's open questions, and the opponent's question between rounds."""

import io
import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import openpyxl
import pytest

from cards_lesson import check_sentence
from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.own import notebook
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.games import GAMES
from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Refusal
from cards_lesson.progress import grades, skills
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.conversation import script
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.records import hand_in
from cards_lesson.records.journal import Journal
from cards_lesson.records.parcel import work_of
from cards_lesson.records.store import Store
from cards_lesson.table.settings import Settings
from cards_lesson.table.table import Table
from cards_lesson.teacher.grading import report
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.teacher.pages.gradebook import GradebookPage
from tests.activities.student import answer, arrive, blocks, feedback, offered, send, solve, upload, words
from tests.tab import Tab
from tests.teacher.test_gradebook_page import listed, on_the_wall

CUES = [(name, cue) for name, cues in script.conversations().items() for cue in cues]
ROWS = Path(__file__).with_name("replies.tsv").read_text(encoding="utf-8").splitlines()
REPLIES = [[*row.split("\t"), ""][:4] for row in ROWS if row and not row.startswith("#")]


def reply(name, cue, **facts):
    return Reply(name, cue, "tito", 0, "el viernes", "nadar", **facts)


def bubbles(activity):
    return [words(each["blocks"][0]["text"]) for each in blocks(activity.view("es"), "Bubble")]


def say(talk, *sentences):
    for sentence in sentences:
        answer(talk, sentence)
        assert talk.asking.solved, (sentence, feedback(talk))
        send(talk, "next")


def box(talk):
    return blocks(talk.view("es"), "TextBox")[0]


def grade(talk, name):
    return grades.of_lesson(Ledger(talk.journal.records()), name).value


@pytest.mark.parametrize(("where", "said", "verdict", "heard"), REPLIES)
def test_a_reply_gets_its_verdict_and_its_reaction(where, said, verdict, heard):
    question = reply(*where.split("."))
    marking = question.mark(said)
    assert (marking.mistake.removeprefix("spanish_") or "right") == verdict
    assert heard in (question.reaction(said).text if marking.right else marking.message).text("es")


@pytest.mark.parametrize(("name", "cue"), CUES)
def test_the_words_build_the_model_and_a_greeting_earns_nothing(name, cue):
    question = reply(name, cue)
    assert check_sentence(question.solution()).outcome == "right"
    assert question.mark(question.solution()).right
    spare = set(words_in(question.solution())) - set(words_in(" ".join(question.tiles())))
    assert spare == set()
    assert [question.mark(each).mistake for each in ("Hola", "No sé")] == ["no_answer"] * 2


@pytest.mark.parametrize("sentence", ["Sí", "Estoy bien", "Me gusta nadar", "Quiero jugar", "Es bueno"])
def test_no_one_sentence_answers_half_of_a_conversation(sentence):
    for name, cues in script.conversations().items():
        turns = {cue.turn for key, cue in cues.items() if reply(name, key).mark(sentence).right}
        assert len(turns) <= len(editions.latest().quizzes[name]) / 2, (name, turns)


def test_the_friend_remembers_what_the_student_likes_even_over_a_reload():
    store = Store()
    say(Tab(store).conversation("me-gusta"), "Me gusta ver la tele")
    talk = Tab(store).conversation("me-gusta")
    assert bubbles(talk)[1:] == [
        "Me gusta ver la tele.",
        "¿Te gusta ver la tele? ¡Qué bien!",
        "¿Con quién te gusta ver la tele?",
    ]
    say(talk, "Con mi papá", "Sí, me gusta", "No me gusta correr", "Me gusta el sushi", "¿Tienes un gato?")
    assert re.fullmatch(r"¿Quieres ver la tele el \w+\?", bubbles(talk)[-1])


def test_the_plan_is_the_students_own_and_must_not_change():
    talk = Quiz("una-invitacion", Random(1))
    say(talk, "¿Quieres bailar el lunes?")
    assert bubbles(talk)[-2:] == ["Lo siento. El lunes no puedo.", "El lunes tengo que estudiar."]
    say(talk, "¿Y el martes?", "A las seis y media")
    assert bubbles(talk)[-1] == "¿Dónde quieres bailar?"
    say(talk, "En mi casa", "No, no puedes")
    plan = talk.asking.question
    assert plan.mark("Bailamos en mi casa el martes a las 6:30").right
    changed = (
        "el lunes a las 6:30 en mi casa",
        "el martes a las 6 en mi casa",
        "el martes a las 6:30 en tu casa",
    )
    assert [plan.mark(each).mistake for each in changed] == ["wrong_day", "wrong_hour", "wrong_place"]


@pytest.mark.parametrize(
    ("said", "then"), [("Sí, me gusta", "¿Por qué te gusta?"), ("No me gusta", "¿Por qué no te gusta?")]
)
def test_a_yes_and_a_no_lead_different_ways(said, then):
    talk = Tab().conversation("despues-de-jugar")
    say(talk, "Bien hecho", said)
    assert bubbles(talk)[-1] == then


@pytest.mark.parametrize("name", script.conversations())
def test_a_second_go_runs_differently(name):
    def heard(seed):
        talk = Quiz(name, Random(seed))
        for _ in editions.latest().quizzes[name][1:]:
            solve(talk)
            send(talk, "next")
        return talk.asking.question.friend, *bubbles(talk)

    assert len({heard(seed) for seed in range(6)}) >= 4


def test_a_mistake_is_recast_and_said_again_and_comes_back_in_repaso():
    store = Store()
    talk = Tab(store).conversation("me-gusta")
    before = box(talk)["key"]
    answer(talk, "Yo gusta leer")
    mine = blocks(talk.view("es"), "Bubble")[-1]
    assert [span["text"] for span in mine["blocks"][0]["text"] if span.get("bold")] == ["Yo"]
    assert "Me gusta leer." in feedback(talk)[1]
    assert box(talk)["key"] != before
    say(talk, "Me gusta leer")
    assert grade(talk, "me-gusta") == 0
    review = Tab(store).review()
    send(review, "review")
    assert "Yo gusta leer" in review.views_json()
    assert [review.asking.question.mark(each).right for each in ("Me gusta leer", "Me gusta nadar")] == [
        True,
        False,
    ]


def test_nothing_that_a_student_typed_is_projected():
    store = Store()
    talk = Tab(store).conversation("una-invitacion")
    say(talk, "¿Quieres jugar el lunes?", "¿Y el martes?", "A las seis", "En la casa de Zoila", "Sí, puedes")
    answer(talk, "Nosotros juegas el martes a las seis en la casa de Zoila")
    review = Tab(store).review()
    send(review, "review")
    answer(review, "Hola")
    found = [Mistake(1, each) for each in skills.mistakes(Ledger(review.journal.records())).values()]
    assert found
    for place in range(len(found)):
        assert "Zoila" not in str([listed(found[place]), *on_the_wall(found[place], "es")])


def test_a_bare_word_costs_no_try():
    talk = Tab().conversation("me-gusta")
    answer(talk, "Nadar")
    assert "in a sentence" in feedback(talk)[1]
    say(talk, "Me gusta nadar")
    assert grade(talk, "me-gusta") == 14


def test_the_words_are_no_hint_and_they_fade():
    talk, help_given = Tab().conversation("me-gusta"), []
    for _ in range(2):
        for _ in range(7):
            help_given.append(
                "words" if box(talk).get("tiles") else "start" if box(talk).get("placeholder") else ""
            )
            solve(talk)
            send(talk, "next")
        assert grade(talk, "me-gusta") == 100
        send(talk, "again")
    assert help_given == ["words"] * 4 + ["start"] * 6 + [""] * 4
    send(talk, "hint")
    assert "gusta" in box(talk)["tiles"]


@pytest.mark.parametrize("count", [5, 30])
def test_any_run_of_turns_can_be_assigned(count):
    link = Assignment("c0ffee", lessons=tuple(script.conversations())[: count // 5], count=count)
    page = Tab().assignment()
    arrive(page, f"#{to_code(link)}")
    while page.task.stage == "questions":
        page.asking = page.task.asking
        solve(page)
        send(page, "next")
    assert grades.of_assignment(Ledger(page.journal.records()), link).value == 100


QUESTIONS = ["¿Qué te gusta comer? | What do you like to eat?", "¿Cómo es tu familia?"]


def test_an_open_question_wants_a_new_whole_sentence_and_the_teacher_reads_it():
    tab = Tab()
    tab.lesson(title="La comida")
    talk = tab.conversation(questions=QUESTIONS)
    answer(talk, "pizza")
    say(talk, "Me gusta comer pizza")
    for again, told in (("me gusta comer pizza", "new"), ("¿Cómo es tu familia?", "your own")):
        answer(talk, again)
        assert told in feedback(talk)[1]
    answer(talk, "Mi familia es pequeño")
    say(talk, "Mi familia es pequeña")
    cells = ['lesson(title="La comida")', f"conversation(questions={json.dumps(QUESTIONS)})"]
    written = notebook.lesson_in("comida.ipynb", ["from cards_lesson import *", *cells], lambda name: [])
    assert grades.of_own_lessons(Ledger(talk.journal.records()), [written])[0].value == 50
    page = GradebookPage()
    upload(page, hand_in.to_text(replace(work_of(talk.journal), name="Ana Ruiz")).encode())
    send(page, "files")
    send(page, "more")
    send(page, "tab", "said")
    assert "Mi familia es pequeño" in page.views_json()
    sheet = openpyxl.load_workbook(io.BytesIO(report.as_xlsx(page.book, "en")))["Conversations"]
    assert list(sheet.values)[1::2] == [
        ("Ana Ruiz", "¿Qué te gusta comer?", "Me gusta comer pizza", "✓"),
        ("Ana Ruiz", "¿Cómo es tu familia?", "Mi familia es pequeño", "✗ Mi familia es pequeña."),
    ]


@pytest.mark.parametrize(
    "given", [{}, {"name": "me gusta"}, {"questions": []}, {"questions": [3]}, {"questions": "| What?"}]
)
def test_a_slip_in_the_call_is_refused(given):
    with pytest.raises(Refusal):
        Tab().conversation(**given)


def ended_round(game, journal, length):
    table = Table(GAMES[game], Settings(game, length=length, count_first=False), Random(3), journal=journal)
    send(table, "play", typed={"code": "2KMPT"})
    while not table.live_game.between_rounds:
        table.live_game.play(
            table.live_game.game.hint(table.live_game.match.view(table.live_game.match.to_move)).move
        )
    table.view()
    return table


@pytest.mark.parametrize("game", GAMES)
def test_between_rounds_the_opponent_asks_a_question_that_may_be_skipped(game):
    table = ended_round(game, Journal(), 3)
    (asked,) = bubbles(table)[:1]
    assert asked.endswith("?")
    assert {"reply", "deal"} <= offered(table)
    send(table, "reply")
    assert bubbles(table) == [asked]
    send(table, "back-to-the-game")
    send(table, "reply")
    send(table, "check", typed={"answer": "Hola"})
    assert Ledger(table.journal.records()).effort.questions == 1
    send(table, "back-to-the-game")
    send(table, "deal")
    assert not table.live_game.between_rounds


@pytest.mark.parametrize(("said", "over"), [("Sí, quiero jugar otra vez", False), ("No, gracias", True)])
def test_otra_vez_can_be_answered(said, over):
    table = ended_round("loba", Journal(), 1)
    send(table, "final")
    send(table, "reply")
    send(table, "check", typed={"answer": said})
    send(table, "back-to-the-game")
    assert table.live_game.match.over == over


def sentences_of(activity):
    """On a straight run: a practice's fixed hands, or a whole quiz."""
    kind, _, name = activity.partition("/")
    if kind not in ("practice", "quiz"):
        return []
    series = (Practice if kind == "practice" else Quiz)(name, Random(0))
    found = []
    while not series.attempt.finished and (kind == "quiz" or series.attempt.asked[-1].fixed):
        found.append(series.asking.question)
        series.asking.replay([(found[-1].solution(), 0)], 0)
        series.asking.on_solved()
        series.attempt.advance()
    return [each for each in found if isinstance(each, SentenceQuestion)]


def test_a_straight_run_has_60_sentences_of_which_half_are_not_about_cards_and_20_the_students_own():
    """`-s` prints the counts. A reply that needs no verb is not counted as a sentence."""
    asked = [each for lesson in syllabus.path() for name in lesson.activities for each in sentences_of(name)]
    cues = {
        each: script.conversations()[each.conversation][each.cue] for each in asked if each.kind == "reply"
    }
    whole = [each for each in asked if each not in cues or not cues[each].short]
    away = [each for each in whole if each.kind in ("reply", "use-verb", "mend")]
    yes_or_no = ("liking", "having", "accepting", "allowing", "refusal")
    own = [
        each
        for each in away
        if each.kind == "use-verb" or (each in cues and cues[each].wants not in yes_or_no)
    ]
    print(f"{len(asked)} replies, {len(whole)} sentences, {len(away)} not about cards, {len(own)} their own")
    assert len(whole) >= 60
    assert len(away) >= len(whole) / 2
    assert len(own) >= 20


@pytest.mark.parametrize("verb", ["dormir", "besar", "tocar", "ir a la cama", "ir a dormir", "hacer el amor"])
def test_the_friend_never_asks_a_child_with_whom_they_do_just_anything(verb):
    following = reply("me-gusta", "con-quien").going_on_from(reply("me-gusta", "hacer"), f"Me gusta {verb}.")
    assert following.lines()[-1].text.text("es") == "¿Con quién te gusta jugar?"


def test_the_friend_does_not_agree_to_meet_in_a_bedroom():
    where = reply("una-invitacion", "lugar")
    assert where.mark("En mi casa.").right
    assert not where.mark("En mi cuarto.").right and not where.mark("En mi cama.").right

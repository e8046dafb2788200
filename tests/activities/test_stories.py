"""Stories, the conversation, and the questions that need Spanish."""

from random import Random

import pytest

from cards_lesson import loba
from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import read_code, to_code
from cards_lesson.course.homework.review import Review
from cards_lesson.course.quiz import Quiz
from cards_lesson.records.journal import Journal
from cards_lesson.records.store import Store
from cards_lesson.teacher.pages.assigning import Assigning
from tests.activities.student import answer, blocks, feedback, hear_out, miss, offered, send, solve, text
from tests.tab import Tab
from tests.teacher.classroom import record

STORIES = syllabus.content("stories")


@pytest.mark.parametrize("name", STORIES)
def test_a_story_is_about_100_words_and_its_cards_obey_the_rules(name):
    told = [line.partition(": ")[2].split(" | ")[0] for passage in STORIES[name] for line in passage["lines"]]
    assert 85 <= len(" ".join(told).split()) <= 135
    for passage in STORIES[name]:
        for cards in passage.get("cards", []):
            assert loba.check_meld(cards).reason == passage.get("fault")


def test_a_story_comes_a_line_at_a_time_and_the_last_lines_english_is_a_hint():
    story = Tab().story("el-sabado")
    for count in (1, 2):
        assert (len(blocks(story.view(), "Bubble")), offered(story)) == (count, {"tell"})
        send(story, "tell")
    assert "How are you?" in text(story)
    assert "I like to play" not in story.views_json()
    send(story, "hint")
    send(story, "hint")
    assert all("I like to play cards" in feedback(story, lang)[1] for lang in ("en", "es"))
    solve(story)
    assert not story.asking.unaided


def invitation_of_edition_2(seed):
    quiz = Quiz("una-invitacion", Random(seed))
    quiz.attempt = quiz.new_attempt()
    quiz.attempt.edition = 2
    quiz.attempt.advance()
    return quiz


def test_the_dealt_invitation_keeps_to_one_plan_and_the_next_is_another():
    plans = set()
    for seed in range(4):
        talk, models = invitation_of_edition_2(seed), []
        for _ in range(5):
            models.append(talk.asking.question.solution().rstrip(".?").lower())
            assert set(models[-1].lstrip("¿").split()) <= set(talk.asking.question.tiles())
            solve(talk)
            send(talk, "next")
        refused, agreed = (model.split()[-1] for model in models[:2])
        assert refused != agreed
        assert models[4] == f"nos vemos el {agreed} {models[2]} {models[3]}"
        plans.add(models[4])
    assert len(plans) > 1


def test_heard_cards_stay_face_down_until_an_answer():
    practice = Tab().practice("escaleras-hablar")
    (speech,) = blocks(practice.view(), "Speech")
    assert (speech["text"], speech["plain"]) == ("Tengo el cinco, el seis y el ocho de picas.", True)
    assert [face["card"] for face in blocks(practice.view(), "Face")] == [None] * 3
    answer(practice, "yes")
    shown = [face["card"]["text"] for face in blocks(practice.view(), "Face") if not face.get("missing")]
    assert shown == ["5♠", "6♠", "8♠"]
    assert "Falta el siete" in feedback(practice, "es")[1]


def test_asking_well_for_the_wrong_card_is_a_mistake_of_the_rules():
    practice = Tab().practice("piernas-hablar")
    for _ in range(2):
        solve(practice)
        send(practice, "next")
    answer(practice, "Necesito el rey de corazones")
    assert "need three different suits" in feedback(practice)[1]


def test_only_the_first_question_of_a_kind_brings_its_english():
    practice, taught = Tab().practice("piernas"), []
    for _ in range(2):
        taught.append(any(block.get("taught") for block in blocks(practice.view(), "Text")))
        solve(practice)
        send(practice, "next")
    assert taught == [True, False]


def test_a_word_that_was_not_known_and_a_missed_passage_come_back_in_repaso():
    store = Store()
    cards, story = Tab(store).words("comodines"), Tab(store).story("otra-vez")
    send(cards, "flashcards")
    word = blocks(cards.view(), "Speech")[0]["text"]
    for do in ("flip", "not-yet"):
        send(cards, do)
    miss(story)
    review = Tab(store).review()
    send(review, "review")
    assert "How do you say" in text(review)
    assert review.asking.question.solution() == word
    solve(review)
    send(review, "next")
    hear_out(review)
    assert "When can Grandma play?" in text(review)


@pytest.mark.parametrize(
    "lessons", [("piernas",), ("piernas", "escaleras", "comodines"), ("hola-las-bazas",)]
)
@pytest.mark.parametrize(("focus", "spanish"), [({}, 7), ({"focus": "spanish"}, 10), ({"focus": "rules"}, 0)])
def test_an_assignment_has_its_share_of_spanish(lessons, focus, spanish):
    items = read_code(to_code(Assignment("c0ffee", lessons=lessons, **focus))).items()
    assert len(items) == 10
    assert sum(item["skill"] in editions.latest().spanish_skills for item in items) == spanish


def test_the_teacher_reads_the_questions_before_the_link_which_can_fix_the_language():
    page = Assigning()
    send(page, "lessons", "piernas")
    assert "7 of 10 need Spanish" in text(page)
    assert len(blocks(page.view(), "Grid")[0]["rows"]) == 10
    send(page, "language", "es")
    send(page, "make", typed={"site": "https://example.org/loba/"})
    assert blocks(page.view(), "TextBox")[0]["value"].startswith(
        "https://example.org/loba/tarea.html?lang=es#"
    )


def test_the_model_sentence_fades_as_moves_are_said():
    table, prompts = Tab().play("hola", way="say"), []
    send(table, "play", typed={"code": "2KMPT"})
    while not table.live_game.between_rounds:
        if not table.live_game.automatic():
            prompts.append(feedback(table)[1])
        table.live_game.play(table.live_game.match.legal_moves()[0])
    assert "…" in prompts[0]
    assert any("Start with" in prompt for prompt in prompts)
    assert prompts[-1].endswith("Say your move.")


@pytest.mark.parametrize(
    ("question", "given"),
    [
        ({"kind": "word", "word": "zzz", "choices": ["zzz", "nunca"]}, "nunca"),
        ({"kind": "story", "story": "zzz", "number": 0, "order": [0, 1, 2]}, "1"),
        ({"kind": "story", "story": "otra-vez", "number": 9, "order": [0, 1, 2]}, "1"),
    ],
)
def test_a_stored_word_or_passage_that_does_not_exist_is_passed_over(question, given):
    journal = Journal()
    place = {"from": "quiz/otra-vez", "run": "1", "n": 0, "fixed": False, "edition": 2}
    journal.bring([record("answer", **place, question=question, answer=given, tries=0, hints=0)])
    assert "review" not in offered(Review(Random(1), journal))

"""A teacher checks a quiz sheet and exports."""

from playwright.sync_api import expect

from tests.browser.student import teachers_desk
from tests.browser.test_gradebook import download, drop
from tests.teacher.quiz_sheets import CLEAN


def test_a_teacher_goes_from_the_template_to_a_trial_and_exports(visit):
    page = visit("teacher/own-quiz")
    quiz = teachers_desk(page)
    quiz.press("kind", "sheet")
    drop(quiz, quiz=download(page, quiz, "template"))
    expect(quiz.status).to_contain_text("3 questions are ready")

    drop(quiz, quiz=CLEAN)
    expect(quiz.find(".cl-preview")).to_contain_text("<i>Hola</i> has 1 & only 1 joker.")
    quiz.press("try")
    quiz.press("answer", "una escalera")
    expect(quiz.status).to_contain_text("Van seguidas")

    quiz.press("stop", "early")
    quiz.press("kind", "exports")
    assert b"$CATEGORY: La Loba y Hola/Piernas" in download(page, quiz, "moodle")

"""A teacher checks a quiz sheet and exports."""

from playwright.sync_api import expect

from tests.browser.student import panel_with
from tests.teacher.quiz_sheets import CLEAN


def drop(panel, content):
    file = {"name": "quiz", "mimeType": "text/plain", "buffer": content}
    panel.answered(lambda: panel.find("input[type=file]").set_input_files(file))


def download(page, panel, do):
    with page.expect_download() as started:
        panel.press(do)
    return started.value.path().read_bytes()


def test_a_teacher_goes_from_the_template_to_a_trial_and_exports(visit):
    page = visit("teacher/own-quiz")
    quiz = panel_with(page, "[data-files], [data-do=stop]")
    drop(quiz, download(page, quiz, "template"))
    expect(quiz.status).to_contain_text("3 questions are ready")

    drop(quiz, CLEAN)
    expect(quiz.find(".cl-preview")).to_contain_text("<i>Hola</i> has 1 & only 1 joker.")
    quiz.press("try")
    quiz.press("answer", "una escalera")
    expect(quiz.status).to_contain_text("Van seguidas")

    assert b"$CATEGORY: La Loba y Hola/Piernas" in download(page, panel_with(page, ".cl-exports"), "moodle")

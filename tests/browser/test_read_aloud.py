"""The support that reads a question out, with stand-ins for the device's voices. Its Spanish is recorded."""

from playwright.sync_api import expect

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.language.answers import words_in
from cards_lesson.records.visit import new_id
from tests.browser.student import choose_language, panel_with
from tests.browser.test_voice import LISTEN, VOICES


def test_each_language_of_a_question_is_read_by_its_own_voice_and_never_an_online_one(page, server):
    assignment = Assignment(
        new_id(), lessons=("piernas",), count=5, focus="rules", supports=("aloud",), supported=True
    )
    page.goto(f"{server.lesson('tarea.ipynb')}#{to_code(assignment)}")
    task = panel_with(page, "[data-do=another], [data-do=reply]")
    expect(task.button("hint")).to_be_visible()

    def heard(*voices):
        page.evaluate(VOICES, voices)
        task.button("aloud").click()
        return [(text, lang) for text, lang, _ in page.evaluate("spoken")]

    page.evaluate(VOICES, [["en-US", False], ["es-US", False]])
    expect(task.button("aloud")).to_have_count(0)

    both = heard(["en-GB", True], ["es-MX", True])
    assert words_in(" ".join(text for text, _ in both)) == words_in(task.title.text_content())
    assert {lang for text, lang in both if "pierna" in text} == {"es-MX"}
    assert heard(["en-GB", True], ["es-US", False]) == [run for run in both if run[1] == "en-GB"]

    choose_language(page, "es")
    page.evaluate(LISTEN)
    assert heard() == []
    page.wait_for_function("heard.length > 0")

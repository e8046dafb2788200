"""From an uploaded sheet, through a student's answers, to the gradebook."""

from functools import partial

import pytest
from playwright.sync_api import expect

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from tests.browser.hosting import go_to
from tests.browser.student import panel_with, teachers_desk
from tests.tiers import soak

SHEET = """question,cards,answer,wrong 1,wrong 2,wrong 3,explanation
¿Qué es <b>esto</b>?,5d 5h 5c,una pierna,una escalera,nada,,Tres palos.
How do you say joker?,,el comodín|comodín,,,,
"""


def assert_leaving_asks_until_remembered(page, book):
    leaving = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    page.wait_for_function(leaving)
    book.press("remember")
    page.wait_for_function(f"!({leaving})")
    # Its answer comes after the write has been sent.
    book.press("tab", "check")


@pytest.mark.parametrize("place", ["site", soak("voila")])
def test_a_teachers_own_quiz_is_assigned_answered_and_marked(visit_at, place, tmp_path):
    (sheet := tmp_path / "quiz.csv").write_text(SHEET, encoding="utf-8")
    page = visit_at(place, "teacher/assignment", reduced_motion="reduce")
    form = teachers_desk(page)
    form.press("lessons", "piernas")
    form.press("count", "5")
    form.answered(lambda: form.find('[type="file"]').set_input_files(sheet))
    form.find('[name="title"]').fill("Semana 1")
    form.press("make")
    link = form.find('[name="for_all"]').input_value()
    folder, ending = page.url.split("teacher/assignment")

    go = partial(go_to, page) if place == "site" else page.goto
    go(link if place == "site" else f"{folder}tarea.ipynb#{link}")
    task = panel_with(page, ".cl-task, [data-do=reply]")
    for number in range(1, 6):
        expect(task.find(".cl-panel .cl-head")).to_contain_text(f"{number} of 7")
        task.miss_then_solve()
        task.press("next")
    page.reload()
    expect(task.title).to_have_text("¿Qué es <b>esto</b>?")
    task.press("answer", "una pierna")
    task.press("next")
    task.type("Comodín")
    task.press("next")
    task.find('[name="name"]').fill("Ana Muñoz")
    with page.expect_download() as download:
        task.press("file")
    download.value.save_as(work := tmp_path / "work.txt")

    go(f"{folder}teacher/gradebook{ending}")
    book = teachers_desk(page)
    book.answered(lambda: book.find('[type="file"]').set_input_files(work))
    assert_leaving_asks_until_remembered(page, book)
    page.reload()
    book = teachers_desk(page)
    book.press("more")
    expect(book.find("tr").filter(has_text="Ana Muñoz").first.locator("td")).to_have_text(
        ["29" + "1 attempt", "0", "0", "100"]
    )


def test_a_second_student_on_a_finished_assignments_link_is_asked_and_starts_at_question_1(visit, site):
    link = f"{site.lesson('tarea')}#{to_code(Assignment('c0ffee', 'Semana 1', ('piernas',), 5))}"
    page = visit("00-inicio", reduced_motion="reduce")
    go_to(page, link)
    task = panel_with(page, ".cl-task, [data-do=reply]")
    for number in range(1, 6):
        expect(task.find(".cl-panel .cl-head")).to_contain_text(f"{number} of 5")
        task.miss_then_solve()
        task.press("next")
    task.find('[name="name"]').fill("Ana")
    task.press("file")

    go_to(page, site.url)
    go_to(page, link)
    expect(task.title).to_have_text("Are you Ana?")
    task.press("reply", "no")
    task.type("Leo")
    expect(task.find(".cl-panel .cl-head")).to_contain_text("1 of 5")
    expect(page.locator(".cl-whose")).to_contain_text("Leo")

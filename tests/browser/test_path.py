"""Inicio, new words, a lesson's end and an assignment, as a new student finds them on a phone."""

from playwright.sync_api import expect

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.records import hand_in
from tests.browser.auditing import in_both_schemes
from tests.browser.hosting import go_to
from tests.browser.limits import SMALL_PHONE, faults
from tests.browser.student import ON_SHOW, Panel, choose_language, in_steps, panel_with, skip_to
from tests.teacher import classroom


def is_calm(page, may_scroll=":not(*)"):
    assert [*faults(page, may_scroll), *in_both_schemes(page)] == []


def to_the_end(page):
    page.locator(".cl-strides").click()
    page.locator(".cl-sections > button").last.click()


def test_new_words_come_a_screen_at_a_time_and_then_the_lesson_goes_on(visit, running_tab):
    page = in_steps(visit, running_tab, "02-piernas", SMALL_PHONE, setting="both")
    skip_to(page, ".cl-word-tile")
    words = Panel(page.locator(ON_SHOW))
    tiles = words.find(".cl-word-tile")
    expect(tiles.locator("b")).to_have_text(["la pierna", "diferentes", "el valor", "Tengo…"])
    tiles.nth(2).click()
    expect(words.button("speak-slowly", "el valor")).to_be_visible()
    is_calm(page)
    words.button("read-on").dblclick()
    expect(tiles).to_have_count(3)
    is_calm(page)

    choose_language(page, "es")
    expect(tiles.first).not_to_contain_text("I need")
    page.locator(".cl-in-english").click()
    expect(tiles.first).to_contain_text("I need")
    choose_language(page, "both")

    for action in ("flashcards", "flip"):
        words.press(action)
        is_calm(page)
    words.press("list")
    for _ in range(2):
        words.button("read-on").click()
    expect(page.locator(".cl-word-tile:visible")).to_have_count(0)


def test_inicio_opens_at_the_next_thing_and_a_lessons_end_offers_another_attempt(visit, running_tab, site):
    page = in_steps(visit, running_tab, "12-repaso", SMALL_PHONE, setting="both")
    to_the_end(page)
    is_calm(page)
    quizzes = [*classroom.quiz("piernas", miss={0, 1}), *classroom.quiz("hola-las-bazas")]
    desk = panel_with(page, ".cl-desk")
    desk.press("restoring")
    desk.find('[name="pasted"]').fill(hand_in.to_text(classroom.hand_in("Ana", quizzes)))
    desk.press("restore")

    go_to(page, site.url)
    expect(page.locator(".cl-go")).to_contain_text("Hola: los puntos")
    expect(page.locator(".cl-go")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cl-shortcut .cl-badge")).to_be_in_viewport()
    is_calm(page, ".cl-path")

    page.locator(".cl-tile", has_text="Piernas").click()
    to_the_end(page)
    expect(page.locator(".cl-stepper .cl-won").first).to_be_visible()
    is_calm(page)
    page.locator(".cl-stepper [data-do=more]").click()
    expect(page.locator(".cl-stepper .cl-notice:visible")).to_have_count(1)
    assert not faults(page)
    page.locator("[data-do=retake]").click()
    expect(page.locator(ON_SHOW).locator(".cl-head")).to_contain_text("pregunta 1 de")


def test_an_assignment_is_one_screen_with_its_options_behind_a_button(visit, running_tab):
    page = in_steps(visit, running_tab, "tarea", SMALL_PHONE, setting="both")
    is_calm(page)
    task = Panel(page.locator(".cl-widget:has(> .cl-panel)"))
    task.find('[name="code"]').fill(to_code(Assignment("c0ffee", "Semana 1", ("piernas",), 5)))
    task.press("open")
    expect(task.button("hint")).to_be_in_viewport()
    task.find(".cl-more > button").click()
    task.press("hand-in-now")
    is_calm(page)

"""A lesson, one step at a time, on a phone."""

import pytest
from playwright.sync_api import expect

from cards_lesson.course import syllabus
from tests.browser.auditing import barriers
from tests.browser.student import Panel
from tests.tiers import soak

PHONE = {"width": 390, "height": 700}
# What is left of it above a keyboard.
TYPING = {"width": 390, "height": 400}
ON_SHOW = "#cl-cells > :not([data-away]) .cl-widget:has(.cl-panel)"
ONWARD = ".cl-step-footer button"


@pytest.fixture
def stepped(visit, running_tab):
    running_tab.evaluate("localStorage.setItem('cards-lesson.whole', 'no')")
    return lambda notebook, **options: visit(notebook, viewport=PHONE, reduced_motion="reduce", **options)


def where(page):
    return page.locator(".cl-strides").get_attribute("aria-label").split()[1].rstrip(".")


def jump(page, name):
    page.locator(".cl-strides").click()
    page.locator(".cl-stepper nav [data-do=step]", has_text=name).last.click()


def go_on(page):
    page.locator(f"{ONWARD}:visible, [data-do=read-on]:visible").first.click()


def test_the_first_hand_comes_before_any_list_of_words(stepped):
    page = stepped("01-las-cartas")
    go_on(page)
    expect(Panel(page.locator(ON_SHOW)).find("button.cl-pile").first).to_be_in_viewport()


def test_a_lesson_reopens_at_its_step_and_is_whole_in_print_or_on_request(stepped):
    page = stepped("02-piernas")
    hands = page.locator(".cl-widget [data-do=hint]:visible")
    go_on(page)
    assert where(page).startswith("2/")
    page.get_by_role("button", name="Back").click()
    assert where(page).startswith("1/")
    jump(page, "4. ")
    Panel(page.locator(ON_SHOW)).press("hint")
    stepped("00-inicio")
    stepped("02-piernas")
    expect(page.locator(".cl-strides [data-passed]")).to_have_count(4)
    assert not barriers(page)
    page.emulate_media(media="print")
    expect(page.locator("[data-away]:visible").first).to_be_visible()
    page.emulate_media(media="screen")
    assert hands.count() <= 1
    page.locator(".cl-strides").click()
    page.locator("[data-do=whole]").click()
    assert hands.count() >= 3


def test_the_button_shows_the_rest_of_the_examples_before_it_goes_on(stepped):
    page = stepped("02-piernas")
    page.locator("[data-do=language][data-value=both]").click()
    refused = page.locator(".cl-example[data-tone=wrong] p:visible").last
    expect(refused).not_to_be_in_viewport()
    go_on(page)
    expect(refused).to_be_in_viewport(ratio=1)
    assert where(page).startswith("1/")
    go_on(page)
    assert where(page).startswith("2/")


def is_clear_of_the_dock(activity):
    choices, dock = (activity.find(part).bounding_box() for part in (".cl-choices", ".cl-dock"))
    return choices["y"] + choices["height"] <= dock["y"] + 1


def test_no_choice_lies_under_the_dock_after_a_story_or_a_long_remark(stepped):
    page = stepped("13-el-sabado")
    page.locator("[data-do=language][data-value=both]").click()
    while not page.locator("[data-do=tell]:visible").count():
        page.get_by_role("button", name="Siguiente paso").click()
    story = Panel(page.locator(ON_SHOW))
    story.hear_out()
    assert is_clear_of_the_dock(story)
    jump(stepped("08-hola-las-bazas"), "6. ")
    trick = Panel(page.locator(ON_SHOW))
    trick.tap(trick.card("K♦"))
    trick.says("wrong")
    assert is_clear_of_the_dock(trick)
    trick.press("hint")
    expect(trick.find(".cl-felt")).to_be_in_viewport(ratio=1)


def test_a_cross_leaves_a_card_once_the_selection_changes(stepped):
    page = stepped("02-piernas")
    jump(page, "2. ")
    hand = Panel(page.locator(ON_SHOW))
    hand.select("9♣ 9♥ K♠")
    hand.press("check")
    assert hand.marked("wrong")
    hand.card("K♠").click()
    assert hand.marked("wrong") == []


TAUGHT = [
    name
    for name, each in syllabus.lessons().items()
    if each.activities[-1] == f"quiz/{name}" and not each.story
]


@pytest.mark.parametrize("name", [each if each == "las-cartas" else soak(each) for each in TAUGHT])
def test_the_remark_and_the_next_button_stay_in_view_and_the_lesson_ends_on_a_result(stepped, name):
    page = stepped(syllabus.lessons()[name].notebook)
    jump(page, "Quiz")
    quiz = Panel(page.locator(ON_SHOW))
    while quiz.find("[data-do=hint], [data-do=tell]").count():
        page.set_viewport_size(TYPING if quiz.find("input").count() else PHONE)
        quiz.miss_then_solve()
        expect(quiz.status).to_be_in_viewport()
        expect(quiz.button("next")).to_be_in_viewport(ratio=1)
        quiz.press("next")
    page.set_viewport_size(PHONE)
    jump(page, "Result")
    expect(page.locator(".cl-stepper").get_by_role("img", name="0 of 3 stars")).to_be_in_viewport()
    expect(page.locator(".cl-stepper")).to_contain_text("0 of")
    expect(page.locator(".cl-onward a:visible")).to_be_in_viewport()


def test_inicio_has_its_main_choices_on_the_first_screen_even_with_a_long_name(stepped):
    page = stepped("00-inicio")
    page.locator("[data-do=who]").click()
    page.locator("[name=reply]").fill("Maximiliano" * 5)
    page.keyboard.press("Enter")
    expect(page.locator(".cl-who")).to_contain_text("Maximiliano")
    for choice in (".cl-go", ".cl-shortcut", ".cl-tile"):
        expect(page.locator(choice).first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

"""A lesson, one step at a time, on a phone."""

import pytest
from playwright.sync_api import expect

from cards_lesson.course import editions
from tests.browser.auditing import barriers
from tests.browser.limits import PHONE
from tests.browser.student import ON_SHOW, Panel, choose_language, in_steps, open_settings, skip_step, skip_to


@pytest.fixture
def stepped(visit, running_tab):
    return lambda notebook, setting="en": in_steps(visit, running_tab, notebook, PHONE, setting)


def where(page):
    return int(page.locator(".cl-strides").get_attribute("aria-label").split()[1].partition("/")[0])


def jump(page, name):
    page.locator(".cl-strides").click()
    page.locator(".cl-sections > button", has_text=name).click()


def test_the_first_lesson_opens_on_cards(stepped):
    expect(stepped("01-las-cartas").locator(".cl-card:visible").first).to_be_in_viewport(ratio=1)


def test_a_lesson_reopens_at_its_step_and_is_whole_in_print_or_on_request(stepped):
    page = stepped("02-piernas")
    hands = page.locator(".cl-widget [data-do=hint]:visible")
    skip_step(page)
    page.get_by_role("button", name="Continue").click()
    assert where(page) == 3
    page.locator(".cl-strides").click()
    page.get_by_role("button", name="Back").click()
    assert where(page) == 2
    skip_to(page, "[data-do=hint]")
    Panel(page.locator(ON_SHOW)).press("hint")
    left_at = where(page)
    stepped("00-inicio")
    stepped("02-piernas")
    assert where(page) == left_at
    assert not barriers(page)
    page.emulate_media(media="print")
    expect(page.locator("[data-away]:visible").first).to_be_visible()
    page.emulate_media(media="screen")
    assert hands.count() == 1
    open_settings(page)
    page.locator("[data-do=whole]").click()
    assert hands.count() >= 3


def test_a_rule_has_its_english_and_its_reason_is_a_tap_away(stepped):
    page = stepped("02-piernas", "both")
    skip_to(page, ".cl-teller > *")
    english = page.get_by_text("has three cards of the")
    expect(english).to_be_in_viewport()
    assert page.locator("[data-teller] .cl-passage[lang=es] p .cl-new:visible").all_inner_texts() == [
        "pierna",
        "valor",
    ]
    assert not barriers(page)
    choose_language(page, "es")
    expect(english).to_be_hidden()
    page.get_by_role("button", name="English").click()
    expect(english).to_be_in_viewport()
    skip_step(page)
    expect(page.locator(".cl-passage[lang=en]:visible")).to_have_count(0)
    reason = page.locator(".cl-example:visible .cl-text")
    expect(reason).to_be_hidden()
    page.get_by_role("button", name="¿Por qué?").click()
    expect(reason).to_contain_text("tres palos diferentes")
    expect(reason).to_be_in_viewport(ratio=1)


def test_a_remark_is_one_line_with_more_on_a_tap(stepped):
    page = stepped("02-piernas")
    skip_to(page, "[data-do=hint]")
    hand = Panel(page.locator(ON_SHOW))
    hand.select("9♣ 9♥ K♠")
    hand.press("check")
    line = hand.find(".cl-remark").inner_text()
    assert not barriers(page)
    hand.widget.get_by_role("button", name="More").click()
    whole = hand.find(".cl-remark").inner_text()
    assert whole.startswith(line)
    assert "rank" in whole
    assert len(whole) > len(line)


def test_a_cross_leaves_a_card_once_the_selection_changes(stepped):
    page = stepped("02-piernas")
    skip_to(page, "[data-do=hint]")
    hand = Panel(page.locator(ON_SHOW))
    hand.select("9♣ 9♥ K♠")
    hand.press("check")
    assert hand.marked("wrong")
    hand.card("K♠").click()
    assert hand.marked("wrong") == []


def test_a_lesson_ends_on_its_result_and_the_link_onward(stepped):
    page = stepped("02-piernas")
    jump(page, "quiz")
    skip_to(page, "[data-do=hint]")
    quiz = Panel(page.locator(ON_SHOW))
    expect(page.locator(".cl-strides")).to_have_text("Quiz")
    for _ in range(len(editions.latest().quizzes["piernas"]) - 1):
        quiz.miss_then_solve()
        quiz.press("next")
    quiz.miss_then_solve()
    quiz.button("next").click()
    expect(page.locator(".cl-stepper").get_by_role("img", name="0 of 3 stars")).to_be_in_viewport()
    expect(page.locator(".cl-onward a:visible")).to_be_in_viewport()


def test_inicio_has_its_main_choices_on_the_first_screen_even_with_a_long_name(stepped):
    page = stepped("00-inicio")
    open_settings(page)
    page.locator("[data-do=who]").click()
    page.locator("[name=reply]").fill("Maximiliano" * 5)
    page.keyboard.press("Enter")
    expect(page.locator(".cl-whose")).to_contain_text("Maximiliano")
    for choice in (".cl-go", "nav a"):
        expect(page.locator(choice).first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

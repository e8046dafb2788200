"""Whole matches, by clicking, with nothing but the page's own hints to go on."""

import pytest
from playwright.sync_api import expect

from tests.browser.student import panel, panel_with
from tests.tiers import soak


def sit(page, *options, code="2KMPT"):
    table = panel(page, 0)
    table.press("options")
    for do, value in options:
        table.press(do, value)
    table.type(code)
    hurry(table)
    return table


def hurry(table):
    table.button("menu").click()
    table.press("pace", "fast")
    table.button("menu").click()


def scorekeeper(page):
    table = panel(page, 0)
    table.press("options")
    table.press("keeper")
    return table


def my_turn(table):
    """Wait for the bots. False once the round is over."""
    ready = table.find('[data-do="hint"]:not([aria-disabled]), .cl-results')
    expect(ready).to_be_visible()
    return not table.find(".cl-results").count()


def follow_the_hint(table):
    table.press("hint")
    hand = table.find('[data-pile="hand"] [data-mark="hint"]')
    pile = table.find('.cl-pile[data-mark="hint"]')
    table.select(" ".join(hand.evaluate_all("all => all.map(card => card.dataset.card)")))
    table.tap(pile if pile.count() else table.find('.cl-button[data-mark="hint"]'))
    if table.button("choose").count():
        table.press("choose")


def fits_the_screen(page, table):
    box = table.widget.bounding_box()
    return box["y"] + page.evaluate("scrollY") + box["height"] <= 768 + 14


@pytest.mark.parametrize("notebook", ["07-jugar-a-la-loba", soak("10-jugar-a-hola")])
def test_a_whole_match_is_played_by_clicking_and_fits_the_screen(visit, notebook):
    page = visit(notebook, reduced_motion="reduce")
    table = sit(page, ("length", "1"), ("seat", "1 hard"))
    while my_turn(table):
        assert fits_the_screen(page, table)
        follow_the_hint(table)
    expect(table.find(".cl-result").first).to_be_visible()
    table.press("final")
    expect(table.title).to_contain_text("won the match")
    expect(table.find(".cl-picture img")).not_to_have_js_property("naturalWidth", 0)


def test_sorting_keeps_the_selection_and_a_double_click_makes_one_move(visit):
    table = sit(visit("07-jugar-a-la-loba"))
    my_turn(table)
    before = int(table.widget.get_attribute("data-rev"))
    table.answered(table.button("pile", "mazo").dblclick)
    expect(table.find("[data-do=select]")).to_have_count(10)

    def hand():
        return table.find("[data-do=select]").evaluate_all("all => all.map(card => card.dataset.card)")

    by_suit = hand()
    table.select(by_suit[3])
    table.button("sort", "1").click()
    assert hand() != by_suit
    assert sorted(hand()) == sorted(by_suit)
    expect(table.find('[data-do=select][aria-pressed="true"]')).to_have_attribute("data-card", by_suit[3])
    assert table.widget.get_attribute("data-rev") == str(before + 1)
    expect(table.status).to_contain_text("You drew")


def test_the_scorekeeper_takes_numbers_cards_and_corrections(visit):
    keeper = panel_with(visit("10-jugar-a-hola"), ".cl-keeper")
    keeper.find("input").nth(0).fill("<b>Muñoz")
    keeper.find("input").nth(1).fill("Abuela")
    keeper.press("start")
    keeper.press("tap", "0")
    keeper.tap(keeper.card("A♠"))
    keeper.press("bonus")
    keeper.press("save")
    expect(keeper.find("tbody tr").last).to_have_text("Total2070")
    keeper.press("correct", "0")
    keeper.find("input").nth(0).fill("90")
    keeper.find("input").nth(1).fill("")
    keeper.press("save")
    expect(keeper.find("tbody tr").last).to_have_text("Total1700")
    expect(keeper.status).to_contain_text("<b>Muñoz deals next")


def test_three_quick_taps_on_the_scorekeepers_king_count_three_kings(visit):
    keeper = panel_with(visit("07-jugar-a-la-loba"), ".cl-keeper")
    for place, name in enumerate(("Ana", "Leo")):
        keeper.find("input").nth(place).fill(name)
    keeper.press("start")
    keeper.press("tap", "0")
    keeper.widget.evaluate("widget => widget.onclick = (click) => (widget.taps ??= []).push(click.detail)")
    keeper.card("K♠").click(click_count=3)
    expect(keeper.find("input").first).to_have_value("30")
    assert keeper.widget.evaluate("widget => widget.taps") == [1, 2, 3]

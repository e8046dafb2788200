"""Games for the whole class, and the homework of teaching a friend."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from cards_lesson.cards.card import card
from cards_lesson.cards.faces import SUITS
from cards_lesson.course.teaching import explaining
from cards_lesson.progress.teaching import ROUND
from cards_lesson.rules.moves import read_move
from cards_lesson.table.guided import Explain
from tests.browser.auditing import in_both_schemes
from tests.browser.hosting import go_to
from tests.browser.limits import SMALL_PHONE, faults
from tests.browser.student import Panel, in_steps, panel, panel_with, skip_to, teachers_desk
from tests.tiers import soak

SCREENS = [{"width": 1280, "height": 720}, soak({"width": 1920, "height": 1080})]
SPILLS = """() => [...document.querySelectorAll(".cl-scene :is(.cl-card, button, p)")].filter((part) => {
  const { top, right, bottom, left, height } = part.getBoundingClientRect();
  const felt = part.closest(".cl-felt")?.getBoundingClientRect();
  const [least, most] = [felt?.top ?? 0, felt?.bottom ?? innerHeight];
  return height > 0 && (left < 0 || right > innerWidth || top < least || bottom > most + 1);
}).map((part) => part.outerHTML.slice(0, 100))"""


def projected(page):
    return Panel(page.locator(".cl-widget:has(.cl-panel, .cl-class-game)"))


def key(game, name):
    game.answered(lambda: game.widget.page.keyboard.press(name))
    assert game.widget.page.evaluate(SPILLS) == []


@pytest.mark.parametrize("screen", SCREENS)
def test_a_team_game_runs_to_its_podium_by_keys_alone(visit, screen):
    page = visit("teacher/se-puede", viewport=screen, reduced_motion="reduce")
    game = projected(page)
    key(game, "PageDown")
    clock = game.find(".cl-countdown")
    expect(clock).to_have_text(re.compile(r"^1\d$"))
    page.keyboard.press("p")
    expect(clock).to_have_attribute("aria-pressed", "true")
    key(game, "t")
    expect(clock).to_have_count(0)
    for hand in range(10):
        key(game, "PageDown")
        expect(game.status).not_to_be_empty()
        for name in ("2", *(("Shift+Digit2", "1", "3", "u") if hand < 2 else ())):
            key(game, name)
        if hand == 4:
            assert not in_both_schemes(page)
            visit("teacher/se-puede", viewport=screen, reduced_motion="reduce")
        key(game, "ArrowRight")
    expect(game.title).to_have_text("¡Ganan los Gatos!")
    expect(game.find(".cl-podium .cl-text")).to_have_text(
        ["Gatos 12 puntos", "Lobos 2 puntos", "Osos 0 puntos", "Tigres 0 puntos"]
    )


def test_a_long_question_gets_smaller_and_leaves_the_cards_their_room(visit):
    page = visit("teacher/se-puede", viewport=SCREENS[0], reduced_motion="reduce")
    game = projected(page)
    key(game, "PageDown")
    game.title.evaluate("title => title.append(' una pregunta muy larga'.repeat(25))")
    key(game, "PageDown")
    assert game.find(".cl-felt").bounding_box()["height"] > 0.4 * SCREENS[0]["height"]


def printed_rows(pdf, number):
    """The cards that are drawn on the board's half of its page, by the names of their pictures."""
    sheet = PdfReader(BytesIO(pdf)).pages[(number - 1) // 2]
    assert f"Board {number}" in sheet.extract_text()
    drawn = re.findall(rb"small-(\d+)-(\d) Do", sheet.get_contents().get_data())
    cards = [str(card(int(rank), SUITS[int(suit)])) for rank, suit in drawn][(number - 1) % 2 * 16 :]
    return [cards[start : start + 4] for start in range(0, 16, 4)]


def test_a_false_and_a_true_claim_are_checked_against_a_printed_board(visit):
    page = visit("teacher/printables")
    with page.expect_download() as download:
        panel(page, 0).press("get", "loteria")
    rows = printed_rows(download.value.path().read_bytes(), 12)
    lines = [
        *rows,
        *zip(*rows, strict=True),
        *([each[n][n] for n in range(4)] for each in (rows, rows[::-1])),
    ]
    game, called = projected(visit("teacher/loteria", viewport=SCREENS[0], reduced_motion="reduce")), set()
    while not any(called.issuperset(line) for line in lines):
        if called and min(len(set(line) - called) for line in lines) == 1:
            game.type("12")
            game.says("wrong", "Board 12 is 1 card short")
            key(game, "PageDown")
        key(game, "PageDown")
        expect(game.find('[data-pile="calling"] [data-card]')).to_have_count(0)
        key(game, "PageDown")
        called.add(game.find('[data-pile="calling"] [data-card]').get_attribute("data-card"))
    game.type("12")
    game.says("right", "Board 12 wins")
    assert game.find("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)") == [
        each for row in rows for each in row
    ]
    assert page.evaluate(SPILLS) == []


def teach(task, look=lambda: None):
    task.find('[name="friend"]').fill("Leo")
    task.press("begin")
    for step in ROUND.steps:
        if task.button("take").count():
            look()
            task.press("take")
        look()
        if isinstance(step, Explain):
            task.type(explaining.model(step.topic).text("es")) if step.built else task.press("answer", "line")
            look()
            task.press("said")
        else:
            move = read_move(step.move)
            task.select(str(move.cards))
            pile = {"draw": "mazo", "add": str(move.to)}.get(move.verb)
            task.press("pile", pile) if pile else task.press(move.verb)
            if task.button("choose").count():
                task.press("choose")
    for _ in ROUND.check:
        look()
        task.miss_then_solve()
        task.press("next")
    look()
    task.press("take")
    task.find("textarea").fill("Juego con Leo. <b>Es mi hermano.")
    look()


def test_the_guided_round_keeps_to_the_limits(visit, running_tab):
    page = in_steps(visit, running_tab, "11-ensenale-a-alguien", SMALL_PHONE, setting="both")
    skip_to(page, '[name="friend"]')
    found = set(faults(page))
    task = Panel(page.locator("#cl-cells > :not([data-away]) .cl-widget:has(> .cl-panel)"))
    teach(task, lambda: found.update(faults(page)))
    assert not found, "\n".join(found)


def test_teaching_a_friend_goes_from_a_link_to_the_gradebook(visit, site, tmp_path):
    page = visit("teacher/assignment", viewport={"width": 390, "height": 700}, reduced_motion="reduce")
    form = teachers_desk(page)
    form.press("teach", "True")
    form.press("make")
    with page.expect_download() as download:
        form.press("save-copy")
    download.value.save_as(copy := tmp_path / "copy.txt")
    go_to(page, form.find('[name="for_all"]').input_value())
    task = panel_with(page, "[data-do=another]")
    teach(task)
    task.press("done")
    task.press("to-hand-in")
    task.find('[name="name"]').fill("Ana Muñoz")
    with page.expect_download() as download:
        task.press("file")
    download.value.save_as(work := tmp_path / "work.txt")

    book = teachers_desk(visit("teacher/gradebook"))
    book.answered(lambda: book.find('[type="file"]').set_input_files([work, copy]))
    expect(book.find("tr", has_text="Ana Muñoz").first.locator("td").first).to_have_text("100")
    book.press("more")
    book.press("tab", "teaching")
    expect(book.find("tbody td")).to_contain_text(
        ["Leo", "Ganas si terminas sin cartas.", "Check: 0 of 3.", "Juego con Leo. <b>Es mi hermano."]
    )


def test_any_cards_keeps_its_box_on_the_screen_with_thirteen_cards(visit):
    page = visit("teacher/walkthrough-la-loba", viewport=SCREENS[0])
    page.locator(".cl-scene").get_by_role("button", name="Full screen", exact=True).click()
    page.locator(".cl-scene").get_by_role("button", name="Any cards").click()
    cards = panel_with(page, ".cl-any-cards")
    cards.type("Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh")
    assert cards.widget.evaluate("widget => widget.scrollTop") == 0
    expect(cards.find("input")).to_be_in_viewport(ratio=1)
    page.evaluate("async () => { while (document.fullscreenElement) await document.exitFullscreen(); }")

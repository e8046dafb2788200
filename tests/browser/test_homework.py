"""From an answer to Repaso, a hand-in, and another computer."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from cards_lesson.progress.ledger import Ledger
from cards_lesson.records import hand_in
from tests.browser.student import panel, panel_with
from tests.teacher import classroom


def follow(page, link, ready):
    page.locator(link).click()
    expect(page.locator(ready).first).to_be_visible()


def test_a_mistake_is_reviewed_handed_in_erased_and_brought_back(visit, tmp_path):
    page = visit("02-piernas", reduced_motion="reduce")
    adding = panel(page, 1)
    adding.tap(adding.card("5♠"))
    expect(adding.find(".cl-saved")).to_have_text("✓ Saved")
    follow(page, ".cl-leave", ".cl-skill")
    expect(page.locator(".cl-go")).to_contain_text(re.compile("Piernas.*Continue"))
    follow(page, '.cl-shortcut:has-text("Repaso")', "[data-do=copy]")

    review = panel(page, 0)
    review.press("review")
    review.miss_then_solve()
    desk = panel_with(page, ".cl-desk")
    desk.press("file")
    desk.says("wrong", "First type your name")
    desk.find('[name="name"]').fill("Ana Muñoz")
    with page.expect_download() as download:
        desk.press("file")
    download.value.save_as(file := tmp_path / "renamed")
    (work,) = hand_in.read(file.read_bytes())
    assert (work.name, sum(record.type == "answer" for record in work.records)) == ("Ana Muñoz", 3)

    desk.press("summary")
    page.evaluate("() => { const real = print; window.print = () => { window.print = real; }; }")
    desk.button("print-summary").click()
    (printed,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert "Ana Muñoz" in printed.extract_text()
    assert "Hand in your work" not in printed.extract_text()

    follow(page, ".cl-leave", ".cl-skill")
    home = panel_with(page, ".cl-inicio")
    home.press("erase")
    home.press("really-erase")
    expect(page.locator(".cl-go")).to_contain_text("Start")
    follow(page, '.cl-shortcut:has-text("Repaso")', "[data-do=copy]")
    for says in ("with 3 answers", "nothing changed"):
        desk.press("restoring")
        desk.find('[type="file"]').set_input_files(file)
        desk.says("right", says)


@pytest.mark.parametrize("place", ["site", "voila"])
def test_the_review_and_the_top_bar_follow_work_that_is_brought_back(visit_at, place):
    missed = classroom.quiz("piernas", miss={0})
    work = classroom.hand_in("Ana", [classroom.record("name", name="Ana", period=""), *missed])
    page = visit_at(place, "12-repaso")
    review, desk = panel(page, 0), panel_with(page, ".cl-desk")
    expect(review.title).to_contain_text("Nothing to review")
    desk.press("restoring")
    desk.find('[name="pasted"]').fill(hand_in.to_text(work))
    desk.press("restore")
    expect(page.locator(".cl-whose")).to_contain_text("Ana")
    expect(review.title).to_contain_text("1 thing to review")
    review.press("review")
    expect(review.button("hint")).to_be_visible()


@pytest.mark.parametrize("place", ["new site", "voila"])
def test_a_reflection_typed_just_before_leaving_is_kept_and_handed_in(visit_at, place):
    page = visit_at(place, "11-ensenale-a-alguien")
    repaso = page.url.replace("11-ensenale-a-alguien", "12-repaso")
    box, onward = page.locator('[name="used"]'), page.locator(".cl-onward a:visible")

    def write(text):
        """However slow the machine, the pause after which the page saves must not come first."""
        page.evaluate("""() => {
          const real = setTimeout;
          window.setTimeout = (work, ms, ...rest) => (rest[0] === "draft" ? 0 : real(work, ms, ...rest));
        }""")
        box.press("ControlOrMeta+End")
        page.keyboard.type(text[:-1])
        page.locator(f'.cl-box:has(> label [name="used"]) [data-letter="{text[-1]}"]').click()

    def handed_in(page):
        desk = panel_with(page, '[data-do="file"]')
        desk.find('[name="name"]').fill("Ana")
        with page.expect_download() as download:
            desk.press("file")
        (work,) = hand_in.read(download.value.path().read_bytes())
        return Ledger(work.records).reflection

    write("<b>Robé")
    onward.click()
    page.locator(".cl-shortcut", has_text="Repaso").click()
    assert handed_in(page) == {"used": "<b>Robé"}
    page.go_back()
    expect(page.locator(".cl-go")).to_be_visible()
    page.go_back()
    expect(box).to_have_value("<b>Robé")

    write(", bajé")
    page.reload()
    expect(box).to_have_value("<b>Robé, bajé")

    write(" y gané")
    page.close()
    page = page.context.new_page()
    page.goto(repaso)
    assert handed_in(page) == {"used": "<b>Robé, bajé y gané"}


def test_a_game_and_a_half_written_reflection_are_saved_unasked(visit):
    page = visit("11-ensenale-a-alguien")
    reflection = panel_with(page, '[name="hard"]')
    reflection.answered(lambda: reflection.find('[name="hard"]').fill("El comodín <b>"))
    expect(reflection.find(".cl-saved")).to_have_text("✓ Saved")
    expect(visit("11-ensenale-a-alguien").locator('[name="hard"]')).to_have_value("El comodín <b>")

    follow(page, ".cl-leave", ".cl-tile[data-state]")
    follow(page, '.cl-tile:has-text("Jugar a La Loba")', "[data-do=options]")
    table = panel(page, 0)
    table.press("play")
    expect(table.title).to_contain_text("el mazo")
    table.press("pile", "mazo")
    expect(table.find(".cl-saved")).to_have_text("✓ Saved")
    before = table.find(".cl-felt").aria_snapshot()
    visit("07-jugar-a-la-loba")
    expect(table.find("[data-do=select]")).to_have_count(10)
    assert table.find(".cl-felt").aria_snapshot() == before

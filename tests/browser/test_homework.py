"""From an answer to Repaso, a hand-in, and another computer."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from cards_lesson.records import hand_in
from tests.browser.student import panel, panel_with


def follow(page, link, ready):
    page.locator(link).click()
    expect(page.locator(ready).first).to_be_visible()


def test_a_mistake_is_reviewed_handed_in_erased_and_brought_back(student_visit, tmp_path):
    page = student_visit("02-piernas", reduced_motion="reduce")
    adding = panel(page, 1)
    adding.tap(adding.card("5♠"))
    expect(adding.find(".cl-saved")).to_have_text("✓ Saved")
    follow(page, ".cl-home", ".cl-skill")
    expect(page.locator(".cl-go")).to_contain_text("Continue: Piernas")
    follow(page, '.cl-tile:has-text("Repaso")', ".cl-handing")

    review = panel(page, 0)
    review.press("review")
    review.miss_then_solve()
    desk = panel_with(page, ".cl-handing")
    desk.press("file")
    desk.says("wrong", "First type your name")
    desk.find('[name="name"]').fill("Ana Muñoz")
    with page.expect_download() as download:
        desk.press("file")
    download.value.save_as(file := tmp_path / "renamed")
    (work,) = hand_in.read(file.read_bytes())
    assert (work.name, sum(record.type == "answer" for record in work.records)) == ("Ana Muñoz", 3)

    desk.press("summary")
    page.evaluate("() => { window.print = () => {}; }")
    desk.button("print").click()
    (printed,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert "Ana Muñoz" in printed.extract_text()
    assert "Hand in your work" not in printed.extract_text()

    follow(page, ".cl-home", ".cl-skill")
    home = panel_with(page, ".cl-map")
    home.press("erase")
    home.press("really-erase")
    expect(page.locator(".cl-go")).to_contain_text("Start:")
    follow(page, '.cl-tile:has-text("Repaso")', ".cl-handing")
    for says in ("with 3 tries", "nothing changed"):
        desk.press("restoring")
        desk.find('[type="file"]').set_input_files(file)
        desk.says("right", says)


def test_copy_my_work_puts_every_answer_on_the_clipboard(visit):
    page = visit("02-piernas", permissions=["clipboard-read", "clipboard-write"])
    hand, desk = panel(page, 0), panel_with(page, ".cl-handing")
    hand.select("9♣ 9♥ 9♦")
    hand.press("check")
    desk.press("copy")
    desk.find('[name="name"]').fill("Leo")
    desk.press("copy")
    expect(desk.find("[data-copy]")).to_have_text("✓ Copied")
    (work,) = hand_in.read(page.evaluate("navigator.clipboard.readText()"))
    assert [record.data.get("answer") for record in work.records] == ["9♣ 9♥ 9♦", None]


def test_a_game_and_a_half_written_reflection_survive_a_reload(student_visit):
    page = student_visit("11-ensenale-a-alguien")
    reflection = panel_with(page, '[name="hard"]')
    reflection.answered(lambda: reflection.find('[name="hard"]').fill("El comodín <b>"))
    expect(reflection.find(".cl-saved")).to_have_text("✓ Saved")
    page.reload()
    expect(reflection.find('[name="hard"]')).to_have_value("El comodín <b>")

    follow(page, ".cl-home", ".cl-stamp")
    follow(page, '.cl-tile:has-text("Jugar a La Loba")', ".cl-lobby")
    table = panel(page, 0)
    table.press("play")
    expect(table.title).to_contain_text("your turn")
    table.press("pile", "mazo")
    expect(table.find(".cl-saved")).to_have_text("✓ Saved")
    before = table.find(".cl-felt").aria_snapshot()
    page.reload()
    expect(table.find("[data-select]")).to_have_count(10)
    assert table.find(".cl-felt").aria_snapshot() == before

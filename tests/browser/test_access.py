"""Every page, light and dark, wide and narrow. A page is loaded once, and looked at in each of its states."""

from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cards_lesson.course import syllabus
from tests.browser.auditing import COLOUR_RULES, axe, barriers, in_both_schemes
from tests.browser.student import Panel, open_settings, panel, panel_with, panels, teachers_desk
from tests.browser.test_table import follow_the_hint, hurry, my_turn, scorekeeper, sit
from tests.teacher.quiz_sheets import CLEAN
from tests.tiers import soak

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"
TEACHERS_PAGES = sorted(path.stem for path in NOTEBOOKS.glob("teacher/*.ipynb"))
LESSONS = ["00-inicio", *(lesson.notebook for lesson in syllabus.lessons().values())]
# The other pages are looked at with --soak.
USUAL = ("00-inicio", "02-piernas", "12-repaso", "assignment")
LIGHT_PANEL, DARK_PANEL = "rgb(255, 255, 255)", "rgb(32, 38, 46)"


@pytest.fixture
def calm_visit(visit_at):
    return partial(visit_at, reduced_motion="reduce")


def check(found):
    assert not found, "\n".join(found)


class Audited(Panel):
    """Has axe look at each wrong answer, which the next step would wipe away."""

    def says(self, tone, text=""):
        super().says(tone, text)
        if tone == "wrong":
            check(in_both_schemes(self.widget.page, self.widget.element_handle()))


def draw_charts(page):
    for chart in page.locator(".cl-chart").all():
        chart.scroll_into_view_if_needed()
        expect(chart.locator("figcaption")).to_be_visible()


def press_each(selector, *presses):
    def steps(page):
        activity = panel_with(page, selector)
        for press in presses:
            yield activity.press(*press.split())

    return steps


def assign(page):
    return at_the_desk(page, "make!", "lessons piernas!", "make!", "show supports!")


def at_the_desk(page, *presses):
    """A press with ! after it is also a place to stop and look."""
    desk = teachers_desk(page)
    for press in presses:
        desk.press(*press.rstrip("!").split())
        yield from [None] * press.endswith("!")


def read_a_class(page):
    presses = ("sample!", "student!", "back-to-class", "tab sentences!", "tab check!", "tab reteach!")
    return at_the_desk(page, *presses, "project 0", "reveal!")


def teach_a_day(page):
    return at_the_desk(page, "project", "jump teaching", "translate!", "jump pairs!", "leave", "homework!")


def try_own_quiz(page):
    sheet = teachers_desk(page)
    sheet.find("textarea").fill("Food\nel pan - bread\ncomer - to eat")
    yield sheet.press("read")
    sheet.press("kind", "sheet")
    file = {"name": "quiz", "mimeType": "text/plain", "buffer": CLEAN}
    sheet.answered(lambda: sheet.find("input[type=file]").set_input_files(file))
    yield
    yield sheet.press("try")


def turn_scenes(page):
    for tone in ("hint", "wrong", "right"):
        for _ in range(40):
            if not page.locator(f".cl-scene[data-tone={tone}]").count():
                page.keyboard.press("PageDown")
        expect(page.locator(f".cl-scene[data-tone={tone}]")).to_be_visible()
        yield


def hand_in(page):
    handing = panel_with(page, ".cl-desk")
    yield handing.press("restoring")
    handing.press("restoring")
    handing.find('[name="name"]').fill("Ana Muñoz")
    yield handing.press("summary")


# What else there is to see on a page. Each stops wherever the page should be looked at.
FURTHER = {
    "01-las-cartas": press_each(".cl-word-tile, .cl-flashcard", "flashcards", "flip"),
    "12-repaso": hand_in,
    "assignment": assign,
    "gradebook": read_a_class,
    "start": teach_a_day,
    "own-quiz": try_own_quiz,
    "walkthrough-hola": turn_scenes,
    "walkthrough-la-loba": turn_scenes,
}


def look_further(page, name):
    for _ in FURTHER[name](page) if name in FURTHER else ():
        check(barriers(page))


@pytest.mark.parametrize("notebook", [each if each in USUAL else soak(each) for each in (*LESSONS, "tarea")])
def test_a_lesson_has_no_barrier_before_or_after_its_answers(calm_visit, notebook):
    page = calm_visit("site", notebook)
    draw_charts(page)
    asking = [Audited(each) for each in panels(page).all() if each.locator('[data-do="hint"]').count()]
    for activity in asking[:1] * 3:
        activity.press("hint")
    check(barriers(page))
    for activity in asking:
        if activity.button("restart").count():
            activity.select(activity.find("[data-do=select]").first.get_attribute("data-card"))
            activity.press("discard")
            activity.says("wrong")
        else:
            activity.miss_then_solve()
    if asking:
        check(barriers(page))
    look_further(page, notebook)


@pytest.mark.parametrize("name", [each if each in USUAL else soak(each) for each in TEACHERS_PAGES])
def test_a_teachers_page_has_no_barrier(calm_visit, name):
    page = calm_visit("voila" if name == "the-rules-module" else "site", f"teacher/{name}")
    check(barriers(page))
    look_further(page, name)


@pytest.mark.soak
@pytest.mark.parametrize("notebook", ["07-jugar-a-la-loba", "10-jugar-a-hola"])
def test_a_table_has_no_barrier_from_the_deal_to_the_scores(calm_visit, notebook):
    page = calm_visit("site", notebook)
    keeper = scorekeeper(page)
    keeper.press("start")
    check(barriers(page))
    page = calm_visit("site", notebook)
    table, moves = sit(page, ("length", "1")), 0
    while my_turn(table):
        # The second move of La Loba is made with the fullest hand.
        if moves in (1, 7):
            table.press("hint")
            check(barriers(page))
        follow_the_hint(table)
        moves += 1
    assert moves > 7
    check(barriers(page))
    table.press("final")
    check(barriers(page))


def test_a_table_of_sentences_and_its_options_have_no_barrier(calm_visit):
    page = calm_visit("site", "07-jugar-a-la-loba")
    table = panel(page, 0)
    table.press("options")
    table.press("way", "say")
    check(barriers(page))
    table.type("2KMPT")
    hurry(table)
    my_turn(table)
    table.type("Descarto el as de picas")
    table.says("wrong")
    check(barriers(page))


@pytest.mark.soak
def test_the_page_that_voila_puts_around_a_lesson_has_no_barrier(calm_visit):
    page = calm_visit("voila", "04-comodines", color_scheme="dark")
    expect(page.locator(".cl-panel").first).to_have_css("background-color", DARK_PANEL)
    page.emulate_media(color_scheme="light")
    draw_charts(page)
    check(barriers(page))


def test_the_dark_theme_follows_the_device_but_not_onto_paper(visit):
    page = visit("02-piernas", color_scheme="dark")
    first = page.locator(".cl-panel").first
    expect(first).to_have_css("background-color", DARK_PANEL)
    page.emulate_media(media="print")
    expect(first).to_have_css("background-color", LIGHT_PANEL)
    expect(page.locator("html")).not_to_have_css("color-scheme", "dark")


@pytest.mark.soak
def test_in_jupyterlab_the_theme_is_jupyterlabs_own(calm_visit):
    page = calm_visit("lab", "02-piernas", color_scheme="dark")
    first, drawn = page.locator(".cl-panel").first, ".cl-widget, div.en, .cl-pair"

    def choose(theme):
        page.get_by_role("menuitem", name="Settings", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Theme", exact=True).click()
        page.locator(".lm-Menu").get_by_text(theme, exact=True).click()
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)

    expect(first).to_have_css("background-color", LIGHT_PANEL)
    check(axe(page, drawn))
    choose("JupyterLab Dark")
    expect(first).to_have_css("background-color", DARK_PANEL)
    found = axe(page, drawn, COLOUR_RULES)
    # The server remembers the theme, and other tests share it.
    choose("JupyterLab Light")
    check(found)


# How a part looks with every colour left out. High contrast drops shadows, so they do not count either.
SHAPE = """(part) => {
  const style = getComputedStyle(part);
  return [style.outlineStyle, style.translate, part.querySelector(".cl-badge")?.textContent].join();
}"""


def test_marks_differ_in_shape_and_choices_survive_high_contrast(calm_visit):
    page = calm_visit("site", "02-piernas", forced_colors="active")
    hand = panel(page, 0)
    shapes = [hand.card("9♣").evaluate(SHAPE)]
    hand.select("9♣ 9♥ 4♦")
    shapes.append(hand.card("9♣").evaluate(SHAPE))
    for cards, presses, mark in (("9♣ 9♥ 4♦", ["check"], "wrong"), ("", ["hint"] * 3, "hint")):
        hand.select(cards)
        for do in presses:
            hand.press(do)
        shapes.append(hand.find(f'[data-card][data-mark="{mark}"]').first.evaluate(SHAPE))
    hand.select("9♣ 9♥ 9♦")
    hand.press("check")
    shapes.append(hand.find('[data-card][data-mark="right"]').first.evaluate(SHAPE))
    assert len(set(shapes)) == 5, shapes

    hand.press("next")
    fills = """(all) => all.map((part) => {
      const { backgroundColor, backgroundImage, boxShadow } = getComputedStyle(part);
      return [backgroundColor.match(/\\d+/g).slice(0, 3), backgroundImage, boxShadow].join();
    })"""
    helped, now, to_come, *_ = hand.find(".cl-progress span").evaluate_all(fills)
    assert len({helped, now, to_come}) == 3
    open_settings(page)
    assert len(set(page.locator(".cl-switch button").evaluate_all(fills))) == 2


def test_the_audit_finds_each_kind_of_barrier(calm_visit):
    page = calm_visit("site", "02-piernas")
    page.locator(".cl-felt button").first.evaluate("card => card.removeAttribute('aria-label')")
    styles = page.add_style_tag(
        content="""
        @media (prefers-color-scheme: dark) { .cl-caption { color: #286 } }
        h1 { min-width: 400px }
        button.cl-card { --card: 30px; transition: translate 1s }
        """
    )
    found = "\n".join(barriers(page))
    styles.evaluate("styles => styles.remove()")
    for fault in ("light: button-name", "dark: color-contrast", "360 px, es: the page", "thumb", "moves"):
        assert fault in found
    assert "light: color-contrast" not in found

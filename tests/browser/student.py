"""A student at the page, who knows only what is on the screen."""

import re

from playwright.sync_api import expect

from cards_lesson.rules.moves import read_move


class Panel:
    """One activity on the page."""

    def __init__(self, widget):
        self.widget = widget
        self.status = widget.get_by_role("status")
        self.title = widget.locator(".cl-title").first

    def find(self, selector, **filters):
        return self.widget.locator(selector, **filters)

    def button(self, do, value=None):
        return self.find(f'[data-do="{do}"]' + (f'[data-value="{value}"]' if value is not None else ""))

    def card(self, text):
        return self.find(f'button[data-card="{text}"]')

    def answered(self, act):
        """Do something that Python answers, and wait for the answer."""
        before = self.widget.get_attribute("data-rev")
        act()
        expect(self.widget).not_to_have_attribute("data-rev", before)

    def tap(self, target):
        self.answered(target.first.click)

    def press(self, do, value=None):
        self.tap(self.button(do, value))

    def select(self, cards):
        raised = self.find('[data-do=select][aria-pressed="true"]')
        while raised.count():
            raised.first.click()
        for card in cards.split():
            self.find(f'[data-do=select][data-card="{card}"][aria-pressed="false"]').first.click()

    def type(self, text):
        box = self.find("input")
        box.fill(text)
        self.answered(lambda: box.press("Enter"))

    def says(self, tone, text=""):
        expect(self.status).to_have_attribute("data-tone", tone)
        expect(self.status).to_contain_text(text)

    def marked(self, mark):
        return self.find(f'[data-card][data-mark="{mark}"]').evaluate_all(
            "all => all.map(c => c.dataset.card)"
        )

    def hear_out(self):
        expect(self.find('[data-do="tell"], [data-do="hint"]')).to_be_visible()
        while self.button("tell").count():
            self.press("tell")

    def play_turn(self, moves):
        for move in map(read_move, moves.split("; ")):
            self.select(str(move.cards))
            pile = {"draw": "mazo", "take": "pozo", "add": str(move.to)}.get(move.verb)
            self.press("pile", pile) if pile else self.press(move.verb)
            if self.button("choose").count():
                self.press("choose")
        self.says("right")

    def miss_then_solve(self):
        """Use the last hint to learn the answer, give another one, and then give that one."""
        self.hear_out()
        if self.button("meld").count() and self.status.get_attribute("data-tone") == "hint":
            return self._follow_the_guide()
        for _ in range(3):
            self.press("hint")
        self.says("hint")
        if self.find("[data-letter]").count():
            right = re.search("Escribe: (.*)", self.status.inner_text())[1]
            self.type("no sé")
            self.says("wrong")
            self.type(right)
        elif self.button("meld").count():
            cards, pile = self.marked("hint"), self.find('.cl-pile[data-mark="hint"]')
            pile = pile.get_attribute("data-pile") if pile.count() else None
            self.press("pile", "pozo" if pile == "mazo" else "mazo")
            self.says("wrong")
            self.select(" ".join(cards))
            self.press("pile", pile) if pile else self.press("meld" if len(cards) > 1 else "discard")
        elif self.find("input").count():
            right = re.search(r"\d+", self.status.inner_text())[0]
            self.type("999")
            self.says("wrong")
            self.type(right)
        elif self.find("[data-do=select]").count():
            right = self.marked("hint")
            self.select(right[0])
            self.press("check")
            self.says("wrong")
            self.select(" ".join(right))
            self.press("check")
        else:
            targets = self.find('[data-do="answer"], [data-do="pile"], [data-do="card"]')
            marks = targets.evaluate_all("all => all.map(target => target.dataset.mark === 'hint')")
            assert marks.count(True) == 1
            self.tap(targets.nth(marks.index(False)))
            self.says("wrong")
            self.tap(targets.nth(marks.index(True)))
        return self.says("right")

    def _follow_the_guide(self):
        self.press("pile", "pozo")
        self.says("wrong")
        self.press("pile", "mazo")
        for verb in ("meld", "discard"):
            self.select(" ".join(self.marked("hint")))
            self.press(verb)
        self.says("right")


def panels(page):
    """The activities, less the lists of new words."""
    return page.locator(".cl-widget:has(.cl-panel, .cl-arena):not(:has(.cl-word-tile, .cl-flashcard))")


def panel(page, place):
    return Panel(panels(page).nth(place))


def teachers_desk(page):
    """Once it has told Python the page's address, which would otherwise be taken for a press's answer."""
    found = panel_with(page, ".cl-teachers-desk, .cl-projector")
    expect(found.widget).not_to_have_attribute("data-rev", "0")
    return found


def panel_with(page, selector):
    return Panel(page.locator(f".cl-widget:has({selector})").first)


def quiz(page):
    labelled = (
        page.locator(".cl-head")
        .filter(has_text="Quiz ·")
        .or_(page.locator(".cl-head").filter(has_text="Prueba ·"))
    )
    return Panel(page.locator(".cl-widget").filter(has=labelled))


def open_settings(page):
    """They are behind the student's name. A teacher's page has its switch in the open."""
    expect(page.locator(".cl-whose, .cl-switch").first).to_be_visible()
    for button in page.locator('.cl-whose[aria-expanded="false"]:visible').all():
        button.click()


def choose_language(page, setting):
    open_settings(page)
    page.locator(f"[data-do=language][data-value={setting}]:visible").click()
    for button in page.locator('.cl-whose[aria-expanded="true"]').all():
        button.click()


ON_SHOW = "#cl-cells > :not([data-away], [data-closing]) .cl-widget:has(> .cl-panel)"


def in_steps(visit, tab, notebook, viewport, setting="en"):
    """Opens a lesson as a student finds it, in the running tab."""
    tab.evaluate(
        """(setting) => {
          localStorage.setItem("cards-lesson.whole", "no");
          document.documentElement.dataset.clLang = setting;
        }""",
        setting,
    )
    return visit(notebook, viewport=viewport, reduced_motion="reduce")


def skip_step(page):
    page.locator(".cl-strides").click()
    page.locator(".cl-sections .cl-tabs button").last.click()


def skip_to(page, selector):
    while not page.locator(selector).filter(visible=True).count():
        skip_step(page)

"""A teacher's own notebook, from Inicio to the gradebook."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from cards_lesson.server import shipped
from tests.browser.hosting import cards_work, hosting
from tests.browser.student import choose_language, panel, teachers_desk
from tests.browser.test_gradebook import drop
from tests.launch.running import COMMAND
from tests.teacher.classroom import workbook

PROSE = "Nadamos en la playa soleada.\n\n> We swim at the sunny beach."
CELLS = [
    'from cards_lesson import *\n\nlesson(title="La playa <b>", goal="I can talk about the beach")',
    'words({"la playa": "beach", "nadar": "to swim"})',
    'story("Ana: ¿Quieres nadar? | Do you want to swim?\\nLobo: ¡Sí! | Yes!")',
    'practice(hands=["K♠ 4♦ K♥ K♣"])',
    'quiz(file="prueba.xlsx")',
    "hand_in()",
]


@pytest.fixture
def folder(server):
    """In a folder of its own, and gone afterwards, as other tests share the server."""
    unit = server.folder / "unidad 2"
    unit.mkdir()
    server.add("unidad 2/la playa.ipynb", *CELLS, prose=PROSE)
    (unit / "prueba.xlsx").write_bytes(
        workbook([["question", "answer", "wrong"], ["¿Dónde?", "playa", "casa"]])
    )
    yield unit
    shutil.rmtree(unit)


@contextmanager
def published(server, folder, scratch):
    lessons = scratch / "lessons"
    shutil.copytree(folder, lessons / folder.name)
    (lessons / "teacher").mkdir()
    for name in (shipped.HOME_PAGE, "teacher/gradebook.ipynb"):
        shutil.copy(server.folder / name, lessons / name)
    subprocess.run([*COMMAND, "site", scratch / "site", "--lessons", lessons], check=True)
    with hosting(scratch / "site") as host:
        yield host


def journey(page, ready, gradebook):
    page.get_by_role("link", name="La playa <b>").click()
    expect(page.get_by_role("heading", name="La playa <b>", level=1)).to_be_visible()
    ready()
    choose_language(page, "both")
    page.locator(".cl-passage .cl-word", has_text="Nadamos").click()
    expect(page.locator("#cl-meaning")).to_have_text("we swim")
    panel(page, 0).press("tell")
    expect(page.locator(".cl-bubble")).to_have_count(2)
    choose_language(page, "en")

    hands, quiz, desk = panel(page, 1), panel(page, 2), panel(page, 3)
    hands.select("K♠ K♥ K♣")
    hands.press("check")
    hands.says("right")
    quiz.press("answer", "casa")
    quiz.says("wrong")
    expect(quiz.find(".cl-saved")).to_have_attribute("data-state", "done")
    desk.find("input[name=name]").fill("Ana")
    with page.expect_download() as started:
        desk.press("file")
    work = started.value.path().read_bytes()

    page.locator(".cl-leave").click()
    expect(page.get_by_role("link", name="La playa <b>")).to_contain_text("✓")
    page.goto(gradebook)
    ready()
    book = teachers_desk(page)
    drop(book, ana=work)
    book.press("more")
    expect(book.widget.get_by_role("columnheader", name="La playa <b>", exact=True)).to_be_visible()
    row = book.find("tr", has_text="Ana").first
    expect(row.locator("td > b")).to_have_text(["50", "100", "0"])
    expect(row.locator("td > small")).to_have_text(["1 attempt"])


def test_locally(server, folder, visit_at):
    page = visit_at("voila", "00-inicio")
    journey(
        page,
        lambda: expect(page.locator("body.cl-ready")).to_be_visible(),
        server.lesson("teacher/gradebook.ipynb"),
    )


def test_on_the_site(server, folder, site_page, tmp_path):
    with published(server, folder, tmp_path) as host:
        page = site_page(host, service_workers="block")
        page.goto(host.url)
        cards_work(page)
        journey(page, lambda: cards_work(page), host.lesson("teacher/gradebook"))

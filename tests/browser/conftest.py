"""A real browser on the real server, in which no page may throw or ask another host."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.launch.running import running

PATIENCE_MS = int(os.environ.get("CARDS_LESSON_PATIENCE_MS", 60_000))
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


def launch(chromium):
    """An installed Chrome, Chromium or Edge, else Playwright's own, else None."""
    on_path = filter(None, map(shutil.which, ["chromium", "chromium-browser"]))
    installed = [
        {"channel": "chrome"},
        *({"executable_path": path} for path in on_path),
        {"channel": "msedge"},
    ]
    for choice in [*installed, {}]:
        with suppress(Error):
            return chromium.launch(args=QUIET, **choice)
    with suppress(Error, subprocess.SubprocessError):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True, timeout=600)
        return chromium.launch(args=QUIET)
    return None


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        if browser is None:
            pytest.skip("NO BROWSER: install Chrome, Chromium or Edge. None was found or could be fetched.")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def new_page(browser, server):
    """Opens guarded pages. Takes Playwright's context options, such as `viewport` and `has_touch`."""
    elsewhere = re.compile(rf"^(?:http|ws)s?://(?!{re.escape(server.url.removeprefix('http://'))}/)")
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"asked another host: {route.request.url}")
        route.abort()

    def open_page(**options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.route(elsewhere, refuse)
        context.route_web_socket(elsewhere, lambda socket: faults.append(f"asked another host: {socket.url}"))
        context.on("weberror", lambda event: faults.append(f"threw: {event.error.stack or event.error}"))
        return context.new_page()

    yield open_page
    found = list(faults)
    for context in contexts:
        context.close()
    # A closed context says no goodbye, and JupyterLab's kernels outlive their page by design.
    server.end_kernels()
    assert not found, "\n".join(found)


@pytest.fixture
def page(new_page):
    return new_page()


def run_all_cells(page):
    expect(page.get_by_role("button", name="Python 3 | Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    expect(page.locator(".cl-widget").first).to_be_attached()
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


@pytest.fixture
def visit_at(new_page, server):
    def visit(place, notebook, **options):
        page = new_page(**options)
        if place == "lab":
            page.goto(server.lab(f"{notebook}.ipynb"))
            run_all_cells(page)
        else:
            page.goto(server.lesson(f"{notebook}.ipynb"))
            expect(page.locator(".cl-widget").first).to_be_visible()
        return page

    return visit


STUDENT_PLACES = ["voila"]


@pytest.fixture(params=[*STUDENT_PLACES, "lab"])
def visit(request, visit_at):
    """Opens a notebook, running, in each place where the course runs."""
    return partial(visit_at, request.param)


@pytest.fixture(params=STUDENT_PLACES)
def student_visit(request, visit_at):
    """The same, but only where no code is in sight."""
    return partial(visit_at, request.param)

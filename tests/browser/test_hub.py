"""Two students on a school's JupyterHub."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.student import panel
from tests.launch.running import eventually
from tests.launch.running_hub import PROXY, running_hub

pytestmark = pytest.mark.skipif(os.name == "nt" or not PROXY, reason="A hub needs Unix, and npm ci.")


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with running_hub(tmp_path_factory.mktemp("hub")) as hub:
        yield hub


def sign_in(page, hub, name):
    page.goto(hub.url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(hub.password)
    page.get_by_role("button", name="Sign in").click(no_wait_after=True)


def kernels(page, home):
    """As the page asks, with its cookies."""
    return page.evaluate("url => fetch(url, { mode: 'no-cors' }).then(r => r.json())", f"{home}/api/kernels")


def end_kernel(page, home):
    (kernel,) = kernels(page, home)
    (xsrf,) = (cookie["value"] for cookie in page.context.cookies(f"{home}/") if cookie["name"] == "_xsrf")
    assert page.request.delete(f"{home}/api/kernels/{kernel['id']}", headers={"X-XSRFToken": xsrf}).ok


def test_each_student_lands_on_inicio_and_has_a_server_and_progress_of_their_own(hub, browser, guard):
    ana, leo = (guard(browser.new_context(), f"{hub.url}/") for _ in range(2))
    home = f"{hub.url}/user/ana"
    sign_in(ana, hub, "ana")
    sign_in(leo, hub, "leo")
    for page, name in ((ana, "ana"), (leo, "leo")):
        expect(page.locator(".cl-go")).to_contain_text("Start:")
        assert page.url.partition("?")[0] == f"{hub.url}/user/{name}/voila/render/00-inicio.ipynb"
        assert "course_map" not in page.content()

    ana.locator('.cl-tile:has-text("Piernas")').click()
    adding = panel(ana, 1)
    adding.tap(adding.card("5♠"))
    expect(adding.find(".cl-saved")).to_have_text("✓ Saved")
    ana.locator(".cl-home").click()
    expect(ana.locator(".cl-go")).to_contain_text("Continue: Piernas")
    eventually(lambda: len(kernels(ana, home)) == 1)

    end_kernel(leo, f"{hub.url}/user/leo")
    with leo.expect_navigation():
        leo.get_by_role("button", name="Resume").click()
    expect(leo.locator(".cl-go")).to_contain_text("Start:")

    for path in ("voila/render/00-inicio.ipynb", "files/00-inicio.ipynb", "api/kernels"):
        assert leo.goto(f"{home}/{path}").status == 403
    assert leo.goto(f"{hub.url}/user/leo/voila/render/nothing.ipynb").status == 404
    expect(leo.get_by_role("link", name="Inicio")).to_have_attribute("href", "/user/leo/")

    ana.get_by_role("link", name="Sign out").click()
    expect(ana.get_by_label("Password")).to_be_visible()
    ana.goto(f"{home}/voila/render/00-inicio.ipynb")
    expect(ana.get_by_label("Password")).to_be_visible()

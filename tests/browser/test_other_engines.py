"""One journey on the site in Firefox and one in WebKit, and the styles that each would drop."""

import json
import os
import shutil
import signal
import subprocess
import time
import warnings
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import HTTPError

from cards_lesson.records import hand_in
from tests.browser.styles import declarations
from tests.launch.running import PATIENCE, eventually

pytestmark = pytest.mark.soak

TOP = "return arguments[0].getBoundingClientRect().top"
# It notes the length of each sound that the browser is asked to play, once it has decoded it.
LISTEN = """window.heard = [];
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
  for (const type of ["durationchange", "timeupdate", "ended"])
    this.addEventListener(type, () => heard.push(this.duration));
  return play.call(this);
};"""


def program(name):
    return shutil.which(name) or pytest.skip(f"NO {name}: .ci/run shows how to install it.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    # With no names to look up, it can reach no other host.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def started(command, **options):
    """Whatever it starts is ended with it, and without being asked, since a hung browser would not answer."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def webkit():
    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.add_argument("--automation")
    xvfb = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]
    with started(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        # Sound goes nowhere, so that WebKit does not search for a sound card.
        env = os.environ | {"DISPLAY": display, "GST_PLUGIN_FEATURE_RANK": "fakeaudiosink:MAX"}
        with started([program("WebKitWebDriver"), f"--port={port}"], env=env):
            eventually(lambda: is_connectable(port))
            address = f"http://localhost:{port}"
            yield webdriver.Remote(
                address, options=options, client_config=ClientConfig(address, timeout=PATIENCE)
            )


class Tab:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def find(self, selector):
        return eventually(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def open(self, address):
        self.driver.get(address)
        self.find("body[data-python=ready]")

    def tap(self, selector):
        target = self.find(selector)

        def is_still():
            """The page may be gliding to a remark."""
            self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", target)
            before = self.run(TOP, target)
            time.sleep(0.2)
            return self.run(TOP, target) == before

        eventually(is_still)
        target.click()


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_lesson_with_sound_a_reload_a_move_and_a_hand_in(engine, site, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    try:
        go_through(engine, site)
    except HTTPError as silence:
        # This is the driver not answering, and never a failed check. A page that hangs it will do so again.
        warnings.warn(f"The browser was started again: {silence}", stacklevel=1)
        go_through(engine, site)


def go_through(engine, site):
    with engine() as driver:
        tab = Tab(driver)
        tab.open(site.lesson("02-piernas") + "?whole&lang=en")
        dropped = (
            "return JSON.parse(arguments[0]).filter((ways) => !ways.some((each) => CSS.supports(...each)))"
        )
        assert tab.run(dropped, json.dumps(declarations())) == []
        assert tab.find(".cl-word").value_of_css_property("text-decoration-line") == "underline"
        assert eventually(lambda: tab.run("return document.querySelector('img.cl-face').naturalWidth"))
        for card in ("9♣", "9♥", "9♦"):
            tab.tap(f'button[data-card="{card}"]')
        tab.tap("[data-do=check]")
        tab.find(".cl-feedback[data-tone=right]")
        tab.find(".cl-saved[data-state=done]")
        tab.run(LISTEN)

        def is_heard():
            """On a machine with no sound card, WebKit's first try may give up."""
            tab.tap(".cl-word-tile")
            time.sleep(3)
            return tab.run("return heard.some((seconds) => seconds > 0.3)")

        eventually(is_heard)

        tab.open(site.lesson("07-jugar-a-la-loba") + "?whole")
        tab.tap("[data-do=play]")
        tab.tap("[data-do=draw]:not([aria-disabled])")
        tab.find("[data-do=discard]")
        tab.find(".cl-arena .cl-saved[data-state=done]")
        driver.refresh()
        tab.find("[data-do=discard]")
        assert len(driver.find_elements(By.CSS_SELECTOR, "[data-do=select]")) == 10

        tab.open(site.lesson("12-repaso") + "?whole")
        tab.find("[name=name]").send_keys("Ana")
        tab.tap("[data-do=copy]")
        (work,) = hand_in.read(tab.find("[name=work]").get_property("value"))
        assert [each.data["answer"] for each in work.records if each.type == "answer"] == ["9♣ 9♥ 9♦"]
        tab.tap("[data-do=copy][data-local]")
        eventually(lambda: "✓" in tab.find("[data-do=copy][data-local]").text)

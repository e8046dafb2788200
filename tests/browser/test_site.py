"""What only the site does: loading, failing, going between lessons, and changing build."""

import gzip
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from cards_lesson.cli.site import default_registry
from cards_lesson.site import build, notebooks, output, pyodide
from tests.browser.hosting import hosting
from tests.browser.student import choose_language, panel, panel_with
from tests.launch.running import PATIENCE, eventually
from tests.launch.test_site import add

PRACTICE = "from cards_lesson import practice\npractice('piernas')"


@pytest.fixture
def host(site_folder):
    """A host of this test's own, so that it can be made to fail."""
    with hosting(site_folder) as host:
        yield host


@pytest.fixture
def own(tmp_path):
    """A host for `publish`."""
    with hosting(tmp_path / "site") as host:
        yield host


@pytest.fixture
def publish(own, tmp_path):
    """Builds a small course whose every page names its edition."""

    def publish(edition, *code):
        lessons = tmp_path / "lessons"
        add(
            lessons,
            "00-inicio.ipynb",
            PRACTICE,
            prose=f"# Inicio {edition}\n\n[Plan](teacher/año%201.ipynb?a=1)",
        )
        prose = f"# Plan {edition}\n\n[Home](../00-inicio.ipynb)"
        add(lessons, "teacher/año 1.ipynb", *code, PRACTICE, prose=prose)
        output.write(
            own.folder, build.site(notebooks.read_all(lessons)[0], pyodide.files(default_registry()))
        )

    return publish


def heading(page):
    return page.locator("h1:visible")


def hint_works(page):
    panel(page, 0).press("hint")
    panel(page, 0).says("hint")


def kept_for_offline(page):
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")


def kept_files(page):
    return page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map((request) => request.url);
    }""")


def refuse(request):
    request.send_error(503)


def hang_up(request):
    request.close_connection = True


def sign_in_page(request):
    request.send_response(200)
    request.send_header("Cache-Control", "max-age=600")
    request.end_headers()
    request.wfile.write(b"<h1>Sign in</h1>")


def test_the_lesson_and_its_examples_show_while_python_downloads(site_page, host):
    released = threading.Event()
    host.faults["wasm.bin"] = lambda request: released.wait() and request.serve()
    page = site_page(host)
    page.goto(host.url)
    expect(heading(page)).to_have_text("Play in Spanish")
    expect(page.get_by_role("progressbar", name="Getting the cards ready")).to_be_visible()
    page.wait_for_function("document.querySelector('progress').value > 0")
    assert "cards_lesson" not in page.locator("body").inner_text()

    choose_language(page, "es")
    page.get_by_role("link", name="Piernas").click()
    expect(heading(page)).to_have_text("Piernas")
    expect(page.locator(".cl-example").first).to_be_visible()
    expect(page.get_by_role("progressbar", name="Preparando las cartas")).to_be_visible()
    released.set()
    hint_works(page)
    expect(page.get_by_role("progressbar")).to_be_hidden()

    kept_for_offline(page)
    # Each comes once. Of the voice, only this lesson's packs do.
    expect(page.locator("body")).to_have_attribute("data-voice", "lesson-piernas cards adding words")
    asked = Counter(path.rpartition("/")[2] for path in host.asked if path.endswith(".bin"))
    built = [path.name for path in host.folder.rglob("*.bin") if not path.parent.name.startswith("voice-")]
    # The page and the service worker may ask for the voice's small index at the same moment.
    asked["voice.bin"] = min(asked["voice.bin"], 1)
    assert asked == Counter([*built, "lesson-piernas.bin", "cards.bin", "adding.bin", "words.bin"])


def before_python(site_page, host, notebook):
    """Gives the page, and the call that lets Python arrive."""
    released = threading.Event()
    host.faults["wasm.bin"] = lambda request: released.wait(PATIENCE) and request.serve()
    page = site_page(host, service_workers="block")
    page.goto(host.lesson(notebook))
    return page, released.set


def test_presses_made_while_python_loads_take_effect_in_order(site_page, host):
    page, release = before_python(site_page, host, "teacher/printables")
    for name in ("A4", "Spanish", "Everything in one PDF"):
        page.locator(".cl-panel:has(.cl-printable)").get_by_role("button", name=name).click()
    with page.expect_download() as download:
        release()
    assert download.value.suggested_filename == "all-es-a4.pdf"


def test_words_pasted_while_python_loads_are_read(site_page, host):
    page, release = before_python(site_page, host, "teacher/own-quiz")
    own = panel_with(page, "[data-do=kind]")
    own.find("textarea").fill("el pan - bread\ncomer - to eat")
    own.button("read").click()
    release()
    own.says("right", "2 words")


def test_back_and_forward_keep_the_place_and_one_python_serves_every_lesson(visit, site):
    page = visit("02-piernas")
    (worker,) = page.workers
    onward = page.locator(".cl-onward a:visible")
    onward.scroll_into_view_if_needed()
    onward.click()
    expect(page).to_have_url(site.lesson("03-escaleras"))
    expect(heading(page)).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_title("Piernas")
    expect(page.locator(".cl-site-waiting")).to_have_count(0)
    expect(onward).to_be_in_viewport()
    page.go_forward()
    expect(page).to_have_title("Escaleras")
    hint_works(page)
    assert page.workers == [worker]


def test_a_failed_download_is_told_plainly_and_can_be_tried_again(site_page, host):
    page, again = site_page(host), None
    for file, fault in (
        ("widget.js", refuse),
        ("worker.js", refuse),
        ("pyodide.asm.js", hang_up),
        ("wasm.bin", refuse),
        ("kit.bin", sign_in_page),
    ):
        host.faults, host.asked = {file: fault}, []
        with page.expect_navigation():
            again.click() if again else page.goto(host.lesson("02-piernas"))
        expect(page.get_by_role("alert")).to_contain_text("The activities did not load")
        assert any(path.endswith(file) for path in host.asked)
        expect(page.get_by_role("progressbar")).to_be_hidden()
        expect(heading(page)).to_have_text("Piernas")
        again = page.get_by_role("button", name="Try again")
        # What did arrive is kept, and would not be asked for again.
        page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    host.faults.clear()
    again.click()
    hint_works(page)


def test_a_download_that_goes_silent_is_given_up_on(site_page, host):
    released = threading.Event()
    host.faults["wasm.bin"] = lambda _: released.wait()
    page = site_page(host)
    with page.expect_request("**/wasm.bin"):
        page.goto(host.url)
    alert = page.get_by_role("alert")
    a_minute_passes = "{ const { now } = Date; Date.now = () => now() + 60_000; undefined }"
    # Each other file that arrives starts the wait again.
    eventually(lambda: page.workers[0].evaluate(a_minute_passes) or alert.count())
    expect(alert).to_contain_text("The activities did not load")
    released.set()


def test_a_python_that_cannot_start_is_told_plainly(site_page, host):
    def not_a_program(request):
        request.send_response(200)
        request.end_headers()
        request.wfile.write(gzip.compress(b"not WebAssembly"))

    host.faults["wasm.bin"] = not_a_program
    page = site_page(host)
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("The activities stopped working")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "CSS.supports = (s) => !s.includes('&')",
    ],
)
def test_an_old_browser_is_told_so_and_downloads_no_python(site_page, host, lack):
    page = site_page(host)
    page.add_init_script(f"{lack}; localStorage.setItem('cards-lesson.lang', 'es')")
    page.goto(host.lesson("02-piernas"))
    expect(page.get_by_text("Este navegador no puede mostrar las cartas")).to_be_visible()
    expect(page.get_by_role("button", name="Volver a intentarlo")).to_be_visible()
    expect(heading(page)).to_have_text("Piernas")
    assert not any(path.startswith("python") for path in host.asked)


def test_a_page_opened_as_a_file_says_that_it_needs_a_host(site_page, site):
    page = site_page(site)
    page.goto((site.folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("do not work from a file")


@pytest.mark.soak
def test_a_browser_that_keeps_nothing_still_works_online(site_page, site):
    page = site_page(site)
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    page.goto(site.lesson("02-piernas"))
    hint_works(page)


@pytest.mark.soak
def test_a_cell_that_fails_in_the_browser_spares_the_rest_of_a_page_in_a_folder(site_page, own, publish):
    publish("one", "import sys\nassert sys.platform != 'emscripten'\nfrom cards_lesson import *\nsandbox()")
    page = site_page(own)
    page.goto(own.url + "teacher/año 1.html")
    expect(page.locator(".cl-cell-error")).to_contain_text("This part of the lesson did not work")
    hint_works(page)
    assert "Traceback" not in page.locator("body").inner_text()
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Plan").click()
    expect(heading(page)).to_have_text("Plan one")
    assert page.url == own.url + "teacher/a%C3%B1o%201.html?a=1"
    hint_works(page)


@pytest.mark.soak
def test_a_module_is_compiled_only_once(site_page, own, publish):
    counting = """import sys
compiled = []
if sys.platform == "emscripten":
    sys.addaudithook(lambda event, facts: event == "compile" and compiled.append(facts[1]))
    import colorsys, wsgiref
    print("compiled", *map(compiled.count, [colorsys.__file__, wsgiref.__path__[0] + "/__init__.py"]))"""

    page = site_page(own)
    publish("one", counting)
    with page.expect_console_message(lambda message: message.text.startswith("compiled")) as said:
        page.goto(own.url + "teacher/año 1.html")
    assert said.value.text == "compiled 1 1"


@pytest.mark.soak
def test_a_new_build_reaches_the_next_visit_and_replaces_the_old_one_offline(site_page, own, publish):
    publish("one")
    page = site_page(own)
    page.goto(own.url)
    kept_for_offline(page)
    old = kept_files(page)

    publish("two")
    own.asked.clear()
    page.goto(own.url)
    expect(heading(page)).to_have_text("Inicio two")
    kept_for_offline(page)
    assert not any(path.startswith("python") for path in own.asked)
    still_kept = set(old) & set(kept_files(page))
    assert {address.removeprefix(own.url).split("-")[0] for address in still_kept} == {
        "clips",
        "python",
        "scripts",
        "kit",
    }

    own.faults[""] = hang_up
    page.goto(own.url + "teacher/año 1.html?a=1")
    expect(heading(page)).to_have_text("Plan two")
    hint_works(page)


@pytest.mark.soak
def test_half_of_a_new_build_never_displaces_the_whole_old_one(site_page, own, publish):
    publish("one")
    page = site_page(own)
    page.goto(own.url)
    kept_for_offline(page)

    plan = own.folder / "teacher" / "año 1.html"
    not_uploaded_yet = plan.read_bytes()
    publish("two")
    plan.write_bytes(not_uploaded_yet)
    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing") await new Promise((go) => (installing.onstatechange = go));
        return installing.state;
    }""")
    assert outcome == "redundant"

    own.faults[""] = hang_up
    page.goto(own.url)
    expect(heading(page)).to_have_text("Inicio one")
    page.get_by_role("link", name="Plan").click()
    expect(heading(page)).to_have_text("Plan one")
    hint_works(page)


@pytest.mark.soak
def test_a_tab_left_open_stays_on_its_own_build_until_the_new_one_is_whole(site_page, own, publish):
    publish("one")
    page = site_page(own)
    page.goto(own.url)
    kept_for_offline(page)

    publish("two")
    page.evaluate("navigator.serviceWorker.addEventListener('message', () => { window.told = true; })")
    page.get_by_role("link", name="Plan").click()
    expect(heading(page)).to_have_text("Plan one")
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")

    def told():
        """If a request wakes the old worker as it retires, Chromium waits up to five minutes for it."""
        if page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))"):
            page.wait_for_timeout(2000)
            if not page.evaluate("window.told"):
                devtools.send("ServiceWorker.stopAllWorkers")
        return page.evaluate("window.told")

    eventually(told)
    hint_works(page)
    page.get_by_role("link", name="Home").click()
    expect(heading(page)).to_have_text("Inicio two")


@pytest.mark.soak
def test_a_host_that_never_answers_gives_way_to_the_kept_page(site_page, host):
    page = site_page(host)
    page.goto(host.url)
    kept_for_offline(page)
    released = threading.Event()
    host.faults[""] = lambda _: released.wait()
    page.goto(host.lesson("02-piernas"))
    hint_works(page)
    released.set()

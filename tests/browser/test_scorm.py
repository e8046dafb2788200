"""A package in scorm-again, an independent run-time for SCORM. No real course system is tried."""

import io
import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.questions.own import Own
from cards_lesson.teacher.exporting.scorm.package import package
from tests.browser.hosting import hosting
from tests.browser.student import panel_with, teachers_desk
from tests.launch.running import eventually
from tests.tiers import soak

RUN_TIME = Path(__file__).resolve().parents[2] / "node_modules/scorm-again/dist/scorm12.js"
STAND_IN = Path(__file__).with_name("course_system.js")
SYSTEM = """<!doctype html><title>System</title><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><script src="scorm12.js"></script>
<script src="course_system.js"></script><body style="margin:0">"""
QUESTIONS = tuple(Own(f"¿Pregunta {number}?", ("sí",), ("no",)) for number in (1, 2, 3, 4))
HOMEWORK = Assignment("c0ffee", "Semana <1>", own=QUESTIONS)


def hosted(content, folder):
    if not RUN_TIME.exists():
        pytest.skip("NO SCORM-AGAIN: install Node.js, and run `npm ci`.")
    zipfile.ZipFile(io.BytesIO(content)).extractall(folder / "course")
    (folder / "scorm12.js").write_bytes(RUN_TIME.read_bytes())
    (folder / STAND_IN.name).write_bytes(STAND_IN.read_bytes())
    (folder / "index.html").write_text(SYSTEM, encoding="utf-8")
    return hosting(folder)


def packed(site_folder, assignment):
    names = ["files.json", *json.loads((site_folder / "files.json").read_bytes())]
    return package({name: (site_folder / name).read_bytes() for name in names}, assignment)


def launch(page, host, student, how="frame", held=None, credit="credit", folder="course"):
    """Gives the site's own frame."""
    told = {"student": student, "held": held or {}, "how": how, "credit": credit, "folder": folder}
    page.goto(host.url)
    if how == "frame":
        page.evaluate("told => begin(told)", told)
        return page.frame_locator("iframe").frame_locator("iframe")
    with page.expect_popup() as popup:
        page.evaluate("told => begin(told)", told)
    return popup.value.frame_locator("iframe")


def task_in(site):
    return panel_with(site, ".cl-panel")


def system_holds(page):
    held = page.evaluate("held")
    return held.get("core.score.raw"), held.get("core.lesson_status")


def cut_off(page, host):
    host.faults["launch.js"] = lambda request: request.send_error(503)
    page.evaluate("window.down = true")


def reconnect(page, host):
    host.faults.clear()
    page.evaluate("window.down = false")


def answer(task, number, *tries):
    expect(task.title).to_contain_text(f"Pregunta {number}")
    for each in tries:
        task.press("answer", each)
    task.press("next")
    expect(task.find(".cl-saved")).not_to_have_attribute("data-state", "saving")


@pytest.fixture(scope="module")
def hosted_homework(site_folder, tmp_path_factory):
    with hosted(packed(site_folder, HOMEWORK), tmp_path_factory.mktemp("system")) as host:
        yield host


@pytest.fixture
def host(hosted_homework):
    hosted_homework.faults.clear()
    return hosted_homework


@pytest.mark.parametrize("how", ["frame", soak("pop-up")])
def test_the_place_follows_to_another_device_and_a_grade_lost_in_an_outage_is_sent_again(
    host, site_page, how
):
    school = site_page(host)
    task = task_in(launch(school, host, "ana", how))
    answer(task, 1, "sí")
    answer(task, 2, "no", "sí")
    task.press("hand-in-now")
    task.press("finish")
    expect(task.widget).to_contain_text("Your teacher has your grade: 25%")
    assert system_holds(school) == (25, "incomplete")
    assert school.evaluate("API.renderCMIToJSONObject().cmi.core.session_time") > "00:00:00"

    home = site_page(host)
    site = launch(home, host, "ana", how, school.evaluate("held"))
    task = task_in(site)
    answer(task, 3, "sí")
    home.wait_for_function("held['core.score.raw'] === 50")
    cut_off(home, host)
    answer(task, 4, "sí")
    expect(task.title).to_have_text("Your grade: 75%")
    expect(task.widget).to_contain_text("has not been sent")
    expect(task.button("file")).to_be_visible()
    assert system_holds(home) == (50, "incomplete")

    reconnect(home, host)
    site.locator("body").evaluate("() => dispatchEvent(new Event('online'))")
    expect(task.widget).to_contain_text("Your course has your grade: 75%", timeout=10_000)
    expect(site.locator("input")).to_have_count(0)
    assert (system_holds(home), home.evaluate("atFinish")) == ((75, "completed"), None)
    task.press("finish")
    expect(task.widget).to_contain_text("Your teacher has your grade: 75%")
    assert home.evaluate("[atFinish, errors]") == [75, []]
    assert home.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0

    expect(task_in(launch(home, host, "leo", how)).title).to_contain_text("Pregunta 1")


def test_a_second_package_shares_the_firsts_files_and_what_older_ones_left_is_cleared(host, site_page):
    (host.folder / "next-week").symlink_to(host.folder / "course")
    page = site_page(host)
    answer(task_in(launch(page, host, "ana")), 1, "sí")
    page.evaluate("""async () => {
        const shared = await caches.open(`cards-lesson ${location.origin}/packages/`);
        await shared.put("/packages/kit-of-last-year/kit.bin", new Response(""));
        for (const name of [`cards-lesson snapshot ${location.origin}/last-week/`, "the system's own"])
            await (await caches.open(name)).put("/file", new Response(""));
    }""")
    host.asked.clear()
    answer(task_in(launch(page, host, "leo", folder="next-week")), 1, "sí")
    assert [path for path in host.asked if path.endswith(("wasm.bin", "stdlib.bin", "kit.bin"))] == []
    eventually(lambda: "last-week" not in str(page.evaluate("caches.keys()")))
    assert page.evaluate("caches.match('/packages/kit-of-last-year/kit.bin')") is None
    assert "the system's own" in page.evaluate("caches.keys()")


def test_reloading_either_frame_keeps_the_system_and_a_deleted_attempt_starts_afresh(host, site_page):
    page = site_page(host)
    site = launch(page, host, "ana")
    task = task_in(site)
    for number, frame in ((1, "tarea.html"), (2, "launch.html")):
        answer(task, number, "sí")
        page.wait_for_function("score => held['core.score.raw'] === score", arg=25 * number)
        (reloaded,) = [each for each in page.frames if frame in each.url]
        with reloaded.expect_navigation():
            reloaded.evaluate("setTimeout(() => location.reload())")
    answer(task, 3, "sí")
    task.press("hand-in-now")
    expect(task.widget).to_contain_text("Your course has your grade: 75%")
    assert (system_holds(page), page.evaluate("[atFinish, errors]")) == ((75, "incomplete"), [None, []])

    expect(task_in(launch(page, host, "ana")).title).to_contain_text("Pregunta 1")
    page.wait_for_function("held.suspend_data")
    assert system_holds(page) == (None, "incomplete")


@pytest.mark.soak
def test_a_report_is_tried_again_with_no_word_from_the_browser(host, site_page):
    page = site_page(host)
    task = task_in(launch(page, host, "ana"))
    page.wait_for_function("held.suspend_data")
    cut_off(page, host)
    answer(task, 1, "sí")
    expect(task.widget).to_contain_text("has not been sent")
    reconnect(page, host)
    expect(task.widget).not_to_contain_text("has not been sent", timeout=30_000)
    assert system_holds(page) == (25, "incomplete")


@pytest.mark.soak
def test_a_launch_for_no_credit_says_so_and_offers_the_hand_in(host, site_page):
    task = task_in(launch(site_page(host), host, "ana", credit="no-credit"))
    expect(task.widget).to_contain_text("not taking a grade")
    task.press("hand-in-now")
    expect(task.button("file")).to_be_visible()


@pytest.mark.soak
def test_with_no_system_the_page_says_so_and_offers_the_hand_in(site_folder, site_page, tmp_path):
    with hosted(packed(site_folder, Assignment("c0ffee", own=QUESTIONS[:1])), tmp_path) as host:
        page = site_page(host)
        page.goto(f"{host.url}course/launch.html")
        expect(page.get_by_role("alert")).to_contain_text("No course system was found")
        task = task_in(page.frame_locator("iframe"))
        answer(task, 1, "sí")
        expect(task.button("file")).to_be_visible()


@pytest.mark.parametrize("place", ["site", soak("voila")])
def test_the_teachers_page_makes_a_package_of_the_whole_course_that_runs(
    visit_at, site_page, tmp_path, place
):
    page = visit_at(place, "teacher/assignment")
    form = teachers_desk(page)
    with page.expect_download(timeout=300_000) as download:
        form.button("package", "course").click()
    with hosted(download.value.path().read_bytes(), tmp_path) as host:
        school = site_page(host)
        site = launch(school, host, "ana")
        site.locator(".cl-tile", has_text="Piernas").click()
        practice = panel_with(site, "[data-do=hint]")
        practice.press("hint")
        expect(practice.find(".cl-saved")).to_have_attribute("data-state", "done")
        school.wait_for_function("held.suspend_data")
        assert (system_holds(school), school.evaluate("errors")) == ((None, "incomplete"), [])

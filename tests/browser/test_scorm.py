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
from tests.browser.student import panel_with
from tests.tiers import soak

RUN_TIME = Path(__file__).resolve().parents[2] / "node_modules/scorm-again/dist/scorm12.js"
# The system keeps, in `kept`, what it was last told to commit.
SYSTEM = """<!doctype html><title>System</title><script src="scorm12.js"></script><body style="margin:0">
<script>
function begin(cmi, how) {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi });
  window.errors = [];
  const [LMSCommit, LMSSetValue] = [API.LMSCommit.bind(API), API.LMSSetValue.bind(API)];
  API.LMSSetValue = (name, value) => {
    const answer = LMSSetValue(name, value);
    if (answer !== "true") errors.push([name, value]);
    return answer;
  };
  API.LMSCommit = (nothing) => {
    if (window.down) return "false";
    const answer = LMSCommit(nothing);
    window.kept = API.renderCMIToJSONObject().cmi;
    return answer;
  };
  if (how === "pop-up") return void open("course/launch.html", "", "popup,width=900,height=700");
  document.body.innerHTML = '<iframe src="course/launch.html" style="width:100%;height:98vh;border:0">';
}
</script>"""
QUESTIONS = tuple(Own(f"¿Pregunta {number}?", ("sí",), ("no",)) for number in (1, 2, 3, 4))
HOMEWORK = Assignment("c0ffee", "Semana <1>", own=QUESTIONS)


def hosted(content, folder):
    if not RUN_TIME.exists():
        pytest.skip("NO SCORM-AGAIN: install Node.js, and run `npm ci`.")
    zipfile.ZipFile(io.BytesIO(content)).extractall(folder / "course")
    (folder / "scorm12.js").write_bytes(RUN_TIME.read_bytes())
    (folder / "index.html").write_text(SYSTEM, encoding="utf-8")
    return hosting(folder)


def packed(site_folder, assignment):
    names = ["files.json", *json.loads((site_folder / "files.json").read_bytes())]
    return package({name: (site_folder / name).read_bytes() for name in names}, assignment)


def launch(page, host, student, how="frame", kept=None):
    """Gives the site's own frame."""
    cmi = {"core": {"student_id": student, "student_name": "Muñoz, Ana"}}
    if kept:
        cmi["core"] |= {name: kept["core"][name] for name in ("score", "lesson_status")}
        cmi["suspend_data"] = kept["suspend_data"]
    page.goto(host.url)
    if how == "frame":
        page.evaluate("cmi => begin(cmi)", cmi)
        return page.frame_locator("iframe").frame_locator("iframe")
    with page.expect_popup() as popup:
        page.evaluate("cmi => begin(cmi, 'pop-up')", cmi)
    return popup.value.frame_locator("iframe")


def answer(task, number, *tries):
    expect(task.title).to_contain_text(f"Pregunta {number}")
    for each in tries:
        task.press("answer", each)
    task.press("next")
    expect(task.find(".cl-saved")).not_to_have_attribute("data-state", "saving")


@pytest.mark.parametrize("how", ["frame", soak("pop-up")])
def test_the_mark_reaches_the_system_and_the_place_follows_to_another_device(
    site_folder, site_page, tmp_path, how
):
    with hosted(packed(site_folder, HOMEWORK), tmp_path) as host:
        school = site_page(host)
        task = panel_with(launch(school, host, "ana", how), ".cl-head")
        answer(task, 1, "sí")
        answer(task, 2, "no", "sí")
        kept = school.evaluate("kept")
        assert (kept["core"]["score"]["raw"], kept["core"]["lesson_status"]) == ("25", "incomplete")
        assert kept["core"]["session_time"] > "00:00:00"

        home = site_page(host)
        site = launch(home, host, "ana", how, kept)
        task = panel_with(site, ".cl-head")
        home.evaluate("window.down = true")
        answer(task, 3, "sí")
        expect(task.find(".cl-saved")).to_contain_text("did not confirm")
        expect(task.button("rescue")).to_be_visible()
        home.evaluate("window.down = false")
        answer(task, 4, "sí")
        expect(task.title).to_have_text("Your mark: 75%")
        expect(task.widget).to_contain_text("nothing to hand in")
        expect(site.locator("input")).to_have_count(0)
        core = home.evaluate("kept.core")
        assert (float(core["score"]["raw"]), core["lesson_status"]) == (75, "completed")
        assert home.evaluate("errors") == []
        assert home.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).length") == 0

        expect(panel_with(launch(home, host, "leo", how), ".cl-head").title).to_contain_text("Pregunta 1")


@pytest.mark.soak
def test_with_no_system_the_page_says_so_and_offers_the_hand_in(site_folder, site_page, tmp_path):
    with hosted(packed(site_folder, Assignment("c0ffee", own=QUESTIONS[:1])), tmp_path) as host:
        page = site_page(host)
        page.goto(f"{host.url}course/launch.html")
        expect(page.get_by_role("alert")).to_contain_text("No course system was found")
        task = panel_with(page.frame_locator("iframe"), ".cl-head")
        answer(task, 1, "sí")
        expect(task.button("file")).to_be_visible()


@pytest.mark.parametrize("place", ["site", soak("voila")])
def test_the_teachers_page_makes_a_package_of_the_whole_course_that_runs(
    visit_at, site_page, tmp_path, place
):
    page = visit_at(place, "teacher/assignment")
    form = panel_with(page, ".cl-assigning")
    expect(form.widget).to_have_attribute("data-rev", "1")
    with page.expect_download(timeout=300_000) as download:
        form.button("package", "course").click()
    with hosted(download.value.path().read_bytes(), tmp_path) as host:
        school = site_page(host)
        site = launch(school, host, "ana")
        site.locator(".cl-tile", has_text="2. Piernas").click()
        practice = panel_with(site, "[data-do=hint]")
        practice.press("hint")
        expect(practice.find(".cl-saved")).to_have_attribute("data-state", "done")
        assert school.evaluate("[kept.core.score.raw, errors]") == ["", []]

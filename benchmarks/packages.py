"""Bytes that a device fetches and stores for its second SCORM package, beside its first."""

import io
import json
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.site.throttles import Host
from benchmarks.timing import PATIENCE_MS
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.questions.own import Own
from cards_lesson.teacher.exporting.scorm.package import LISTING, package
from tests.browser.conftest import QUIET
from tests.launch.running import COMMAND

WEEKS = ("c0ffee", "decade")
STORED = """async () => {
  let bytes = 0;
  for (const name of await caches.keys())
    for (const kept of await (await caches.open(name)).matchAll()) bytes += (await kept.blob()).size;
  return bytes;
}"""


def unpack_packages(scratch: Path) -> Path:
    """As a course system does, each into a folder of its own."""
    site = scratch / "site"
    subprocess.run([*COMMAND, "site", site], check=True, stdout=subprocess.DEVNULL)
    names = [LISTING, *json.loads((site / LISTING).read_bytes())]
    files = {name: (site / name).read_bytes() for name in names}
    for week in WEEKS:
        homework = Assignment(week, week, own=(Own(f"¿{week}?", ("sí",), ("no",)),))
        zipfile.ZipFile(io.BytesIO(package(files, homework))).extractall(scratch / "system" / week)
    return scratch / "system"


def main() -> None:
    fetched, stored = [], []
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(unpack_packages(Path(scratch))) as host,
        sync_playwright() as playwright,
    ):
        for week in WEEKS:
            with playwright.chromium.launch_persistent_context(
                Path(scratch, "profile"), executable_path=shutil.which("chromium"), args=QUIET
            ) as context:
                context.set_default_timeout(PATIENCE_MS)
                host.sent, page = 0, context.pages[0]
                page.goto(f"{host.url}/{week}/launch.html")
                page.frame_locator("iframe").locator("body[data-snapshot][data-voice]").wait_for()
                fetched.append(host.sent)
                stored.append(page.evaluate(STORED) - sum(stored))
    print("| MB | The first package | The second | Ratio |\n|---|---:|---:|---:|")
    for what, (first, second) in (("Fetched", fetched), ("Stored", stored)):
        print(f"| {what} | {first / 1e6:.2f} | {second / 1e6:.2f} | {second / first:.2f} |")


if __name__ == "__main__":
    main()

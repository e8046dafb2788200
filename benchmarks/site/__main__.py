"""Bytes and time to the first working card, beside bare Pyodide and, if asked, stock JupyterLite.

python -m benchmarks.site [--runs N] [--jupyterlite]
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

from benchmarks.site import peers
from benchmarks.site.throttles import Host, processor_seconds, slowed
from benchmarks.timing import CLOCKS, PATIENCE_MS, ratio
from tests.browser.conftest import QUIET

# Bits a second, seconds added to each request, and how many times slower the processor is.
CONDITIONS = {"full speed": (None, 0, 1), "throttled": (5e6, 0.1, 4)}

# Timed inside the page, from the start of its navigation.
WATCH = """
window.cardAnswers = async () => {
  const live = "[data-cell]:not([data-ahead]) :is([data-do=card], [data-do=hint])";
  const button = await until(() => document.querySelector(live));
  const widget = button.closest(".cl-widget");
  button.click();
  await until(() => widget.dataset.rev !== "0");
  return performance.now();
};
window.cardResponds = async () => {
  const card = await until(() => document.querySelector("[data-do=select]"));
  card.click();
  await until(() => card.ariaPressed === "true");
  return painted();
};
window.printed = () =>
  until(() => document.querySelector("#line, .jp-OutputArea-output")?.textContent.includes("42"))
    .then(() => performance.now());
"""
NEXT_LESSON = """async () => {
  const start = performance.now();
  const { title } = document;
  document.querySelector(".cl-onward a").click();
  await until(() => document.title !== title);
  return (await cardAnswers()) - start;
}"""
ADDRESSES = {
    "bare": "",
    "bare-snapshot": "",
    "site": "02-piernas.html",
    "jupyterlite": "repl/index.html?kernel=python&code=print(6*7)",
}


# For each kind of visit and each page, every run's figures.
Results = dict[str, dict[str, list[dict[str, float]]]]


def visit(chromium: BrowserType, profile: Path, host: Host, name: str, slowdown: int) -> dict[str, float]:
    """One visit by a newly started browser. Gives seconds and megabytes."""
    with chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), args=QUIET
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.pages[0]
        page.add_init_script(
            f"{CLOCKS} {WATCH} window.done = {'cardAnswers' if name == 'site' else 'printed'}();"
        )
        if name == "site":
            page.add_init_script("window.responded = cardResponds();")
        host.sent, before = 0, processor_seconds()
        with slowed(slowdown):
            page.goto(f"{host.url}/{name}/{ADDRESSES[name]}", wait_until="commit")
            figures = {"seconds": page.wait_for_function("window.done").json_value() / 1000}
            figures["work"] = processor_seconds() - before
            figures["megabytes"] = host.sent / 1e6
            if name == "site":
                figures["text"] = (
                    page.evaluate("performance.getEntriesByType('paint').pop().startTime") / 1000
                )
                figures["tap"] = page.evaluate("responded") / 1000
                figures["next"] = page.evaluate(NEXT_LESSON) / 1000
        if name == "site":
            page.locator("body[data-offline=ready][data-snapshot]").wait_for()
        return {**figures, "in all": host.sent / 1e6}


def measure(folder: Path, names: list[str], runs: int) -> Results:
    """The contenders take turns, so that whatever else the machine is doing falls on them alike."""
    results: Results = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright, Host(folder) as host:
        for run in range(runs):
            for condition, (rate, delay, slowdown) in CONDITIONS.items():
                host.rate, host.delay = rate, delay
                with tempfile.TemporaryDirectory() as profiles:
                    for warmth in ("cold", "warm"):
                        # JupyterLite takes longer than the others together, so it runs once.
                        for name in names[:3] if run else names:
                            figures = visit(playwright.chromium, Path(profiles, name), host, name, slowdown)
                            results[f"{condition}, {warmth}"][name].append(figures)
                            print(condition, warmth, name, figures, file=sys.stderr)
    return results


def report(results: Results) -> None:
    print("| Visit | Page | MB (in all) | Seconds | Time ÷ bare | CPU ÷ bare | Text | Next | Tap ÷ bare |")
    print("|---" * 9 + "|")
    for case, by_name in results.items():
        for name, runs in by_name.items():
            median = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
            megabytes = f"{median['megabytes']:.2f} ({median['in all']:.2f})"
            row = [case, name, megabytes, f"{median['seconds']:.1f}", *[""] * 5]
            if name != "bare":
                row[4:6] = (
                    ratio([run[key] for run in runs], [run[key] for run in by_name["bare"]])
                    for key in ("seconds", "work")
                )
            if name == "site":
                tap = ratio([run["tap"] for run in runs], [run["seconds"] for run in by_name["bare"]])
                row[6:] = f"{median['text']:.2f} s", f"{median['next']:.2f} s", tap
            print("|", " | ".join(row), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--jupyterlite", action="store_true", help="install and measure it too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run([sys.executable, "-m", "cards_lesson", "site", folder / "site"], check=True)
        peers.bare_pyodide(folder / "bare")
        peers.bare_pyodide(folder / "bare-snapshot", peers.SNAPSHOT_WORKER)
        if options.jupyterlite:
            peers.jupyterlite(folder / "jupyterlite")
        report(measure(folder, [name for name in ADDRESSES if (folder / name).exists()], options.runs))


if __name__ == "__main__":
    main()

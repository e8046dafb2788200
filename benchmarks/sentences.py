"""How long check_sentence takes in Pyodide, beside the start of that Pyodide, and what it adds to the kit."""

import gzip
import io
import json
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from benchmarks.site.peers import bare_pyodide
from benchmarks.timing import chromium, new_context
from cards_lesson.site import kit
from tests.browser.hosting import hosting

TURNS = 5
# Twelve words each. Every other one has mistakes, which take a second pass.
SENTENCES = [
    "Me gusta jugar al fútbol con mis amigos en el parque hoy",
    "Yo gusta los deportes y mi hermano comen mucha pizza los viernes",
    "Nos vemos el domingo a las cuatro en la casa de Ana",
    "Mi amiga le gusta las películas pero no quiere va al cine",
    "No es una escalera porque falta la reina de picas y pierdo",
    "Nosotros jugar en el sábado con mis amigos en un casa grande",
]
_TIMED = f"""
import json, time

def seconds(sentence):
    start = time.perf_counter()
    from cards_lesson import check_sentence
    assert check_sentence(sentence).outcome != "unknown", sentence
    return time.perf_counter() - start

json.dumps([seconds(each) for each in {SENTENCES!r}])
"""
# Python is set up as the site does it, with all that a lesson has loaded before its first sentence.
_WORKER = """import { loadPyodide } from "./pyodide.mjs";
onerror = (error) => postMessage(String(error));
const python = await loadPyodide();
python.runPython("print(6 * 7)");
const start = performance.now() / 1000;
python.FS.writeFile("/kit.zip", new Uint8Array(await (await fetch("kit.zip")).arrayBuffer()));
python.runPython(%s);
python.runPython("import gc, sys; sys.path.insert(0, '/kit.zip'); gc.set_threshold(500_000)");
python.runPython("import cards_lesson.course.preload");
postMessage(JSON.stringify([start, ...JSON.parse(python.runPython(%s))]));"""


def added_bytes(archive: bytes) -> int:
    """The grammar's files, compressed as the site sends them."""
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return len(
            gzip.compress(b"".join(zipped.read(name) for name in zipped.namelist() if "grammar" in name))
        )


def main() -> None:
    archive, turns = kit.archive(), []
    setting_up = (
        Path(kit.__file__)
        .with_name("sitecustomize.py")
        .read_text(encoding="utf-8")
        .partition("# Pyodide imports")[0]
    )
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        bare_pyodide(folder := Path(scratch, "bare"))
        (folder / "kit.zip").write_bytes(archive)
        (folder / "worker.js").write_text(
            _WORKER % (json.dumps(setting_up), json.dumps(_TIMED)), encoding="utf-8"
        )
        with hosting(folder) as host:
            for _ in range(TURNS):
                page = new_context(browser).new_page()
                page.goto(host.url)
                said = page.evaluate("until(() => line.textContent)")
                assert said.startswith("["), said
                turns.append(json.loads(said))
                page.context.close()
    first = [turn[1] / turn[0] for turn in turns]
    later = [max(turn[2:]) / turn[0] for turn in turns]
    print(f"Bare Pyodide starts in {median(turn[0] for turn in turns):.2f} s.")
    print(f"The grammar adds {added_bytes(archive) / 1000:.0f} KB.")
    for name, ratios in (("The first sentence", first), ("The slowest after it", later)):
        print(f"{name} takes {median(ratios):.3f} ({min(ratios):.3f}–{max(ratios):.3f}) of that start.")


if __name__ == "__main__":
    main()

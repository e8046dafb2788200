"""What the site is measured against."""

import hashlib
import io
import json
import subprocess
import tarfile
import tempfile
import urllib.request
from pathlib import Path

from benchmarks.peers import environment
from cards_lesson.cli.site import default_registry
from cards_lesson.site import pyodide

LITE = ["jupyterlite-core==0.8.8", "jupyterlite-pyodide-kernel==0.8.8"]
LITE_PYODIDE = "314.0.8"
LITE_INTEGRITY = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)

BARE_PAGE = """<!doctype html><title>Bare</title><p id="line"></p><script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (line.textContent = data);
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide({ stdout: (text) => postMessage(text) })).runPython("print(6 * 7)");"""

# The first visit keeps a snapshot of an empty Python, and later ones start from it with no check.
SNAPSHOT_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const cache = await caches.open("bare");
const _loadSnapshot = cache.match("snapshot").then((kept) => kept?.arrayBuffer());
const isKept = (await cache.keys()).length > 0;
const python = await loadPyodide(isKept ? { _loadSnapshot } : { _makeSnapshot: true });
if (!isKept) await cache.put("snapshot", new Response(python.makeMemorySnapshot()));
postMessage(python.runPython("6 * 7"));"""


def bare_pyodide(folder: Path, worker: str = BARE_WORKER) -> None:
    """The site's own Pyodide, in a worker, printing one line."""
    folder.mkdir()
    page = {"index.html": BARE_PAGE.encode(), "worker.js": worker.encode()}
    for name, data in {**pyodide.files(default_registry()), **page}.items():
        (folder / name).write_bytes(data)


def jupyterlite(folder: Path) -> None:
    """Stock JupyterLite, built in an environment of its own, holding what it would ask a CDN for."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        python = environment("jupyterlite", *LITE)
        pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        download = [*pip, "download", "--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest"]
        subprocess.run([*download, scratch / "lite" / "pypi", "comm"], check=True)
        _pyodide_with_ipython(scratch / "lite" / "static" / "pyodide", download)
        build = [python.with_name("jupyter-lite"), "build", "--output-dir", folder]
        subprocess.run(build, cwd=scratch / "lite", check=True, stdout=subprocess.DEVNULL)


def _pyodide_with_ipython(folder: Path, download: list[str]) -> None:
    """npm has Pyodide's core. The packages that the kernel loads are pure Python, so PyPI has them."""
    address = f"{default_registry().rstrip('/')}/pyodide/-/pyodide-{LITE_PYODIDE}.tgz"
    with urllib.request.urlopen(address, timeout=60) as answer:
        data = answer.read()
    assert pyodide.integrity(data) == LITE_INTEGRITY
    folder.mkdir(parents=True)
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            (folder / Path(member.name).name).write_bytes(archive.extractfile(member).read())

    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    needed = {}

    def need(name: str) -> None:
        needed[name] = lock["packages"][name]
        for other in needed[name]["depends"]:
            need(other.lower().replace("_", "-"))

    for name in ("micropip", "ipython", "jedi"):
        need(name)
    subprocess.run(
        [*download, folder, *(f"{name}=={it['version']}" for name, it in needed.items())], check=True
    )
    for package in needed.values():
        package["sha256"] = hashlib.sha256((folder / package["file_name"]).read_bytes()).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")

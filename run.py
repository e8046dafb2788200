"""Set up cards-lesson in a private environment, and open the course.

python run.py [FOLDER] [--lab] [--port N] [--no-browser]
python run.py test [--quick | --soak] [pytest arguments]
"""

# Python 2.7 must be able to read this whole file, to be told that it is too old. So the types are
# in comments, and there are no f-strings, keyword-only arguments or letters outside ASCII.
# ruff: noqa: UP032, UP036, RUF005

import sys

if sys.version_info < (3, 11):
    sys.exit(
        "cards-lesson needs Python 3.11 or later, and this is Python {}.{}. "
        "Get a newer one from https://www.python.org/downloads/ and try again.".format(*sys.version_info)
    )

import io
import json
import os
import re
import shutil
import signal
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SITE_PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
RECEIPT = VENV / "cards-lesson.json"
LOG = VENV / "install.log"

PROGRESS = re.compile(r"Collecting [\w.-]+|Installing collected packages")
OFFLINE = re.compile(
    r"NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProxyError|connection broken"
    r"|Failed to establish|Could not fetch URL|Connection refused|Network is unreachable",
    re.IGNORECASE,
)
# Pip gives its hint from 261 characters, but Windows refuses 260. Pip quotes a path and doubles backslashes.
TOO_LONG = re.compile(r"Windows Long Path|WinError 206|No such file or directory: (\\\\|[^\\\n]){262}")

FORWARDER = """\
# Written by run.py. Importing this gives the package in the kit's own folder.
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

spec = PathFinder.find_spec(__name__, [{!a}])
sys.modules[__name__] = module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
"""


def main(arguments):
    # type: (list[str]) -> int
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    testing = arguments[:1] == ["test"]
    try:
        prepare(["test"] if testing else [])
        if testing:
            os.chdir(ROOT)
            if "--quick" not in arguments:
                install_node_tools()
            # nbval needs each notebook's cells on one worker, in order.
            return hand_over(["-m", "pytest", "-n", "2", "--dist", "loadfile"] + arguments[1:])
        return hand_over(["-P", "-m", "cards_lesson"] + arguments)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to finish setting up.")
        return 130
    except OSError as error:
        sys.exit(
            "Cannot set up in {} ({}). Copy that folder to a place where you can write, "
            "such as Documents, and try again there.".format(ROOT, error.strerror)
        )


def prepare(extras):
    # type: (list[str]) -> None
    """Install what is missing. The receipt is written last, so it vouches for a finished install."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    receipt = read_receipt()
    # An environment holds absolute paths, so it survives neither a move nor the loss of its Python.
    usable = receipt.get("root") == [str(ROOT)] and python_starts()
    wanted = {"root": [str(ROOT)], "dependencies": project["dependencies"]}
    wanted.update({extra: project["optional-dependencies"][extra] for extra in extras})
    if usable:
        link_package()
    if usable and all(receipt.get(key) == value for key, value in wanted.items()):
        return
    print("Setting up cards-lesson. This needs the internet and takes a few minutes, only this once.")
    if not usable:
        receipt = {}
        make_environment()
    install(extras)
    link_package()
    RECEIPT.write_text(json.dumps(receipt | wanted), encoding="utf-8")
    print("Ready.\n")


def link_package():
    # type: () -> None
    """Put a forwarding package in place of the .pth file by which pip points to this folder.

    Python on Windows before 3.12.4 misreads an accent in that file, and may then not start at all.
    On a Mac it skips the file once iCloud has marked it hidden.
    """
    source = FORWARDER.format(str(ROOT)).encode("ascii")
    for packages in VENV.glob(SITE_PACKAGES):
        for pth in packages.glob("*cards_lesson*.pth"):
            pth.unlink()
        forwarder = packages / "cards_lesson/__init__.py"
        if not forwarder.exists() or forwarder.read_bytes() != source:
            forwarder.parent.mkdir(exist_ok=True)
            forwarder.write_bytes(source)


def install_node_tools():
    # type: () -> None
    """The tests that need these are skipped, with a warning, where npm is missing or fails."""
    npm, lock = shutil.which("npm"), ROOT / "package-lock.json"
    installed = ROOT / "node_modules/.package-lock.json"
    if npm and not (installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime):
        subprocess.call([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT)


def read_receipt():
    # type: () -> dict[str, list[str]]
    try:
        return dict(json.loads(RECEIPT.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def python_starts():
    # type: () -> bool
    return PYTHON.exists() and subprocess.run([PYTHON, "-Sc", ""], capture_output=True).returncode == 0


def make_environment():
    # type: () -> None
    print("[1/2] Making a private environment in {}".format(VENV))
    VENV.mkdir(exist_ok=True)
    LOG.touch()
    # sys.executable may be inside the very environment that is about to be cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    made = subprocess.run([python, "-m", "venv", "--clear", VENV], capture_output=True)
    if made.returncode:
        LOG.write_bytes(made.stdout + made.stderr)
        sys.exit(
            "This Python could not make an environment. On Debian or Ubuntu, "
            "run 'sudo apt install python3-venv' and try again. The details are in {}".format(LOG)
        )


def install(extras):
    # type: (list[str]) -> None
    print("[2/2] Downloading and installing")
    target = ".[{}]".format(",".join(extras)) if extras else "."
    options = ["--disable-pip-version-check", "--no-input", "--retries", "2", "--editable", target]
    pip = subprocess.Popen(
        [str(PYTHON), "-u", "-X", "utf8", "-m", "pip", "install"] + options,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    with pip, LOG.open("w", encoding="utf-8") as log:
        for line in pip.stdout or []:
            log.write(line)
            show_progress(line)
    if pip.returncode:
        sys.exit("{} The details are in {}".format(explain_failure(LOG.read_text(encoding="utf-8")), LOG))


def explain_failure(log):
    # type: (str) -> str
    # First, since the log may also tell of a dropped connection from which pip recovered.
    if TOO_LONG.search(log):
        return (
            "The path of this folder is too long for Windows. "
            "Move the folder to a short one, such as C:\\cards, and try again there."
        )
    if OFFLINE.search(log):
        return "Could not reach the internet, which setting up needs. Connect and try again."
    return "The installation failed. Run the same command to try again."


def show_progress(line):
    # type: (str) -> None
    step = PROGRESS.match(line.strip())
    if step and step[0].startswith("Collecting"):
        print("      " + step[0].removeprefix("Collecting "))
    elif step:
        print("      Putting it all in place. This is the longest step.")


def hand_over(arguments):
    # type: (list[str]) -> int
    """Run the environment's Python in place of this one, so that Ctrl-C is its to handle."""
    command = [str(PYTHON)] + arguments
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec, but sends Ctrl-C to every process of the console.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""run.py with the real venv and pip, on a stand-in project that needs no download."""

import ast
import os
import runpy
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

RUN = Path(__file__).resolve().parents[2] / "run.py"
PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project]
name = "stand-in"
version = "1"
dependencies = []
"""
BACKEND = """
import os, pathlib, zipfile

def build_editable(folder, *_, **__):
    if pathlib.Path("interrupt").exists():
        os._exit(1)
    name = "stand_in-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("_editable_impl_cards_lesson.pth", os.getcwd())
        wheel.writestr("stand_in-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: stand-in\\nVersion: 1")
        wheel.writestr("stand_in-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("stand_in-1.dist-info/RECORD", "")
    return name
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "Español 1"
    (folder / "cards_lesson").mkdir(parents=True)
    shutil.copy(RUN, folder)
    files = {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "cards_lesson/__init__.py": "",
        "cards_lesson/__main__.py": "import sys; print('opened', sys.argv[1:]); sys.exit(7)",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_offline(project, *arguments):
    """Pip's only index is a port that is held here and answers nobody."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{dead.getsockname()[1]}/"
        env.update(PIP_CONFIG_FILE=os.devnull, PIP_INDEX_URL=index, no_proxy="*", NO_PROXY="*")
        command = [sys.executable, project / "run.py", *arguments]
        return subprocess.run(command, env=env, cwd=project.parent, capture_output=True, encoding="utf-8")


def edit(project, old, new):
    (project / "pyproject.toml").write_text(PYPROJECT.replace(old, new), encoding="utf-8")


@pytest.mark.soak
def test_it_installs_once_and_again_only_for_new_dependencies(project):
    first = run_offline(project, "my folder", "--lab")
    assert "Setting up" in first.stdout
    assert first.stdout.endswith("opened ['my folder', '--lab']\n")
    assert first.returncode == 7
    edit(project, 'version = "1"', 'version = "1"\ndescription = "New words"')
    assert run_offline(project).stdout == "opened []\n"
    edit(project, "dependencies = []", 'dependencies = ["pip"]')
    upgrade = run_offline(project).stdout
    assert "installing" in upgrade
    assert "Making a private environment" not in upgrade


@pytest.mark.soak
def test_the_package_is_found_without_the_pth_file_and_a_garbled_one_does_no_harm(project):
    assert run_offline(project).stdout.endswith("opened []\n")
    [packages] = project.glob(".venv/[Ll]ib/**/site-packages")
    pth = packages / "_editable_impl_cards_lesson.pth"
    assert not pth.exists()

    # As a kernel or a console script starts: in another folder, and with nothing from run.py.
    (project / "cards_lesson/__init__.py").write_text("print('edited', __file__)", encoding="utf-8")
    python = project / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    command = [python, "-I", "-X", "utf8", "-c", "import cards_lesson"]
    said = subprocess.check_output(command, cwd=project.parent, encoding="utf-8")
    assert said == f"edited {project / 'cards_lesson/__init__.py'}\n"

    # Neither UTF-8 nor Windows' Western encoding can read this byte.
    (project / "cards_lesson/__init__.py").write_text("", encoding="utf-8")
    pth.write_bytes(b"\x81")
    shutil.rmtree(packages / "cards_lesson")
    assert run_offline(project).stdout == "opened []\n"
    pth.write_bytes(b"\x81")
    edit(project, "dependencies = []", 'dependencies = ["pip"]')
    assert run_offline(project).stdout.endswith("Ready.\n\nopened []\n")


@pytest.mark.soak
def test_it_recovers_from_an_interrupted_install_and_from_a_move(project):
    (project / "interrupt").touch()
    [message] = run_offline(project).stderr.splitlines()
    assert "The installation failed" in message
    (project / "interrupt").unlink()
    assert run_offline(project).stdout.endswith("opened []\n")
    assert run_offline(project.rename(project.with_name("moved"))).stdout.endswith("opened []\n")


@pytest.mark.soak
def test_no_network_on_the_first_run_gets_one_message(project):
    shutil.copy(RUN.with_name("pyproject.toml"), project)
    done = run_offline(project)
    [message] = done.stderr.splitlines()
    assert "Could not reach the internet" in message
    assert done.returncode == 1


def missing_file(length):
    return str(FileNotFoundError(2, "No such file or directory", r"C:\Users\Ana\a".ljust(length, "a")))


HINT = (
    "HINT: This error might have occurred since this system does not have Windows Long Path support enabled."
)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (f"{missing_file(270)}\n{HINT}", r"C:\cards"),
        (f"[WinError 3] The system cannot find the path specified: 'C:...'\n{HINT}", r"C:\cards"),
        ("[WinError 206] El nombre del archivo o la extensión es demasiado largo: 'C:...'", r"C:\cards"),
        (f"{missing_file(260)}\nWARNING: Retrying after connection broken", r"C:\cards"),
        (missing_file(259), "Run the same command"),
    ],
    ids=["file", "hint", "folder", "no hint at 260", "short enough"],
)
def test_a_path_too_long_for_windows_is_told_from_other_failures(error, advice):
    explain_failure = runpy.run_path(str(RUN))["explain_failure"]
    assert advice in explain_failure(f"ERROR: Could not install packages due to an OSError: {error}\n")


def test_an_old_python_gets_one_message(project):
    pretend = "import runpy, sys; sys.version_info = (3, 10, 0); sys.modules['tomllib'] = None; "
    command = [sys.executable, "-c", pretend + "runpy.run_path('run.py', run_name='__main__')"]
    done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8")
    [message] = done.stderr.splitlines()
    assert "needs Python 3.11 or later, and this is Python 3.10" in message
    assert done.returncode == 1


def test_an_old_python_can_parse_it():
    tree = ast.parse(RUN.read_text(encoding="ascii"), feature_version=(3, 4))
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    assert not [
        node for node in ast.walk(tree) if getattr(node, "annotation", getattr(node, "returns", None))
    ]

"""run.py with the real venv and pip, on a stand-in project that needs no download."""

import ast
import os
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
        wheel.writestr("stand_in.pth", os.getcwd())
        wheel.writestr("stand_in-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: stand-in\\nVersion: 1")
        wheel.writestr("stand_in-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("stand_in-1.dist-info/RECORD", "")
    return name
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my cards"
    folder.mkdir()
    shutil.copy(RUN, folder)
    files = {
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "cards_lesson.py": "import sys; print('opened', sys.argv[1:]); sys.exit(7)",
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


def test_it_recovers_from_an_interrupted_install_and_from_a_move(project):
    (project / "interrupt").touch()
    [message] = run_offline(project).stderr.splitlines()
    assert "The installation failed" in message
    (project / "interrupt").unlink()
    assert run_offline(project).stdout.endswith("opened []\n")
    assert run_offline(project.rename(project.with_name("moved"))).stdout.endswith("opened []\n")


def test_no_network_on_the_first_run_gets_one_message(project):
    shutil.copy(RUN.with_name("pyproject.toml"), project)
    done = run_offline(project)
    [message] = done.stderr.splitlines()
    assert "Could not reach the internet" in message
    assert done.returncode == 1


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

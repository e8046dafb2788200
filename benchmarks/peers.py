"""Environments for the programs that the kit is measured beside, so that it need not depend on them."""

import subprocess
import sys
import venv
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / ".peers"


def environment(name: str, *requirements: str) -> Path:
    """The Python of a virtual environment that holds the requirements. It is made again if they change."""
    folder = FOLDER / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    # A peer on another version of Python would be no fair comparison.
    wanted = "\n".join([sys.version, *requirements])
    stamp = folder / "installed.txt"
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Making the {name} environment…", file=sys.stderr)
        venv.create(folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        if requirements:
            pip = [str(python), "-m", "pip", "--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, "install", *requirements], stdout=sys.stderr, check=True)
        # Written last, so that a broken install is never taken for a whole one.
        stamp.write_text(wanted, encoding="utf-8")
    return python

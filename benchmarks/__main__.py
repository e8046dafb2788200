"""Run the benchmarks of docs/benchmarks.md, one after another. Close other programs first."""

import argparse
import compileall
import os
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USUAL = (
    "clicks",
    "opening",
    "inicio",
    "memory",
    "random_play",
    "site",
    "packages",
    "sentences",
    "hub",
    "gradebook",
    "desk",
)
# The bots' matches take longer than the rest together, and their results do not depend on the machine.
ON_REQUEST = ("bots",)


def main() -> None:
    known = (*USUAL, *ON_REQUEST)
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)} (default: all but bots)")
    names = parser.parse_args().names or USUAL
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    # As an install does, and as pip has done for the peers.
    compileall.compile_dir(ROOT / "cards_lesson", quiet=1)
    failed = []
    for name in names:
        print(f"\n## {name} (load average {os.getloadavg()[0]:.1f})\n", flush=True)
        # A process for each, so that none inherits another's memory or caches.
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"], cwd=ROOT):
            failed.append(name)
    if failed:
        sys.exit(f"These failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()

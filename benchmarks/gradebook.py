"""How the gradebook's time and memory grow with the class: python -m benchmarks.gradebook [RUNS [COUNT ...]]

Each run is `cards-lesson grade` in a new process, with a roster, from Python's start to the files on disk.
It reports CPU time, which other work on the machine disturbs less than the clock. It needs Linux or macOS.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

# Another process makes the class, since a child's peak memory starts from its parent's.
MAKE = """
import sys
from pathlib import Path
from cards_lesson import teacher
from cards_lesson.records.hand_in import read
from cards_lesson.teacher.grading import sample
folder, count = Path(sys.argv[1]), int(sys.argv[2])
paths = teacher.sample_class(folder / "hand-ins", count)
(folder / "roster.csv").write_bytes(sample.roster(count))
print(sum(record.type == "answer" for path in paths for record in read(path.read_bytes())[0].records))
"""


def grade(folder: Path, ending: str) -> tuple[float, float]:
    """CPU seconds, and peak megabytes."""
    command = [sys.executable, "-m", "cards_lesson", "grade", str(folder / "hand-ins")]
    command += ["--roster", str(folder / "roster.csv"), "--out", str(folder / f"gradebook.{ending}")]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The command failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main(repeats: int = 3, *counts: int) -> None:
    print(f"The median of {repeats} runs\n")
    print("| Hand-ins | Answers | Output | CPU seconds | Peak MB |\n|---:|---:|---|---:|---:|")
    for count in counts or (1, 150, 1500):
        with tempfile.TemporaryDirectory() as folder:
            answers = int(subprocess.check_output([sys.executable, "-c", MAKE, folder, str(count)]))
            for ending in ("csv", "xlsx"):
                runs = [grade(Path(folder), ending) for _ in range(repeats)]
                seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
                print(
                    f"| {count:,} | {answers:,} | {ending.upper()} | {seconds:.2f} | {megabytes:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

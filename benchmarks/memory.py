"""A kernel's memory after a lesson, and over a thousand more questions, beside an empty kernel's."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
import psutil
from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import KernelManager

from cards_lesson.records.local import WORK_FOLDER
from cards_lesson.server.jupyter_home import KERNEL_COMMAND

ROOT = Path(__file__).resolve().parent.parent
LESSON = ROOT / "notebooks" / "02-piernas.ipynb"
# Anywhere else, a cell also paints its still, and loads matplotlib to do so.
AS_IN_VOILA = {"SERVER_SOFTWARE": "voila"}
# Each event goes through the widget, so each view is drawn and sent, and each answer is saved.
STUDENT = """
import sys
sys.path.append(".")
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from tests.activities.student import send, solve

def answer(widget, questions):
    class Page:
        def __getattr__(self, name):
            return getattr(widget._activity, name)
        def handle(self, event):
            widget._receive(widget, event, [])
    for _ in range(questions):
        solve(Page())
        assert Page().asking.solved
        send(Page(), "next")

asking = [widget for widget in Out.values() if isinstance(widget._activity, Practice | Quiz)]
for widget in asking:
    answer(widget, 7)
"""


@contextmanager
def _kernel(
    command: list[str] | None = KERNEL_COMMAND,
) -> Iterator[tuple[BlockingKernelClient, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder:
        manager = KernelManager()
        if command:
            manager.kernel_spec.argv = command
        manager.start_kernel(
            cwd=ROOT, env={**os.environ, WORK_FOLDER: folder, **AS_IN_VOILA}, stderr=subprocess.DEVNULL
        )
        client = manager.client()
        client.start_channels()
        try:
            client.wait_for_ready(60)
            yield client, psutil.Process(manager.provisioner.pid)
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def _run(client: BlockingKernelClient, code: str) -> None:
    reply = client.execute_interactive(code, output_hook=lambda _: None)["content"]
    if reply["status"] != "ok":
        raise RuntimeError(reply["evalue"])


def main() -> None:
    rows = {}
    with _kernel(None) as (client, process):
        _run(client, "pass")
        rows["Empty, as Jupyter starts it"] = process.memory_info().rss
    with _kernel() as (client, process):
        _run(client, "pass")
        empty = rows["Empty, as the kit starts it"] = process.memory_info().rss
    with _kernel() as (client, process):
        for cell in nbformat.read(LESSON, as_version=4).cells:
            if cell.cell_type == "code":
                _run(client, cell.source)
        _run(client, STUDENT)
        rows["After lesson 2, every question answered"] = process.memory_info().rss
        for questions in (500, 1000):
            _run(client, "answer(asking[0], 500)")
            rows[f"After {questions:,} more questions"] = process.memory_info().rss
    print("| Kernel | Resident MB | ÷ the kit's empty |\n|---|---:|---:|")
    for name, size in rows.items():
        print(f"| {name} | {size / 1e6:.1f} | {size / empty:.2f} |")


if __name__ == "__main__":
    main()

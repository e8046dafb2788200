"""Notebooks that use nothing of the kit, served by stock Voilà from an environment of its own."""

import os
import secrets
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from benchmarks.peers import environment
from cards_lesson.server.port import free_port
from tests.browser.test_server import COUNTER as ONE_BUTTON
from tests.launch.running import DIRECT, eventually

# A click moves every card along by one place. The buttons know no rule, and nothing is saved.
BUTTONS = """
from ipywidgets import Box, Button, Layout

cards = [rank + suit for suit in "♠♥♦♣" for rank in "A23456789J"][:{count}]
buttons = [Button(description=card, layout=Layout(width="64px", height="90px")) for card in cards]

def move(_):
    cards.append(cards.pop(0))
    for button, card in zip(buttons, cards):
        button.description = card

for button in buttons:
    button.on_click(move)
Box(buttons, layout=Layout(flex_flow="row wrap"))
"""
QUIZ = """
from jupyterquiz import display_quiz

answers = [{"answer": "Sí", "correct": True}, {"answer": "No", "correct": False}]
display_quiz([{"question": "Is 5♦ 5♥ 5♣ a pierna?", "type": "multiple_choice", "answers": answers}])
"""
# Four hands of nine and the two piles, less a card or so that each other player still hides.
FULL_TABLE = 35
NOTEBOOKS = {
    "empty": "pass",
    "button": ONE_BUTTON,
    "forty": BUTTONS.format(count=40),
    "table": BUTTONS.format(count=FULL_TABLE),
    "jupyterquiz": QUIZ,
}


def python() -> Path:
    shared = ("anywidget", "ipykernel", "ipywidgets", "voila")
    return environment("voila", "jupyterquiz==2.9.6.4", *(f"{name}=={version(name)}" for name in shared))


@contextmanager
def voila(folder: Path) -> Iterator[Callable[[str], str]]:
    """Gives the address of each of `NOTEBOOKS`."""
    folder.mkdir()
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for name, code in NOTEBOOKS.items():
        cells = [new_markdown_cell("# Peer"), new_code_cell(code)]
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / f"{name}.ipynb")
    port, token, programs = free_port(0), secrets.token_hex(24), python().parent
    url = f"http://127.0.0.1:{port}"
    server = subprocess.Popen(
        [programs / "voila", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", f"--token={token}"],
        cwd=folder,
        env={**os.environ, "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )

    def answers() -> bool:
        with suppress(OSError), DIRECT.open(f"{url}/?token={token}"):
            return True
        return False

    try:
        eventually(answers)
        yield lambda name: f"{url}/voila/render/{name}.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait()

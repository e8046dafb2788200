"""A cell shows every activity that it makes, once and in order, in a real kernel and on the site."""

import ast

import nbformat
import pytest
from nbclient import NotebookClient

from cards_lesson.hosts.pyodide import RunningNotebook
from cards_lesson.site.notebooks import _split

ACE, TWO, THREE = (f'show("{card}", "none")' for card in ("A♠", "2♠", "3♠"))
CELLS = {
    f"from cards_lesson import *\n{ACE}\n{TWO}": ["A♠", "2♠"],
    f"{ACE},": ["A♠"],
    f"{ACE}\n{TWO}, {THREE}": ["A♠", "2♠", "3♠"],
    f"{ACE}\nx = 1": ["A♠"],
    'for card in ["A♠", "2♠"]:\n    show(card, "none")': ["A♠", "2♠"],
    '[show(card, "none") for card in ["A♠", "2♠"]]': ["A♠", "2♠"],
    f"later = {ACE}\n{TWO}": ["2♠"],
    "later": ["A♠"],
    f"now = {ACE}\nnow": ["A♠"],
    'parse_cards("A♠ 2♠"),': ["A♠ 2♠"],
    "1, 2": ["(1, 2)"],
}
ONLY_IN_JUPYTER = {
    f"from ipywidgets import VBox\nVBox([{ACE}, {TWO}])": ["VBox(children=(<Fixed>, <Fixed>))"],
    f"display({ACE})\n{TWO}": ["A♠", "2♠"],
    f'{ACE}\nshow("nonsense")\n{TWO}': ["A♠"],
    'parse_cards("A♠ 2♠")': ["A♠ 2♠"],
}


@pytest.mark.slow
def test_in_a_kernel():
    cells = CELLS | ONLY_IN_JUPYTER
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, allow_errors=True).execute()
    shown = {
        cell.source: [
            each.data["text/plain"] for each in cell.outputs if "text/plain" in each.get("data", {})
        ]
        for cell in notebook.cells
    }
    assert shown == cells


def test_on_the_site():
    notebook = RunningNotebook()
    for source, expected in CELLS.items():
        values = notebook.run(_split(ast.parse(source)))
        assert [
            each.still().as_text() if hasattr(each, "still") else repr(each) for each in values
        ] == expected

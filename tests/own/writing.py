"""A teacher's notebooks, made to order."""

import os
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from cards_lesson.records.local import WORK_FOLDER

IMPORT = "from cards_lesson import copy_work, lesson, practice, quiz, story, words"


def notebook(*code):
    return nbformat.writes(new_notebook(cells=[new_code_cell(each) for each in (IMPORT, *code)])).encode()


def save(name, content):
    path = Path(os.environ[WORK_FOLDER]) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path

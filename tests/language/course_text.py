"""The Spanish that a student meets in a lesson: its notebook, and a wrong and a right answer to each
question.
"""

import ast
import json
import re
from pathlib import Path
from random import Random

from cards_lesson.course import editions, syllabus
from cards_lesson.hosts.pyodide import RunningNotebook
from cards_lesson.language import glossary
from cards_lesson.questions import dealing
from cards_lesson.questions.asking import ask
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.question import from_data
from cards_lesson.site.notebooks import _split
from cards_lesson.teacher.grading.sample import wrong_answers
from cards_lesson.ui.view_json import as_json
from tests.activities.student import blocks, send
from tests.tab import Tab

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"


def prose(notebook):
    cells = json.loads((NOTEBOOKS / f"{notebook}.ipynb").read_text(encoding="utf-8"))["cells"]
    lines = [line for cell in cells[1:] if cell["cell_type"] == "markdown" for line in cell["source"]]
    return [re.sub(r"\]\(.*?\)", "", line) for line in lines if line.strip() and not line.startswith(">")]


def spanish_in(part):
    """Each text of a view. A card's symbol and an English meaning are left out."""
    if isinstance(part, dict):
        said = [part["text"]] if part.get("type") == "Speech" else []
        return said + spanish_in([value for name, value in part.items() if name != "words"])
    if not isinstance(part, list):
        return []
    if part and all(isinstance(span, dict) and "text" in span and "type" not in span for span in part):
        return ["".join("#" if span.get("spoken") or span.get("en") else span["text"] for span in part)]
    return [text for each in part for text in spanish_in(each)]


def questions_of(lesson):
    rng, found = Random(lesson.name), []
    for kind, _, name in (activity.partition("/") for activity in lesson.activities):
        if kind == "practice":
            found += map(from_data, syllabus.content("practice")[name]["fixed"])
        elif kind == "quiz":
            found += [dealing.generate(recipe, rng) for recipe in editions.latest().quizzes[name]]
    return found


def question_text(question):
    asking = ask(question, 0)
    asking.replay([], 1)
    said = [
        question.clue().message,
        *(question.mark(a).message for a in (*wrong_answers(question)[:1], question.solution())),
    ]
    said += [question.reaction(question.solution()).text] if isinstance(question, Reply) else []
    return spanish_in(as_json([*asking.blocks([]), *said], "es"))


def game_text(game):
    """A round in which every move is the hint's."""
    table, texts = Tab().play(game), []
    send(table, "play", typed={"code": "2KMPT"})
    while not table.live_game.between_rounds:
        if not table.live_game.automatic():
            send(table, "hint")
            texts += spanish_in(table.view("es"))
        live_game = table.live_game
        live_game.play(live_game.game.hint(live_game.match.view(live_game.match.to_move)).move)
        table.view()
    return texts + spanish_in(table.view("es"))


def lesson_text(lesson):
    texts = prose(lesson.notebook)
    cells = json.loads((NOTEBOOKS / f"{lesson.notebook}.ipynb").read_text(encoding="utf-8"))["cells"]
    notebook = RunningNotebook()
    for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"):
        code = _split(ast.parse(source))
        (activity,), shown = notebook.run(code), code["shown"]
        if not blocks(activity.view(), "Progress") or shown == "guide()":
            texts += spanish_in(activity.view("es"))
    texts += [text for question in questions_of(lesson) for text in question_text(question)]
    return texts + [
        text for each in lesson.activities if each.startswith("play/") for text in game_text(each[5:])
    ]


def running_words(texts):
    """Each word with its entry in the glossary, or None. Single letters that name a rank are no words."""
    found = re.findall(
        r"[^\W\d_ª]+", re.sub(r"\b[JQK]\b|\bA\b(?! [a-záT])|-[ao]\b|\d[A-Z]{4}", " ", " ".join(texts)).lower()
    )
    return [(word, glossary.meanings().get(word)) for word in found]

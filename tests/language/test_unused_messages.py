"""A message counts as used if the kit names its key, or builds the key from words that the kit holds."""

import ast
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

import cards_lesson
from cards_lesson.games import GAMES
from cards_lesson.language.messages import catalogue, catalogue_names
from cards_lesson.language.names import fold

KIT = Path(cards_lesson.__file__).parent
HOLE = "{}"


def texts_in_data(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {text for each in value for text in texts_in_data(each)}
    return {str(value), "-".join(re.findall(r"\w+", fold(str(value))))}


def texts_in_code(source):
    """Its strings, its f-strings with a HOLE for each field, and the names of fields and enum members."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.JoinedStr):
            yield "".join(each.value if isinstance(each, ast.Constant) else HOLE for each in node.values)
        elif isinstance(node, ast.Attribute) and node.attr == "split":
            yield from node.value.value.split() if isinstance(node.value, ast.Constant) else ()
        elif isinstance(node, ast.ClassDef):
            for line in node.body:
                if isinstance(line, ast.Assign | ast.AnnAssign):
                    yield ast.unparse(line).split()[0].rstrip(":").lower()


@cache
def kits_texts():
    texts = {text for path in KIT.rglob("*.py") for text in texts_in_code(path.read_bytes())}
    for path in KIT.rglob("*.toml"):
        if path.parent.name != "messages":
            texts |= texts_in_data(tomllib.loads(path.read_text(encoding="utf-8")))
    return texts


@cache
def templates():
    """Each as the pieces around its holes. One of holes alone would join any two words, so it is left out."""
    found = [text for text in kits_texts() if HOLE in text and re.search("[a-z]", text)]
    # A reason's case, and a walkthrough's step, are put together ahead of the key.
    found += ["reason.{}_{}", *(f"{game}_{HOLE}" for game in GAMES)]
    return [text.split(HOLE) for text in found if re.fullmatch(r"[\w.{}-]+", text)]


@cache
def can_be_built(text):
    return text in kits_texts() or text.isdigit() or any(fills(pieces, text) for pieces in templates())


def fills(pieces, text):
    first, *later = pieces
    if not (later and text.startswith(first)):
        return not later and text == first
    rest = text.removeprefix(first)
    ends = range(len(rest) + 1)
    return any(fills(later, rest[end:]) and can_be_built(rest[:end]) for end in ends)


@pytest.mark.parametrize("name", sorted(catalogue_names()))
def test_no_message_is_left_over(name):
    keys = [f"{name}.{entry}" for entry in [*catalogue(name), "left_behind"]]
    assert [key for key in keys if not can_be_built(key)] == [f"{name}.left_behind"]

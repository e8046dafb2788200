"""Finds the row of headings in a quiz sheet, and what each column holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from cards_lesson.files.quizzes.faults import Faults
from cards_lesson.files.sheets import Sheet
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang, fold
from cards_lesson.questions.own import MOST_WRONG

_HEADINGS: dict[Lang, dict[str, str]] = {
    "en": {
        "question": "question, questions, question text, prompt",
        "cards": "cards, card, hand",
        "answer": "answer, answers, right answer, correct answer, correct answers, correct option, "
        "correct, right, key, answer key",
        "wrong": "wrong, wrong answer, wrong option, incorrect, incorrect answer, distractor",
        "explanation": "explanation, explanations, answer explanation, feedback",
        "time": "time limit, time in seconds",
        "type": "question type, typing, typing answer",
    },
    "es": {
        "question": "pregunta, preguntas, enunciado",
        "cards": "cartas, carta, naipes, mano",
        "answer": "respuesta, respuestas, respuesta correcta, respuestas correctas, opcion correcta, "
        "correcta, clave",
        "wrong": "incorrecta, incorrecto, respuesta incorrecta, opcion incorrecta, erronea",
        "explanation": "explicacion, explicaciones, retroalimentacion",
        "time": "limite de tiempo, tiempo en segundos",
        "type": "tipo de pregunta",
    },
}
_KNOWN = {
    heading.replace(" ", ""): (role, lang)
    for lang, roles in _HEADINGS.items()
    for role, headings in roles.items()
    for heading in headings.split(", ")
}
_OPTION = re.compile(r"(?:answer|option|choice|respuesta|opcion|alternativa)[ _#]*([1-9a-f])|([a-f])")
_NUMBER = re.compile(
    r"(question|pregunta|q)?[ _]*(#|no|n[º°]|num|number|numero|id)|(#|no|n[º°]|num|numero)\.? de pregunta"
)
_REMARK = re.compile(r"\(.*?\)|\s[-–—]\s.*", re.DOTALL)
# These say nothing about the question itself.
_BESIDE = ("number", "time", "type")
_LIKE_AN_OPTION = re.compile(r"[a-e]$|.*(option|opcion|choice|alternativ|wrong|incorrect|answer|respuesta)")


@dataclass(frozen=True)
class Headings:
    """`row` and the columns count from 0. `unused` are columns with a heading of the teacher's own.

    `options` gives each option's column by its number. With any, the answer's column holds a key to them.
    A `word_list` may have no headings, and `row` is then the one above it. It is `translated` if its
    questions are known to be English for its answers.
    """

    row: int
    lang: Lang
    roles: dict[int, str]
    unused: dict[int, str]
    options: dict[int, int]
    word_list: bool = False
    translated: bool = False

    def is_content(self, column: int) -> bool:
        """An unheaded column on the left numbers the rows."""
        beside = column in self.unused or self.roles.get(column) in _BESIDE
        return column >= min(self.roles) and not beside

    def of(self, role: str) -> list[int]:
        return [column for column, each in self.roles.items() if each == role]


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def heading_row(sheet: Sheet) -> int | None:
    """A title may itself be "Questions", so a row with more headings is preferred."""
    lone = None
    for place, row in enumerate(sheet.rows):
        roles = set(map(role_of, row)) - {"", *_BESIDE}
        if len(roles - {"option"}) > 1 or roles == {"question", "option"}:
            return place
        if lone is None and roles & {"question", "answer"}:
            lone = place
    return lone


def role_of(heading: str) -> str:
    if not heading or len(heading) > 120:
        return ""
    if _NUMBER.fullmatch(_without_remark(heading)):
        return "number"
    return "option" if option_number(heading) else _KNOWN.get(_bare(heading), ("",))[0]


def option_number(text: str) -> int | None:
    """Both "Answer 2" and "B" are 2."""
    if not (found := _OPTION.fullmatch(_without_remark(text))):
        return None
    mark = found[1] or found[2]
    return int(mark) if mark.isdigit() else ord(mark) - ord("a") + 1


def columns(sheet: Sheet, row: int) -> Headings:
    headings = {column: text.strip() for column, text in enumerate(sheet.rows[row]) if text.strip()}
    roles = {column: role for column, text in headings.items() if (role := role_of(text))}
    # "wrong 1" comes first wherever its column is.
    roles = dict(
        sorted(roles.items(), key=lambda item: list(map(int, re.findall(r"\d{1,2}", headings[item[0]]))))
    )
    unused = {column: text[:60] for column, text in headings.items() if column not in roles}
    options = [column for column, role in roles.items() if role == "option"]
    if len(options) == 1 and "answer" not in roles.values() and _bare(headings[options[0]]) in _KNOWN:
        roles[options.pop()] = "answer"
    langs = [_KNOWN[_bare(headings[column])][1] for column, role in roles.items() if role == "question"]
    numbered = {option_number(headings[column]) or 0: column for column in options}
    found = Headings(row, langs[0] if langs else "en", roles, unused, dict(sorted(numbered.items())))
    if faults := list(_faults(found, headings)):
        raise Faults(faults)
    return found


def _faults(found: Headings, headings: dict[int, str]) -> Iterator[Message]:
    row = found.row + 1
    for needed in ("question", "answer"):
        if not found.of(needed):
            yield Message(f"sheet.no_{needed}_column", row=row)
    groups = [found.of(role) for role in ("question", "cards", "answer", "explanation")]
    groups += [[c for c in found.of("option") if option_number(headings[c]) == n] for n in found.options]
    for twins in groups:
        if len(twins) > 1:
            yield Message("sheet.twin_columns", row=row, columns=list(map(letter, twins)))
    if max(len(found.of("wrong")), len(found.options) - 1) > MOST_WRONG:
        yield Message("sheet.many_wrong", row=row, most=MOST_WRONG)
    # Passing over a misspelled "wrong 2" would change the questions without a word.
    unclear = [
        column
        for column, text in found.unused.items()
        if _LIKE_AN_OPTION.match(_bare(text)) or get_close_matches(_bare(text), _KNOWN, cutoff=0.8)
    ]
    if found.of("wrong") or len(found.options) == 1:
        unclear += found.options.values()
    for column in sorted(unclear):
        yield Message("sheet.unclear_heading", row=row, column=letter(column), text=headings[column][:60])


def _without_remark(heading: str) -> str:
    """Without a remark such as "(optional)" or "- max 75 characters"."""
    return fold(_REMARK.sub("", heading)).strip(" \n:.)*")


def _bare(heading: str) -> str:
    return re.sub(r"[^a-z]", "", _without_remark(heading))

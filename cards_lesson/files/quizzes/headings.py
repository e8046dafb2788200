"""Finds the row of headings in a quiz sheet, and what each column holds."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from cards_lesson.files.sheets import Sheet
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import Lang, fold

MOST_WRONG = 5

_HEADINGS: dict[Lang, dict[str, str]] = {
    "en": {
        "question": "question, questions, question text, prompt",
        "cards": "cards, card, hand",
        "answer": "answer, answers, right answer, correct answer, correct, right",
        "wrong": "wrong, wrong answer, wrong option, incorrect, incorrect answer, distractor",
        "explanation": "explanation, explanations, feedback",
    },
    "es": {
        "question": "pregunta, preguntas, enunciado",
        "cards": "cartas, carta, naipes, mano",
        "answer": "respuesta, respuestas, respuesta correcta, correcta",
        "wrong": "incorrecta, incorrecto, respuesta incorrecta, opcion incorrecta, erronea",
        "explanation": "explicacion, explicaciones, retroalimentacion",
    },
}
_KNOWN = {
    heading.replace(" ", ""): (role, lang)
    for lang, roles in _HEADINGS.items()
    for role, headings in roles.items()
    for heading in headings.split(", ")
}
_LIKE_AN_OPTION = re.compile(r"[a-e]$|.*(option|opcion|choice|alternativ|wrong|incorrect|answer|respuesta)")


@dataclass(frozen=True)
class Headings:
    """`row` and the columns count from 0. `unused` are columns with a heading of the teacher's own."""

    row: int
    lang: Lang
    roles: dict[int, str]
    unused: dict[int, str]

    def of(self, role: str) -> list[int]:
        return [column for column, each in self.roles.items() if each == role]


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A to Z, then AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def heading_row(sheet: Sheet) -> int | None:
    """A title may itself be "Questions", so a row with more headings is preferred."""
    lone = None
    for place, row in enumerate(sheet.rows):
        roles = set(map(role_of, row)) - {""}
        if len(roles) > 1:
            return place
        if lone is None and roles & {"question", "answer"}:
            lone = place
    return lone


def role_of(heading: str) -> str:
    return _KNOWN.get(_bare(heading), ("",))[0] if len(heading) < 80 else ""


def columns(sheet: Sheet, row: int) -> Headings:
    headings = {column: text.strip() for column, text in enumerate(sheet.rows[row]) if text.strip()}
    roles = {column: role for column, text in headings.items() if (role := role_of(text))}
    # "wrong 1" comes first wherever its column is.
    roles = dict(sorted(roles.items(), key=lambda item: re.findall(r"\d", headings[item[0]])))
    unused = {column: text[:60] for column, text in headings.items() if column not in roles}
    for needed in ("question", "answer"):
        if needed not in roles.values():
            raise Refusal(Message(f"sheet.no_{needed}_column", row=row + 1))
    found = Headings(
        row, _KNOWN[_bare(headings[min(roles, key=lambda c: roles[c] != "question")])][1], roles, unused
    )
    for role in ("question", "cards", "answer", "explanation"):
        if len(twins := found.of(role)) > 1:
            raise Refusal(Message("sheet.twin_columns", row=row + 1, columns=list(map(letter, twins))))
    if len(found.of("wrong")) > MOST_WRONG:
        raise Refusal(Message("sheet.many_wrong", row=row + 1, most=MOST_WRONG))
    for column, text in unused.items():
        # Passing over a misspelled "wrong 2" would change the questions without a word.
        if _LIKE_AN_OPTION.match(_bare(text)) or get_close_matches(_bare(text), _KNOWN, cutoff=0.8):
            raise Refusal(Message("sheet.unclear_heading", row=row + 1, column=letter(column), text=text))
    return found


def _bare(heading: str) -> str:
    """Only its letters, without a remark such as "(optional)"."""
    return re.sub(r"\(.*?\)|[^a-z]", "", fold(heading))

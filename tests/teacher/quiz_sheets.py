"""Quiz sheets, saved the ways that spreadsheets save them."""

import csv
import io

from openpyxl import Workbook

HEADINGS = ["question", "cards", "answer", "wrong 1", "wrong 2", "wrong 3", "explanation"]
QUIZ = [
    [
        "¿Qué forman?",
        "8♠ 9♠ 10♠",
        "una escalera",
        "una pierna",
        "nada",
        "",
        "Van seguidas; son picas, todas.",
    ],
    ["How many points?", "Q♦ 4♣", "14", "16", "4", "24", ""],
    ['Say "suit" in Spanish', "", "el palo|palo", "", "", "", "Two lines:\nel palo, los palos."],
    ["<i>Hola</i> has 1 & only 1 joker.", "", "False", "True", "", "", "Años sin comodín."],
]


def as_text(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def as_workbook(rows, change=lambda workbook: None):
    workbook = Workbook()
    for row in rows:
        workbook.active.append([None if cell == "" else cell for cell in row])
    change(workbook)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


CLEAN = as_text([HEADINGS, *QUIZ])

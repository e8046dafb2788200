"""The note to families, in both languages, with the slip that comes back signed."""

from dataclasses import replace

from reportlab.lib.colors import black
from reportlab.platypus import HRFlowable

from cards_lesson.language.names import LANGUAGES
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid


def pages(sheet: Typesetter) -> list[Page]:
    """The chosen language comes first."""
    both = [replace(sheet, lang=lang) for lang in sorted(LANGUAGES, key=lambda lang: lang != sheet.lang)]

    def paired(key: str) -> str:
        return " / ".join(words(key).text(side.lang) for side in both)

    def lines(*keys: str) -> Page:
        style = [("LINEBELOW", (0, 0), (-1, -1), 0.6, black), ("VALIGN", (0, 0), (-1, -1), "BOTTOM")]
        rows = [[sheet.text(paired(key), size=9)] for key in keys]
        return [grid(rows, [sheet.width], 32, padding=0, style=style)]

    letters = [
        [side.title(words("note")), *(side.text(words(f"note_{n}"), gap=8) for n in (1, 2, 3, 4))]
        for side in both
    ]
    ticks = [
        [side.heading(words("sign_off")), *(side.text("☐", words(f"sign_{n}")) for n in (1, 2, 3))]
        for side in both
    ]
    columns = [sheet.width / 2] * 2
    return [
        [
            grid([letters], columns, padding=6),
            *lines("teacher", "due"),
            HRFlowable(width="100%", color="black", thickness=0.6, dash=(4, 4), spaceBefore=22, spaceAfter=8),
            grid([ticks], columns, padding=6),
            *lines("student", "learner", "family_words", "signature"),
        ]
    ]

"""The workbook that a teacher starts a quiz from, with one example of each kind of question."""

import io

from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang
from cards_lesson.questions.own import MOST_QUESTIONS

_ROWS = ("headings", "example_choice", "example_typed", "example_yes")
_WIDTHS = dict(zip("ABCDEFG", (44, 16, 24, 16, 16, 16, 48), strict=True))


def template(lang: Lang) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    tab = workbook.worksheets[0]
    tab.title = Message("sheet.template_tab").text(lang)
    for row in _ROWS:
        tab.append([cell.strip() or None for cell in Message(f"sheet.{row}").text(lang).split(";")])
    for column, width in _WIDTHS.items():
        tab.column_dimensions[column].width = width
        for number in range(1, MOST_QUESTIONS + 2):
            cell = tab[f"{column}{number}"]
            # In a Text cell, 5-6-7 does not become a date.
            cell.number_format = "@"
            cell.alignment, cell.font = Alignment(wrap_text=True, vertical="top"), Font(bold=number == 1)
    tab.freeze_panes = "A2"
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()

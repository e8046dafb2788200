"""A printable's pages, bound as a PDF that is the same bytes on each build."""

import io
from collections.abc import Callable
from functools import partial

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame

from cards_lesson.language.messages import Message
from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.catalogue import ALL, IN_ALL, Printable, of_day
from cards_lesson.teacher.paper.drawing import (
    boards,
    cut_outs,
    note_home,
    rule_sheets,
    stories,
    talk,
    unit_sheets,
    worksheets,
)
from cards_lesson.teacher.paper.drawing.typesetting import BOLD, REGULAR, Page, Typesetter, load_fonts
from cards_lesson.teacher.paper.exercises import handouts
from cards_lesson.teacher.unit import days

_SIZES = {"letter": LETTER, "a4": A4}
# Half an inch, which every copier reaches.
_MARGIN = 36
_LAYOUTS: dict[str, Callable[[Typesetter], list[Page]]] = {
    **{f"{game}-rules": partial(rule_sheets.pages, game) for game in handouts()},
    **{f"{game}-worksheets": partial(worksheets.worksheets, game) for game in handouts()},
    "phrase-mat": talk.mat,
    "score-sheets": rule_sheets.score_pages,
    "exit-tickets": worksheets.tickets,
    "answer-keys": worksheets.keys,
    "speaking-cards": talk.speaking_cards,
    "stories": stories.pages,
    "note-home": note_home.pages,
    "cards": cut_outs.pages,
    "loteria": boards.pages,
    "check": unit_sheets.check,
    "rubric": unit_sheets.rubric,
    "final": unit_sheets.final,
}
_DAYS = {of_day(name): day for name, day in days.days().items()}
_BEYOND_ASCII = "áéíóúüñÁÉÍÓÚÜÑª¿¡«»“”’…·•–♠♡♣♢✓✗○☐\N{NO-BREAK SPACE}"

# Streams written as text are a quarter larger, and slow to encode.
rl_config.useA85 = 0


def draw(printable: Printable) -> bytes:
    out = io.BytesIO()
    canvas = _canvas(out, printable)
    width, height = (side - 2 * _MARGIN for side in _SIZES[printable.paper])
    sheet = Typesetter(printable.lang, width, height)
    for name, layout in _contents(printable.name).items():
        canvas.bookmarkPage(name)
        canvas.addOutlineEntry(_title(name).text(sheet.lang), name)
        for page in layout(sheet):
            # What does not fit runs on to another page, so an edited text is never cut off.
            while page:
                left = len(page)
                Frame(_MARGIN, _MARGIN, width, height, 0, 0, 0, 0).addFromList(page, canvas)
                if len(page) == left:
                    raise ValueError(f"Part of {printable.file_name} is taller than a page.")
                canvas.showPage()
    canvas.save()
    return pdfs.sealed(out.getvalue())


def _contents(name: str) -> dict[str, Callable[[Typesetter], list[Page]]]:
    if day := _DAYS.get(name):
        return {name: partial(unit_sheets.day, day), **{each: _LAYOUTS[each] for each in day.paper}}
    return {each: _LAYOUTS[each] for each in (IN_ALL if name == ALL else [name])}


def _title(name: str) -> Message:
    return _DAYS[name].title if name in _DAYS else Message(f"paper.{name}")


def _canvas(out: io.BytesIO, printable: Printable) -> Canvas:
    load_fonts()
    canvas = Canvas(
        out,
        _SIZES[printable.paper],
        invariant=True,
        initialFontName=REGULAR,  # type: ignore[arg-type]  # The stubs call it a number.
        lang=printable.lang,
    )
    canvas.setTitle(_title(printable.name).text(printable.lang))
    canvas.setAuthor("cards-lesson")
    canvas.setSubject("La Loba · Hola")
    canvas.setKeywords(pdfs.BLANK)
    # Asking for the same letters first gives every file the same fonts, which the site then stores once.
    for font in (REGULAR, BOLD):
        unseen = canvas.beginText()
        unseen.setFont(font, 1)
        unseen.textOut(_BEYOND_ASCII)
    return canvas

"""Words and tables, in a font that has the suits and the accents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import black
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph, Table

from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
# The cards' red suits are hollow, so they are in a sentence too.
_HOLLOW = str.maketrans("♥♦", "♡♢")

Cell = Flowable | Sequence[Flowable] | str
Page = list[Flowable]


@cache
def load_fonts() -> None:
    """Matplotlib ships them. Importing it to ask where would take longer than drawing a sheet."""
    found = find_spec("matplotlib")
    assert found and found.origin
    for name in (REGULAR, BOLD):
        pdfmetrics.registerFont(
            TTFont(name, Path(found.origin).parent / "mpl-data/fonts/ttf" / f"{name}.ttf")
        )
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


def unbroken(text: str) -> str:
    """The text, kept on one line."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


@dataclass(frozen=True)
class Typesetter:
    """The language of a page, and the room between its margins, in points."""

    lang: Lang
    width: float
    height: float

    def text(self, *parts: Message | str, size: float = 11, bold: bool = False, gap: float = 3) -> Paragraph:
        return Paragraph(
            _with_suits(" ".join(self._markup(part) for part in parts if part), size),
            _style(size, bold, 0, gap),
        )

    def title(self, *parts: Message | str) -> Paragraph:
        return self.text(*parts, size=18, bold=True, gap=5)

    def heading(self, message: Message) -> Paragraph:
        return Paragraph(self._markup(message), _style(13, True, 9, 3))

    def blanks(self, *labels: str) -> Table:
        """A line to write on after each label. The first is the longest."""
        share = self.width / (len(labels) + 1)
        cells = [self.text(Message(f"paper_text.{label}"), size=9) for label in labels]
        style = [("LINEBELOW", (0, 0), (-1, -1), 0.6, black), ("VALIGN", (0, 0), (-1, -1), "BOTTOM")]
        return grid([cells], [share * 2, *[share] * (len(labels) - 1)], 22, padding=0, style=style)

    def _markup(self, part: Message | str) -> str:
        if isinstance(part, str):
            return escape(part)
        return "".join(
            f"<b>{self._markup(span['text'])}</b>" if span.get("bold") else self._markup(span["text"])
            for span in part.spans(self.lang)
        )


def grid(
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[float],
    heights: float | Sequence[float | None] | None = None,
    *,
    padding: float = 4,
    ruled: bool = False,
    style: Sequence[Any] = (),
) -> Table:
    whole = (0, 0), (-1, -1)
    commands: list[Any] = [
        # A table would otherwise name Helvetica, which is not embedded.
        ("FONTNAME", *whole, REGULAR),
        ("VALIGN", *whole, "TOP"),
        *((f"{side}PADDING", *whole, padding) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
        *([("GRID", *whole, 0.6, black)] if ruled else []),
        *style,
    ]
    return Table([list(row) for row in rows], list(widths), heights, style=commands, spaceAfter=4)


def halves(sheet: Typesetter, first: Page, second: Page) -> Page:
    """Two slips, with a line to cut along across the middle."""
    style = [
        ("LINEBELOW", (0, 0), (0, 0), 0.6, black, "butt", (4, 4)),
        ("TOPPADDING", (0, 1), (0, 1), 18),
    ]
    return [grid([[first], [second]], [sheet.width], sheet.height / 2 - 1, padding=0, style=style)]


def _with_suits(markup: str, size: float) -> str:
    """At the size of the letters, a copy's ♠ and ♣ look alike."""
    return re.sub("[♠♥♣♦]", rf'<font size="{size * 1.25:g}">\g<0></font>', markup).translate(_HOLLOW)


@cache
def _style(size: float, bold: bool, before: float, after: float) -> ParagraphStyle:
    font = BOLD if bold else REGULAR
    return ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.25, spaceBefore=before, spaceAfter=after
    )

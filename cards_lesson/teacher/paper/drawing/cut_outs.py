"""A deck to cut out. Neighbours share an edge, so every cut runs straight across the sheet."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from cards_lesson.cards.card import JOKER, Card
from cards_lesson.cards.deck import DECK
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper.drawing.card_rows import draw_face
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter

# In points, and the same on both papers. The cards lie on their sides, which fits a deck on three sheets.
_SHORT, _LONG, _ACROSS, _DOWN = 110, 154, 3, 6


class _Grid(Flowable):
    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self._cards = cards
        self.hAlign = "CENTER"

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return _ACROSS * _LONG, _DOWN * _SHORT

    def draw(self) -> None:
        canvas = self.canv
        canvas.setLineWidth(0.4)
        canvas.grid([n * _LONG for n in range(_ACROSS + 1)], [n * _SHORT for n in range(_DOWN + 1)])
        canvas.rotate(90)
        for place, card in enumerate(self._cards):
            row, column = divmod(place, _DOWN)
            draw_face(canvas, card, column * _SHORT, -(row + 1) * _LONG, _SHORT)


def pages(sheet: Typesetter) -> list[Page]:
    deck, each = DECK.plus(JOKER, JOKER), _ACROSS * _DOWN
    return [
        [
            sheet.text(words("cut", number=start // each + 1, total=len(deck) // each), size=9, gap=6),
            _Grid(deck[start : start + each]),
        ]
        for start in range(0, len(deck), each)
    ]

"""Cards on a page."""

from collections.abc import Sequence

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from cards_lesson.cards.card import Card
from cards_lesson.cards.faces import SUITS
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang
from cards_lesson.language.reading import parse_cards
from cards_lesson.teacher.paper.drawing import line_art
from cards_lesson.teacher.paper.drawing.typesetting import BOLD, REGULAR
from cards_lesson.ui.felt import Pile, faces

_LABEL, _LINE, _BETWEEN_PILES = 8, 10, 9
# Widths of a card, in points.
_SMALLEST, _LARGE = 30, 60


def draw_face(canvas: Canvas, card: Card | None, x: float, y: float, width: float) -> None:
    """A file holds each face once, however often it is shown."""
    name = "back" if card is None else "joker" if card.is_joker else f"{card.rank}-{SUITS.index(card.suit)}"
    small = width < _LARGE
    name = f"small-{name}" if small else name
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, line_art.WIDTH, line_art.HEIGHT)
        canvas.addLiteral(line_art.small_operators(card) if small else line_art.operators(card))
        canvas.endForm()
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(width / line_art.WIDTH, width / line_art.WIDTH)
    canvas.doForm(name)
    canvas.restoreState()


class Row(Flowable):
    """Piles side by side, each over its label. Short of room, the cards overlap as they do in a hand."""

    def __init__(self, piles: Sequence[Pile], lang: Lang, size: float = 36) -> None:
        super().__init__()
        self._piles, self._lang, self._size = piles, lang, size
        self._step = size + 3 if len(piles) == 1 else size * 0.8
        self._below = _LINE if any(pile.label for pile in piles) else 0
        self._above = _LINE if any(face.note for pile in piles for face in pile.faces) else 0

    @property
    def _tall(self) -> float:
        return self._size * line_art.HEIGHT / line_art.WIDTH if any(p.faces for p in self._piles) else 24

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        while self._span() > aW:
            # Less than this much of a card would hide its corner.
            if self._step > self._size * 0.45 and any(len(pile.faces) > 1 for pile in self._piles):
                self._step -= 0.5
            elif self._size > _SMALLEST:
                self._size -= 1
            else:
                raise ValueError("A row of cards is wider than its box.")
        return self._span(), self._below + self._tall + self._above + 6

    def draw(self) -> None:
        canvas, x, y = self.canv, 0.0, self._below + 3
        canvas.setLineWidth(0.7)
        for pile in self._piles:
            room = self._room(pile)
            for place, face in enumerate(pile.faces):
                left = x + (room - self._spread(pile)) / 2 + place * self._step
                canvas.setFillGray(1)
                canvas.roundRect(left, y, self._size, self._tall, self._size / 12, fill=1)
                draw_face(canvas, face.card, left, y, self._size)
                self._write(face.note, left + self._size / 2, y + self._tall + 2)
            if pile.big:
                canvas.roundRect(x, y, room, self._tall, 3)
                self._write(pile.big, x + room / 2, y + 7, BOLD, 13)
            self._write(pile.label, x + room / 2, 4)
            x += room + _BETWEEN_PILES

    def _write(
        self, text: Message | None, x: float, y: float, font: str = REGULAR, size: float = _LABEL
    ) -> None:
        if text:
            self.canv.setFillGray(0)
            self.canv.setFont(font, size)
            self.canv.drawCentredString(x, y, text.text(self._lang))

    def _spread(self, pile: Pile) -> float:
        return self._size + self._step * (len(pile.faces) - 1) if pile.faces else 48

    def _room(self, pile: Pile) -> float:
        label = pile.label.text(self._lang) if pile.label else ""
        return max(self._spread(pile), stringWidth(label, REGULAR, _LABEL))

    def _span(self) -> float:
        return sum(map(self._room, self._piles)) + _BETWEEN_PILES * (len(self._piles) - 1)


def cards_row(cards: str, lang: Lang, size: float = 36) -> Row:
    return Row([Pile("", faces(parse_cards(cards)))], lang, size)

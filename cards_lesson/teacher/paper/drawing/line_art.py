"""The kit's cards in pure black and white, as PDF drawing operators. A copier turns any grey to mud.

Dark paint stays black. Every other shape is white with an outline, so the red suits are hollow.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any
from xml.etree import ElementTree

from fontTools.misc.transform import Transform

from cards_lesson.cards import picture
from cards_lesson.cards.card import Card
from cards_lesson.cards.shapes import Shape, shapes_in

WIDTH, HEIGHT = 100, 140
_OUTLINE, _SMALL_OUTLINE = 1.5, 2.8
_OPERATORS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h", "endPath": ""}
_UPRIGHT = Transform(1, 0, 0, -1, 0, HEIGHT)


@cache
def operators(card: Card | None) -> str:
    """The face, or the back for None, without the card's edge."""
    _edge, *parts = ElementTree.fromstring(picture.svg(card))
    return "\n".join(["1 J 1 j", *(step for part in parts for step in _steps(part, {}, _UPRIGHT))])


@cache
def small_operators(card: Card | None) -> str:
    """An enlarged corner and one big suit. On a small copy of the whole face, ♠ and ♣ look alike."""
    if card is None or card.is_joker:
        return operators(card)
    (corner,) = ElementTree.fromstring(picture.corner_svg(card))
    (big_suit,) = ElementTree.fromstring(picture.suit_svg(card.suit))
    steps = [
        *_steps(corner, {}, _UPRIGHT.translate(1, -2).scale(1.5)),
        *_steps(big_suit, corner.attrib, _UPRIGHT.translate(42, 78).scale(0.54)),
    ]
    return "\n".join(["1 J 1 j", *steps]).replace(f"G {_OUTLINE} w", f"G {_SMALL_OUTLINE} w")


def _steps(element: ElementTree.Element, inherited: dict[str, str], place: Transform) -> Iterator[str]:
    for shape in shapes_in(element, inherited, place):
        if "opacity" in shape.style or "stroke-dasharray" in shape.style:
            continue
        fill, stroke, path = shape.fill, shape.stroke, _path(shape)
        if fill != "none":
            yield f"0 g {path} f" if _is_dark(fill) else f"1 g 0 G {_OUTLINE} w {path} B"
        if stroke != "none" and (fill == "none" or _is_dark(fill)):
            # A rank is written in its suit's ink, and must be solid whichever that is.
            solid = _is_dark(stroke) or stroke == picture.RED
            yield f"{0 if solid else 1} G {shape.width:.1f} w {path} S"


def _is_dark(color: str) -> bool:
    return len(color) == 7 and int(color[1:3], 16) < 170 and int(color[3:5], 16) < 130


def _path(shape: Shape) -> str:
    steps: list[str] = []
    last: Any = None
    for verb, points in shape.outline:
        if verb == "qCurveTo":
            # PDF has only cubic curves.
            control, end = points
            bent = [[(a + 2 * b) / 3 for a, b in zip(tip, control, strict=True)] for tip in (last, end)]
            verb, points = "curveTo", [*bent, end]
        steps += [*(f"{round(number, 1):g}" for point in points for number in point), _OPERATORS[verb]]
        last = points[-1] if points else last
    return " ".join(steps)

"""Cards as SVG, put together from the parts in art.svg. No font is used, so every device draws the same."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from xml.etree import ElementTree

from cards_lesson.cards.faces import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    RANKS,
    SPADES,
    SUITS,
    Printed,
    rank_symbol,
)

RED, BLACK, PURPLE = "#c2242e", "#1c2230", "#6a3db0"

_NAMESPACE = "http://www.w3.org/2000/svg"
_CARD_BOX, _SUIT_BOX = "0 0 100 140", "0 0 100 100"
_HALF_TURN = "rotate(180 50 70)"
_PEN = 'fill="none" stroke="currentColor" stroke-width="4.4" stroke-linecap="round" stroke-linejoin="round"'
_USE = re.compile(r'<use href="#cl-([^"]+)"([^>]*)/>')


class _Colors(NamedTuple):
    ink: str
    clothes: str
    panel: str
    skin: str


# Red suits dress warm and black suits cool, so a figure never misleads about its color.
_COLORS = {
    SPADES: _Colors(ink=BLACK, clothes="#27407a", panel="#dde6f6", skin="#f3c7a2"),
    HEARTS: _Colors(ink=RED, clothes=RED, panel="#fbe0e0", skin="#dda276"),
    CLUBS: _Colors(ink=BLACK, clothes="#1d5558", panel="#d9ece8", skin="#c4885c"),
    DIAMONDS: _Colors(ink=RED, clothes="#d4491f", panel="#fdecd0", skin="#efb990"),
}

# For each rank: a pip's size, the heights of the side-by-side pairs, and those of the middle column.
# No pair is level with the index's suit, which would be counted as a third pip in that row.
_PIPS: dict[int, tuple[float, tuple[int, ...], tuple[int, ...]]] = {
    ACE: (48, (), (70,)),
    2: (26, (), (36, 104)),
    3: (26, (), (32, 70, 108)),
    4: (18, (27, 113), ()),
    5: (18, (27, 113), (70,)),
    6: (18, (27, 70, 113), ()),
    7: (18, (27, 70, 113), (48,)),
    8: (18, (27, 70, 113), (48, 92)),
    9: (16.5, (19, 52, 88, 121), (70,)),
    10: (16.5, (18, 54, 86, 122), (36, 104)),
}


def svg(card: Printed | None) -> str:
    """One card, or the back for None. It has no ids, so any number can share a page."""
    return _standalone(_CARD_BOX, _drawing(card))


def corner_svg(card: Printed) -> str:
    """Only the rank and the suit in the top left corner of a card that has them."""
    ink = _COLORS[card.suit].ink
    corner = f"<g {_PEN}>{_corner_rank(rank_symbol(card.rank))}</g>{_corner_suit(card.suit)}"
    return _standalone(_CARD_BOX, f'<g fill="{ink}" color="{ink}">{corner}</g>')


def suit_svg(suit: str) -> str:
    """A suit in the color of the text around it."""
    return _standalone(_SUIT_BOX, _lone_suit(suit))


@cache
def sprite(faces: tuple[Printed, ...]) -> str:
    """Symbols to put on a page once and `<use>`: `#cl-5♦`, `#cl-Joker`, `#cl-back`, `#cl-♠`."""
    parts = "".join(f'<g id="cl-{name}">{shapes}</g>' for name, shapes in _parts().items())
    symbols = [
        *(_symbol(str(face), _CARD_BOX, _drawing(face)) for face in faces),
        _symbol("back", _CARD_BOX, _drawing(None)),
        *(_symbol(suit, _SUIT_BOX, _lone_suit(suit)) for suit in SUITS),
    ]
    return (
        f'<svg xmlns="{_NAMESPACE}" aria-hidden="true" '
        'style="position:absolute;width:0;height:0;overflow:hidden">'
        f"<defs>{parts}</defs>{''.join(symbols)}</svg>"
    )


def _drawing(card: Printed | None) -> str:
    if card is None:
        return _use("paper") + _use("back-pattern")
    if not card.suit:
        return _use("paper") + _joker()
    ink = _COLORS[card.suit].ink
    middle = _court(card) if card.rank >= JACK else _pips(card)
    indices = _use(f"indices-{rank_symbol(card.rank)}") + _use(f"indices-{card.suit}")
    return f'{_use("paper")}<g fill="{ink}" color="{ink}">{middle}{indices}</g>'


def _corner_rank(symbol: str) -> str:
    return _use(f"rank-{symbol}", transform="translate(15.6 9)")


def _corner_suit(suit: str) -> str:
    return _placed(f"pip-{suit}", 15.6, 43, 18)


def _pips(card: Printed) -> str:
    size, pairs, singles = _PIPS[card.rank]
    rows = [("pair", y) for y in pairs] + [("pip", y) for y in singles]
    # A negative size turns the lower half upside down, as on a printed card.
    return "".join(_placed(f"{row}-{card.suit}", 50, y, -size if y > 70 else size) for row, y in rows)


def _placed(part: str, x: float, y: float, size: float = 100) -> str:
    return _use(part, transform=f"translate({x} {y})scale({size / 100:g})")


def _court(card: Printed) -> str:
    colors = _COLORS[card.suit]
    figure = _use(f"figure-{rank_symbol(card.rank)}", transform="translate(62 41)")
    scene = _use("panel", fill=colors.panel) + _use("robes") + _both_ways(figure)
    return f'<g fill="{colors.skin}" color="{colors.clothes}">{scene}</g>'


def _joker() -> str:
    jester = _use("jester", transform="translate(50 73)scale(1.4)", fill="#efb990")
    star = _use("star", transform="translate(16 19)scale(1.08)")
    return f'<g fill="{PURPLE}" color="{PURPLE}">{jester}{_both_ways(star)}</g>'


def _lone_suit(suit: str) -> str:
    if suit not in SUITS:
        raise ValueError(f"{suit!r} is not one of the suits {' '.join(SUITS)}")
    return f'<g fill="currentColor">{_placed(f"pip-{suit}", 50, 50)}</g>'


def _both_ways(shapes: str) -> str:
    return f'{shapes}<g transform="{_HALF_TURN}">{shapes}</g>'


def _use(part: str, **attributes: str) -> str:
    written = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f'<use href="#cl-{part}"{written}/>'


def _symbol(name: str, box: str, shapes: str) -> str:
    return f'<symbol id="cl-{name}" viewBox="{box}">{shapes}</symbol>'


def _standalone(box: str, shapes: str) -> str:
    return f'<svg viewBox="{box}" aria-hidden="true" xmlns="{_NAMESPACE}">{_inlined(shapes)}</svg>'


def _inlined(shapes: str) -> str:
    return _USE.sub(lambda use: f"<g{use[2]}>{_inlined(_parts()[use[1]])}</g>", shapes)


@cache
def _parts() -> dict[str, str]:
    """The markup of each shared part, by its id without the `cl-`."""
    art = files("cards_lesson.cards").joinpath("art.svg").read_text(encoding="utf-8")
    # With the namespace left in, ElementTree would write a prefix on every tag.
    groups = ElementTree.fromstring(art.replace(f' xmlns="{_NAMESPACE}"', ""))
    parts = {group.attrib["id"].removeprefix("cl-"): _contents(group) for group in groups}
    for rank in map(rank_symbol, RANKS):
        parts[f"indices-{rank}"] = f"<g {_PEN}>{_both_ways(_corner_rank(rank))}</g>"
    for suit in SUITS:
        parts[f"indices-{suit}"] = _both_ways(_corner_suit(suit))
        parts[f"pair-{suit}"] = "".join(_placed(f"pip-{suit}", x, 0) for x in (-64, 64))
    return parts


def _contents(group: ElementTree.Element) -> str:
    markup = "".join(ElementTree.tostring(shape, encoding="unicode") for shape in group)
    return re.sub(r">\s+", ">", markup).replace(" />", "/>")

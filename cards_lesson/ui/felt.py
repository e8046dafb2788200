"""Cards on the green table, and marking those that a remark is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from cards_lesson.cards.card import Card
from cards_lesson.language.messages import Message, as_is
from cards_lesson.ui.actions import Action

Tone = Literal["", "right", "wrong", "hint"]


@dataclass
class Face:
    """A card, or with None its back. With a `value`, it is an empty place that can be tapped.

    One that is `missing` is the outline of a card that is not there, with its `label`.
    """

    card: Card | None
    note: Message | None = None
    mark: Tone = ""
    value: str = ""
    label: Message | None = None
    tag: Message | None = None
    missing: bool = False


@dataclass
class Pile:
    """Cards that lie together.

    `tap` says what a tap does: "select" raises cards, in the browser alone; "card" sends the card's place
    at once; "pile" sends the pile's id. A selection lasts for as long as `key` stays the same.
    `orders` are the places of the faces in each order that a sort button can ask for.
    Two quick taps on one card are one, unless the pile `repeats`. Of a `single` one, only one is selected.
    A pile that repeats or is `steady` stays where it is on the screen when it is tapped.

    A "hand" is one fan. The `role` says how cards come and go: they are drawn from the "stock", and both
    taken from and put on the "discards". With a `short` caption, the `label` is only read out.
    """

    id: str
    faces: list[Face]
    label: Message | None = None
    tap: Literal["", "select", "card", "pile"] = ""
    shape: Literal["", "fan", "small", "deck", "hand"] = ""
    mark: Tone = ""
    big: Message | None = None
    key: str = ""
    orders: Sequence[Sequence[int]] = ()
    repeats: bool = False
    steady: bool = False
    single: bool = False
    role: Literal["", "stock", "discards", "count"] = ""
    short: Message | None = None


@dataclass
class Felt:
    rows: list[list[Pile]]
    layout: Literal["", "ring", "bare"] = ""
    on_tap: Action | None = None

    def piles(self) -> list[Pile]:
        return [pile for row in self.rows for pile in row]

    def pile(self, id: str) -> Pile | None:
        return next((pile for pile in self.piles() if pile.id == id), None)

    def still(self) -> "Felt":
        """The same, with nothing to tap."""
        for pile in self.piles():
            pile.tap = ""
        return self


@dataclass(frozen=True)
class Remark:
    """Something said about `cards`, or about a `place`: a pile's id, an empty place's value or a button.

    Of two twins it means one that is `picked` in the hand, else the one in the pile `source`.
    """

    message: Message | None = None
    cards: Sequence[Card] = ()
    tone: Tone = ""
    place: str = ""
    source: str = "hand"
    picked: Sequence[int] = ()


def faces(cards: Iterable[Card | None]) -> list[Face]:
    return [Face(card) for card in cards]


def highlight(felt: Felt, remark: Remark, tone: Tone | None = None) -> Felt:
    """Highlight the remark's place, and one face for each of its cards. Those may have their own `tone`."""
    piles = sorted(felt.piles(), key=lambda pile: (pile.id != remark.source, pile.id != remark.place))
    everything = [face for pile in piles for face in pile.faces]
    for pile in piles:
        pile.mark = remark.tone if pile.id == remark.place else pile.mark
    for face in everything:
        face.mark = remark.tone if face.value and face.value == remark.place else face.mark
    held = piles[0].faces if piles and piles[0].id == remark.source else []
    picked = [held[place] for place in remark.picked if 0 <= place < len(held)]
    for card in remark.cards:
        if found := next(
            (face for face in (*picked, *everything) if face.card is card and not face.mark), None
        ):
            found.mark = remark.tone if tone is None else tone
    for pile in piles:
        # One cross is enough for a pile that shows one card.
        if pile.mark == "wrong" and [face.mark for face in pile.faces] == ["wrong"]:
            pile.mark = ""
    return felt


def show_gap(felt: Felt, missing: Sequence[Card]) -> None:
    """Where one card is missing between two that are marked, its outline takes the place of the marks."""
    for pile in felt.piles():
        for place, sides in enumerate(pairwise(pile.faces), 1):
            if len(missing) == 1 and pile.tap in ("", "pile") and all(face.mark for face in sides):
                sides[0].mark = sides[1].mark = ""
                pile.faces.insert(place, Face(None, label=as_is(missing[0].rank, "rank"), missing=True))
                return

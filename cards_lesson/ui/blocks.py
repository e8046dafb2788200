"""What an activity shows: a tree of blocks, which the browser draws without knowing any rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cards_lesson.cards.card import Card
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang

Mark = Literal["", "right", "wrong", "hint"]


@dataclass
class Face:
    """A card, or with None its back. With a `value`, it is an empty place that can be tapped."""

    card: Card | None
    note: Message | None = None
    mark: Mark = ""
    value: str = ""
    label: Message | None = None
    tag: Message | None = None


@dataclass
class Pile:
    """Cards that lie together.

    `tap` says what a tap does: "select" raises cards, in the browser alone; "card" sends the card's place
    at once; "pile" sends the pile's id. A selection lasts for as long as `key` stays the same.
    `orders` are the places of the faces in each order that a "sort" button can ask for.
    Two quick taps on one card are one, unless the pile `repeats`.
    """

    id: str
    faces: list[Face]
    label: Message | None = None
    tap: Literal["", "select", "card", "pile"] = ""
    shape: Literal["", "fan", "small", "deck"] = ""
    mark: Mark = ""
    big: Message | None = None
    key: str = ""
    orders: Sequence[Sequence[int]] = ()
    repeats: bool = False


@dataclass
class Felt:
    rows: list[list[Pile]]
    layout: Literal["", "ring"] = ""

    def piles(self) -> list[Pile]:
        return [pile for row in self.rows for pile in row]


@dataclass
class Button:
    """It sends `do` and `value`, with the cards selected and whatever is typed.

    It `repeats` as a pile does.
    """

    text: Message
    do: str
    value: str = ""
    style: Literal["", "primary", "choice", "tab", "quiet", "small"] = ""
    mark: Mark = ""
    on: bool | None = None
    off: bool = False
    focus: bool = False
    repeats: bool = False


@dataclass
class Entry:
    """A box to type in. Enter sends `do`. What is typed lasts for as long as `key` stays the same.

    A `spanish` box has buttons for the accents, and `tiles` are words that a tap adds to it.
    """

    id: str
    label: Message
    do: str
    key: str = ""
    value: str = ""
    placeholder: Message | None = None
    numeric: bool = False
    off: bool = False
    long: bool = False
    spanish: bool = False
    tiles: Sequence[str] = ()
    most: int = 1000
    # With this name the browser keeps each keystroke, and sends "draft" whenever the typing pauses.
    draft: str = ""


@dataclass
class Text:
    """A "title" takes the focus when its `key` changes, so that a new question is read out.

    A tap on a Spanish word gives its meaning, unless the text is `plain`.
    """

    text: Message
    style: Literal["", "title", "label", "note"] = ""
    key: str = ""
    plain: bool = False


@dataclass
class Progress:
    steps: list[str]
    label: Message


@dataclass
class Feedback:
    """Always there, even when empty, as a screen reader announces only a region that it already knows."""

    text: Message | None = None
    tone: Mark = ""


@dataclass
class Link:
    """`to` is a notebook's name, without its ending."""

    to: str
    blocks: Sequence[Block]
    style: str = ""


@dataclass
class Picture:
    """SVG that the kit drew, and what it shows in words."""

    svg: dict[Lang, str]
    label: Message


@dataclass
class Grid:
    """A table whose first column names its rows."""

    header: Sequence[Message]
    rows: Sequence[Sequence[Message | Button]]


@dataclass
class Scores:
    """A table of numbers that scrolls, with one of `names` for each row. `shaded` ones are out of 100."""

    label: Message
    header: Sequence[Message]
    names: Sequence[Message]
    numbers: Sequence[Sequence[int | None]]
    shaded: bool = False


@dataclass
class Speech:
    """Spanish to listen to, or to read where there is no voice. A `short` one is only its button."""

    text: str
    short: bool = False


@dataclass
class ReadAloud:
    """A button that reads this out, each language in a voice of its own."""

    text: Message


@dataclass
class Address:
    """The page sends "address", with its own, when it opens and whenever the part after # changes.

    The event's `pile` is "reload" if that is how the page came to open.
    """


@dataclass
class Drafts:
    """The page sends "drafts" when it opens, if an earlier one closed on text that was not yet saved."""


@dataclass
class Copy:
    """A button that puts `content` on the clipboard: once when it first appears, and again at each tap."""

    text: Message
    content: Message
    key: str


@dataclass
class Download:
    """A file for the browser to save. It is saved once when it first appears, and again at each tap."""

    text: Message
    name: str
    content: bytes
    key: str


@dataclass
class Drop:
    """A place to drop or choose files. They arrive with the event `do`, as its `files`."""

    text: Message
    do: str
    several: bool = False


@dataclass
class Scenes:
    """One is shown at a time. The browser turns them, at a "scene" button or a clicker's key."""

    scenes: Sequence[Box]


@dataclass
class Timer:
    """The page sends "tick" this many milliseconds after the view arrives."""

    delay: int


@dataclass
class LanguageSwitch:
    pass


@dataclass
class Box:
    """`style` names a class of the stylesheet."""

    style: str
    blocks: Sequence[Block | None] = field(default_factory=list)


Block = (
    Felt
    | Button
    | Entry
    | Text
    | Progress
    | Feedback
    | Link
    | Picture
    | Grid
    | Scores
    | Speech
    | ReadAloud
    | Address
    | Drafts
    | Copy
    | Download
    | Drop
    | Scenes
    | Timer
    | LanguageSwitch
    | Box
)


def faces(cards: Iterable[Card | None]) -> list[Face]:
    return [Face(card) for card in cards]


def setting(label: Message, do: str, options: Mapping[str, Message], chosen: Sequence[str]) -> Box:
    """A labelled row of options, of which some are on."""
    tabs = [Button(text, do, value, "tab", on=value in chosen) for value, text in options.items()]
    return Box("setting", [Text(label, "label"), Box("tabs", tabs)])


def mark_place(piles: Iterable[Pile], answer: str, mark: Mark) -> None:
    """Mark the pile or the empty place that gives this answer, if one does."""
    for pile in piles:
        if pile.id == answer:
            pile.mark = mark
        for face in pile.faces:
            if face.value and face.value == answer:
                face.mark = mark


def mark_cards(piles: Iterable[Pile], cards: Iterable[Card], mark: Mark, first: Iterable[Face] = ()) -> None:
    """Mark one face for each card given. Of two twins, the one in `first` or in an earlier pile is marked."""
    places = [*first, *(face for pile in piles for face in pile.faces)]
    for card in cards:
        for face in places:
            if face.card is card and not face.mark:
                face.mark = mark
                break

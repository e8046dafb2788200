"""A still is what an output shows with no kernel: a line or two of text, and a picture."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from cards_lesson.cards.faces import Printed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MARKUP = re.compile(r"[\\`*_\[\]<>#|&~]|^[-+=]")
_MARKED = {"": "", "right": " ✓", "wrong": " ✗", "hint": " ?"}


@dataclass(frozen=True)
class ShownCard:
    """A card, or with None its back. A `gap` is an empty place."""

    card: Printed | None
    mark: str = ""
    note: str = ""
    gap: bool = False

    def __str__(self) -> str:
        face = "_" if self.gap else str(self.card or "[?]")
        return face + _MARKED[self.mark] + (f" ({self.note})" if self.note else "")


@dataclass(frozen=True)
class Heap:
    """Cards that lie together. `sign` is written large before them, such as "+"."""

    cards: Sequence[ShownCard]
    label: str = ""
    sign: str = ""

    def __str__(self) -> str:
        between = " · " if any(card.note for card in self.cards) else " "
        parts = [self.label and f"{self.label}:", self.sign, between.join(map(str, self.cards))]
        return " ".join(filter(None, parts))


@dataclass(frozen=True)
class Spoken:
    """A character's bubble. `face` is SVG. There is no `speaker` where the face is a stranger's."""

    speaker: str
    face: str
    text: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


def heap(
    cards: Iterable[Printed | None], label: str = "", marked: Iterable[Printed] = (), mark: str = ""
) -> Heap:
    """Of two twins, the later is the one that is marked."""
    left, shown = list(marked), []
    for card in reversed(list(cards)):
        shown.append(ShownCard(card, mark if card in left else ""))
        if card and card in left:
            left.remove(card)
    return Heap(shown[::-1], label)


@dataclass(frozen=True)
class Still:
    """`quoted` is the English of Spanish `lines`. The first row of `table` is its heading.

    The picture is the `bubbles`, or the `rows` of cards on the felt, or the `figure`.
    """

    lines: Sequence[str]
    rows: Sequence[Sequence[Heap]] = ()
    quoted: Sequence[str] = ()
    bubbles: Sequence[Spoken] = ()
    figure: Callable[[], Figure] | None = None
    table: Sequence[Sequence[str]] = ()
    # Each is some words and the address that they lead to.
    links: Sequence[tuple[str, str]] = ()

    @property
    def has_picture(self) -> bool:
        return bool(self.figure or self.bubbles or any(each.cards or each.sign for each in chain(*self.rows)))

    def alt(self) -> str:
        """All that the picture shows, in words."""
        parts = [*self.bubbles, *chain(*self.rows)] or self.quoted or self.lines
        return " · ".join(map(str, parts))

    def as_text(self) -> str:
        listed = [*(" · ".join(row) for row in self.table), *(words for words, _ in self.links)]
        return "\n".join([*self.lines, *self.quoted, *listed])

    def markdown(self) -> str:
        rows = [f"| {' | '.join(map(_escaped, row))} |" for row in self.table]
        if rows:
            rows.insert(1, "|---" * len(self.table[0]) + "|")
        paragraphs = [
            "  \n".join(map(_escaped, self.lines)),
            "  \n".join(f"> {_escaped(line)}" for line in self.quoted),
            "\n".join(rows),
            "\n".join(f"- [{_escaped(words)}]({address})" for words, address in self.links),
        ]
        return "\n\n".join(filter(None, paragraphs))


def _escaped(text: str) -> str:
    """A teacher's text stays text: no markup, list, HTML or formula."""
    # Some readers take a pair of dollars for a formula even as entities, but none across a tag.
    marked = _MARKUP.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked).replace("$", "<span>&#36;</span>")

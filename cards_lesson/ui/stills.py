"""Stills made of messages and blocks. As in a lesson's prose, Spanish has its English quoted."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from cards_lesson.cards.still import Heap, ShownCard, Spoken, Still
from cards_lesson.language import data_files
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import Lang
from cards_lesson.ui.blocks import Group, Text, walk
from cards_lesson.ui.felt import Felt, Pile

_CAST = ("lobo", "tito", "abuela")
_VERDICTS = {"right": "✓ ", "wrong": "✗ "}


def worded(lines: Iterable[Message | None], *, for_teacher: bool = False) -> Still:
    said = list(filter(None, lines))
    spanish, english = ([line.text(lang) for line in said] for lang in ("es", "en"))
    if for_teacher:
        return Still(english)
    return Still(spanish, quoted=[line for line in english if line not in spanish])


def rows_of(felts: Iterable[Felt], lang: Lang = "es") -> list[list[Heap]]:
    return [[heap_of(pile, lang) for pile in row] for felt in felts for row in felt.rows if row]


def heap_of(pile: Pile, lang: Lang) -> Heap:
    def text(message: Message | None) -> str:
        return message.text(lang) if message else ""

    cards = [
        ShownCard(face.card, face.mark, text(face.note or face.tag), gap=bool(face.value and not face.card))
        for face in pile.faces
    ]
    return Heap(cards, text(pile.label), text(pile.big))


def examples_in(root: Group) -> list[Message]:
    """A line for each group that holds a felt: its verdict, its cards, and what is said of them."""
    lines = []
    for group in (block for block in walk(root) if isinstance(block, Group)):
        for felt in (block for block in group.blocks if isinstance(block, Felt)):
            said = [block.text for block in walk(group) if isinstance(block, Text) and not block.style]
            heaps = [heap_of(pile, "es") for pile in felt.piles()]
            if said:
                heaps = [replace(each, cards=[ShownCard(card.card) for card in each.cards]) for each in heaps]
            between = " · " if any(each.label for each in heaps) else " "
            cards = _VERDICTS.get(group.tone, "") + between.join(map(str, heaps))
            lines.append(Message("still.example", cards=cards, said=said) if said else as_is(cards))
    return lines


def spoken(text: str, speaker: str = "Lobo", mood: str = "") -> Spoken:
    face = speaker.lower() if speaker.lower() in _CAST else "stranger"
    said = f"{speaker}: {text}" if face == "stranger" else text
    return Spoken(face.capitalize() if face in _CAST else "", _portrait(face, mood or "glad"), said)


def introduced(title: Message, lines: Sequence[Message], *, for_teacher: bool = False) -> Still:
    """For an activity with no cards to show: Lobo says what it is."""
    text = worded(lines, for_teacher=for_teacher)
    return Still(text.lines, quoted=text.quoted, bubbles=[spoken(title.text("en" if for_teacher else "es"))])


@cache
def _portrait(face: str, mood: str) -> str:
    cast = (data_files.kit() / "ui/cast.svg").read_text(encoding="utf-8")
    head = cast.partition('<g id="cl-head">')[2].partition("</g>")[0]
    symbols = dict(re.findall(r'<symbol id="cl-(\w+)"[^>]*>(.*?)</symbol>', cast))
    drawn = re.sub(r'<use href="#cl-head"([^>]*)/>', lambda use: f"<g{use[1]}>{head}</g>", symbols[face])
    return f'<svg color="#4f9a8c">{drawn}{symbols[mood]}</svg>'

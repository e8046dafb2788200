"""Where a PDF comes from: the site's stock, which is built ahead of time, or else the PDF library."""

import json
import re
from functools import cache
from importlib.resources import files

from cards_lesson.teacher.paper.catalogue import Printable, every

STOCK = "stock.bin"


def pdf(printable: Printable) -> bytes:
    stock = files("cards_lesson.teacher.paper") / STOCK
    if stock.is_file():
        return from_stock(stock.read_bytes(), printable)
    from cards_lesson.teacher.paper.drawing import document

    return document.draw(printable)


@cache
def build_stock() -> bytes:
    """Every PDF. They share their fonts and their cards, so each distinct stream is kept once.

    The first line lists each file's pieces and each piece's size. The pieces follow it.
    """
    places: dict[bytes, int] = {}
    recipes = {
        printable.file_name: [
            places.setdefault(piece, len(places))
            for piece in re.split(rb"(stream\n.*?endstream)", pdf(printable), flags=re.DOTALL)
        ]
        for printable in every()
    }
    index = json.dumps({"files": recipes, "sizes": [len(piece) for piece in places]})
    return b"".join([index.encode(), b"\n", *places])


def from_stock(stock: bytes, printable: Printable) -> bytes:
    line, _, rest = stock.partition(b"\n")
    index, pieces, start = json.loads(line), [], 0
    for size in index["sizes"]:
        pieces.append(rest[start : start + size])
        start += size
    return b"".join(pieces[place] for place in index["files"][printable.file_name])

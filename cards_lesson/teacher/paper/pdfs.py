"""Where a PDF comes from: the site's stock, which is built ahead of time, or else the PDF library."""

import hashlib
import io
import re
import tarfile
from functools import cache
from importlib.resources import files

from cards_lesson.teacher.paper.catalogue import Printable, every, every_day

STOCK = "stock.tar.bz2"
BLANK = "cards-lesson:" + "0" * 64


def pdf(printable: Printable) -> bytes:
    stock = files("cards_lesson.teacher.paper") / STOCK
    if stock.is_file():
        return from_stock(stock.read_bytes(), printable)
    from cards_lesson.teacher.paper.drawing import document

    return document.draw(printable)


@cache
def build_stock() -> bytes:
    """Every PDF. They share their fonts and their cards, which gzip's short memory would not notice."""
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w:bz2") as stock:
        for printable in (*every(), *every_day()):
            content, member = pdf(printable), tarfile.TarInfo(printable.file_name)
            member.size = len(content)
            stock.addfile(member, io.BytesIO(content))
    return out.getvalue()


def from_stock(stock: bytes, printable: Printable) -> bytes:
    return _unpacked(stock)[printable.file_name]


@cache
def _unpacked(stock: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(stock), mode="r|bz2") as members:
        return {member.name: file.read() for member in members if (file := members.extractfile(member))}


def sealed(pdf: bytes) -> bytes:
    """A PDF carries its own checksum, so the command can tell its own files from those that someone changed.

    The blank is as long as what replaces it, so no offset in the file moves.
    """
    return pdf.replace(BLANK.encode(), f"cards-lesson:{hashlib.sha256(pdf).hexdigest()}".encode())


def is_intact(pdf: bytes) -> bool:
    blank, seals = re.subn(rb"cards-lesson:[0-9a-f]{64}", BLANK.encode(), pdf)
    return seals == 1 and sealed(blank) == pdf

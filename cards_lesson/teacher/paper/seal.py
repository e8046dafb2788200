"""A PDF carries its own checksum, so the command can tell its own files from those that someone changed."""

import hashlib
import re

BLANK = "cards-lesson:" + "0" * 64


def sealed(pdf: bytes) -> bytes:
    """Fill in the blank, which is as long as what replaces it, so no offset in the file moves."""
    return pdf.replace(BLANK.encode(), f"cards-lesson:{hashlib.sha256(pdf).hexdigest()}".encode())


def is_intact(pdf: bytes) -> bool:
    blank, seals = re.subn(rb"cards-lesson:[0-9a-f]{64}", BLANK.encode(), pdf)
    return seals == 1 and sealed(blank) == pdf

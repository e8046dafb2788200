"""Which recorded clips say a text. `tools/record_voice.py` makes them, and docs/voice.md says how."""

import re
from importlib.resources import files
from typing import NamedTuple

from cards_lesson.language.names import fold

NARRATOR = "narrator"
_NAME = re.compile(r"[a-z]+/[a-z0-9-]{1,120}")


class Clip(NamedTuple):
    speaker: str
    text: str

    @property
    def name(self) -> str:
        words = re.findall(r"[a-z0-9]+", fold(self.text))
        return f"{self.speaker}/{'-'.join(words)}{'-q' if self.text.endswith('?') else ''}"


def clips(text: str, speaker: str = NARRATOR) -> list[Clip]:
    """Clips are joined only where a speaker would pause: between sentences, and in a list of cards."""
    found = []
    for sentence in re.split(r"(?<=[.:?!]) +", text.strip()):
        is_list = re.match(r"Tengo (el|la) ", sentence)
        found += re.split(r"(?<=,) | (?=y (?:el|la) )", sentence) if is_list else [sentence]
    return [Clip(speaker, part) for part in found if re.search(r"\w", part)]


def recording(name: str) -> bytes:
    """The MP3 of this name, or nothing if there is none."""
    if not _NAME.fullmatch(name):
        return b""
    source = files("cards_lesson.language") / "clips" / f"{name}.mp3"
    return source.read_bytes() if source.is_file() else b""

"""Which recorded clips say a text. `tools/record_voice.py` makes them, and docs/voice.md says how."""

import re
from functools import cache
from itertools import groupby
from typing import NamedTuple

from cards_lesson.language import data_files
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang, fold

NARRATOR = "narrator"
_NAME = re.compile(r"[a-z]+/[a-z0-9-]{1,120}")


class Clip(NamedTuple):
    speaker: str
    text: str

    @property
    def name(self) -> str:
        words = re.findall(r"[a-z0-9]+", fold(self.text))
        return f"{self.speaker}/{'-'.join(words)}{'-q' if self.text.endswith('?') else ''}"


class Utterance(NamedTuple):
    """`clip` is the name of its recording, if it has one."""

    text: str
    lang: Lang
    clip: str = ""


def clips(text: str, speaker: str = NARRATOR) -> list[Clip]:
    """Clips are joined only where a speaker would pause: between sentences, and in a list of cards."""
    found = []
    for sentence in re.split(r"(?<=[.:?!]) +", text.strip()):
        is_list = re.match(r"Tengo (el|la) ", sentence)
        found += re.split(r"(?<=,) | (?=y (?:el|la) )", sentence) if is_list else [sentence]
    return [Clip(speaker, part) for part in found if re.search(r"\w", part)]


@cache
def recorded_prompts() -> list[str]:
    return list(data_files.toml("language/prompts.toml")["recorded"])


def utterances(text: Message, lang: Lang) -> list[Utterance]:
    """A question, cut where its language changes, and its Spanish between sentences."""
    found = []
    runs = groupby(
        text.spans(lang), lambda span: bool(span.get("es") or (lang == "es" and not span.get("en")))
    )
    for is_spanish, spans in runs:
        said = "".join(span.get("spoken", span["text"]) for span in spans)
        if is_spanish:
            found += [
                Utterance(clip.text, "es", clip.name if clip.text in recorded_prompts() else "")
                for clip in clips(said)
            ]
        elif re.search(r"\w", said):
            found.append(Utterance(said.strip(), "en"))
    return found


def recording(name: str) -> bytes:
    """The MP3 of this name, or nothing if there is none."""
    if not _NAME.fullmatch(name):
        return b""
    source = data_files.kit() / f"language/clips/{name}.mp3"
    return source.read_bytes() if source.is_file() else b""

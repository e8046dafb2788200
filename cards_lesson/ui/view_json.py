"""A view as the page gets it: JSON, in one language."""

from base64 import b64encode
from dataclasses import fields
from functools import cache
from typing import Any

from cards_lesson.cards.card import Card
from cards_lesson.language import voice
from cards_lesson.language.messages import Message
from cards_lesson.language.names import Lang, card_name
from cards_lesson.ui.actions import Action, Local
from cards_lesson.ui.blocks import Feedback, Group, ReadAloud, Speech, Text

# Words that the browser needs for any view.
_PAGE_WORDS = """
    right wrong hint back empty listen aloud slower read no_voice online_voice erase copied
    slow offline stopped unreachable resume mute record compare no_microphone
    other_words quiz missing
    previous skip onward steps step result whole in_steps menu close fill framed home settings more less
""".split()


def view_json(root: Group, revision: int, lang: Lang) -> dict[str, Any]:
    return {"rev": revision, "root": as_json(root, lang), "words": _page_words(lang)}


def as_json(part: Any, lang: Lang) -> Any:
    """Whatever is empty is left out, which keeps a view small."""
    if isinstance(part, Local):
        return {"name": part.value, "local": True}
    if isinstance(part, Action):
        return {"name": part.name, "value": part.value}
    if part is None or isinstance(part, (str, int, float)):
        return part
    if isinstance(part, (list, tuple)):
        return [as_json(item, lang) for item in part]
    if isinstance(part, Message):
        return part.spans(lang)
    if isinstance(part, Card):
        return _card(part, lang)
    if isinstance(part, bytes):
        # A file may be large, so it goes in one language's view only.
        return b64encode(part).decode() if lang == "en" else ""
    if isinstance(part, dict):
        return part[lang]
    glossed = lang == "en" and (isinstance(part, Feedback) or (isinstance(part, Text) and not part.plain))
    kind: type = type(part)
    shown: dict[str, Any] = {"type": kind.__name__}
    if isinstance(part, ReadAloud):
        shown["utterances"] = [each._asdict() for each in voice.utterances(part.text, lang)]
    if isinstance(part, Speech):
        shown["clips"] = [clip.name for clip in voice.clips(part.text, part.speaker)]
    for name, default in _defaults(kind):
        if (value := getattr(part, name)) != default:
            shown[name] = value.glossed() if glossed and name in ("text", "more") else as_json(value, lang)
    return shown


@cache
def _card(card: Card, lang: Lang) -> dict[str, str]:
    return {"text": str(card), "name": card_name(card, lang)}


@cache
def _defaults(kind: type) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in fields(kind)]


@cache
def _page_words(lang: Lang) -> dict[str, str]:
    return {name: Message(f"ui.page_{name}").text(lang) for name in _PAGE_WORDS}

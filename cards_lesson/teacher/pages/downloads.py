"""A file that a teacher has just asked for."""

from cards_lesson.language.messages import Message
from cards_lesson.records.visit import new_id
from cards_lesson.ui.blocks import Download


def offer(name: str, content: bytes) -> Download:
    """Its key is new, so the browser saves it even if it has saved the same before."""
    return Download(Message("gradebook.again", name=name), name, content, new_id())

"""The bar at the top of a teacher's page."""

from cards_lesson.language.messages import Message
from cards_lesson.ui.blocks import Box, Button, LanguageSwitch, Link, Text


def top_bar(*, home: bool = False, printable: bool = False) -> Box:
    """The teacher's home leads to Inicio, and every other page leads to the teacher's home."""
    to, label = ("../00-inicio", "course.home") if home else ("start", "walkthrough.teacher_home")
    button = Button(Message("walkthrough.print"), "print-page") if printable else None
    return Box(
        "bar teacher-bar handout" if printable else "bar teacher-bar",
        [Link(to, [Text(Message(label))], "home"), button, LanguageSwitch()],
    )

"""The bar at the top of a teacher's page."""

from cards_lesson.language.messages import Message
from cards_lesson.ui.actions import Local
from cards_lesson.ui.blocks import Button, Group, Inline, LanguageSwitch, Link, Stack, Text


def top_bar(*, home: bool = False, printable: bool = False) -> Group:
    """The teacher's home leads to Inicio, and every other page leads to the teacher's home."""
    to, label = ("../00-inicio", "course.home") if home else ("start", "walkthrough.teacher_home")
    button = Button(Message("walkthrough.print"), Local.PRINT_PAGE) if printable else None
    blocks = [Link([Text(Message(label))], "home", to=to), button, LanguageSwitch()]
    return Stack([Inline(blocks, "bar")], "handout" if printable else "teacher-bar")

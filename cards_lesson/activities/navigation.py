"""The bar at the top of each lesson."""

from cards_lesson.activities import course
from cards_lesson.activities.view import Box, LanguageSwitch, Link, Text
from cards_lesson.language.messages import Message

HOME = "00-inicio"


def top_bar(name: str) -> Box:
    if name in ("inicio", "tarea"):
        label = Message("course.inicio" if name == "inicio" else "assignment.bar")
        return Box("bar", [Text(label, "label"), LanguageSwitch()])
    lessons = list(course.lessons().values())
    number = lessons.index(course.named(name, course.lessons())) + 1
    where = Text(Message("course.lesson_of", number=number, total=len(lessons)), "label")
    return Box("bar", [Link(HOME, [Text(Message("course.home"))], "home"), where, LanguageSwitch()])

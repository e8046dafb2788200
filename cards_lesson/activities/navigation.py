"""The bar at the top of each lesson, and the map of the course."""

from itertools import groupby

from cards_lesson.activities import course
from cards_lesson.activities.view import Box, Felt, LanguageSwitch, Link, Pile, Text, faces
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards

HOME = "00-inicio"


def top_bar(name: str) -> Box:
    if name == "inicio":
        return Box("bar", [Text(Message("course.inicio"), "label"), LanguageSwitch()])
    lessons = list(course.lessons().values())
    number = lessons.index(course.named(name, course.lessons())) + 1
    where = Text(Message("course.lesson_of", number=number, total=len(lessons)), "label")
    return Box("bar", [Link(HOME, [Text(Message("course.home"))], "home"), where, LanguageSwitch()])


def course_map() -> Box:
    lessons = list(course.lessons().values())
    first = lessons[0]
    blocks: list[Box | Link | Text] = [
        Link(first.notebook, [Text(Message("course.start", title=first.title))], "go")
    ]
    for game, its_lessons in groupby(lessons, key=lambda lesson: lesson.game):
        tiles = [_tile(lesson, lessons.index(lesson) + 1) for lesson in its_lessons]
        blocks += [Text(Message(f"course.{game}"), "title"), Box("tiles", tiles)]
    return Box("map", blocks)


def _tile(lesson: course.Lesson, number: int) -> Link:
    picture = Box("art", [Felt([[Pile("cards", faces(parse_cards(lesson.cards)), shape="fan")]])])
    title = Message("ui.both", first=as_is(f"{number}."), second=lesson.title)
    return Link(lesson.notebook, [picture, Box("words", [Text(title, "label"), Text(lesson.goal)])], "tile")

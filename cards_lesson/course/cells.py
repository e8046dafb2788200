"""The calls that a lesson's cells make. Each gives one widget, and imports only what it shows."""

from cards_lesson.course import examples, syllabus
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.navigation import TopBar
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.words import Words
from cards_lesson.games import GAMES, game_named
from cards_lesson.hosts.mounting import journal, mount
from cards_lesson.language.messages import named
from cards_lesson.language.reading import CardsLike
from cards_lesson.ui.activity import Still


def lesson(name: str) -> object:
    """The bar at the top of a lesson: the way home, the language switch, and whose work is open."""
    return mount(TopBar(name, journal()))


def course_map() -> object:
    """Every lesson, what is done, and where to go on."""
    from cards_lesson.course.homework.home import Home

    return mount(Home(journal()))


def show(cards: CardsLike, label: str = "name") -> object:
    """Cards with a label under each: its "name", "suit", La Loba "penalty", Hola "points", or "none"."""
    return mount(Still(examples.labelled(cards, label)))


def practice(name: str) -> object:
    """A few fixed hands that get harder, then new ones without end."""
    return mount(Practice(name, journal=journal()))


def quiz(name: str) -> object:
    """A lesson's quiz, with new cards each time."""
    return mount(Quiz(name, journal=journal()))


def story(name: str) -> object:
    """A story, told line by line with sound, in which the student answers as it goes."""
    named(name, syllabus.content("stories"))
    return quiz(name)


def sandbox(game: str = "loba") -> object:
    """Type or pick any cards of a game, and be told what the rules say."""
    from cards_lesson.table.sandbox import Sandbox

    return mount(Sandbox(named(game, {name: each for name, each in GAMES.items() if each.judgements()})))


def words(lesson: str) -> object:
    """A lesson's new words, to read, hear and practice as flashcards."""
    return mount(Words(lesson, journal=journal()))


def guide() -> object:
    """How to teach La Loba, step by step, with the phrases to say."""
    from cards_lesson.course.guide import Guide

    return mount(Guide())


def reflection() -> object:
    """A few questions for after teaching someone."""
    from cards_lesson.course.reflection import Reflection

    return mount(Reflection(journal()))


def play(game: str, way: str | None = None) -> object:
    """A real game. A `way` of "tap", "say" or "pairs" leaves no other way to move."""
    from cards_lesson.table.table import Table

    chosen = game_named(game)
    named(way or chosen.ways[0], dict.fromkeys(chosen.ways))
    return mount(Table(chosen, way=way, journal=journal()))


def scorekeeper(game: str) -> object:
    """The scores of a game that is played with real cards."""
    from cards_lesson.table.scorekeeper import Scorekeeper

    return mount(Scorekeeper(game_named(game), journal()))


def review() -> object:
    """What was missed in any lesson, spaced over days."""
    from cards_lesson.course.homework.review import Review

    return mount(Review(journal=journal()))


def hand_in() -> object:
    """All of the student's work as a file, as text or as a summary, and the way to bring it back."""
    return mount(HandingIn(journal()))


def copy_work() -> object:
    """All of the student's work as text, for the end of a lesson."""
    return mount(HandingIn(journal(), brief=True))


def assignment() -> object:
    """The work that a teacher's link, code or file holds."""
    from cards_lesson.course.assignments.page import AssignmentPage

    return mount(AssignmentPage(journal=journal()))


def chart(name: str) -> object:
    """A chart, which is drawn only once the student scrolls to it."""
    from cards_lesson.table.charts import Chart

    charts = {chart: make for game in GAMES.values() for chart, make in game.charts().items()}
    return mount(Chart(name, named(name, charts)))

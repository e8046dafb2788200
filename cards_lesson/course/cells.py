"""The calls that a lesson's cells make. Each gives one widget."""

from collections.abc import Callable
from contextvars import ContextVar

from cards_lesson.course import navigation
from cards_lesson.course.charts import Chart
from cards_lesson.course.guide import Guide
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.homework.home import Home
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.reflection import Reflection
from cards_lesson.course.words import Words
from cards_lesson.games.loba import examples
from cards_lesson.language.reading import CardsLike
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import Visit
from cards_lesson.table.sandbox import Sandbox
from cards_lesson.ui.activity import Activity, Still

# Whatever runs cells outside Jupyter sets this, and so never loads IPython.
HOST: ContextVar[Callable[[Activity], object] | None] = ContextVar("host", default=None)
# The same host sets this. Left alone, the kernel is one page, and its work is saved on this computer.
VISIT: ContextVar[Visit | None] = ContextVar("visit", default=None)


def _journal() -> Journal:
    if visit := VISIT.get():
        return Journal(visit)
    from cards_lesson.records.local import local_visit

    return Journal(local_visit())


def _mount(activity: Activity) -> object:
    if host := HOST.get():
        return host(activity)
    from cards_lesson.hosts.jupyter import ActivityWidget

    return ActivityWidget(activity)


def lesson(name: str) -> object:
    """The bar at the top of a lesson: the way home, the language switch, and whose work is open."""
    return _mount(navigation.TopBar(name, _journal()))


def course_map() -> object:
    """Every lesson, what is done, and where to go on."""
    return _mount(Home(_journal()))


def show(cards: CardsLike, label: str = "name") -> object:
    """Cards with a label under each: its "name", "suit", La Loba "penalty", Hola "points", or "none"."""
    return _mount(Still(examples.labelled(cards, label)))


def show_table() -> object:
    """La Loba's table, with the name of each part."""
    return _mount(Still(examples.table()))


def show_melds(*cases: str) -> object:
    """Melds side by side, each with its verdict. "4♥ 5♥ 6♥ + 7♥" adds a card to one."""
    return _mount(Still(examples.melds(cases)))


def show_tricks(*cases: str, players: int = 4) -> object:
    """Tricks of Hola side by side, each with its winner."""
    return _mount(Still(examples.tricks(cases, players)))


def practice(name: str) -> object:
    """A few fixed hands that get harder, then new ones without end."""
    return _mount(Practice(name, journal=_journal()))


def quiz(name: str) -> object:
    """A lesson's quiz, with new cards each time."""
    return _mount(Quiz(name, journal=_journal()))


def sandbox(game: str = "loba") -> object:
    """Type or pick any cards of "loba" or "hola", and be told what the rules say."""
    return _mount(Sandbox(game))


def words(lesson: str) -> object:
    """A lesson's new words, to read, hear and practice as flashcards."""
    return _mount(Words(lesson))


def guide() -> object:
    """How to teach La Loba, step by step, with the phrases to say."""
    return _mount(Guide())


def reflection() -> object:
    """A few questions for after teaching someone."""
    return _mount(Reflection(_journal()))


def play(game: str, way: str | None = None) -> object:
    """A real game of "loba" or "hola". A `way` of "tap", "say" or "pairs" leaves no other way to move."""
    from cards_lesson.table.table import Table

    return _mount(Table(game, way=way, journal=_journal()))


def scorekeeper(game: str) -> object:
    """The scores of a game of "loba" or "hola" that is played with real cards."""
    from cards_lesson.table.scorekeeper import Scorekeeper

    return _mount(Scorekeeper(game, _journal()))


def review() -> object:
    """What was missed in any lesson, spaced over days."""
    from cards_lesson.course.homework.review import Review

    return _mount(Review(journal=_journal()))


def hand_in() -> object:
    """All of the student's work as a file, as text or as a summary, and the way to bring it back."""
    return _mount(HandingIn(_journal()))


def copy_work() -> object:
    """All of the student's work as text, for the end of a lesson."""
    return _mount(HandingIn(_journal(), brief=True))


def assignment() -> object:
    """The work that a teacher's link, code or file holds."""
    from cards_lesson.course.assignments.page import AssignmentPage

    return _mount(AssignmentPage(journal=_journal()))


def chart(name: str) -> object:
    """A chart, which is drawn only once the student scrolls to it."""
    return _mount(Chart(name))

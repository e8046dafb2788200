"""The calls that a lesson's cells make. Each gives one widget, and imports only what it shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from inspect import signature
from os import PathLike
from typing import Any, ParamSpec
from weakref import WeakKeyDictionary

from cards_lesson.course import examples
from cards_lesson.course.navigation import TopBar
from cards_lesson.course.own import arguments, library
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.words import Words
from cards_lesson.games import GAMES, game_named
from cards_lesson.hosts.mounting import journal, mount
from cards_lesson.language.messages import named
from cards_lesson.language.reading import CardsLike
from cards_lesson.questions.question import Question
from cards_lesson.records.visit import Visit
from cards_lesson.rules.match import Match
from cards_lesson.ui.activity import Activity, Fixed

Texts = str | Sequence[str]
P = ParamSpec("P")


@dataclass
class _OwnLessonSoFar:
    """What the calls in a teacher's own notebook have set up: its title, and each cell's questions."""

    title: str = ""
    cells: list[Sequence[Question]] = field(default_factory=list)


# The calls share no argument, so each finds its page's lesson here.
_so_far: WeakKeyDictionary[Visit, _OwnLessonSoFar] = WeakKeyDictionary()


def _own_series(questions: Sequence[Question], *, quiz: bool) -> Activity:
    from cards_lesson.course.own.series import OwnSeries

    page = journal()
    so_far = _so_far.setdefault(page.visit, _OwnLessonSoFar())
    so_far.cells.append(questions)
    return OwnSeries(questions, page, quiz=quiz, title=so_far.title)


def _with_example(call: Callable[P, object]) -> Callable[P, object]:
    """A misspelled keyword is answered with a line to copy, as it is when the notebook is only read."""

    @wraps(call)
    def checked(*args: P.args, **keywords: P.kwargs) -> object:
        try:
            signature(call).bind(*args, **keywords)
        except TypeError:
            raise arguments.write_it_so(call.__name__) from None
        return call(*args, **keywords)

    return checked


@_with_example
def lesson(name: str | None = None, *, title: str | None = None, goal: str = "") -> object:
    """The bar at the top of a lesson. With a `title`, the notebook is a lesson of your own."""
    page = journal()
    if heading := arguments.heading_in(name, title=title, goal=goal):
        own = OwnLesson("", *heading)
        so_far = _so_far.setdefault(page.visit, _OwnLessonSoFar())
        so_far.title = own.name
        return mount(TopBar(own, page, library.current().depth_of(own.title), so_far.cells))
    return mount(TopBar(str(name), page))


def course_map() -> object:
    """Every lesson, what is done, and where to go on."""
    from cards_lesson.course.homework.home import Home

    return mount(Home(journal()))


def show(cards: CardsLike, label: str = "name") -> object:
    """Cards with a label under each: its "name", "suit", La Loba "penalty", Hola "points", or "none"."""
    return mount(Fixed(examples.labelled(cards, label)))


@_with_example
def practice(
    name: str | None = None,
    *,
    hands: Texts | None = None,
    tricks: Texts | None = None,
    piles: Texts | None = None,
    players: int = 4,
) -> object:
    """Your own `hands` of La Loba, or `tricks` or `piles` of Hola. A named practice goes on without end."""
    name, questions = arguments.practice_in(name, hands=hands, tricks=tricks, piles=piles, players=players)
    if not name:
        return mount(_own_series(questions, quiz=False))
    return mount(Practice(name, journal=journal(), fixed=questions))


@_with_example
def quiz(
    name: str | None = None,
    *,
    questions: Sequence[Mapping[str, object] | str] | None = None,
    file: str | PathLike[str] | None = None,
) -> object:
    """A lesson's quiz, with new cards each time, or your own `questions`, or those in a spreadsheet."""
    name, own, sheet = arguments.quiz_in(name, questions=questions, file=file)
    if not name:
        return mount(_own_series(list(dict.fromkeys(own or library.current().sheet(sheet))), quiz=True))
    return mount(Quiz(name, journal=journal()))


def story(name: str) -> object:
    """One of the course's stories, or your own, with a line for each thing said. It is told with sound."""
    from cards_lesson.course.own.story import OwnStory

    if lines := arguments.story_in(name):
        return mount(OwnStory(lines))
    return quiz(name)


@_with_example
def conversation(name: str | None = None, *, questions: Texts | None = None) -> object:
    """One of the course's conversations, or your own open `questions`, whose answers you then read."""
    name, own = arguments.conversation_in(name, questions=questions)
    return mount(Quiz(name, journal=journal()) if name else _own_series(own, quiz=True))


def sandbox(game: str = "loba") -> object:
    """Type or pick any cards of a game, and be told what the rules say."""
    from cards_lesson.table.sandbox import Sandbox

    return mount(Sandbox(named(game, {name: each for name, each in GAMES.items() if each.judgements()})))


@_with_example
def words(lesson: str | Mapping[str, str]) -> object:
    """A lesson's new words, or your own with their meanings, to read, hear and practice as flashcards."""
    return mount(Words(arguments.words_in(lesson), journal=journal()))


def guide() -> object:
    """How to teach La Loba, step by step, with the phrases to say."""
    from cards_lesson.course.teaching.guide import Guide

    return mount(Guide())


def teach() -> object:
    """A guided round in which the student teaches a friend, on one phone."""
    from cards_lesson.course.teaching.session import Teaching

    return mount(Teaching(journal()))


def reflection() -> object:
    """A few questions for after teaching someone."""
    from cards_lesson.course.reflection import Reflection

    return mount(Reflection(journal()))


def play(game: str, way: str | None = None, *, hand: CardsLike = "") -> object:
    """A real game. A `way` of "tap", "say", "pairs" or "apart" leaves no other. `hand` is dealt first."""
    from cards_lesson.table.table import Table

    settings = arguments.game_in(game, way, hand=hand)
    return mount(Table(game_named(game), settings, way=way, journal=journal()))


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
    from cards_lesson.course.homework.handing_in import HandingIn

    return mount(HandingIn(journal()))


def copy_work() -> object:
    """All of the student's work as text, for the end of a lesson."""
    from cards_lesson.course.homework.handing_in import HandingIn

    return mount(HandingIn(journal(), brief=True))


def assignment() -> object:
    """The work that a teacher's link, code or file holds."""
    from cards_lesson.course.assignments.page import AssignmentPage

    return mount(AssignmentPage(journal=journal()))


def chart(name: str | Match[Any]) -> object:
    """A game's running scores, as a matplotlib figure that you can change, or one of the course's charts."""
    from cards_lesson.table.charts import Chart, scores_figure

    if isinstance(name, Match):
        return scores_figure(name)
    charts = {chart: make for game in GAMES.values() for chart, make in game.charts().items()}
    return mount(Chart(name, named(name, charts)))

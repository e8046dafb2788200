"""The calls that a teacher's pages make. Each imports only what it shows, so that a page opens sooner."""

from os import PathLike
from pathlib import Path

from cards_lesson.games import game_named
from cards_lesson.hosts.mounting import journal, mount
from cards_lesson.language.messages import named
from cards_lesson.ui.activity import Activity, Fixed

__all__ = [
    "any_cards",
    "assign",
    "desk",
    "exports",
    "gradebook",
    "loteria",
    "own_quiz",
    "printables",
    "sample_class",
    "team_game",
    "top_bar",
    "walkthrough",
    "walkthrough_notes",
]


def desk(place: str = "today") -> object:
    """The teacher's desk, open at "today", "unit", "homework", "classes" or "own"."""
    from cards_lesson.teacher.pages.desk import PLACES, Desk

    named(place, dict.fromkeys([*PLACES, "unit"]))
    return _mount(Desk(place, journal=journal()))


def assign() -> object:
    """The desk, open at Homework: choose what to set, and get one link for it."""
    return desk("homework")


def gradebook() -> object:
    """The desk, open at My classes: drop hand-ins, and see the grades and what to reteach."""
    return desk("classes")


def own_quiz() -> object:
    """The desk, open at Make your own: paste words, a dialogue or questions, or drop a quiz sheet."""
    return desk("own")


def exports() -> object:
    """Take the vocabulary to Anki or Quizlet, and the quizzes to Moodle."""
    from cards_lesson.teacher.pages.exports import ExportsPage

    return _mount(ExportsPage())


def printables() -> object:
    """Rule sheets, worksheets, keys and cards as PDF, with a button for each."""
    from cards_lesson.teacher.paper.page import PrintablesPage

    return _mount(PrintablesPage())


def sample_class(folder: str | PathLike[str], students: int = 30, seed: int = 1) -> list[Path]:
    """Write one hand-in for each simulated student, and give their paths. Every name says "(simulated)"."""
    from cards_lesson.teacher.grading import sample

    return sample.write(Path(folder).expanduser(), students, seed)


def top_bar(*, home: bool = False, printable: bool = False) -> object:
    """The way back, the language switch and, on a `printable` page, a button that prints it."""
    from cards_lesson.teacher.pages import bar

    return _mount(Fixed(bar.top_bar(home=home, printable=printable), "teachers"))


def walkthrough(game: str) -> object:
    """A rigged round of "loba" or "hola" for the projector, which stops to ask the class."""
    from cards_lesson.teacher.projector import pages, playing

    return _mount(Fixed(pages.projected(playing.play(playing.stage_of(game))), "walkthrough"))


def walkthrough_notes(game: str) -> object:
    """For each step of a walkthrough: its answer, what to say, and the mistakes to expect."""
    from cards_lesson.teacher.projector import pages, playing

    return _mount(Fixed(pages.notes(playing.play(playing.stage_of(game))), "notes"))


def any_cards(game: str) -> object:
    """Put any cards of "loba" or "hola" on the projector, with what the rules say of them."""
    from cards_lesson.teacher.projector.pages import AnyCards

    return _mount(AnyCards(game_named(game)))


def team_game() -> object:
    """¿Se puede?, for two to six teams."""
    from cards_lesson.teacher.projector.team_page import TeamGamePage

    return _mount(TeamGamePage(journal=journal()))


def loteria() -> object:
    """Call the cards of Lotería, and check a claim."""
    from cards_lesson.teacher.projector.caller import Caller

    return _mount(Caller(journal=journal()))


def _mount(activity: Activity) -> object:
    activity.for_teacher = True
    return mount(activity)

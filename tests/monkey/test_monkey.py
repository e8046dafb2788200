"""Whatever the page sends, no activity fails or reaches an impossible state.

MONKEY_EVENTS is how many events each kind of activity gets, and MONKEY_SEED picks other ones.
"""

import os
import pkgutil
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import cycle

import pytest

import cards_lesson
from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.assignments.page import AssignmentPage
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.course.homework.home import Home
from cards_lesson.course.homework.review import Review
from cards_lesson.course.navigation import TopBar
from cards_lesson.course.own import arguments
from cards_lesson.course.own.series import OwnSeries
from cards_lesson.course.own.story import OwnStory
from cards_lesson.course.practice import Practice
from cards_lesson.course.quiz import Quiz
from cards_lesson.course.reflection import Reflection
from cards_lesson.course.series import Series
from cards_lesson.course.teaching.guide import Guide
from cards_lesson.course.teaching.session import Teaching
from cards_lesson.course.words import Words
from cards_lesson.games import GAMES
from cards_lesson.language import vocabulary
from cards_lesson.table.charts import Chart
from cards_lesson.table.sandbox import Sandbox
from cards_lesson.table.scorekeeper import Scorekeeper
from cards_lesson.table.settings import Settings
from cards_lesson.table.table import Table
from cards_lesson.table.ways import WAYS
from cards_lesson.teacher.exporting.scorm import package
from cards_lesson.teacher.pages import gradebook
from cards_lesson.teacher.pages.assigning import Assigning
from cards_lesson.teacher.pages.desk import Desk
from cards_lesson.teacher.pages.exports import ExportsPage
from cards_lesson.teacher.pages.gradebook import GradebookPage
from cards_lesson.teacher.pages.own_quiz import OwnQuizPage
from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.page import PrintablesPage
from cards_lesson.teacher.projector.caller import Caller
from cards_lesson.teacher.projector.pages import AnyCards
from cards_lesson.teacher.projector.team_page import TeamGamePage
from cards_lesson.ui.activity import Activity, Fixed
from cards_lesson.ui.journaled import Journaled
from tests.monkey.monkey import Monkey
from tests.tab import Tab

pytestmark = pytest.mark.slow

SEED = os.environ.get("MONKEY_SEED", "1")
ONE_SITTING = 1000
GIVE_UP_AFTER = 8000
# Enough for a round of Hola.
SHORTEST_RETURN = 250
# The games take turns, so that each is soon played to its end.
TABLES = [Settings(game, length=1, way=way) for way in WAYS for game in GAMES if way in GAMES[game].ways]
OWN = [
    arguments.practice_in(hands=["K♠ 4♦ K♥ K♣", "4♥ 5♥ 6♥ + 8♥"], tricks="9♠ A♥ 9♦ K♣")[1],
    arguments.quiz_in([{"question": "¿Sí?", "answer": "sí", "wrong": "no"}, "K♠ A♠ 2♠"])[1],
    arguments.conversation_in(questions=["¿Qué comes?", "¿Qué lees?"])[1],
]


def each(settings, make):
    return [lambda rng, journal, setting=setting: make(setting, rng, journal) for setting in settings]


def unsaved(kind, *settings):
    return each(settings or [None], lambda setting, rng, journal: kind(setting) if settings else kind())


# The ways to open each kind, which share its events, and messages that show only deep inside it.
KINDS = {
    Practice: (each(syllabus.content("practice"), Practice), "ui.streak ui.now_tap"),
    Quiz: (each(editions.latest().quizzes, Quiz), "ui.quiz_score"),
    OwnSeries: (
        each(OWN, lambda questions, rng, journal: OwnSeries(questions, journal, quiz=True)),
        "ui.quiz_score",
    ),
    OwnStory: ([lambda rng, journal: Tab().story("Lobo: ¡Hola! | Hi!\nAna: ¿Qué tal?")], "ui.from_the_top"),
    Review: ([Review] * 2, "homework.review_of homework.come_back"),
    Table: (
        each(
            TABLES, lambda settings, rng, journal: Table(GAMES[settings.game], settings, rng, journal=journal)
        ),
        "table.lowest_wins table.highest_wins",
    ),
    AssignmentPage: ([AssignmentPage] * 2, "assignment.finished assignment.now_play who.not_me"),
    Scorekeeper: (each(GAMES.values(), lambda game, rng, journal: Scorekeeper(game, journal)), "keeper.won"),
    HandingIn: (
        each((False, False, True), lambda brief, rng, journal: HandingIn(journal, brief=brief)),
        "homework.restored homework.copied who.file_of who.work_of",
    ),
    Home: ([lambda rng, journal: Home(journal)] * 10, "homework.erase_sure"),
    TopBar: (
        each(("inicio", "piernas", "tarea"), lambda name, rng, journal: TopBar(name, journal)),
        "who.yours_too who.whose_then who.are_you who.not_you",
    ),
    Reflection: ([lambda rng, journal: Reflection(journal)], "guide.ready"),
    Words: (
        each(vocabulary.by_name(), lambda name, rng, journal: Words(name, rng, journal)),
        "spanish.all_known",
    ),
    Teaching: ([lambda rng, journal: Teaching(journal)], "teach.won teach.write"),
    TeamGamePage: ([TeamGamePage], "together.winners"),
    Caller: ([Caller], "together.called"),
    Guide: (unsaved(Guide), "guide.count"),
    Sandbox: (unsaved(Sandbox, *GAMES.values()), "sandbox.too_many"),
    Chart: ([lambda rng, journal: Tab().chart("jokers")], "charts.jokers"),
    Fixed: ([lambda rng, journal: Tab().show_table()], ""),
    AnyCards: (unsaved(AnyCards, *GAMES.values()), "sandbox.too_many"),
    Assigning: (unsaved(Assigning), "assignment.for_some assignment.own_added"),
    OwnQuizPage: (
        [lambda rng, journal: OwnQuizPage(on_assign=to_code)],
        "sheet.trial sheet.refused pasted.in_line pasted.assign",
    ),
    GradebookPage: (
        unsaved(GradebookPage),
        "gradebook.reveal gradebook.one_student gradebook.roster desk.can_do desk.erase_sure",
    ),
    Desk: (
        each(("today", "classes"), lambda place, rng, journal: Desk(place, rng, journal)),
        "unit.english desk.scan desk.who_uses_it",
    ),
    ExportsPage: ([lambda rng, journal: ExportsPage(rng)], "exports.moodle_next"),
    PrintablesPage: (unsaved(PrintablesPage), "paper.downloaded"),
}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_the_monkey_knows_every_kind_of_activity():
    for module in pkgutil.walk_packages(cards_lesson.__path__, "cards_lesson."):
        if module.name.split(".")[1] in ("course", "table", "games", "teacher"):
            import_module(module.name)
    kinds = {kind for kind in descendants(Activity) if kind.__module__.startswith("cards_lesson.")}
    assert kinds - {Journaled, Series} == set(KINDS)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_no_event_breaks_an_activity(kind, monkeypatch, how_many):
    events = int(os.environ.get("MONKEY_EVENTS", how_many(250, soak=1000)))
    # Each PDF is drawn once, no site is built and the simulated class is small, or they would take the time.
    monkeypatch.setattr(pdfs, "pdf", cache(pdfs.pdf))
    monkeypatch.setattr(package, "make", lambda assignment, query: b"a package")
    monkeypatch.setattr(gradebook, "_SAMPLE_SIZE", 3)
    makers, deep = KINDS[kind]
    sent, unseen = Counter(), set(deep.split())
    # Chance decides how deep it gets, so it goes round again, at full length, while something is unseen.
    for place, make in enumerate(cycle(makers)):
        if place >= len(makers) and sent.total() >= events + GIVE_UP_AFTER * bool(unseen):
            break
        monkey = Monkey(make, f"{SEED} {place}", unseen, experienced=place % 3 != 2)
        assert type(monkey.activity) is kind
        share = events / len(makers)
        if place >= len(makers):
            share = max(share, ONE_SITTING / len(makers), SHORTEST_RETURN)
        monkey.run(min(share, ONE_SITTING))
        sent += monkey.sent
    print(f"{kind.__name__}: {dict(sent)}")
    assert set(sent) == {"offered", "odd", "stale", "malformed"}
    assert not unseen

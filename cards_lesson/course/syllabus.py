"""The lessons, and the questions of each practice and quiz, as `content/` lists them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from cards_lesson.course import editions
from cards_lesson.language import data_files
from cards_lesson.language.messages import Message
from cards_lesson.questions.dealing import Recipe
from cards_lesson.records import events
from cards_lesson.records.record import Record

# The two notebooks that are no lesson.
HOME, ASSIGNMENT = "00-inicio", "tarea"
UNITS = ("loba", "hola", "amigos")
_OF_TEACHING = (events.ReflectionWritten, events.TextWritten, events.TeachingBegun, events.StepTaught)


@dataclass(frozen=True)
class Lesson:
    name: str
    notebook: str
    unit: str
    picture: str
    activities: Sequence[str]
    voice: Sequence[str] = ()
    story: bool = False

    @property
    def title(self) -> Message:
        return Message(f"course.{self.name}")

    @property
    def goal(self) -> Message:
        return Message(f"course.{self.name}-goal")

    @property
    def game(self) -> str:
        """The game that ends the lesson, if one does."""
        kind, _, name = self.activities[-1].partition("/")
        return name if kind == "play" else ""


@cache
def content(name: str) -> dict[str, Any]:
    return data_files.toml(f"course/content/{name}.toml")


@cache
def lessons() -> dict[str, Lesson]:
    return {name: Lesson(name, **entry) for name, entry in content("lessons").items()}


def unit(name: str) -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.unit == name]


def path() -> list[Lesson]:
    """The lessons as Inicio has them."""
    return [lesson for name in UNITS for lesson in unit(name)]


def lesson_that_plays(game: str) -> Lesson:
    return next(lesson for lesson in path() if lesson.game == game)


def topic_of(practice: object) -> str:
    """What a named practice deals first, such as "pierna". A teacher's hand in it is searched for that."""
    entry = content("practice").get(practice) if isinstance(practice, str) else None
    return str(entry["then"][0].get("topic", "")) if entry else ""


def recipes() -> list[Recipe]:
    """Every recipe of every practice and quiz, retired ones too."""
    practice = [recipe for entry in content("practice").values() for recipe in entry["then"]]
    quizzes = [quiz for edition in editions.every().values() for quiz in edition.quizzes.values()]
    return [*practice, *(recipe for quiz in quizzes for recipe in quiz)]


def lessons_worked_on(records: Iterable[Record]) -> Iterator[str]:
    """The name of a lesson, for each record that is work on one."""
    owners = {activity: name for name, lesson in lessons().items() for activity in lesson.activities}
    return filter(None, (owners.get(_activity_of(record.event)) for record in records))


def _activity_of(event: object) -> str:
    if isinstance(event, events.AnswerGiven | events.SentenceUnknown):
        return event.source
    if isinstance(event, events.GameBegun | events.GameEnded):
        return f"play/{event.game}"
    if isinstance(event, events.QuizFinished):
        return f"quiz/{event.quiz}"
    return "reflection" if isinstance(event, _OF_TEACHING) else ""

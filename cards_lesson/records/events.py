"""What a record can say: a dataclass for each type. docs/formats.md describes what is stored."""

from dataclasses import dataclass, field
from typing import Any

from cards_lesson.records.codec import stored_as


@dataclass(frozen=True, slots=True, kw_only=True)
class Posed:
    """Question `number` of an attempt. A `fixed` one was not dealt at random.

    In a review, `about` is the weakness that it brings back.
    """

    source: str = field(metadata=stored_as("from"))
    attempt: str = field(metadata=stored_as("run"))
    number: int = field(metadata=stored_as("n"))
    fixed: bool
    edition: int = 1
    question: dict[str, Any]
    about: tuple[str, ...] | None = None
    hints: int


@dataclass(frozen=True, slots=True, kw_only=True)
class QuestionShown(Posed):
    """The question came up, or one more hint was given. An `opening` one came of merely opening the page."""

    opening: bool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerGiven(Posed):
    """`tries` and `hints` are those that came before it, on its own device.

    `supports` are the course-wide ones that it was given with, so no later link changes how it is marked.
    """

    answer: str
    tries: int
    supports: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SentenceUnknown(Posed):
    """It could not be marked, so it is no answer. It is kept for the teacher."""

    sentence: str


@dataclass(frozen=True, slots=True, kw_only=True)
class QuestionPassed(Posed):
    """The student went on without solving it, after sentences that could not be marked."""


@dataclass(frozen=True, slots=True)
class QuizFinished:
    quiz: str
    attempt: str = field(metadata=stored_as("run"))


@dataclass(frozen=True, slots=True)
class Carried:
    """Stands for answers that a course system had no room for.

    It is one attempt, with the numbers of the questions that were `earned` or not, and `solved` in the end.
    Or it has only `shares`: out of 100, by a quiz's name or an assignment's source.
    """

    source: str | None = None
    attempt: str | None = field(default=None, metadata=stored_as("run"))
    edition: int | None = None
    earned: tuple[tuple[int, bool], ...] | None = None
    solved: tuple[int, ...] | None = None
    shares: dict[str, int] | None = None


@dataclass(frozen=True, slots=True)
class NameGiven:
    name: str
    period: str


@dataclass(frozen=True, slots=True)
class TextWritten:
    box: str
    text: str


@dataclass(frozen=True, slots=True)
class ReflectionWritten:
    who: str | None = None
    used: str | None = None
    hard: str | None = None
    different: str | None = None


@dataclass(frozen=True, slots=True)
class GameBegun:
    id: str
    code: str
    game: str
    seats: tuple[str, ...] | None = None
    length: int | None = None
    house_rules: tuple[str, ...] | None = None
    count_first: bool | None = None
    way: str | None = None
    assignment: str = ""
    hand: str = ""


@dataclass(frozen=True, slots=True)
class MoveMade:
    """`number` is how many moves come before it."""

    game: str
    number: int = field(metadata=stored_as("n"))
    move: str


@dataclass(frozen=True, slots=True)
class GameEnded:
    """`beat` is the best level of bot that was beaten."""

    id: str
    game: str
    over: bool
    assignment: str = ""
    beat: str = ""


@dataclass(frozen=True, slots=True)
class GameLeft:
    id: str


@dataclass(frozen=True, slots=True)
class TurnEntered:
    """On two devices: the `keys` pressed so far for the partner's turn, which comes after `number` moves.

    It was `missed` if it has been refused. All that came before it has been said.
    """

    game: str
    number: int = field(metadata=stored_as("n"))
    keys: tuple[str, ...] = ()
    missed: bool = False


@dataclass(frozen=True, slots=True)
class TurnsCounted:
    """The totals so far of a game on two devices. `at_once` were understood at the first try."""

    game: str
    said: int
    understood: int
    at_once: int
    assignment: str = ""


@dataclass(frozen=True, slots=True)
class TeachingBegun:
    round: str = field(metadata=stored_as("run"))
    assignment: str
    name: str
    who: str
    box: str | None = None


@dataclass(frozen=True, slots=True)
class StepTaught:
    round: str = field(metadata=stored_as("run"))
    number: int = field(metadata=stored_as("n"))
    unaided: bool
    move: str


@dataclass(frozen=True, slots=True)
class ClassGameBegun:
    """¿Se puede? has `questions` and `teams`, and Lotería a `deck`."""

    page: str
    id: str
    questions: tuple[dict[str, Any], ...] | None = None
    teams: int | None = None
    deck: str | None = None


@dataclass(frozen=True, slots=True)
class ClassGameChanged:
    id: str
    scene: int | None = None
    seconds: int | None = None
    taps: tuple[dict[str, Any], ...] | None = None
    whole: bool | None = None
    ended: bool | None = None


@dataclass(frozen=True, slots=True)
class PlaceReached:
    lesson: str
    cell: int


@dataclass(frozen=True, slots=True)
class PaceChosen:
    pace: str


@dataclass(frozen=True, slots=True)
class SheetChanged:
    game: str
    names: tuple[str, ...]
    target: int
    rows: tuple[tuple[int, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class AssignmentOpened:
    id: str
    title: str = ""
    supported: bool = False


@dataclass(frozen=True, slots=True)
class AssignmentShared:
    """Another student on the device opened it too."""

    id: str


@dataclass(frozen=True, slots=True)
class AssignmentKept:
    code: str
    title: str = ""


@dataclass(frozen=True, slots=True)
class AssignmentStudied:
    """The student went through a `part` that has no questions: "words" or "dialogue"."""

    id: str
    part: str


@dataclass(frozen=True, slots=True)
class SupportsChosen:
    """A teacher's link turned these on for the whole course, and any others off."""

    supports: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class StudentSwitched:
    student: str


@dataclass(frozen=True, slots=True)
class SystemConfirmed:
    """A course system has confirmed a grade for the work in this log."""


@dataclass(frozen=True, slots=True)
class ToReview:
    """A kind of `mistake`, or a word or passage. It is empty if the answer was right only with a hint.

    `missed` is the id of that answer's record, and `since` is when it was put in its `box`.
    """

    skill: str
    mistake: str
    missed: str
    box: int
    since: int


@dataclass(frozen=True, slots=True)
class Summary:
    """What the first `count` records of the log come to. progress/summary.py makes it, and its `stamp`.

    `grades` and `finished` are of the lessons' quizzes, and the lessons `worked` on end with the latest.
    `recent` has each skill's latest first tries, and `days` each date's right answers and questions.
    """

    count: int = 0
    stamp: int = 0
    grades: dict[str, int] = field(default_factory=dict)
    finished: tuple[str, ...] = ()
    worked: tuple[str, ...] = ()
    recent: dict[str, tuple[bool, ...]] = field(default_factory=dict)
    days: dict[str, tuple[int, int]] = field(default_factory=dict)
    to_review: tuple[ToReview, ...] = ()


BY_TYPE: dict[str, type] = {
    "shown": QuestionShown,
    "answer": AnswerGiven,
    "unknown": SentenceUnknown,
    "passed": QuestionPassed,
    "finished": QuizFinished,
    "carried": Carried,
    "name": NameGiven,
    "written": TextWritten,
    "reflection": ReflectionWritten,
    "game": GameBegun,
    "move": MoveMade,
    "game-end": GameEnded,
    "game-left": GameLeft,
    "entered": TurnEntered,
    "turns": TurnsCounted,
    "teaching": TeachingBegun,
    "taught": StepTaught,
    "class-game": ClassGameBegun,
    "class-state": ClassGameChanged,
    "place": PlaceReached,
    "pace": PaceChosen,
    "sheet": SheetChanged,
    "assignment": AssignmentOpened,
    "assignment-shared": AssignmentShared,
    "assignment-code": AssignmentKept,
    "studied": AssignmentStudied,
    "supports": SupportsChosen,
    "switch": StudentSwitched,
    "confirmed": SystemConfirmed,
    "summary": Summary,
}
TYPE_OF = {kind: type for type, kind in BY_TYPE.items()}

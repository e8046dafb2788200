"""What only the teacher can settle. Of two decisions `about` one thing, the later stands.

A `student` is named as `Student.id` is, so a decision holds whichever files come and go.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class SameStudent:
    student: str
    other: str
    same: bool

    @property
    def about(self) -> object:
        return "same", frozenset((self.student, self.other))


@dataclass(frozen=True)
class RosterRow:
    """With no `name`, the student is on no roster."""

    student: str
    name: str = ""
    roster: str = ""
    tab: str = ""
    row: int = 0

    @property
    def about(self) -> object:
        return "row", self.student


@dataclass(frozen=True)
class CountedAttempt:
    student: str
    assignment: str
    attempt: str

    @property
    def about(self) -> object:
        return "attempt", self.student, self.assignment


@dataclass(frozen=True)
class JudgedSentence:
    """It holds for every sentence of this `likeness`, whoever writes it and whenever."""

    likeness: str
    right: bool

    @property
    def about(self) -> object:
        return "sentence", self.likeness


@dataclass(frozen=True)
class CountedLessons:
    lessons: tuple[str, ...]

    @property
    def about(self) -> object:
        return "lessons"


Decision = SameStudent | RosterRow | CountedAttempt | JudgedSentence | CountedLessons

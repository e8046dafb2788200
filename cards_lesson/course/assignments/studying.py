"""What an assignment gives before its questions: flashcards of the teacher's words, and a dialogue."""

from random import Random

from cards_lesson.course import stories
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.own.story import OwnStory
from cards_lesson.course.words import Flashcards
from cards_lesson.language.messages import Message
from cards_lesson.language.vocabulary import Word
from cards_lesson.progress import grades
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records.events import AssignmentStudied
from cards_lesson.records.journal import Journal
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button


class Studying:
    """It is true while one of the parts is open."""

    def __init__(self, assignment: Assignment, journal: Journal, rng: Random) -> None:
        self._assignment, self._journal, self._rng = assignment, journal, rng
        self._part = ""
        self._screen: Flashcards | OwnStory | None = None
        self._open_next()

    def __bool__(self) -> bool:
        return self._screen is not None

    def blocks(self) -> list[Block | None]:
        assert self._screen
        if isinstance(self._screen, OwnStory):
            return list(self._screen.draw().blocks)
        # With no questions, the flashcards are the work.
        may_skip = self._assignment.items() or self._part not in self._left()
        skip = Button(Message("study.skip"), do(self._studied), "quiet", steady=True)
        return self._screen.blocks(skip if may_skip else None)

    def again(self, but: str = "") -> list[Button]:
        parts = (part for part in self._assignment.to_study if part != but)
        return [Button(Message(f"study.{part}_again"), do(self._study, part), "small") for part in parts]

    def _left(self) -> list[str]:
        return grades.left_to_study(Ledger(self._journal.records()), self._assignment)

    def _open_next(self) -> None:
        self._screen = None
        if left := self._left():
            self._study(left[0])

    def _study(self, part: str) -> None:
        self._part = part
        if part == "words":
            words = [Word(spanish, english) for spanish, english in self._assignment.words]
            self._screen = Flashcards(words, self._rng, self._journal, self._studied)
        else:
            self._screen = OwnStory(list(map(stories.line, self._assignment.dialogue)), do(self._studied))

    def _studied(self) -> None:
        if self._part in self._left():
            self._journal.write(AssignmentStudied(self._assignment.id, self._part))
        self._open_next()

"""A short run of generated questions, and then what to review."""

from collections.abc import Sequence
from random import Random

from cards_lesson.cards.still import Still
from cards_lesson.course import editions
from cards_lesson.course.series import Series, still_of
from cards_lesson.language.messages import Message, named
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions import dealing
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.records.events import QuizFinished
from cards_lesson.records.journal import Journal
from cards_lesson.ui.blocks import Group, Panel


class Quiz(Series):
    is_quiz = True

    def __init__(self, name: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        named(name, editions.latest().quizzes)
        self._name = name
        super().__init__(f"quiz/{name}", rng, journal)

    @property
    def finished(self) -> bool:
        return self.attempt.finished

    def new_attempt(self) -> OpenAttempt:
        attempt = super().new_attempt()
        attempt.on_done = self._note_if_finished
        return attempt

    def _note_if_finished(self) -> None:
        if self.attempt.following == len(self._recipes(self.attempt)):
            self.journal.write(QuizFinished(self._name, self.attempt.id))

    def deal(self, attempt: OpenAttempt) -> Asked | None:
        if not (left := self._recipes(attempt)[attempt.following :]):
            return None
        return Asked(attempt.deal_next(left[0], self.rng))

    def still(self) -> Still:
        recipes = editions.latest().quizzes[self._name]
        return still_of(dealing.generate(recipes[0], Random(self.source)), len(recipes))

    def panel(self) -> Group:
        total, number = len(self._recipes(self.attempt)), self.attempt.following
        label = Message("ui.quiz_done" if self.finished else "ui.quiz_of", number=number, total=total)
        if self.finished:
            from cards_lesson.progress import grades

            grade = grades.of_lesson(Ledger(self.journal.records()), self._name)
            return Panel([self.attempt.head(label, total), *self.summary(Message("ui.quiz_again"), grade)])
        return Panel(self.attempt.blocks(label, total))

    def _recipes(self, attempt: OpenAttempt) -> Sequence[Recipe]:
        """An attempt that was begun in one edition ends in it."""
        return editions.every()[attempt.edition].quizzes.get(self._name, ())

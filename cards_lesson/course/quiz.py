"""A short run of generated questions, and then what to review."""

from collections.abc import Sequence
from random import Random

from cards_lesson.course import editions
from cards_lesson.course.series import Series
from cards_lesson.language.messages import Message, named
from cards_lesson.questions import dealing
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.ui.blocks import Group, Panel


class Quiz(Series):
    def __init__(self, name: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        named(name, editions.latest().quizzes)
        self._name = name
        super().__init__(f"quiz/{name}", rng, journal)

    @property
    def finished(self) -> bool:
        return self.run.finished

    def new_run(self) -> Run:
        run = super().new_run()
        run.on_solved = self._note_if_finished
        return run

    def _note_if_finished(self) -> None:
        if self.run.following == len(self._recipes(self.run)):
            self.journal.write("finished", quiz=self._name, run=self.run.id)

    def deal(self, run: Run) -> Asked | None:
        if not (left := self._recipes(run)[run.following :]):
            return None
        return Asked(dealing.generate_new(left[0], self.rng, [asked.question for asked in run.asked]))

    def panel(self) -> Group:
        total, number = len(self._recipes(self.run)), self.run.following
        label = Message("ui.quiz_done" if self.finished else "ui.quiz_of", number=number, total=total)
        if self.finished:
            return Panel([self.run.head(label, total), *self.summary(Message("ui.quiz_again"))])
        return Panel(self.run.blocks(label, total, Message("ui.results") if number == total else None))

    def _recipes(self, run: Run) -> Sequence[Recipe]:
        """A go that was begun in one edition ends in it."""
        return editions.every()[run.edition].quizzes.get(self._name, ())

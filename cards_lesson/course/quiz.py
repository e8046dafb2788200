"""A short run of generated questions, and then what to review."""

from collections.abc import Sequence
from random import Random

from cards_lesson.course import editions
from cards_lesson.course import lessons as course
from cards_lesson.course.editions import Recipe
from cards_lesson.language.messages import Message
from cards_lesson.questions.run import Asked, Run
from cards_lesson.questions.series import Series
from cards_lesson.records.journal import Journal
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Text


class Quiz(Series):
    def __init__(self, name: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        course.named(name, editions.latest().quizzes)
        self._name = name
        super().__init__(f"quiz/{name}", rng, journal)

    @property
    def finished(self) -> bool:
        return self.run.finished

    def act(self, event: Event) -> None:
        if self.finished:
            if event.do == "again":
                self.begin_again()
            return
        last = self.run.asked[-1]
        was_open = not last.solved
        self.run.act(event)
        if was_open and last.solved and self.run.following == len(self._recipes(self.run)):
            self.journal.write("finished", quiz=self._name, run=self.run.id)

    def deal(self, run: Run) -> Asked | None:
        if not (left := self._recipes(run)[run.following :]):
            return None
        return Asked(course.generate_new(left[0], self.rng, [asked.question for asked in run.asked]))

    def panel(self) -> Box:
        total, number = len(self._recipes(self.run)), self.run.following
        label = Message("ui.quiz_done" if self.finished else "ui.quiz_of", number=number, total=total)
        if self.finished:
            return Box("panel summary", [self.run.head(label, total), *self._summary()])
        onward = Button(
            Message("ui.results" if number == total else "ui.next"), "next", style="primary", focus=True
        )
        return Box("panel", [self.run.head(label, total), *self.asking.blocks([onward])])

    def _recipes(self, run: Run) -> Sequence[Recipe]:
        """A go that was begun in one edition ends in it."""
        return run.edition.quizzes.get(self._name, ())

    def _summary(self) -> list[Block]:
        missed = {asked.question.skill: asked.question for asked in self.run.asked if not asked.unaided}
        right = sum(asked.unaided for asked in self.run.asked)
        review = [
            Box("review", [Text(Message(f"skill.{skill}"), "label"), Text(question.rule())])
            for skill, question in missed.items()
        ]
        again = Button(Message("ui.quiz_again"), "again", style="primary" if missed else "")
        return [
            Text(Message("ui.quiz_score", right=right, total=len(self.run.asked)), "title", key="summary"),
            Text(Message("ui.to_review" if missed else "ui.nothing_to_review")),
            *review,
            Box(
                "buttons",
                [again, Button(Message("ui.read_on"), "read-on", style="" if missed else "primary")],
            ),
        ]

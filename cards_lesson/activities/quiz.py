"""A short run of generated questions, and then what to review."""

from collections.abc import Sequence
from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.activity import Event
from cards_lesson.activities.asking import Asking
from cards_lesson.activities.journaled import Journaled
from cards_lesson.activities.run import Run
from cards_lesson.activities.view import Block, Box, Button, Progress, Text
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal


def head(label: Message, asked: Sequence[Asking], total: int) -> Box:
    steps = ["right" if asking.unaided else "helped" if asking.solved else "now" for asking in asked]
    return Box("head", [Text(label, "label"), Progress(steps + [""] * (total - len(steps)), label)])


class Quiz(Journaled):
    def __init__(self, name: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._recipes = course.named(name, course.content("quizzes"))
        super().__init__(journal)
        self._name = name
        self._rng = rng or Random()
        self.finished = False
        self._asked: list[Asking] = []
        self._begin(resume=True)

    @property
    def asking(self) -> Asking:
        return self._asked[-1]

    @property
    def _all_solved(self) -> bool:
        return len(self._asked) == len(self._recipes) and bool(self.asking.solved)

    def act(self, event: Event) -> None:
        if self.finished:
            if event.do == "again":
                self._begin(resume=False)
        elif not self.asking.solved:
            self.asking.act(event)
            if self._all_solved:
                self.journal.write("finished", quiz=self._name, run=self._run.id)
        elif event.do == "next":
            self._go_on()

    def panel(self) -> Box:
        total, number = len(self._recipes), len(self._asked)
        label = Message("ui.quiz_done" if self.finished else "ui.quiz_of", number=number, total=total)
        if self.finished:
            return Box("panel summary", [head(label, self._asked, total), *self._summary()])
        onward = Button(
            Message("ui.results" if number == total else "ui.next"), "next", style="primary", focus=True
        )
        return Box("panel", [head(label, self._asked, total), *self.asking.blocks([onward])])

    def _begin(self, *, resume: bool) -> None:
        self._run = Run(self.journal, f"quiz/{self._name}", resume=resume)
        self._asked = self._run.replayed(len(self._recipes), self._run.ask)
        self.finished = False
        if not self._asked or self.asking.solved:
            self._go_on()

    def _go_on(self) -> None:
        self.finished = self._all_solved
        if not self.finished:
            earlier = [asking.question for asking in self._asked]
            question = course.generate_new(self._recipes[len(earlier)], self._rng, earlier)
            self._asked.append(self._run.ask(question, len(earlier)))

    def _summary(self) -> list[Block]:
        missed = {asking.question.skill: asking for asking in self._asked if not asking.unaided}
        right = sum(asking.unaided for asking in self._asked)
        review = [
            Box("review", [Text(Message(f"skill.{skill}"), "label"), Text(asking.question.rule())])
            for skill, asking in missed.items()
        ]
        again = Button(Message("ui.quiz_again"), "again", style="primary" if missed else "")
        return [
            Text(Message("ui.quiz_score", right=right, total=len(self._asked)), "title", key="summary"),
            Text(Message("ui.to_review" if missed else "ui.nothing_to_review")),
            *review,
            Box(
                "buttons",
                [again, Button(Message("ui.read_on"), "read-on", style="" if missed else "primary")],
            ),
        ]

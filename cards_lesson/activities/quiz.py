"""A short run of generated questions, and then what to review."""

from itertools import count
from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.activity import Activity, Event
from cards_lesson.activities.asking import Asking
from cards_lesson.activities.turn_asking import ask
from cards_lesson.activities.view import Block, Box, Button, Progress, Text
from cards_lesson.language.messages import Message


class Quiz(Activity):
    def __init__(self, name: str, rng: Random | None = None) -> None:
        self._recipes = course.named(name, course.content("quizzes"))
        self._rng = rng or Random()
        self._numbers = count()
        self._done: list[Asking] = []
        self.asking = self._ask()

    @property
    def finished(self) -> bool:
        return len(self._done) == len(self._recipes)

    def act(self, event: Event) -> None:
        if self.finished:
            if event.do == "again":
                self._done = []
                self.asking = self._ask()
        elif event.do == "next" and self.asking.solved:
            self._done.append(self.asking)
            if not self.finished:
                self.asking = self._ask()
        else:
            self.asking.act(event)

    def draw(self) -> Box:
        total = len(self._recipes)
        asked = self._done if self.finished else [*self._done, self.asking]
        steps = ["right" if a.unaided else "helped" if a.solved else "now" for a in asked]
        label = Message("ui.quiz_done" if self.finished else "ui.quiz_of", number=len(asked), total=total)
        head = Box("head", [Text(label, "label"), Progress(steps + [""] * (total - len(steps)), label)])
        if self.finished:
            return Box("panel summary", [head, *self._summary()])
        onward = Button(
            Message("ui.results" if len(asked) == total else "ui.next"), "next", style="primary", focus=True
        )
        return Box("panel", [head, *self.asking.blocks([onward])])

    def _ask(self) -> Asking:
        asked = [asking.question.to_data() | {"choices": None} for asking in self._done]
        while True:
            question = course.generate(self._recipes[len(self._done)], self._rng)
            if question.to_data() | {"choices": None} not in asked:
                return ask(question, next(self._numbers))

    def _summary(self) -> list[Block]:
        missed = {asking.question.skill: asking for asking in self._done if not asking.unaided}
        right = sum(asking.unaided for asking in self._done)
        review = [
            Box("review", [Text(Message(f"skill.{skill}"), "label"), Text(asking.question.rule())])
            for skill, asking in missed.items()
        ]
        again = Button(Message("ui.quiz_again"), "again", style="primary" if missed else "")
        return [
            Text(Message("ui.quiz_score", right=right, total=len(self._done)), "title", key="summary"),
            Text(Message("ui.to_review" if missed else "ui.nothing_to_review")),
            *review,
            Box(
                "buttons",
                [again, Button(Message("ui.read_on"), "read-on", style="" if missed else "primary")],
            ),
        ]

"""Fixed hands that get harder, then generated ones without end."""

from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.activity import Event
from cards_lesson.activities.journaled import Journaled
from cards_lesson.activities.questions.question import Question, from_data
from cards_lesson.activities.run import Run
from cards_lesson.activities.view import Box, Button, Progress, Text
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal


class Practice(Journaled):
    def __init__(self, name: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        entry = course.named(name, course.content("practice"))
        super().__init__(journal)
        self._name = name
        self._fixed, self._recipes = [from_data(data) for data in entry["fixed"]], entry["then"]
        self._rng = rng or Random()
        self._streak = 0
        self._begin(resume=True)

    def act(self, event: Event) -> None:
        if event.do == "from-the-top":
            self._streak = 0
            self._begin(resume=False)
        elif event.do == "next" and self.asking.solved:
            self._streak = self._streak + 1 if self.asking.unaided else 0
            self._hand += not self._follow_up
            self._ask(self.asking.number + 1, self._follow_up)
        else:
            self.asking.act(event)

    def panel(self) -> Box:
        number, total = self._hand, len(self._fixed)
        done = number + bool(self.asking.solved and not self._follow_up)
        if number < total:
            label = Message("ui.practice_of", number=number + 1, total=total)
        else:
            label = Message("ui.streak", streak=self._streak + self.asking.unaided)
        steps = ["right" if step < done else "now" if step == number else "" for step in range(total)]
        again = (
            Button(Message("ui.from_the_top"), "from-the-top", style="small") if self._run.earlier else None
        )
        head = Box("head", [Text(label, "label"), again, Progress(steps, label)])
        onward = [Button(Message("ui.next"), "next", style="primary", focus=True)]
        if done == total and number < total:
            onward = [Button(Message("ui.read_on"), "read-on", style="primary", focus=True)]
            onward += [Button(Message("ui.more"), "next")]
        elif done >= total:
            onward += [Button(Message("ui.read_on"), "read-on")]
        return Box("panel", [head, *self.asking.blocks(onward)])

    def _begin(self, *, resume: bool) -> None:
        self._run = Run(self.journal, f"practice/{self._name}", resume=resume)
        solved = [attempt.question for attempt in self._run.earlier if attempt.marking.right]
        self._hand = next(
            (n for n, question in enumerate(self._fixed) if question not in solved), len(self._fixed)
        )
        self._ask(max((attempt.record.data["n"] + 1 for attempt in self._run.earlier), default=0))

    def _ask(self, number: int, follow_up: Question | None = None) -> None:
        extra = self._hand - len(self._fixed)
        if follow_up or extra < 0:
            question = follow_up or self._fixed[self._hand]
        else:
            question = course.generate(self._recipes[extra % len(self._recipes)], self._rng)
        # A follow-up comes after the explanation that answers it, so like a fixed hand it earns no mark.
        self.asking = self._run.ask(question, number, fixed=bool(follow_up) or extra < 0)
        self._follow_up = question.follow_up(self._rng)

"""Fixed hands that get harder, then generated ones without end."""

from random import Random

from cards_lesson.activities import course
from cards_lesson.activities.activity import Activity, Event
from cards_lesson.activities.questions.question import Question, from_data
from cards_lesson.activities.turn_asking import ask
from cards_lesson.activities.view import Box, Button, Progress, Text
from cards_lesson.language.messages import Message


class Practice(Activity):
    def __init__(self, name: str, rng: Random | None = None) -> None:
        entry = course.named(name, course.content("practice"))
        self._fixed, self._recipes = entry["fixed"], entry["then"]
        self._rng = rng or Random()
        self._streak = 0
        self._hand = 0
        self.asking = ask(self._deal(), 0)
        self._follow_up = self.asking.question.follow_up(self._rng)

    def act(self, event: Event) -> None:
        if event.do == "next" and self.asking.solved:
            self._streak = self._streak + 1 if self.asking.unaided else 0
            self._hand += not self._follow_up
            self.asking = ask(self._follow_up or self._deal(), self.asking.number + 1)
            self._follow_up = self.asking.question.follow_up(self._rng)
        else:
            self.asking.act(event)

    def draw(self) -> Box:
        number, total = self._hand, len(self._fixed)
        done = number + bool(self.asking.solved and not self._follow_up)
        if number < total:
            label = Message("ui.practice_of", number=number + 1, total=total)
        else:
            label = Message("ui.streak", streak=self._streak + self.asking.unaided)
        steps = ["right" if step < done else "now" if step == number else "" for step in range(total)]
        head = Box("head", [Text(label, "label"), Progress(steps, label)])
        last = done == total and number < total
        onward = Button(
            Message("ui.more" if last else "ui.next"), "next", style="" if last else "primary", focus=not last
        )
        ahead = [Button(Message("ui.read_on"), "read-on", style="primary" if last else "", focus=last)] * (
            done >= total
        )
        return Box("panel", [head, *self.asking.blocks([*ahead, onward] if last else [onward, *ahead])])

    def _deal(self) -> Question:
        if self._hand < len(self._fixed):
            return from_data(self._fixed[self._hand])
        return course.generate(self._recipes[(self._hand - len(self._fixed)) % len(self._recipes)], self._rng)

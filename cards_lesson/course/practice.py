"""Fixed hands that get harder, then generated ones without end."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from random import Random

from cards_lesson.cards.still import Still
from cards_lesson.course import syllabus
from cards_lesson.course.series import Series, still_of
from cards_lesson.language.messages import Message, named
from cards_lesson.questions import dealing
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.questions.question import Question, from_data
from cards_lesson.records.journal import Journal
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import Button, Group, Head, Panel, Progress, Text, step_states


class Practice(Series):
    drawn_ahead = True

    def __init__(
        self,
        name: str,
        rng: Random | None = None,
        journal: Journal | None = None,
        fixed: Sequence[Question] = (),
    ) -> None:
        """`fixed` hands take the place of the practice's own."""
        entry = named(name, syllabus.content("practice"))
        self._fixed, self._recipes = list(fixed or map(from_data, entry["fixed"])), entry["then"]
        self._guided = bool(entry.get("guided"))
        super().__init__(f"practice/{name}", rng, journal)

    def prepare(self, asking: Asking) -> None:
        if self._guided:
            asking.guide()

    def open(self) -> None:
        super().open()
        last, solved = self.attempt.asked[-1], [asked.question for asked in self.attempt.asked[-2:-1]]
        follows = any(each.follow_up(Random(0)) for each in solved)
        if last.fixed and last.question not in self._fixed and not follows:
            # The teacher has changed this hand since.
            self.attempt.advance()

    @property
    def _may_restart(self) -> bool:
        """Not while a question that counts is open, which that would skip."""
        last = self.attempt.asked[-1]
        return last.done or (last.fixed and last.number > 0)

    def deal(self, attempt: OpenAttempt) -> Asked:
        # A follow-up comes after the explanation that answers it, so like a fixed hand it earns no mark.
        if (
            attempt.asked
            and attempt.asked[-1].solved
            and (question := attempt.asked[-1].question.follow_up(self.rng))
        ):
            return Asked(question, fixed=True)
        done = [asked.question for asked in attempt.asked if asked.fixed and asked.done]
        if question := next((each for each in self._fixed if each not in done), None):
            return Asked(question, fixed=True)
        dealt = sum(not asked.fixed for asked in attempt.asked)
        return Asked(dealing.generate(self._recipes[dealt % len(self._recipes)], self.rng))

    def still(self) -> Still:
        first = self._fixed[0] if self._fixed else dealing.generate(self._recipes[0], Random(self.source))
        return still_of(first, len(self._fixed or self._recipes))

    def panel(self) -> Group:
        asked, total = self.attempt.asked, len(self._fixed)
        hand = next(
            (each for each in reversed(asked) if not each.fixed or each.question in self._fixed), None
        )
        number = self._fixed.index(hand.question) if hand and hand.fixed else total
        done = number + (asked[-1].done and not asked[-1].question.follow_up(Random(0)))
        if number < total:
            label = Message("ui.practice_of", number=number + 1, total=total)
        else:
            streak = takewhile(lambda each: each.unaided, (each for each in reversed(asked) if each.solved))
            label = Message("ui.streak", streak=len(list(streak)))
        again = Button(Message("ui.from_the_top"), do(self.begin_again).named("from-the-top"), "small")
        offered = self._may_restart and len(asked) > 1
        head = Head(
            [
                Text(label, "label"),
                again if offered else None,
                Progress(step_states(done, number, total), label),
            ]
        )
        onward, read_on = [self.attempt.next_button()], Button(Message("ui.read_on"), Local.READ_ON)
        if done == total and number < total:
            onward = [
                replace(read_on, style="primary", focus=True),
                replace(onward[0], text=Message("ui.more"), style="", focus=False),
            ]
        elif done >= total:
            onward.append(replace(read_on, text=Message("ui.enough")))
        return Panel([head, *self.asking.blocks(onward)])

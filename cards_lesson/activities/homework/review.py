"""Repaso: what was missed comes back, with fresh cards."""

from random import Random

from cards_lesson.activities import quiz
from cards_lesson.activities.activity import Event
from cards_lesson.activities.asking import Asking
from cards_lesson.activities.attempts import attempts
from cards_lesson.activities.homework import daily_chart
from cards_lesson.activities.homework.schedule import DAY, Due, fresh_question, schedule
from cards_lesson.activities.journaled import Journaled
from cards_lesson.activities.run import Run
from cards_lesson.activities.view import Box, Button, Text
from cards_lesson.language.messages import Message
from cards_lesson.records.journal import Journal

AT_A_TIME = 8


class Review(Journaled):
    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        super().__init__(journal)
        self._rng = rng or Random()
        self._run = Run(self.journal, "review")
        self._due: list[Due] = []
        self._asked: list[Asking] = []

    @property
    def asking(self) -> Asking:
        return self._asked[-1]

    def act(self, event: Event) -> None:
        if not self._asked and event.do == "review":
            self._run = Run(self.journal, "review")
            self._due = self._due_now(schedule(attempts(self.journal.records())))[:AT_A_TIME]
            self._go_on()
        elif self._asked and self.asking.solved and event.do == "next":
            self._go_on()
        elif self._asked:
            self.asking.act(event)

    def panel(self) -> Box:
        if not self._asked:
            return self._overview()
        label = Message("homework.review_of", number=len(self._asked), total=len(self._due))
        onward = Button(Message("ui.next"), "next", style="primary", focus=True)
        return Box("panel", [quiz.head(label, self._asked, len(self._due)), *self.asking.blocks([onward])])

    def _go_on(self) -> None:
        if len(self._asked) == len(self._due):
            self._asked = []
            return
        due = self._due[len(self._asked)]
        self._asked.append(
            self._run.ask(fresh_question(due, self._rng), len(self._asked), about=list(due.slip))
        )

    def _due_now(self, waiting: list[Due]) -> list[Due]:
        # A record's time can run ahead of the clock, and what was just missed is due whatever it says.
        return [due for due in waiting if not due.box or due.at <= self.journal.clock() * 1000]

    def _overview(self) -> Box:
        tried = attempts(self.journal.records())
        waiting = schedule(tried)
        due = self._due_now(waiting)
        if due:
            skills = [Message(f"skill.{skill}") for skill in dict.fromkeys(one.slip.skill for one in due)]
            title, more = (
                Message("homework.due", count=len(due)),
                Message("homework.due_in", skills=skills[:4]),
            )
        elif waiting:
            days = max(1, round((waiting[0].at - self.journal.clock() * 1000) / DAY))
            title, more = Message("homework.none_due"), Message("homework.come_back", days=days)
        else:
            title, more = (
                Message("homework.none_due"),
                Message("homework.all_learned" if tried else "homework.no_work"),
            )
        start = (
            Box(
                "buttons",
                [
                    Button(
                        Message("homework.review", count=min(len(due), AT_A_TIME)), "review", style="primary"
                    )
                ],
            )
            if due
            else None
        )
        return Box(
            "panel daily", [Text(title, "title", key="overview"), Text(more), start, daily_chart.draw(tried)]
        )

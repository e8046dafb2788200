"""An activity that is a run of questions, which opens where it was left."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.cards.still import Still
from cards_lesson.course import editions
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Group, More, Notice, Signal, Text, in_turn
from cards_lesson.ui.journaled import Journaled

if TYPE_CHECKING:
    from cards_lesson.progress.grades import Grade


def to_practise(missed: Iterable[Question]) -> list[Notice]:
    """Each rule that was missed, once. A teacher's question has none, and is shown with its answer."""
    by_topic = {each.topic if isinstance(each, Own) else each.to_review().text(): each for each in missed}
    return [
        Notice([Text(each.prompt(), "label"), Text(each.mark(each.solution()).message)])
        if isinstance(each, Own)
        else Notice(
            [Text(Message(f"skill.{each.skill}"), "label"), Text(each.to_review().line(), taught=True)]
        )
        for each in by_topic.values()
    ]


def still_of(question: Question, count: int) -> Still:
    """The first of so many questions, before any answer."""
    prompt = Message("still.heard", prompt=question.prompt()) if question.heard() else question.prompt()
    options = [option.text("es") for option in question.options().values()]
    numbered = Message("still.first", count=count, prompt=prompt) if count > 1 else prompt
    text = stills.worded([question.situation(), numbered])
    told = [stills.spoken(line.text.text("es"), line.speaker, line.mood) for line in question.lines()]
    still = replace(
        text,
        lines=[*text.lines, *filter(None, [" / ".join(options)])],
        rows=() if told else stills.rows_of([question.unanswered_felt()]),
        bubbles=told,
    )
    return (
        still
        if still.has_picture
        else replace(still, rows=(), bubbles=[stills.spoken(question.prompt().text("es"))])
    )


def grade_line(grade: Grade) -> Text:
    several = len(grade.attempts) > 1
    return Text(
        Message("course.best_grade" if several else "course.your_grade", grade=grade.value), taught=True
    )


class Series(Journaled):
    attempt: OpenAttempt
    # A lesson's end offers another attempt at its quiz.
    is_quiz = False

    def __init__(self, source: str, rng: Random | None, journal: Journal | None) -> None:
        """`source` is what its answers are stored under."""
        self.source = source
        self.rng = rng or Random()
        super().__init__(journal)

    @property
    def asking(self) -> Asking:
        return self.attempt.asking

    @abstractmethod
    def deal(self, attempt: OpenAttempt) -> Asked | None:
        """The next question, if there is one."""

    def new_attempt(self) -> OpenAttempt:
        return OpenAttempt(
            self.journal, self.source, self.deal, edition=editions.latest().number, prepare=self.prepare
        )

    def prepare(self, asking: Asking) -> None:
        """Give whatever help this activity gives with each question."""

    def open(self) -> None:
        self.attempt = self.new_attempt()
        self.attempt.start()

    def begin_again(self) -> None:
        self.attempt = self.new_attempt()
        self.attempt.advance()

    def draw(self) -> Group:
        drawn = super().draw()
        retake = Signal("retake", do(self._retake), value="finished" if self.attempt.finished else "")
        return replace(drawn, blocks=[retake, *drawn.blocks]) if self.is_quiz else drawn

    def _retake(self) -> None:
        if self.attempt.finished:
            self.begin_again()

    def concerns(self, record: Record) -> bool:
        return self.attempt.holds(record)

    def moment(self) -> object:
        return self.attempt.moment

    def summary(self, again: Message, grade: Grade | None = None) -> list[Block | None]:
        """The score of a finished attempt, the grade that now stands, and what to review."""
        missed = [asked.question for asked in self.attempt.asked if not asked.unaided]
        right, review = len(self.attempt.asked) - len(missed), to_practise(missed)
        mostly_missed = len(missed) > right
        buttons = [
            Button(again, do(self.begin_again).named("again"), "primary" if mostly_missed else ""),
            Button(Message("ui.read_on"), Local.READ_ON, "" if mostly_missed else "primary"),
        ]
        return [
            Text(
                Message("ui.quiz_score", right=right, total=len(self.attempt.asked)), "title", key="summary"
            ),
            grade_line(grade) if grade else None,
            Text(Message("ui.go_again")) if mostly_missed else None,
            More([in_turn(review)], "instead", label=Message("ui.to_review"))
            if missed
            else Text(Message("ui.nothing_to_review")),
            Dock([Buttons(buttons)]),
        ]

"""An activity that is a run of questions, which opens where it was left."""

from abc import abstractmethod
from collections.abc import Iterable
from random import Random

from cards_lesson.course import editions
from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Notice, Text
from cards_lesson.ui.journaled import Journaled


def to_practise(missed: Iterable[Question]) -> list[Notice]:
    """Each rule that was missed, once. A teacher's question has none, and is shown with its answer."""
    by_topic = {each.topic if isinstance(each, Own) else each.rule().text(): each for each in missed}
    return [
        Notice([Text(each.prompt(), "label"), Text(each.mark(each.solution()).message)])
        if isinstance(each, Own)
        else Notice([Text(Message(f"skill.{each.skill}"), "label"), Text(each.rule())])
        for each in by_topic.values()
    ]


class Series(Journaled):
    run: Run

    def __init__(self, source: str, rng: Random | None, journal: Journal | None) -> None:
        """`source` is what its answers are stored under."""
        self.source = source
        self.rng = rng or Random()
        super().__init__(journal)

    @property
    def asking(self) -> Asking:
        return self.run.asking

    @abstractmethod
    def deal(self, run: Run) -> Asked | None:
        """The next question, if there is one."""

    def new_run(self) -> Run:
        return Run(
            self.journal, self.source, self.deal, edition=editions.latest().number, support=self.support
        )

    def support(self, asking: Asking) -> None:
        """Give whatever help this activity gives with each question."""

    def open(self) -> None:
        self.run = self.new_run()
        self.run.start()

    def begin_again(self) -> None:
        self.run = self.new_run()
        self.run.advance()

    def concerns(self, record: Record) -> bool:
        return self.run.holds(record)

    def moment(self) -> object:
        return self.run.moment

    def summary(self, again: Message) -> list[Block]:
        """The score of a finished go, and what to review."""
        missed = [asked.question for asked in self.run.asked if not asked.unaided]
        right, review = len(self.run.asked) - len(missed), to_practise(missed)
        buttons = [
            Button(again, do(self.begin_again).named("again"), "primary" if missed else ""),
            Button(Message("ui.read_on"), Local.READ_ON, "" if missed else "primary"),
        ]
        return [
            Text(Message("ui.quiz_score", right=right, total=len(self.run.asked)), "title", key="summary"),
            Text(Message("ui.to_review" if missed else "ui.nothing_to_review"), taught=bool(missed)),
            *review,
            Dock([Buttons(buttons)]),
        ]

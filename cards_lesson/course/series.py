"""An activity that is a run of questions, which opens where it was left."""

from abc import abstractmethod
from random import Random

from cards_lesson.course import editions
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.journaled import Journaled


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
        return Run(self.journal, self.source, self.deal, edition=editions.latest().number)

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

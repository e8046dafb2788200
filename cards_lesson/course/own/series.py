"""A teacher's own hands or questions, asked in their order."""

from collections.abc import Sequence

from cards_lesson.course import editions
from cards_lesson.course.own import keys
from cards_lesson.course.series import Series
from cards_lesson.language.messages import Message
from cards_lesson.questions.question import Question
from cards_lesson.questions.run import Asked, Run
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.ui.blocks import Group, Panel


class OwnSeries(Series):
    def __init__(self, questions: Sequence[Question], journal: Journal, *, quiz: bool) -> None:
        self._questions, self._quiz = questions, quiz
        self._stored = [question.to_data() for question in questions]
        journal.visit.questions += questions
        super().__init__(keys.SOURCE + journal.visit.title, None, journal)

    def new_run(self) -> Run:
        return Run(self.journal, self.source, self.deal, edition=editions.latest().number, owns=self._owns)

    def _owns(self, record: Record) -> bool:
        """Whatever the lesson was called then. A question that has been changed is asked again."""
        return keys.is_own(record) and record.data.get("question") in self._stored

    def deal(self, run: Run) -> Asked | None:
        done = {asked.question for asked in run.asked if asked.solved}
        return next((Asked(each, fixed=True) for each in self._questions if each not in done), None)

    def panel(self) -> Group:
        run, total = self.run, len(self._questions)
        if run.finished:
            return Panel([run.head(Message("ui.all_done"), total), *self.summary(Message("ui.from_the_top"))])
        number = len({asked.question for asked in run.asked})
        label = Message("ui.quiz_of" if self._quiz else "ui.practice_of", number=number, total=total)
        return Panel(run.blocks(label, total, Message("ui.results") if number == total else None))

"""A teacher's own hands or questions, asked in their order."""

from collections.abc import Sequence

from cards_lesson.cards.still import Still
from cards_lesson.course import editions
from cards_lesson.course.series import Series, still_of
from cards_lesson.language.messages import Message
from cards_lesson.progress import keys
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.questions.question import Question
from cards_lesson.records.events import Posed, QuestionShown
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.ui.blocks import Group, Panel


class OwnSeries(Series):
    def __init__(
        self, questions: Sequence[Question], journal: Journal, *, quiz: bool, title: str = ""
    ) -> None:
        """`title` is the name of the lesson that they are in."""
        self._questions, self.is_quiz = questions, quiz
        self._stored = [question.to_data() for question in questions]
        super().__init__(keys.SOURCE + title, None, journal)

    def new_attempt(self) -> OpenAttempt:
        return OpenAttempt(
            self.journal,
            self.source,
            self.deal,
            edition=editions.latest().number,
            own=self._questions,
            owns=self._owns,
        )

    def open(self) -> None:
        """If all was answered under another title, only this record shows that the lesson was opened."""
        super().open()
        if self.attempt.finished and all(
            each.source != self.source for each in keys.posed_in(self.journal.records())
        ):
            self.journal.note(
                QuestionShown(
                    source=self.source,
                    attempt=new_id(),
                    number=0,
                    fixed=True,
                    edition=self.attempt.edition,
                    question=self._stored[0],
                    hints=0,
                    opening=True,
                )
            )

    def _owns(self, posed: Posed) -> bool:
        """Whatever the lesson was called then. A question that has been changed is asked again."""
        return posed.source.startswith(keys.SOURCE) and posed.question in self._stored

    def deal(self, attempt: OpenAttempt) -> Asked | None:
        done = {asked.question for asked in attempt.asked if asked.done}
        return next((Asked(each, fixed=True) for each in self._questions if each not in done), None)

    def still(self) -> Still:
        return still_of(self._questions[0], len(self._questions))

    def panel(self) -> Group:
        attempt, total = self.attempt, len(self._questions)
        if attempt.finished:
            return Panel(
                [attempt.head(Message("ui.all_done"), total), *self.summary(Message("ui.from_the_top"))]
            )
        number = len({asked.question for asked in attempt.asked})
        label = Message("ui.quiz_of" if self.is_quiz else "ui.practice_of", number=number, total=total)
        return Panel(attempt.blocks(label, total))

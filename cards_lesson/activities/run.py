"""One go at a practice, a quiz or a review. It writes every try to the journal."""

from collections.abc import Callable
from typing import Any

from cards_lesson.activities.asking import Asking
from cards_lesson.activities.attempts import Attempt, attempts
from cards_lesson.activities.questions.question import Question
from cards_lesson.activities.questions.soundness import can_be_shown
from cards_lesson.activities.turn_asking import ask
from cards_lesson.records.journal import Journal, new_id


class Run:
    def __init__(self, journal: Journal, source: str, *, resume: bool = False) -> None:
        """With `resume` it carries on the latest go, if there is one, and `earlier` are its tries so far."""
        self._journal = journal
        self._source = source
        answers = [r for r in journal.records("answer") if r.data.get("from") == source] if resume else []
        self.id = str(answers[-1].data.get("run")) if answers else new_id()
        self.earlier: list[Attempt] = attempts(
            record for record in answers if record.data.get("run") == self.id
        )

    def ask(self, question: Question, number: int, *, fixed: bool = False, **more: Any) -> Asking:
        asking = ask(question, number)

        def record(answer: str) -> None:
            where = {"from": self._source, "run": self.id, "n": number, "fixed": fixed}
            help_had = {"tries": len(asking.mistakes), "hints": asking.hints}
            self._journal.write(
                "answer", **where, question=question.to_data(), answer=answer, **help_had, **more
            )

        asking.on_answer = record
        asking.key = f"{self.id} {number}"
        return asking

    def replayed(self, most: int, ask: Callable[[Question, int], Asking]) -> list[Asking]:
        """The questions of this go so far, each as it was left."""
        asked: list[Asking] = []
        for attempt in (each for each in self.earlier if can_be_shown(each.question, each.marking)):
            number = attempt.record.data["n"]
            if number == len(asked) < most:
                asked.append(ask(attempt.question, number))
            if asked and (number, attempt.question) == (asked[-1].number, asked[-1].question):
                asked[-1].replay(attempt.answer, attempt.hints)
        return asked

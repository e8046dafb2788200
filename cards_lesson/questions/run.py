"""One go at a series of questions. Each is saved as it is shown, with every hint and try."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.questions.asking import Asking, ask
from cards_lesson.questions.attempts import Attempt, attempts, question_in
from cards_lesson.questions.question import Marking, Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Head, Progress, Stride, Text


@dataclass(slots=True)
class Asked:
    """A `fixed` question was not dealt at random. In a review, `about` is the slip that it brings back."""

    question: Question
    fixed: bool = False
    about: list[str] = field(default_factory=list)
    number: int = 0
    solved: bool = False
    unaided: bool = False


class Run:
    def __init__(
        self,
        journal: Journal,
        source: str,
        deal: Callable[[Run], Asked | None],
        *,
        edition: int = 1,
        judge: Callable[[Marking], Marking] = lambda marking: marking,
        support: Callable[[Asking], None] = lambda asking: None,
        owns: Callable[[Record], bool] | None = None,
    ) -> None:
        """`deal` gives the next question, or None when there are no more.

        Its earlier work is that which is stored under `source`, unless `owns` says otherwise.
        """
        self._owns = owns or (lambda record: record.data.get("from") == source)
        self._journal, self._source, self._deal = journal, source, deal
        self._judge, self._support = judge, support
        self.id = new_id()
        self.edition = edition
        self.asked: list[Asked] = []
        self.finished = False
        self.asking: Asking
        self.on_solved: Callable[[], None] = lambda: None

    @classmethod
    def unsaved(cls, questions: Iterable[Question]) -> Run:
        left = map(Asked, questions)
        run = cls(Journal(), "", lambda run: next(left, None))
        run.start()
        return run

    @property
    def following(self) -> int:
        """The number of the next question."""
        return self.asked[-1].number + 1 if self.asked else 0

    @property
    def moment(self) -> tuple[Question | None, int, bool]:
        """It changes when another question comes up."""
        return self.asked[-1].question if self.asked else None, self.following, self.finished

    def holds(self, record: Record) -> bool:
        return record.type in ("shown", "answer") and self._owns(record)

    def resume(self) -> bool:
        """Take up the latest go where it was left. Gives whether a question was left open."""
        records = [record for record in self._journal.records() if self.holds(record)]
        edition = records[-1].data.get("edition", 1) if records else None
        if type(edition) is not int or not 1 <= edition <= self.edition:
            return False
        self.id, self.edition = str(records[-1].data.get("run")), edition
        records = [record for record in records if record.data.get("run") == self.id]
        tries: dict[int, list[Attempt]] = {}
        for attempt in attempts(records):
            earlier = tries.setdefault(attempt.record.data["n"], [])
            if not earlier or earlier[0].question == attempt.question:
                earlier.append(attempt)
        asked = {
            number: self._as_left(each[0].record, each[0].question, each) for number, each in tries.items()
        }
        for record in records:
            number = record.data.get("n")
            unanswered = record.type == "shown" and isinstance(number, int) and number not in asked
            if unanswered and (question := question_in(record)):
                asked[record.data["n"]] = self._as_left(record, question, [])
        self.asked = [asked[number] for number in sorted(asked)]
        if not self.asked or self.asked[-1].solved:
            return False
        last, its_tries = self.asked[-1], tries.get(self.asked[-1].number, [])
        if not can_be_shown(last.question, *(attempt.marking for attempt in its_tries)):
            return False
        hints = [r.data.get("hints") for r in records if r.data.get("n") == last.number]
        self._pose(last)
        self.asking.replay(
            [(attempt.answer, attempt.hints) for attempt in its_tries],
            max(count for count in hints if isinstance(count, int)),
        )
        return True

    def start(self) -> None:
        """Go on from where the latest go was left, or begin the first."""
        if not self.resume():
            self.advance(save_fixed=False)

    def advance(self, *, save_fixed: bool = True) -> None:
        """A fixed hand comes back by itself, so a page that merely opens on one need write nothing."""
        if not (asked := self._deal(self)):
            self.finished = True
            return
        asked.number = self.following
        self.asked.append(asked)
        self._pose(asked)
        if save_fixed or not asked.fixed:
            self._journal.note("shown", **self._place(asked), hints=0)

    def blocks(self, label: Message, total: int, onward: Message | None = None) -> list[Block | None]:
        """The open question under its progress bar."""
        return [self.head(label, total), *self.asking.blocks([self.next_button(onward)])]

    def head(self, label: Message, total: int) -> Head:
        steps: list[Stride] = [
            "right" if each.unaided else "helped" if each.solved else "now" for each in self.asked
        ]
        steps.extend("" for _ in range(total - len(steps)))
        return Head([Text(label, "label"), Progress(steps, label)])

    def next_button(self, label: Message | None = None) -> Button:
        return Button(label or Message("ui.next"), do(self.advance).named("next"), "primary", focus=True)

    def _solved(self) -> None:
        self.asked[-1].solved, self.asked[-1].unaided = True, self.asking.unaided
        self.on_solved()

    def _as_left(self, record: Record, question: Question, tries: list[Attempt]) -> Asked:
        about = record.data.get("about")
        right = [self._judge(attempt.marking).right for attempt in tries]
        return Asked(
            question,
            record.data["fixed"],
            [str(part) for part in about] if isinstance(about, list) else [],
            record.data["n"],
            solved=any(right),
            unaided=bool(tries) and right[0] and tries[0].unaided,
        )

    def _place(self, asked: Asked) -> dict[str, Any]:
        place = {"from": self._source, "run": self.id, "n": asked.number, "fixed": asked.fixed}
        about = {"about": asked.about} if asked.about else {}
        return place | {"edition": self.edition, "question": asked.question.to_data()} | about

    def _pose(self, asked: Asked) -> None:
        self.asking = asking = ask(asked.question, asked.number)
        place = self._place(asked)
        # The site draws a new student's first fixed hand ahead, and a tap on that must count for this one.
        opening = asked.fixed and not asked.number and not any(map(self.holds, self._journal.records()))
        asking.key = f"{self._source} {self._journal.visit.turn}" if opening else f"{self.id} {asked.number}"
        asking.judge, asking.on_solved = self._judge, self._solved
        asking.on_hint = lambda: self._journal.write("shown", **place, hints=asking.hints)
        asking.on_answer = lambda answer: self._journal.write(
            "answer", **place, answer=answer, tries=len(asking.mistakes), hints=asking.hints
        )
        asking.first_met = not any(
            record.data.get("question", {}).get("kind") == asked.question.kind
            and (record.data.get("run"), record.data.get("n")) != (self.id, asked.number)
            for record in reversed(self._journal.records("answer"))
            if isinstance(record.data.get("question"), dict)
        )
        self._support(asking)

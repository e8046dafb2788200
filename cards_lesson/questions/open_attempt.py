"""The attempt that a student is making. Each is saved as it is shown, with every hint and try."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from cards_lesson.language.messages import Message
from cards_lesson.questions import dealing
from cards_lesson.questions.answers import Answer, Marker, question_in
from cards_lesson.questions.asking import Asking, ask
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.question import Question
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.questions.supports import course_wide, eased, support
from cards_lesson.records.events import AnswerGiven, Posed, QuestionPassed, QuestionShown, SentenceUnknown
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record, events_in
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import Block, Button, Head, Progress, StepState, Text


@dataclass(slots=True)
class Asked:
    """A `fixed` question was not dealt at random. In a review, it is `about` a weakness."""

    question: Question
    fixed: bool = False
    about: tuple[str, ...] | None = None
    number: int = 0
    # The answer that solved it.
    answer: str = ""
    unaided: bool = False
    passed: bool = False

    @property
    def solved(self) -> bool:
        return bool(self.answer)

    @property
    def done(self) -> bool:
        return self.solved or self.passed


class OpenAttempt:
    def __init__(
        self,
        journal: Journal,
        source: str,
        deal: Callable[[OpenAttempt], Asked | None],
        *,
        edition: int = 1,
        supports: Collection[str] = (),
        own: Sequence[Question] = (),
        prepare: Callable[[Asking], None] = lambda asking: None,
        owns: Callable[[Posed], bool] | None = None,
    ) -> None:
        """`deal` gives the next question, or None when there are no more.

        Its earlier work is that which is stored under `source`, unless `owns` says otherwise. The `supports`
        come on top of the student's course-wide ones, and `own` are the teacher's questions in it.
        """
        self._owns = owns or (lambda posed: posed.source == source)
        self._journal, self._source, self._deal = journal, source, deal
        self._supports, self._own, self._prepare = supports, own, prepare
        self.id = new_id()
        self.edition = edition
        self.asked: list[Asked] = []
        self.finished = False
        self.asking: Asking
        self.on_done: Callable[[], None] = lambda: None

    @classmethod
    def unsaved(cls, questions: Iterable[Question]) -> OpenAttempt:
        left = map(Asked, questions)
        attempt = cls(Journal(), "", lambda attempt: next(left, None))
        attempt.start()
        return attempt

    @property
    def following(self) -> int:
        """The number of the next question."""
        return self.asked[-1].number + 1 if self.asked else 0

    @property
    def moment(self) -> tuple[Question | None, int, bool]:
        """It changes when another question comes up."""
        return self.asked[-1].question if self.asked else None, self.following, self.finished

    def deal_next(self, recipe: Recipe, rng: Random) -> Question:
        """A new question, which goes on from the last and its answer."""
        earlier = [asked.question for asked in self.asked]
        return dealing.generate_new(recipe, rng, earlier, self.asked[-1].answer if self.asked else "")

    def holds(self, record: Record) -> bool:
        return isinstance(posed := record.event, Posed) and self._owns(posed)

    def resume(self) -> bool:
        """Take up the latest attempt where it was left. Gives whether a question was left open."""
        own = list(filter(self.holds, self._journal.records()))
        events = [posed for record in own if isinstance(posed := record.event, Posed)]
        # Work that is brought from another device comes before a question that the page merely opened on.
        worked = [each for each in events if not (isinstance(each, QuestionShown) and each.opening)] or events
        if not worked or not 1 <= worked[-1].edition <= self.edition:
            return False
        self.id, self.edition = worked[-1].attempt, worked[-1].edition
        its_records = [each for each, posed in zip(own, events, strict=True) if posed.attempt == self.id]
        events = [posed for posed in events if posed.attempt == self.id]
        tries: dict[int, list[Answer]] = {}
        marker = Marker(self._journal.records())
        for answer in filter(None, map(marker.answer, its_records)):
            earlier = tries.setdefault(answer.given.number, [])
            if not earlier or earlier[0].question == answer.question:
                earlier.append(answer)
        asked = {
            number: self._as_left(each[0].given, each[0].question, each) for number, each in tries.items()
        }
        unknown = [
            posed.number
            for record, posed in zip(its_records, events, strict=True)
            if isinstance(posed, SentenceUnknown) or marker.is_unknown(record)
        ]
        for posed in events:
            came_up = not isinstance(posed, AnswerGiven) or posed.number in unknown
            if came_up and posed.number not in asked and (question := question_in(posed)):
                asked[posed.number] = self._as_left(posed, question, [])
            if isinstance(posed, QuestionPassed) and posed.number in asked:
                asked[posed.number].passed = True
        self.asked = [asked[number] for number in sorted(asked)]
        if not self.asked or self.asked[-1].done:
            return False
        last, its_tries = self.asked[-1], tries.get(self.asked[-1].number, [])
        if not can_be_shown(last.question, *(answer.marking for answer in its_tries)):
            return False
        self._pose(last)
        self.asking.unknown = unknown.count(last.number)
        # Supports that were turned on since must not forgive a try that has counted as a mistake.
        judge, self.asking.judge = self.asking.judge, lambda marking: marking.with_supports(self._supports)
        self.asking.replay(
            [(answer.text, answer.given.hints) for answer in its_tries],
            max(posed.hints for posed in events if posed.number == last.number),
        )
        self.asking.judge = judge
        return True

    def start(self) -> None:
        """Go on from where the latest attempt was left, or begin the first."""
        if not self.resume():
            self.advance(opening=True)

    def advance(self, *, opening: bool = False) -> None:
        """A fixed hand comes back by itself, so a page that merely opens on one need write nothing."""
        if not (asked := self._deal(self)):
            self.finished = True
            return
        asked.number = self.following
        # A fixed hand is known by all that it holds, so it cannot gain choices.
        if not asked.fixed:
            asked.question = eased(asked.question, [*self._supports, *course_wide(self._journal)])
        self.asked.append(asked)
        self._pose(asked)
        if not (opening and asked.fixed):
            self._journal.note(QuestionShown(**self._place(asked), hints=0, opening=opening or None))

    def blocks(self, label: Message, total: int) -> list[Block | None]:
        """The open question under its progress bar."""
        return [self.head(label, total), *self.asking.blocks([self.next_button()])]

    def head(self, label: Message, total: int) -> Head:
        steps: list[StepState] = [
            "right" if each.unaided else "helped" if each.done else "now" for each in self.asked
        ]
        steps.extend("" for _ in range(total - len(steps)))
        return Head([Text(label, "label"), Progress(steps, label)])

    def next_button(self) -> Button:
        return Button(Message("ui.next"), do(self.advance).named("next"), "primary", focus=True)

    def _solved(self) -> None:
        self.asked[-1].answer, self.asked[-1].unaided = self.asking.solved or "", self.asking.unaided
        self.on_done()

    def _pass(self) -> None:
        self._journal.write(QuestionPassed(**self._place(self.asked[-1]), hints=self.asking.hints))
        self.asked[-1].passed = True
        self.on_done()

    def _as_left(self, posed: Posed, question: Question, tries: list[Answer]) -> Asked:
        judged = [replace(each, marking=each.marking.with_supports(self._supports)) for each in tries]
        right = next((each.text for each in judged if each.marking.right), "")
        unaided = any(each.unaided for each in judged)
        return Asked(question, posed.fixed, posed.about, posed.number, right, unaided)

    def _place(self, asked: Asked) -> dict[str, Any]:
        place = {"source": self._source, "attempt": self.id, "number": asked.number, "edition": self.edition}
        return place | {"fixed": asked.fixed, "question": asked.question.to_data(), "about": asked.about}

    def _pose(self, asked: Asked) -> None:
        self.asking = asking = ask(asked.question, asked.number)
        place, chosen = self._place(asked), course_wide(self._journal)
        supports = [*self._supports, *chosen]
        # The site draws a new student's first fixed hand ahead, and a tap on that must count for this one.
        opening = asked.fixed and not asked.number and not any(map(self.holds, self._journal.records()))
        asking.key = f"{self._source} {self._journal.visit.turn}" if opening else f"{self.id} {asked.number}"
        asking.judge = lambda marking: marking.with_supports(supports)
        asking.on_solved, asking.on_pass = self._solved, self._pass
        asking.on_hint = lambda: self._journal.write(QuestionShown(**place, hints=asking.hints))
        asking.on_answer = lambda answer: self._journal.write(
            AnswerGiven(
                **place,
                answer=answer,
                tries=len(asking.mistakes),
                hints=asking.hints,
                supports=chosen or None,
            )
        )
        asking.on_unknown = lambda sentence: self._journal.write(
            SentenceUnknown(**place, sentence=sentence, hints=asking.hints)
        )
        asking.first_met = self._is_a_new_task(asked)
        earlier = [(each.question, each.answer) for each in self.asked if each is not asked]
        asking.follow(earlier, self._journal.records(), self._journal.name)
        support(asking, supports, self._own)
        self._prepare(asking)

    def _is_a_new_task(self, asked: Asked) -> bool:
        """One kind of question may set several tasks, which its prompts tell apart."""
        kind, task = asked.question.kind, asked.question.prompt().key
        earlier = (
            question_in(given)
            for given in events_in(reversed(self._journal.records()), AnswerGiven)
            if given.question.get("kind") == kind and (given.attempt, given.number) != (self.id, asked.number)
        )
        return not any(each and can_be_shown(each) and each.prompt().key == task for each in earlier)

"""Answers, folded into attempts. An attempt's score depends on its own records alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.progress.ledger import Ledger
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question
from cards_lesson.records.events import Carried

# Course systems had no earlier edition, so it is what a `Carried` means when it names none.
_FIRST_CARRIED_EDITION = 2


def percent(share: Fraction) -> int:
    """Halves go up, as in a spreadsheet."""
    return int(share * 100 + Fraction(1, 2))


@dataclass
class Attempt:
    """`parts` has "spanish", "rules" or "own" for each question of the full length, or "" if unknown.

    The rest are by a question's number. `answered` has the time of its first answer.
    """

    id: str
    source: str
    edition: int
    parts: Sequence[str]
    answered: dict[int, int] = field(default_factory=dict)
    unaided: set[int] = field(default_factory=set)
    solved: set[int] = field(default_factory=set)
    questions: dict[int, Question] = field(default_factory=dict)

    @property
    def score(self) -> int:
        """The share of its questions that were right at the first try, with no hint."""
        return percent(Fraction(len(self.unaided), len(self.parts) or 1))

    @property
    def finished(self) -> bool:
        return len(self.answered) == len(self.parts)

    @property
    def begun_at(self) -> int:
        return min(self.answered.values(), default=0)

    @property
    def ended_at(self) -> int:
        return max(self.answered.values(), default=0)

    @property
    def missed(self) -> list[Question]:
        return [question for number, question in sorted(self.questions.items()) if number not in self.unaided]

    def add(self, number: int, at: int, *, unaided: bool, solved: bool) -> None:
        """It only gains, so two devices that each went on with one attempt cost it nothing."""
        if 0 <= number < len(self.parts):
            self.answered[number] = min(at, self.answered.get(number, at))
            if unaided:
                self.unaided.add(number)
            if unaided or solved:
                self.solved.add(number)

    def as_carried(self) -> Carried:
        if "" in self.parts:
            return Carried(edition=self.edition, shares={self.source.removeprefix("quiz/"): self.score})
        earned = tuple((number, number in self.unaided) for number in sorted(self.answered))
        return Carried(self.source, self.id, self.edition, earned, tuple(sorted(self.solved - self.unaided)))


def at_quiz(ledger: Ledger, name: str) -> list[Attempt]:
    """Each is as long as the quiz was in its own edition."""
    source, found = f"quiz/{name}", list[Attempt]()
    answers = ledger.first_tries(source)
    for number, edition in editions.every().items():
        if recipes := edition.quizzes.get(name):
            blank = Attempt("", source, number, parts_of(recipes, number))
            its_own = (each for each in answers if each.given.edition == number)
            carried = _carried(ledger, blank, name, _FIRST_CARRIED_EDITION)
            found += _fold(blank, _as_set(its_own, recipes), [*carried, *_passed(ledger, blank, recipes)])
    return in_order(found)


def at_link(ledger: Ledger, link: Assignment) -> list[Attempt]:
    """The teacher's copy says what was asked, and has the keys."""
    items, blank = link.items(), blank_at(link)
    answers = _as_set(ledger.answers(link.source), items)
    judged = ((n, replace(each, marking=each.marking.with_supports(link.given))) for n, each in answers)
    carried = _carried(ledger, blank, link.source, link.edition)
    return _fold(blank, judged, [*carried, *_passed(ledger, blank, items)])


def blank_at(link: Assignment) -> Attempt:
    return Attempt("", link.source, link.edition, parts_of(link.items(), link.edition))


def at_cell(answers: Iterable[Answer], questions: Sequence[Question]) -> list[Attempt]:
    """At one cell of a teacher's lesson. The `answers` have been marked by its keys."""
    numbers = {question: number for number, question in enumerate(questions)}
    blank = Attempt("", "", 1, parts_of(questions, 1))
    return _fold(blank, ((numbers[each.question], each) for each in answers if each.question in numbers), ())


def parts_of(items: Sequence[Recipe | Question], edition: int) -> list[str]:
    def part_of(item: Recipe | Question) -> str:
        if isinstance(item, Question):
            return "own" if item.skill == "own" else "rules"
        return "spanish" if item["skill"] in editions.every()[edition].spanish_skills else "rules"

    return [part_of(item) for item in items]


def in_order(attempts: Iterable[Attempt]) -> list[Attempt]:
    return sorted(attempts, key=lambda attempt: (attempt.begun_at, attempt.id))


def _as_set(answers: Iterable[Answer], items: Sequence[Recipe | Question]) -> Iterator[tuple[int, Answer]]:
    """An answer to anything but what was set at its number is left out."""
    for answer in (each for each in answers if each.given.number < len(items)):
        number = answer.given.number
        if not isinstance(item := items[number], Question):
            if answer.question.kind == item["kind"]:
                yield number, answer
        elif answer.question == item:
            yield number, answer
        elif isinstance(item, Own):
            yield number, replace(answer, marking=item.mark(answer.text).with_supports(answer.given.supports))


def _fold(blank: Attempt, answers: Iterable[tuple[int, Answer]], more: Iterable[Attempt]) -> list[Attempt]:
    found: dict[str, Attempt] = {}

    def attempt(id: str, parts: Sequence[str]) -> Attempt:
        return found.setdefault(id, Attempt(id, blank.source, blank.edition, parts))

    for number, answer in answers:
        its = attempt(answer.given.attempt, blank.parts)
        its.add(number, answer.record.at, unaided=answer.unaided, solved=answer.marking.right)
        its.questions.setdefault(number, answer.question)
    for kept in more:
        for number, at in kept.answered.items():
            unaided, solved = number in kept.unaided, number in kept.solved
            attempt(kept.id, kept.parts).add(number, at, unaided=unaided, solved=solved)
    return in_order(found.values())


def _passed(ledger: Ledger, blank: Attempt, items: Sequence[Recipe | Question]) -> Iterator[Attempt]:
    """A question that the student went on from is over, and earns nothing."""
    for record, passed in ledger.passed(blank.source):
        item = items[passed.number] if 0 <= passed.number < len(items) else None
        if item is None or isinstance(item, Question) or passed.edition != blank.edition:
            continue
        if item["kind"] == passed.question.get("kind"):
            attempt = Attempt(passed.attempt, blank.source, blank.edition, blank.parts)
            attempt.add(passed.number, record.at, unaided=False, solved=False)
            yield attempt


def _carried(ledger: Ledger, blank: Attempt, name: str, usual_edition: int) -> Iterator[Attempt]:
    length = len(blank.parts)
    for record, kept in ledger.carried:
        if (kept.edition or usual_edition) != blank.edition:
            continue
        if kept.source == blank.source:
            attempt = Attempt(kept.attempt or "", blank.source, blank.edition, blank.parts)
            for number, unaided in kept.earned or ():
                attempt.add(number, record.at, unaided=unaided, solved=number in (kept.solved or ()))
            yield attempt
        elif (share := (kept.shares or {}).get(name)) is not None:
            # Only the score is known, and not which questions earned it.
            attempt = Attempt(f"{share}%", blank.source, blank.edition, [""] * length)
            for number in range(length):
                attempt.add(number, record.at, unaided=number < round(share * length / 100), solved=True)
            yield attempt

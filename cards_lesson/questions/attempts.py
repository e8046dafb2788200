"""Stored answers, marked again by the rules. No stored record says whether it was right."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from cards_lesson.questions.question import Marking, Question, from_data
from cards_lesson.questions.soundness import NONSENSE
from cards_lesson.records.record import Record

# No real question comes near these. A larger one would only make marking slow.
_LONGEST_FIELD = 100
_LONGEST_OWN_FIELD = 10_000
_SHAPE = {"from": str, "run": str, "n": int, "question": dict, "hints": int, "fixed": bool}


@dataclass(frozen=True, slots=True)
class Attempt:
    record: Record
    question: Question
    answer: str
    marking: Marking
    skill: str
    first: bool
    hints: int

    @property
    def source(self) -> str:
        return str(self.record.data["from"])

    @property
    def unaided(self) -> bool:
        """A first try with no hint, right or wrong."""
        return self.first and not self.hints

    @property
    def graded(self) -> bool:
        """Fixed hands are the same for everyone, so they can be learned by heart."""
        return not self.record.data["fixed"] and self.question.graded


def attempts(records: Iterable[Record], *, first_only: bool = False) -> list[Attempt]:
    """Every answer among these records that can be marked.

    A try or a hint on the same question in another tab or on another computer counts, whatever it says
    itself.
    """
    found, tried, hinted = [], set[str](), set[str]()
    for record in records:
        if record.type not in ("answer", "shown"):
            continue
        data = record.data
        asked = repr((data.get("run"), data.get("n"), data.get("question")))
        if record.type == "shown":
            if data.get("hints"):
                hinted.add(asked)
            continue
        again = asked in tried or bool(data.get("tries"))
        tried.add(asked)
        if not (first_only and again) and (attempt := mark(record, again=again, hinted=asked in hinted)):
            found.append(attempt)
    return found


def question_in(record: Record) -> Question | None:
    """The question that was shown or answered, unless the record makes no sense."""
    data = record.data
    if not all(isinstance(data.get(name), kind) for name, kind in _SHAPE.items()) or data["n"] < 0:
        return None
    try:
        return from_data(data["question"]) if is_small(data["question"]) else None
    except NONSENSE:
        return None


def is_small(question: Mapping[str, object]) -> bool:
    longest = _LONGEST_OWN_FIELD if question.get("kind") == "own" else _LONGEST_FIELD
    return all(len(str(value)) <= longest for value in question.values())


def mark(
    record: Record, *, skipping: Container[str] = (), again: bool = False, hinted: bool = False
) -> Attempt | None:
    """None for an answer that cannot be marked, or whose skill is among those to skip."""
    question, answer, tries = question_in(record), record.data.get("answer"), record.data.get("tries")
    if not (question and isinstance(answer, str) and isinstance(tries, int)):
        return None
    try:
        if (skipping and question.skill in skipping) or not question.could_be(answer):
            return None
        first, hints = not (tries or again), max(record.data["hints"], int(hinted))
        return Attempt(record, question, answer, question.mark(answer), question.skill, first, hints)
    except NONSENSE:
        return None


def percent(share: float) -> int:
    """Halves go up, as in a spreadsheet."""
    return int(share * 100 + 0.5 + 1e-9)

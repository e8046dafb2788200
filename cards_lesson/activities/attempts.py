"""Stored answers, marked again by the rules. No stored record says whether it was right."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from cards_lesson.activities.questions.question import Marking, Question, from_data
from cards_lesson.language.reading import parse_cards
from cards_lesson.records.record import Record

# Playing a turn and choosing to fight both rest on rulings, so they are for practice only.
_UNGRADED = ("turn", "fight")
# No real question comes near these. A larger one would only make marking slow.
_LONGEST_FIELD = 100
_LONGEST_OWN_FIELD = 10_000
_MOST_CARDS_IN_A_TURN = 12


@dataclass(frozen=True, slots=True)
class Attempt:
    record: Record
    question: Question
    answer: str
    marking: Marking
    skill: str

    @property
    def source(self) -> str:
        return str(self.record.data["from"])

    @property
    def hints(self) -> int:
        return int(self.record.data["hints"])

    @property
    def first(self) -> bool:
        return not self.record.data["tries"]

    @property
    def unaided(self) -> bool:
        """A first try with no hint, right or wrong."""
        return self.first and not self.hints

    @property
    def graded(self) -> bool:
        """Fixed hands are the same for everyone, so they can be learned by heart."""
        return not self.record.data["fixed"] and self.question.kind not in _UNGRADED


def attempts(records: Iterable[Record]) -> list[Attempt]:
    """Every answer among these records that can be marked."""
    marked = (mark(record) for record in records if record.type == "answer")
    return [attempt for attempt in marked if attempt]


def mark(record: Record, *, skipping: Container[str] = ()) -> Attempt | None:
    """None for an answer that cannot be marked, or whose skill is among those to skip."""
    data = record.data
    shape = {
        "from": str,
        "run": str,
        "n": int,
        "question": dict,
        "answer": str,
        "tries": int,
        "hints": int,
        "fixed": bool,
    }
    if not all(isinstance(data.get(name), kind) for name, kind in shape.items()):
        return None
    longest = _LONGEST_OWN_FIELD if data["question"].get("kind") == "own" else _LONGEST_FIELD
    if any(len(str(value)) > longest for value in data["question"].values()):
        return None
    # A hand-in is anyone's file, and a question that makes no sense can fail anywhere in the rules.
    try:
        question = from_data(data["question"])
        if (skipping and question.skill in skipping) or not _could_be_given(question, data["answer"]):
            return None
        return Attempt(record, question, data["answer"], question.mark(data["answer"]), question.skill)
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        AssertionError,
        StopIteration,
    ):
        return None


def _could_be_given(question: Question, answer: str) -> bool:
    hand = getattr(question, "hand", ())
    if question.form == "tap":
        return answer in question.options() or answer in question.answers()
    if question.form == "cards":
        return not parse_cards(answer).without(hand)
    return question.form != "turn" or len(hand) <= _MOST_CARDS_IN_A_TURN

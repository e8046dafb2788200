"""A question is data: its kind and its cards. The rules work out its answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Literal, Self

from cards_lesson.cards.card import Card
from cards_lesson.language.messages import Message, as_is, catalogue
from cards_lesson.questions import index
from cards_lesson.records import codec
from cards_lesson.rules.verdict import Verdict
from cards_lesson.ui.blocks import Bubble, Illustration, Speech, Text
from cards_lesson.ui.felt import Felt, Remark, Tone

SPANISH_SKILLS = (
    *("suits", "card_names", "places", "numbers", "commands", "sentences", "explaining"),
    *("listening", "words", "stories", "conversation", "verbs"),
)
ACCENTS = ("spanish_accent", "spanish_no_accent")
NAMES = ("Ana", "Beto", "Caro", "Dani", "Eva", "Fede")
# In place of a mistake's code, for a sentence that is neither right nor wrong.
UNKNOWN = "unknown"


@dataclass(frozen=True)
class Marking:
    """`mistake` is a stable code, empty when right.

    `cards` are those at fault, or that make it right, or if `overlooked`, those that were missed:
    a cross on these would read as "not this one". A right answer that `refuses` something, such as "No"
    to an illegal meld, has the cards that are at fault in that.
    """

    mistake: str
    message: Message
    cards: Sequence[Card] = ()
    overlooked: bool = False
    refuses: bool = False
    # Those that would fill a gap.
    missing: Sequence[Card] = ()
    # The rule of Spanish that a sentence broke, and the sentence as it should be.
    broken_rule: Message | None = None
    better: str = ""

    @property
    def right(self) -> bool:
        return not self.mistake

    @property
    def unknown(self) -> bool:
        return self.mistake == UNKNOWN

    @property
    def cards_tone(self) -> Tone:
        if self.right and not self.refuses:
            return "right"
        return "hint" if self.overlooked else "wrong"

    def remark(self) -> Remark:
        return Remark(self.message, self.cards, self.cards_tone)

    @classmethod
    def of(cls, verdict: Verdict) -> Marking:
        return cls(
            verdict.reason or "", verdict.message, verdict.cards, missing=verdict.facts.get("missing", ())
        )

    def with_supports(self, supports: Collection[str] | None) -> Marking:
        """A forgiven accent is still pointed out."""
        forgiven = supports and "accents" in supports and self.mistake in ACCENTS
        return replace(self, mistake="", cards=()) if forgiven else self


@dataclass(frozen=True)
class Clue:
    message: Message
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Line:
    """What a character says. Of a line that quotes the student, only the `recorded` part is heard."""

    speaker: str
    text: Message
    mood: str = ""
    recorded: str | None = None

    @property
    def heard(self) -> str:
        return self.text.text("es") if self.recorded is None else self.recorded

    def bubble(self, key: str, *, tested: bool = False, taught: bool = False) -> Bubble:
        """A line that is `tested` keeps its English to itself."""
        said = as_is(self.text.text("es"), "phrase") if tested else self.text
        speech = Speech(self.heard, "model", key, speaker=self.speaker.lower()) if self.heard else None
        return Bubble([Text(said, plain=tested, taught=taught), speech], speaker=self.speaker, mood=self.mood)


@dataclass(frozen=True)
class Question(ABC):
    """An answer is text: cards, a number, or the value of an option, a pile or a place.

    `form` says how it is given: "cards" are selected and checked, a "number" or Spanish "text" is typed, a
    "move" or a whole "turn" is played, and for "tap" the felt and the options say what can be tapped.
    """

    kind: ClassVar[str]
    # False for a kind that is for practice only, such as one that rests on a ruling.
    graded: ClassVar[bool] = True
    # Whether its cards, but for a pile "meld", stay face down until an answer is given.
    face_down: ClassVar[bool] = False
    # Whether its prompt has its English every time in the middle setting, and not just the first.
    always_taught: ClassVar[bool] = False
    # The screen that asks it, if that is not the one for its `form`.
    asked_as: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind = kind

    @property
    def form(self) -> Literal["tap", "cards", "number", "text", "move", "turn"]:
        return "tap"

    @property
    @abstractmethod
    def skill(self) -> str: ...

    @classmethod
    @abstractmethod
    def generate(cls, rng: Random, *args: Any, **settings: Any) -> Question: ...

    @abstractmethod
    def prompt(self) -> Message: ...

    @abstractmethod
    def felt(self, solved: str | None) -> Felt:
        """The table. Once the question is solved it may show more, given the answer that solved it."""

    @abstractmethod
    def mark(self, answer: str) -> Marking: ...

    @abstractmethod
    def clue(self) -> Clue:
        """Where to look: the hint between the rule and the answer."""

    def nearly(self, answer: str, marking: Marking) -> bool:
        """Whether this wrong answer is one small slip from a right one."""
        return False

    def to_review(self) -> Message:
        """What a student who missed it should look at again."""
        return self.rule()

    def on_screen(self) -> Question:
        """The same question and answers, put in a way that paper and exported quizzes cannot show."""
        return self

    def unanswered_felt(self) -> Felt:
        felt = self.felt(None)
        if self.face_down:
            for face in (face for pile in felt.piles() if pile.id != "meld" for face in pile.faces):
                face.card = None
        return felt

    def situation(self) -> Message | None:
        return None

    def instructions(self) -> Message:
        """What to read aloud for a student who needs that."""
        return as_is(list(filter(None, (self.situation(), self.prompt()))))

    def heard(self) -> str:
        """Spanish that the student must listen to."""
        return ""

    def lines(self) -> Sequence[Line]:
        """What is told first, a line at a time. The question is about the last."""
        return ()

    def picture(self) -> Illustration | None:
        """What is shown while its lines are told."""
        return None

    @property
    def topic(self) -> str:
        """For a question with no cards to deal: the word or passage, which a review must ask again."""
        return ""

    @property
    def names_what_it_tests(self) -> bool:
        """The English page leaves such words in Spanish, and no page gives their meaning on a tap."""
        if self.skill not in SPANISH_SKILLS or self.face_down:
            return False
        return any(span.get("es") for span in self.prompt().spans("en"))

    def again(self, rng: Random) -> Question:
        """Another on the same topic."""
        return self

    def going_on_from(self, earlier: Question, answer: str) -> Question:
        """The same, made to go on from the question before it, and from the answer to that if it had one."""
        return self

    def tiles(self) -> list[str]:
        return []

    def follow_up(self, rng: Random) -> Question | None:
        """A question that grows out of this one, to be asked next."""
        return None

    def rule(self) -> Message:
        return Message(f"skill.{self.skill}_rule")

    def options(self) -> dict[str, Message]:
        return {}

    def answers(self) -> list[str]:
        """Everything that can be tapped, in the order shown."""
        tappable = []
        for pile in self.felt(None).piles():
            if pile.tap == "pile":
                tappable.append(pile.id)
            elif pile.tap == "card":
                tappable += [str(face.card) for face in pile.faces]
            else:
                tappable += [face.value for face in pile.faces if face.value]
        return [*tappable, *self.options()]

    def solution(self) -> str:
        return next(answer for answer in self.answers() if self.mark(answer).right)

    def could_be(self, answer: str) -> bool:
        """Whether the page could have given this answer."""
        return self.form != "tap" or answer in self.options() or answer in self.answers()

    def guesses(self) -> list[str]:
        """Answers that a student might well give, right or wrong."""
        return self.answers()

    def to_data(self) -> dict[str, Any]:
        return {"kind": self.kind, **codec.to_data(self)}


def kind_named(name: str) -> type[Question]:
    """Raises KeyError for a name that index.toml does not list."""
    kind: type[Question] = index.load("kinds", name)
    return kind


def from_data(data: Mapping[str, Any]) -> Question:
    question = codec.from_data(kind_named(data["kind"]), data)
    if question.skill not in catalogue("skill"):
        raise ValueError(question.skill)
    return question


@dataclass(frozen=True)
class YesOrNo(Question):
    @abstractmethod
    def truth(self) -> Marking:
        """Right when the answer is yes. Its message explains either way."""

    def options(self) -> dict[str, Message]:
        return {"yes": Message("ui.yes"), "no": Message("ui.no")}

    def mark(self, answer: str) -> Marking:
        truth = self.truth()
        mistake = "" if (answer == "yes") == truth.right else truth.mistake or "refused_legal"
        return replace(
            truth, mistake=mistake, overlooked=truth.right or truth.overlooked, refuses=not truth.right
        )


@dataclass(frozen=True, kw_only=True)
class HowMany(Question):
    """The answer is a number: picked from `choices`, or typed when there are none."""

    choices: tuple[int, ...] = ()

    @classmethod
    def with_choices(cls, deal: Callable[[], Self], options: int, rng: Random) -> Self:
        """Deal until the slips give that many options. With none, the answer is typed."""
        if not options:
            return deal()
        place = rng.randrange(options)
        while True:
            question = deal()
            if choices := choices_around(question.total(), question.slips(), place, options, rng):
                return replace(question, choices=choices)

    @abstractmethod
    def total(self) -> int: ...

    @abstractmethod
    def working(self) -> Clue:
        """How the total comes about."""

    @abstractmethod
    def slips(self) -> dict[int, Marking]:
        """The numbers that real mistakes lead to."""

    @property
    def form(self) -> Literal["tap", "number"]:
        return "tap" if self.choices else "number"

    def options(self) -> dict[str, Message]:
        return {str(number): as_is(number) for number in self.choices}

    def solution(self) -> str:
        return str(self.total())

    def guesses(self) -> list[str]:
        return self.answers() or [str(number) for number in (*self.slips(), self.total() + 1)]

    def mark(self, answer: str) -> Marking:
        if int(answer) == self.total():
            return Marking("", self.working().message, self.working().cards)
        slip = self.slips().get(int(answer)) or Marking("miscounted", self.rule(), self.clue().cards)
        return replace(slip, overlooked=True)


def choices_around(right: int, wrong: Iterable[int], place: int, size: int, rng: Random) -> tuple[int, ...]:
    """`size` numbers in order with the right one at `place`, or none if there are too few on either side.

    Callers draw `place` first, so neither the lowest, the highest nor the middle is a good guess.
    """
    numbers = sorted(set(wrong))
    lower, higher = [n for n in numbers if n < right], [n for n in numbers if n > right]
    if len(lower) < place or len(higher) < size - 1 - place:
        return ()
    return tuple(sorted([*rng.sample(lower, place), right, *rng.sample(higher, size - 1 - place)]))

"""A story is told a passage at a time, and each passage ends on a question. The text is in `content/`."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any

from cards_lesson.cards.deck import shuffled
from cards_lesson.course import syllabus
from cards_lesson.language.messages import Message
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import Clue, Line, Marking, Question
from cards_lesson.ui.felt import Felt, Pile, faces


def both(text: str) -> Message:
    """From "the Spanish | its English"."""
    spanish, english = text.split(" | ")
    return Message("spanish.either", en=english, es=spanish)


def line(text: str) -> Line:
    """From "Lobo: the Spanish | its English". "Lobo (sad):" gives his face."""
    who, _, said = text.partition(": ")
    speaker, _, mood = who.lower().removesuffix(")").partition(" (")
    return Line(speaker, both(said), mood)


@dataclass(frozen=True)
class Passage(Question, kind="story"):
    """`order` is how the options are shown. The answer is a place in it, from 0."""

    story: str
    number: int
    order: tuple[int, ...]
    skill = "stories"
    face_down = True

    def __post_init__(self) -> None:
        if sorted(self.order) != list(range(len(self._text["options"]))):
            raise ValueError(self.order)

    @classmethod
    def generate(cls, rng: Random, story: str, number: int) -> Passage:
        options = syllabus.content("stories")[story][number]["options"]
        return cls(story, number, tuple(shuffled(range(len(options)), rng)))

    def again(self, rng: Random) -> Passage:
        return self.generate(rng, self.story, self.number)

    @property
    def topic(self) -> str:
        return f"{self.story} {self.number}"

    @property
    def _text(self) -> dict[str, Any]:
        return dict(syllabus.content("stories")[self.story][self.number])

    def lines(self) -> list[Line]:
        return list(map(line, self._text["lines"]))

    def prompt(self) -> Message:
        return both(self._text["ask"])

    def felt(self, solved: str | None) -> Felt:
        melds = [parse_cards(cards) for cards in self._text.get("cards", ())]
        piles = [Pile(f"cards-{n}", faces(cards), shape="small") for n, cards in enumerate(melds)]
        return Felt([piles] if piles else [])

    def options(self) -> dict[str, Message]:
        texts = [both(self._text["options"][index]).text("es") for index in self.order]
        return {str(place): Message("ui.phrase", fact=text) for place, text in enumerate(texts)}

    def mark(self, answer: str) -> Marking:
        index = self.order[int(answer)]
        if not index:
            return Marking("", both(self._text["why"]))
        return Marking("misunderstood", Message("stories.not_that"))

    def clue(self) -> Clue:
        return Clue(Message("spanish.in_english", said=self.lines()[-1].text))

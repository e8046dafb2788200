"""A question that a teacher wrote. It is the one kind whose answer does not come from the rules."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.language.answers import check_answer, check_as_written
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions import own_options, slips
from cards_lesson.questions.own_options import without_english
from cards_lesson.questions.question import Clue, Marking, Question
from cards_lesson.ui.felt import Felt, Pile, faces

MOST_QUESTIONS = 100
MOST_CARDS = 16
MOST_ACCEPTED = 10
MOST_WRONG = 10
LONGEST_TEXT = 400

_SPANISH = re.compile(
    r"[¿¡áéíóúñ]|\b(el|la|los|las|una?|de|es|pierna|escalera|mazo|pozo|baza|picas)\b", re.IGNORECASE
)
_ENGLISH = re.compile(r"\b(the|is|are|what|which|how|who|of|in|you|I|can)\b", re.IGNORECASE)
_ASKS_A_MEANING = re.compile(r"signific|quiere decir|ingl[eé]s|tradu|mean|english|translat", re.IGNORECASE)
# Controls could drive a terminal, and direction marks could reorder the text around them.
# XML, in which exports are written, forbids the last three kinds.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad]"
    "|[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]"
)


def visible_text(text: str) -> str:
    """What a person sees of the text: single spaces, plain line breaks and nothing invisible."""
    lines = (" ".join(_UNSEEN.sub("", line).split()) for line in text.replace("_x000D_", "\r").splitlines())
    return unicodedata.normalize("NFC", "\n".join(filter(None, lines)))


def likeness(option: str) -> str:
    """Accents and ¿ stay, as a Spanish teacher's options may differ in nothing else."""
    return " ".join(option.casefold().removesuffix(".").split())


def halves(text: str) -> tuple[str, str]:
    """From "the Spanish | its English". The second may be empty."""
    first, _, second = text.partition("|")
    return first.strip(), second.strip()


def worded(text: str, english: str = "") -> Message:
    """A teacher's text, with its English if that was given."""
    if english:
        return Message("spanish.either", en=english, es=text)
    return as_is(text, "english" if _ENGLISH.search(text) and not _SPANISH.search(text) else "plain")


def both(text: str) -> Message:
    """From "the Spanish | its English". With no English, the Spanish stands for both."""
    spanish, english = halves(text)
    return worded(spanish, english or spanish)


@dataclass(frozen=True)
class Own(Question, kind="own"):
    """With no `wrong` options, any of `accepted` may be typed. Otherwise the first is an option.

    A key `as_written` takes none of the course's synonyms for cards. Where options name each other,
    `answer_place` is the answer's among them as they were written, from 1. It is 0 if that is not known.
    """

    question: str
    accepted: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    cards: Cards = field(default_factory=Cards)
    explanation: str = ""
    question_in_english: str = ""
    explanation_in_english: str = ""
    as_written: bool = False
    # Work done before a sheet gave this is work on the same question.
    answer_place: int = field(default=0, compare=False)
    skill = "own"

    @classmethod
    def generate(cls, rng: Random, *args: object) -> Own:
        raise ValueError("A teacher's question is written, and is never generated.")

    @property
    def form(self) -> Literal["tap", "text"]:
        return "tap" if self.wrong else "text"

    def to_data(self) -> dict[str, Any]:
        """Supports are drawn by this data, so a released question's must not gain a field."""
        data = super().to_data()
        for later in ("as_written", "answer_place"):
            if not data[later]:
                del data[later]
        return data

    def prompt(self) -> Message:
        return worded(self.question, self.question_in_english)

    @property
    def topic(self) -> str:
        return f"{likeness(self.question)} {self.cards}".strip()

    @property
    def names_what_it_tests(self) -> bool:
        return bool(_ASKS_A_MEANING.search(self.question))

    def instructions(self) -> Message:
        """A sheet does not say what language it is in. A question that may mix the two is not read aloud."""
        spanish, english = _SPANISH.search(self.question), _ENGLISH.search(self.question)
        wording = "unspoken" if bool(spanish) == bool(english) else "spoken_es" if spanish else "spoken_en"
        return Message(f"assignment.{wording}", text=self.question)

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.cards))]] if self.cards else [])

    @property
    def labels(self) -> str:
        """The options' letters or numbers, where one such as "Both A and B" relies on them."""
        return own_options.labels((self.accepted[0], *self.wrong)) if self.wrong else ""

    def options(self) -> dict[str, Message]:
        if not self.wrong:
            return {}
        if not (labels := self.labels):
            return {text: as_is(without_english(text)) for text in self._shuffled()}
        texts = [self.accepted[0], *self.wrong]
        if written := own_options.own_labels(texts):
            return {
                text: as_is(without_english(text)) for _, text in sorted(zip(written, texts, strict=True))
            }
        if self.answer_place:
            texts.insert(self.answer_place - 1, texts.pop(0))
        else:
            texts = own_options.others_first(texts)
        return {
            text: as_is(f"{label}) {without_english(text)}")
            for label, text in zip(labels, texts, strict=True)
        }

    def _shuffled(self) -> list[str]:
        answer = self.accepted[0]
        # The support of two choices picks its wrong one by this order, so a released link relies on it.
        texts = shuffled((answer, *self.wrong), Random(self.question))
        texts.remove(answer)
        # Many questions may share their wording, so all that tells them apart places the answer.
        rng = Random("\n".join((self.question, str(self.cards), answer, *self.wrong)))
        texts.insert(int(rng.random() * (len(texts) + 1)), answer)
        return own_options.general_last(texts)

    def guesses(self) -> list[str]:
        return self.answers() or [self.accepted[0], "no sé"]

    def solution(self) -> str:
        return self.accepted[0]

    def mark(self, answer: str) -> Marking:
        if self.wrong:
            right = answer == self.accepted[0]
            said = Message(
                "assignment.own_right" if right else "assignment.own_wrong", answer=without_english(answer)
            )
            mistake = "" if right else "own_wrong"
        else:
            check = check_as_written if self.as_written else check_answer
            checked = check(answer, self.accepted)
            different = checked.reason == "different"
            said = Message("assignment.own_right", answer=checked.expected) if different else checked.message
            mistake = checked.reason and f"spanish_{checked.reason}"
        # The explanation would give the answer away before the second try.
        why = worded(self.explanation, self.explanation_in_english)
        return Marking(mistake, said if mistake else Message("ui.both", first=said, second=why))

    def nearly(self, answer: str, marking: Marking) -> bool:
        return not self.wrong and slips.is_small(answer, marking, self.accepted)

    def clue(self) -> Clue:
        if self.wrong:
            return Clue(Message("assignment.own_wrong", answer=without_english(self.wrong[0])))
        return Clue(
            Message("spanish.starts_with", start=self.accepted[0][: max(1, len(self.accepted[0]) // 3)])
        )

"""The student invites a character, is turned down once, and agrees on a day, a time and a place."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from cards_lesson.cards.deck import shuffled
from cards_lesson.course import syllabus
from cards_lesson.course.stories import both
from cards_lesson.language.answers import check_answer, words_in
from cards_lesson.language.lexicon import plain
from cards_lesson.language.messages import Message
from cards_lesson.language.numbers import in_spanish
from cards_lesson.questions.question import Line, Marking, Question
from cards_lesson.questions.spanish import Typed
from cards_lesson.ui.felt import Felt

STEPS = ("invite", "day", "time", "place", "plan")
CAST = ("lobo", "tito", "abuela")
_HOURS = range(2, 9)
_INVITING = r"(?:quieres|puedes|vamos a|gustaria|podemos|vienes a) (?:venir a )?jugar|jugamos|juegas"
_ACCENTED = ("sábado", "café", "gustaría", "adiós")
_MOST_WORDS = 25


class Needed(NamedTuple):
    """Something that a reply must hold, and the `others` that it might hold by mistake."""

    name: str
    spanish: str
    others: Sequence[str] = ()


def _listed(name: str) -> list[Message]:
    return list(map(both, syllabus.content("conversation")[name]))


@dataclass(frozen=True)
class Invitation(Typed, kind="invitation"):
    """`days` are the one refused and the one agreed. They, `place` and `excuse` are places in their lists."""

    step: str
    friend: str
    days: tuple[int, ...]
    hour: int
    place: int
    excuse: int
    skill = "conversation"

    @classmethod
    def generate(cls, rng: Random, step: str) -> Invitation:
        days = tuple(rng.sample(range(len(_listed("days"))), 2))
        place, excuse = (rng.randrange(len(_listed(name))) for name in ("places", "excuses"))
        return cls(step, rng.choice(CAST), days, rng.choice(_HOURS), place, excuse)

    def going_on_from(self, earlier: Question) -> Invitation:
        if isinstance(earlier, Invitation) and STEPS.index(earlier.step) < STEPS.index(self.step):
            return replace(earlier, step=self.step)
        return self

    def lines(self) -> list[Line]:
        facts = {"day": _listed("days")[self.days[0]], "excuse": _listed("excuses")[self.excuse]}
        mood = "sad" if self.step == "day" else ""
        return [Line(self.friend, Message(f"stories.{self.step}_says", **facts), mood)]

    def prompt(self) -> Message:
        return Message(f"stories.{self.step}")

    def situation(self) -> Message:
        return Message(f"stories.{self.step}_cue", **self._facts())

    def felt(self, solved: str | None) -> Felt:
        return Felt([])

    def tiles(self) -> list[str]:
        rng, right = Random(repr(self)), self.solution().lower()
        decoys = [word for part in self._parts() for other in part.others[:3] for word in other.split()]
        return shuffled(
            dict.fromkeys([*re.findall(r"\w+", right), *decoys[: 4 + 2 * len(self._parts())]]), rng
        )

    def accepted(self) -> list[str]:
        return [Message(f"stories.{self.step}_model", **self._facts()).text("es")]

    def mark(self, answer: str) -> Marking:
        """Any sentence is right that holds each part, and nothing that says otherwise."""
        written, model = words_in(answer), self.solution()
        said = " ".join(in_spanish(int(w[0])) if re.fullmatch(r"\d(:00)?", w) else plain(w) for w in written)
        for part in self._parts():
            if other := next((each for each in part.others if _holds(said, each)), None):
                return Marking(f"wrong_{part.name}", Message("stories.you_said", said=other, model=model))
            if not _holds(said, part.spanish):
                return Marking(f"no_{part.name}", Message(f"stories.no_{part.name}", model=model))
        if len(written) > _MOST_WORDS or "no" in written:
            return Marking("spanish_different", Message("stories.not_known", model=model))
        for word in written:
            right = next((each for each in _ACCENTED if plain(each) == plain(word)), None)
            if right and not (checked := check_answer(word, right)):
                return Marking(f"spanish_{checked.reason}", checked.message)
        return Marking("", Message("answers.right", expected=model))

    @property
    def _day(self) -> int:
        """The one that this step's reply must name."""
        return self.days[0] if self.step == "invite" else self.days[1]

    def _facts(self) -> dict[str, object]:
        day = _listed("days")[self._day]
        return {"day": day, "hour": self.hour, "place": _listed("places")[self.place]}

    def _parts(self) -> list[Needed]:
        def one_of(name: str, wordings: list[str], place: int) -> Needed:
            others = shuffled([each for each in wordings if each != wordings[place]], Random(repr(self)))
            return Needed(name, wordings[place], others)

        day = one_of("day", [each.text("es") for each in _listed("days")], self._day)
        time = one_of("time", [f"a las {in_spanish(hour)}" for hour in _HOURS], _HOURS.index(self.hour))
        place = one_of("place", [each.text("es") for each in _listed("places")], self.place)
        parts = {
            "invite": [Needed("invitation", _INVITING), day],
            "day": [day],
            "time": [time],
            "place": [place],
        }
        return parts.get(self.step, [day, time, place])


def _holds(said: str, wording: str) -> bool:
    """ "Este sábado" is as good as "el sábado", and "el colegio" as "la escuela"."""
    pattern = plain(wording)
    for usual, others in syllabus.content("conversation")["also"].items():
        pattern = pattern.replace(usual, f"(?:{'|'.join([usual, *others])})")
    return bool(re.search(rf"\b(?:{pattern})\b", said))

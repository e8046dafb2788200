"""One turn of a conversation, as a question. It holds what the friend remembers, so it is marked alone."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import TYPE_CHECKING, Any

from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message
from cards_lesson.questions.conversation import answering, script
from cards_lesson.questions.conversation.in_context import as_meant, mistake_in
from cards_lesson.questions.conversation.said import Said, is_mine, is_yours
from cards_lesson.questions.conversation.script import DAYS, OFFERS, Cue
from cards_lesson.questions.conversation.wants import WANTS, Context, Heard, objection
from cards_lesson.questions.own import both
from cards_lesson.questions.question import UNKNOWN, Clue, Line, Marking, Question
from cards_lesson.questions.sentence import UNSURE, SentenceQuestion, read, recast_of
from cards_lesson.ui.felt import Felt

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Statement

# In place of a mistake's code: the friend asks for a whole sentence, and it costs no try.
SHORT = "short"
_REMEMBERED = ("name", "activity", "day", "hour", "place")
_GREETINGS = frozenset({"hola", "adiós", "gracias", "buenos días", "buenas tardes", "por favor", "de nada"})
# A reply that gives one of these, where another was asked, plainly answers another question.
_PLAIN_WANTS = ("mood", "name", "origin", "age", "goodbye")


@dataclass(frozen=True)
class Conversational(SentenceQuestion):
    """It is shown as a chat, in which a friend reacts to what the student says."""

    asked_as = "reply"

    @abstractmethod
    def reaction(self, answer: str) -> Line:
        """To an answer that is right."""

    @abstractmethod
    def response_to(self, said: Said) -> Marking | None:
        """Why this good Spanish does not answer. None if it does."""

    @abstractmethod
    def leads_to(self, later: Question) -> bool:
        """Whether that one is a later turn of the same conversation."""

    @property
    def sets_a_task(self) -> bool:
        """Whether its prompt says more than "Answer"."""
        return False

    def start(self) -> str:
        """How an answer may begin."""
        return ""

    def felt(self, solved: str | None) -> Felt:
        return Felt([])

    def objection(self, said: Sequence[Statement]) -> Marking | None:
        """With no text at hand, nothing can be quoted."""
        return self.response_to(Said("", tuple(said)))

    def guesses(self) -> list[str]:
        return [self.solution(), "Hola."]

    def written(self, answer: str) -> str:
        """The answer as it should be written, or as it is if it cannot be read."""
        return read(answer).better or answer

    def too_short(self) -> Marking:
        more = Message("conversation.for_example", start=self.start()) if self.start() else ""
        return Marking(SHORT, Message("conversation.short", more=more))

    def mark(self, answer: str) -> Marking:
        """A sentence is not worth mending if it would still be no answer."""
        checked = read(answer)
        if checked.outcome == "unknown":
            return Marking(UNKNOWN, checked.message)
        mended = read(checked.better) or checked
        response = self.response_to(Said(checked.better, mended.meaning))
        # "El que más me gusta…" must not be made into a question, and then refused for being one.
        if response and "qué" in checked.better.lower() and not re.search(r"qué|\?", answer.lower()):
            return UNSURE
        if response and (checked or not response.unknown):
            return response
        checked = replace(checked, better=self.written(answer))
        return (
            Marking("", Message("answers.right", expected=checked.better)) if checked else recast_of(checked)
        )


def is_empty_talk(said: Said) -> bool:
    """Whether it is only a greeting, or only "No sé"."""
    if [each.verbs for each in said.statements] in ([("saber",)], [("entender",)]):
        return said.statements[0].denied and not said.mentions
    things = [each for each in said.mentions if "name" not in each.lists]
    return bool(said.words) and said.words <= _GREETINGS and not (said.has_a_verb or things)


@dataclass(frozen=True)
class Reply(Conversational, kind="reply"):
    """To the `cue` of that name. `wording` picks among its wordings. conversations.toml has the rest."""

    conversation: str
    cue: str
    friend: str
    wording: int
    offer: str
    pastime: str
    name: str = ""
    activity: str = ""
    day: str = ""
    hour: str = ""
    place: str = ""
    skill = "conversation"

    def __post_init__(self) -> None:
        known = self.friend in script.friends() and self._cue and self.offer in OFFERS
        if not (known and self.day in ("", *DAYS) and re.fullmatch(r"(\d\d?:\d\d)?", self.hour)):
            raise ValueError(self)

    @classmethod
    def generate(cls, rng: Random, conversation: str, turn: int) -> Reply:
        cues = script.conversations()[conversation]
        plain = [name for name, cue in cues.items() if cue.turn == turn and not cue.after]
        return cls.to(conversation, rng.choice(plain), rng.choice(list(script.friends())), rng)

    @classmethod
    def to(cls, conversation: str, cue: str, friend: str, rng: Random) -> Reply:
        pastime = rng.choice(script.friends()[friend].likes)
        return cls(conversation, cue, friend, rng.randrange(12), rng.choice(OFFERS), pastime)

    def going_on_from(self, earlier: Question, answer: str) -> Reply:
        if not (isinstance(earlier, Reply) and earlier.leads_to(self)):
            return self
        heard = earlier.heard_in(answer) or Heard()
        cues = script.conversations()[self.conversation]
        branches = (
            name for name, cue in cues.items() if (cue.turn, cue.after) == (self._cue.turn, heard.outcome)
        )
        facts: dict[str, Any] = {name: fact for name, fact in heard.facts.items() if name in _REMEMBERED}
        # A day that was refused is remembered only until another has been asked for.
        if earlier._cue.wants == "other_day" or (heard.outcome == "busy" and self._cue.wants != "other_day"):
            facts["day"] = "" if heard.outcome == "busy" else facts.get("day", "")
        # A friend who has just heard what the student likes asks about something else.
        others = [
            each for each in script.friends()[earlier.friend].likes if each not in facts.get("activity", "")
        ]
        pastime = earlier.pastime if earlier.pastime in others else others[0]
        return replace(earlier, cue=next(branches, self.cue), wording=self.wording, pastime=pastime, **facts)

    def leads_to(self, later: Question) -> bool:
        if not isinstance(later, Reply):
            return False
        return later.conversation == self.conversation and self._cue.turn < later._cue.turn

    def again(self, rng: Random) -> Reply:
        """One that follows a yes or a no would make no sense alone."""
        anew = self.to(self.conversation, self.cue, self.friend, rng)
        return self.generate(rng, self.conversation, self._cue.turn) if self._cue.after else anew

    @property
    def topic(self) -> str:
        return f"{self.conversation} {self.cue}"

    @property
    def _cue(self) -> Cue:
        return script.conversations()[self.conversation][self.cue]

    @property
    def _facts(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in (*_REMEMBERED, "offer", "pastime")}

    def lines(self) -> list[Line]:
        known = {name for name, fact in self._facts.items() if fact}
        possible = [each for each in self._cue.says if script.facts_in(each) <= known]
        wordings = [each for each in possible if script.facts_in(each).intersection(_REMEMBERED)] or possible
        return [script.said_by(self.friend, [wordings[self.wording % len(wordings)]], self._facts)]

    def prompt(self) -> Message:
        return both(self._cue.task) if self._cue.task else Message("conversation.reply")

    @property
    def sets_a_task(self) -> bool:
        return bool(self._cue.task)

    def _as_the_student_says(self, text: str) -> str:
        other = next(day for day in OFFERS[::-1] if day != (self.day or self.offer))
        usual = {"name": "Ana", "day": self.offer, "place": "en el parque", "other": other}
        facts = usual | {name: fact for name, fact in self._facts.items() if fact}
        return script.filled(text, facts | {"hour": script.hour_in_spanish(self.hour or "4:00")})

    def accepted(self) -> list[str]:
        return [self._as_the_student_says(self._cue.model)]

    def tiles(self) -> list[str]:
        return self._as_the_student_says(self._cue.words).split(", ")

    def start(self) -> str:
        return f"{self._cue.start}…"

    def rule(self) -> Message:
        return Message("conversation.for_example", start=self.start())

    def clue(self) -> Clue:
        all_but_the_last_word = self.solution().rpartition(" ")[0]
        return Clue(Message("spanish.you_can_say", model=f"{all_but_the_last_word}…"))

    def mark(self, answer: str) -> Marking:
        answer = as_meant(answer, self._cue.wants)
        marking = mistake_in(answer, self._cue.wants) or super().mark(answer)
        one_word = len(words_in(answer)) == 1
        return self.too_short() if marking.unknown and one_word and not self._cue.short else marking

    def written(self, answer: str) -> str:
        """A question that was typed with no marks is given them."""
        better = super().written(as_meant(answer, self._cue.wants))
        statements = read(better).meaning if self._cue.wants in ("question", "invitation") else ()
        is_a_question = bool(statements) and is_yours(statements[0]) and re.fullmatch(r"[^.?!¿¡]+\.", better)
        return f"¿{better[:-1]}?" if is_a_question else better

    def _context(self) -> Context:
        asked = self.lines()[0].text.text("es")
        return Context(Said(asked, read(asked).meaning), script.friends()[self.friend], self._facts)

    def response_to(self, said: Said) -> Marking | None:
        if self._has_the_wrong_person(said):
            return objection("about_you", start=self.start())
        heard = WANTS[self._cue.wants](said, context := self._context())
        if isinstance(heard, Heard) and (self._cue.short or said.is_whole):
            return None
        if isinstance(heard, Marking):
            return heard
        if is_empty_talk(said):
            return objection("no_answer")
        if not said.has_a_verb and not self._cue.short:
            return self.too_short()
        elsewhere = any(isinstance(WANTS[want](said, context), Heard) for want in _PLAIN_WANTS)
        only_asks = not said.told or (self._cue.wants == "question" and bool(said.mine))
        if elsewhere or only_asks:
            return objection("no_question" if self._cue.wants == "question" else "no_answer")
        return Marking(UNKNOWN, Message("conversation.unsure", start=self.start()))

    def _has_the_wrong_person(self, said: Said) -> bool:
        """As in "Te gusta nadar", which copies the verb of the question."""
        mine = {each.verbs[0] for each in read(self.solution()).meaning if each.person and is_mine(each)}
        others = [each for each in said.told if each.person and not is_mine(each)]
        asked = {each.verbs[0] for each in self._context().asked.statements if each.person and is_yours(each)}
        copies = any(is_yours(each) and each.verbs[0] in asked for each in others)
        unnamed = [each for each in others if each.pronouns or not each.who]
        if copies and self._cue.wants not in (*answering.PROPOSALS, "question"):
            return not said.mine
        return not said.mine and any(each.verbs[0] in mine for each in unnamed)

    def heard_in(self, answer: str) -> Heard | None:
        """None unless it answers."""
        said = _said(self.written(answer))
        heard = WANTS[self._cue.wants](said, self._context()) if said else None
        return heard if isinstance(heard, Heard) else None

    def to_review(self) -> Message:
        """A reply has no rule, so its model stands for one."""
        return Message("spanish.you_can_say", model=self.solution())

    def reaction(self, answer: str) -> Line:
        heard, said, friend = (
            self.heard_in(answer) or Heard(),
            _said(self.written(answer)),
            script.friends()[self.friend],
        )
        reacts, facts = self._cue.reacts, self._facts | dict(heard.facts)
        texts = [text] if (text := reacts.get(heard.outcome) or reacts.get("any")) else []
        texts += answering.answers(said, self._cue, friend) if said else []
        sayable = [each for each in texts if all(map(facts.get, script.facts_in(each)))]
        return script.said_by(self.friend, sayable or [friend.answers["understood"]], facts)


def _said(answer: str) -> Said | None:
    """Once it is mended."""
    better = read(answer).better
    return Said(better, read(better).meaning) if better else None


def at_the_table(friend: str, rng: Random) -> list[Reply]:
    """The questions that an opponent may ask between rounds, in a random order."""
    every = script.conversations().items()
    found = [
        Reply.to(name, key, friend, rng) for name, cues in every for key, cue in cues.items() if cue.at_table
    ]
    return rng.sample(found, len(found))


def every_line() -> Iterator[Line]:
    """All that a friend can say, for the recordings."""
    cues = [cue for each in script.conversations().values() for cue in each.values()]
    said = {text for cue in cues for text in (*cue.says, *cue.reacts.values())}
    quoted = {"name": "Ana", "activity": "leer", "duty": "leer", "hour": "4:00", "place": "aquí"}
    for name, friend in script.friends().items():
        for text in sorted({*said, *friend.answers.values()}):
            values = {"day": OFFERS, "offer": OFFERS, "pastime": friend.likes}
            varied = {fact: its for fact, its in values.items() if fact in script.facts_in(text)}
            for each in product(*varied.values()):
                yield script.said_by(name, [text], quoted | dict(zip(varied, each, strict=True)))

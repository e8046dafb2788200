"""Questions on a verb's ending, and on mending a sentence whose mistake has a name."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.cards.deck import shuffled
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions import gist
from cards_lesson.questions.question import Clue, Marking, Question
from cards_lesson.questions.sentence import OTHER_MEANING, SentenceQuestion, read
from cards_lesson.ui.felt import Felt

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Statement

# Who does it, and the persons that the grammar may give a verb that is right for them.
PERSONS = {"yo": ("yo",), "tú": ("tú", "vos"), "Tito": ("él",), "nosotros": ("nosotros",)}
# Each verb's forms, in the order of PERSONS, and something that may follow it.
_VERBS = {
    "robar": ("robo robas roba robamos", "del mazo"),
    "bajar": ("bajo bajas baja bajamos", "una pierna"),
    "descartar": ("descarto descartas descarta descartamos", "una carta"),
    "jugar": ("juego juegas juega jugamos", "en el parque"),
    "querer": ("quiero quieres quiere queremos", "nadar"),
    "tener": ("tengo tienes tiene tenemos", "un gato"),
    "poder": ("puedo puedes puede podemos", "bailar"),
}


def forms(verb: str) -> dict[str, str]:
    return dict(zip(PERSONS, _VERBS[verb][0].split(), strict=True))


def _main_verb(clause: Statement) -> str:
    """In "está robando" it is robar."""
    return gist.usual(clause.verbs[1] if clause.verbs[0] == "estar" and clause.verbs[1:] else clause.verbs[0])


def _ending(verb: str, who: str) -> Clue:
    vowel = verb[-2]
    ending = {"yo": "o", "tú": f"{vowel}s", "Tito": vowel, "nosotros": f"{vowel}mos"}[who]
    return Clue(Message("verbs.ends_in", who=who, ending=ending))


@dataclass(frozen=True)
class PickForm(Question, kind="pick-form"):
    verb: str
    who: str
    choices: tuple[str, ...]
    skill = "verbs"

    @classmethod
    def generate(cls, rng: Random, verb: str, who: str = "") -> PickForm:
        return cls(verb, who or rng.choice(list(PERSONS)), tuple(shuffled(forms(verb).values(), rng)))

    @property
    def topic(self) -> str:
        return f"{self.verb} {self.who}"

    def again(self, rng: Random) -> PickForm:
        return self.generate(rng, self.verb, self.who)

    def prompt(self) -> Message:
        return Message("verbs.with_a_gap", who=self.who.capitalize(), rest=_VERBS[self.verb][1])

    def situation(self) -> Message:
        return Message("verbs.pick_form")

    def felt(self, solved: str | None) -> Felt:
        return Felt([])

    def options(self) -> dict[str, Message]:
        return {form: as_is(form, "phrase") for form in self.choices}

    def mark(self, answer: str) -> Marking:
        who = next(who for who, form in forms(self.verb).items() if form == answer)
        return Marking(
            "" if who == self.who else "wrong_person", Message("verbs.is_for", form=answer, who=who)
        )

    def clue(self) -> Clue:
        return _ending(self.verb, self.who)


@dataclass(frozen=True)
class Conjugating(SentenceQuestion):
    """A sentence in which `who` does the `verb`."""

    verb: str
    who: str
    skill = "verbs"

    @abstractmethod
    def objection_to_the_rest(self, clause: Statement) -> Marking | None:
        """Once the verb and its person are right."""

    def rest(self) -> str:
        """What follows the verb in the model."""
        return _VERBS[self.verb][1]

    @property
    def topic(self) -> str:
        return f"{self.verb} {self.who}"

    def situation(self) -> Message:
        return Message("verbs.cue", who=self.who, verb=self.verb)

    def accepted(self) -> list[str]:
        said = f"{forms(self.verb)[self.who]} {self.rest()}."
        return [f"{self.who.capitalize()} {said}", said.capitalize()]

    def tiles(self) -> list[str]:
        return [self.who, *forms(self.verb).values(), *self.rest().split()]

    def clue(self) -> Clue:
        return _ending(self.verb, self.who)

    def objection(self, said: Sequence[Statement]) -> Marking | None:
        with_the_verb = [each for each in said if each.person and _main_verb(each) == self.verb]
        if not with_the_verb:
            return Marking("other_verb", Message("verbs.other_verb", verb=self.verb))
        if not (clause := next((each for each in with_the_verb if each.person in PERSONS[self.who]), None)):
            form = forms(self.verb)[self.who]
            return Marking("wrong_person", Message("verbs.goes_with", who=self.who, form=form))
        return self.objection_to_the_rest(clause)


@dataclass(frozen=True)
class WriteWithVerb(Conjugating, kind="use-verb"):
    """Anything may be said, so no word can undo it."""

    any_meaning = True

    @classmethod
    def generate(cls, rng: Random, verb: str, who: str) -> WriteWithVerb:
        return cls(verb, who)

    def prompt(self) -> Message:
        return Message("verbs.write")

    def felt(self, solved: str | None) -> Felt:
        return Felt([])

    def objection_to_the_rest(self, clause: Statement) -> Marking | None:
        things = [each for each in clause.mentions if each.link != "who"]
        if things or clause.verbs[1:] or clause.words or clause.times:
            return None
        return Marking("too_little", Message("verbs.say_more", form=forms(self.verb)[self.who]))


@dataclass(frozen=True)
class MendSentence(SentenceQuestion, kind="mend"):
    """In Repaso the `sentence` is the student's own, so it is kept from the mistakes that are projected."""

    sentence: str
    skill = "sentences"
    graded = False

    @classmethod
    def generate(cls, rng: Random, sentence: str) -> MendSentence:
        return cls(sentence)

    @property
    def topic(self) -> str:
        return self.sentence

    def prompt(self) -> Message:
        return Message("spanish.crossed", sentence=self.sentence)

    def situation(self) -> Message:
        return Message("verbs.mend")

    def felt(self, solved: str | None) -> Felt:
        return Felt([])

    def accepted(self) -> list[str]:
        return [read(self.sentence).better]

    def tiles(self) -> list[str]:
        words = f"{self.sentence} {self.solution()}".lower().split()
        return sorted({word.strip("¿?¡!.,") for word in words} - {""})

    def rule(self) -> Message:
        return read(self.sentence).message

    def objection(self, said: Sequence[Statement]) -> Marking | None:
        """There may be more than one way to mend it, so only its verbs and nouns must stay."""
        wanted = read(self.solution()).meaning
        same_words = gist.words_of(said) == gist.words_of(wanted)
        same_denial = any(each.denied for each in said) == any(each.denied for each in wanted)
        return None if same_words and same_denial else OTHER_MEANING

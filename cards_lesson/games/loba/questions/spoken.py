"""La Loba's rules, asked so that only someone who follows the Spanish can answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.cards.faces import KING
from cards_lesson.games.loba.questions import rigging
from cards_lesson.games.loba.questions.additions import CanAdd
from cards_lesson.games.loba.questions.melds import Judge, WhyNot, check_as
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import article, card_name, rank_name
from cards_lesson.language.sentences import card_tiles
from cards_lesson.questions.gist import cards_named
from cards_lesson.questions.listening import Heard, holding
from cards_lesson.questions.question import Clue, Marking
from cards_lesson.questions.sentence import NO_VERB, OTHER_MEANING, UNSURE, SentenceQuestion
from cards_lesson.rules import loba
from cards_lesson.ui.felt import Felt, Pile, faces

if TYPE_CHECKING:
    from cards_lesson.language.grammar.meaning import Statement

_WANTING = {"necesitar", "querer", "buscar", "esperar", "pedir", "preferir"}
_HOLDING = {"tener", "haber", "estar"}


@dataclass(frozen=True)
class HearMeld(Heard, Judge, kind="hear-meld"):
    def said(self) -> Message:
        return holding(self.cards)


@dataclass(frozen=True)
class HearCount(Heard, Count, kind="hear-count"):
    @classmethod
    def generate(cls, rng: Random, options: int = 0) -> HearCount:
        """Three cards are as many as can be kept in mind."""
        return cls.with_choices(lambda: cls(Cards(rng.sample(LOBA_DECK, 3))), options, rng)

    def said(self) -> Message:
        return holding(self.hand)


@dataclass(frozen=True)
class HearAddition(Heard, CanAdd, kind="hear-add"):
    def said(self) -> Message:
        return Message("talk.add", card=self.card, kind=loba.laid(self.meld).kind)

    def prompt(self) -> Message:
        return Message("spanish.hear_add")


@dataclass(frozen=True)
class SayWhy(WhyNot, kind="say-why"):
    @property
    def skill(self) -> str:
        return "explaining"

    def prompt(self) -> Message:
        return Message("spanish.say_why", want=self.want)

    def rule(self) -> Message:
        return Message(f"skill.{super().skill}_rule")

    def options(self) -> dict[str, Message]:
        return {reason: as_is(Message(f"spanish.as_{reason}"), "spanish") for reason in self.choices}

    def clue(self) -> Clue:
        reasons = [Message(f"spanish.because_{reason}") for reason in self.choices]
        return Clue(Message("spanish.more_in_english", said=as_is(reasons)), super().clue().cards)


@dataclass(frozen=True)
class AskForCard(SentenceQuestion, kind="ask-card"):
    """One card short of a meld. `say` is "need", to ask for it, or "missing", to give it as the reason."""

    want: str
    cards: Cards
    say: str

    @classmethod
    def generate(cls, rng: Random, topic: str, say: str = "need") -> AskForCard:
        meld = rigging.pierna(rng) if topic == "pierna" else rigging.escalera(rng, 4)
        return cls(topic, meld.without([rng.choice(meld[1:-1])]), say)

    @property
    def skill(self) -> str:
        return "sentences" if self.say == "need" else "explaining"

    def prompt(self) -> Message:
        return Message(f"spanish.ask_{self.say}", want=self.want)

    def rule(self) -> Message:
        return Message(f"skill.{self.want}_rule")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", faces(self.cards))]])

    def tiles(self) -> list[str]:
        start = ["necesito"] if self.say == "need" else ["porque", "falta"]
        return card_tiles([*start, "el", "la", "un", "una"], self._offered())

    def accepted(self) -> list[str]:
        return [wording for card in _completing(self) for wording in self._wordings(card)]

    def solution(self) -> str:
        return self._wordings(_completing(self)[0])[0]

    def objection(self, said: Sequence[Statement]) -> Marking | None:
        """A rank with no suit is right if some card of that rank is."""
        about_cards = [each for each in said if cards_named(each)]
        wanted = [cards for each in about_cards if self._asks(each) for cards in cards_named(each)]
        if not about_cards:
            return Marking("wrong_meaning", Message("spanish.no_card_named"))
        if not wanted:
            verbs = {verb for each in about_cards for verb in each.verbs}
            return (
                NO_VERB
                if not verbs
                else UNSURE
                if verbs - _WANTING - _HOLDING - {"faltar"}
                else OTHER_MEANING
            )
        for cards in wanted:
            if not set(cards) & set(_completing(self)):
                card = next((each for each in cards if each.suit == self.cards[0].suit), cards[0])
                if (marking := self._with(card)).right:
                    return Marking("wrong_meaning", Message("spanish.no_card_named"))
                said_so = Message("spanish.you_named", card=card, why=marking.message)
                return Marking(marking.mistake, said_so)
        return None

    def _asks(self, clause: Statement) -> bool:
        """As in "Necesito…", "Falta…", "No tengo…", "¿Tienes…?" and "Dame…"."""
        verbs = set(clause.verbs)
        if any(each.plural and "cards" in each.lists for each in clause.mentions):
            return False
        if verbs & _WANTING:
            the_melds = any(each.word in (self.want, "mano") for each in clause.who)
            anothers = self.say == "need" and clause.person not in ("yo", "nosotros") and not the_melds
            return not (clause.denied or anothers or "descartar" in verbs)
        if verbs & _HOLDING:
            return clause.denied or clause.asked
        return bool(verbs & {"faltar", "dar"}) and not clause.denied

    def _with(self, card: Card) -> Marking:
        return Marking.of(check_as(self.want, self.cards.plus(card)))

    def _offered(self) -> Cards:
        """Every suit, and the ranks around the cards, so that the tiles give nothing away."""
        low, high = self.cards[0], self.cards[-1]
        ranks = {low.rank + step for step in range(-1, 4 if self.want == "escalera" else 2)} | {high.rank}
        return Cards(card for card in DECK if card.rank in {rank % KING or KING for rank in ranks})

    def _wordings(self, card: Card) -> list[str]:
        names = [f"{article(card, 'es', definite=the)} {card_name(card, 'es')}" for the in (True, False)]
        if self.want == "escalera" and card.suit == self.cards[0].suit:
            names.append(f"{article(card, 'es')} {rank_name(card.rank, 'es')}")
        starts = ["Necesito", "Yo necesito", "Quiero", "Me falta"]
        if self.say == "missing":
            starts = ["Falta", "Porque falta", "Porque me falta", "Porque le falta", "Porque necesito"]
        return [f"{start} {name}." for name in names for start in starts]


@lru_cache(1024)
def _completing(question: AskForCard) -> list[Card]:
    """A class is asked about the same few hands, and this tries every card of the deck."""
    cards = DECK.plus(JOKER) if question.say == "need" else DECK
    return [card for card in cards if check_as(question.want, question.cards.plus(card))]

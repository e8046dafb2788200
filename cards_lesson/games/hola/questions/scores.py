"""Questions on Hola's points, its next dealer and its winner."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import ACE, JACK
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions import dealing
from cards_lesson.questions.question import NAMES, Clue, HowMany, Marking, Question
from cards_lesson.questions.totals import WhoWon, score_piles
from cards_lesson.rules import hola
from cards_lesson.rules.hola import is_wild
from cards_lesson.ui.felt import Face, Felt, Pile

_SCORING = Cards(c for c in DECK if hola.points(c))
_LURES = Cards(c for c in DECK if c.rank >= JACK or is_wild(c))
_ROUND = hola.points(DECK) + hola.LAST_TRICK
# Cards that a beginner counts, or forgets to count.
_MISCOUNTED: list[tuple[str, Callable[[Card], bool], int]] = [
    ("faces_score_nothing", lambda c: c.rank >= JACK, +1),
    ("wilds_score_nothing", is_wild, +1),
    ("aces_score", lambda c: c.rank == ACE, -1),
    ("tens_score", lambda c: c.rank == 10, -1),
]


def _card_slips(pile: Cards, total: int) -> dict[int, Marking]:
    slips: dict[int, Marking] = {}
    for mistake, counted, sign in reversed(_MISCOUNTED):
        cards = [card for card in pile if counted(card)]
        miscounted = total + sign * hola.CARD_POINTS * len(cards)
        if cards and miscounted:
            slips[miscounted] = Marking(mistake, Message(f"scores.{mistake}"), cards)
    return slips


def _scored(pile: Cards, *, shown: bool) -> list[Face]:
    return [Face(c, as_is(hola.points(c)) if shown and hola.points(c) else None) for c in pile]


def _scoring(pile: Cards) -> list[Card]:
    return [c for c in pile if hola.points(c)]


@dataclass(frozen=True)
class PilePoints(HowMany, kind="pile-points"):
    pile: Cards
    skill = "hola_points"

    @classmethod
    def generate(cls, rng: Random, options: int = 0) -> PilePoints:
        def deal() -> PilePoints:
            scoring = rng.sample(_SCORING, rng.randint(1, 4))
            return cls(dealing.mixed([*scoring, *rng.sample(_LURES, 6 - len(scoring))], rng))

        return cls.with_choices(deal, options, rng)

    def prompt(self) -> Message:
        return Message("scores.pile_points")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", _scored(self.pile, shown=bool(solved)))]])

    def total(self) -> int:
        return hola.points(self.pile)

    def working(self) -> Clue:
        return Clue(Message("scores.pile_sum", total=self.total()), _scoring(self.pile))

    def slips(self) -> dict[int, Marking]:
        return _card_slips(self.pile, self.total())

    def clue(self) -> Clue:
        return Clue(Message("scores.only_these"), _scoring(self.pile))


@dataclass(frozen=True)
class RoundScore(HowMany, kind="round-score"):
    """Two players, of whom the student is side 0. The other side won every card that is not in `pile`."""

    pile: Cards
    last_trick: int
    skill = "hola_round"

    @classmethod
    def generate(
        cls, rng: Random, options: int = 0, all_cards: bool = False, last_trick: int | None = None
    ) -> RoundScore:
        def deal() -> RoundScore:
            scoring = rng.sample(_SCORING, len(_SCORING) if all_cards else rng.randint(2, 6))
            pile = dealing.mixed([*scoring, *rng.sample(_LURES, 2)], rng)
            return cls(pile, rng.randrange(2) if last_trick is None else last_trick)

        if all_cards and options:
            # The 170 is on offer whether it is earned or just missed, so seeing it gives nothing away.
            question = deal()
            return replace(question, choices=(min(question.total(), _ROUND), hola.ALL_THE_POINTS))
        return cls.with_choices(deal, options, rng)

    def situation(self) -> Message:
        return Message("scores.their_last" if self.last_trick else "scores.your_last", name=NAMES[1])

    def prompt(self) -> Message:
        return Message("scores.round_score")

    def felt(self, solved: str | None) -> Felt:
        return Felt([[Pile("hand", _scored(self.pile, shown=bool(solved)), Message("scores.your_pile"))]])

    def total(self) -> int:
        return hola.score_round((self.pile, DECK.without(self.pile)), self.last_trick)[0]

    def working(self) -> Clue:
        case = "all" if self.total() == hola.ALL_THE_POINTS else "cards" if self.last_trick else "last"
        facts = {"cards": hola.points(self.pile), "total": self.total()}
        return Clue(Message(f"scores.round_{case}", **facts), _scoring(self.pile))

    def slips(self) -> dict[int, Marking]:
        total, cards = self.total(), hola.points(self.pile)
        if total == hola.ALL_THE_POINTS:
            wrong = {
                cards: "last_trick_counts",
                _ROUND: "all_the_points",
                _ROUND + total: "instead_not_extra",
            }
        elif self.last_trick:
            wrong = {total + hola.LAST_TRICK: "not_your_last_trick"}
            wrong |= {hola.ALL_THE_POINTS: "not_all_the_points"} if cards == hola.points(DECK) else {}
        else:
            wrong = {cards: "last_trick_counts"}
        slips = {} if total == hola.ALL_THE_POINTS else _card_slips(self.pile, total)
        return slips | {n: Marking(slip, Message(f"scores.{slip}")) for n, slip in wrong.items()}

    def clue(self) -> Clue:
        return Clue(Message("scores.then_last_trick"), _scoring(self.pile))


@dataclass(frozen=True)
class NextDealer(Question, kind="next-dealer"):
    dealer: int
    scores: tuple[int, ...]
    skill = "hola_dealer"

    @classmethod
    def generate(cls, rng: Random) -> NextDealer:
        dealer, theirs = rng.randrange(2), rng.choice((30, 40, 50, 50, 60, 60, 70, 80))
        return cls(dealer, (theirs, _ROUND - theirs) if dealer else (_ROUND - theirs, theirs))

    def situation(self) -> Message:
        return Message("scores.dealt", name=NAMES[self.dealer])

    def prompt(self) -> Message:
        return Message("scores.who_deals")

    def felt(self, solved: str | None) -> Felt:
        return Felt([score_piles(self.scores)])

    def mark(self, answer: str) -> Marking:
        following = hola.next_dealer(self.dealer, self.scores, 2)
        case = "dealer_stays" if following == self.dealer else "deal_passes"
        why = Message(f"scores.{case}", name=NAMES[following], **self._other())
        return Marking("" if answer == NAMES[following] else case, why)

    def clue(self) -> Clue:
        return Clue(Message("scores.clue_dealer", **self._other()))

    def _other(self) -> dict[str, object]:
        return {"other": NAMES[1 - self.dealer], "score": self.scores[1 - self.dealer]}


@dataclass(frozen=True)
class HolaWinner(WhoWon, kind="hola-winner"):
    target: int
    skill = "hola_winner"

    @classmethod
    def generate(cls, rng: Random) -> HolaWinner:
        target = rng.choice((200, 300, 400, 500))
        top = target + rng.choice((-20, -10, 0, 20, 30, 40))
        return cls(tuple(rng.sample((top, top - rng.choice((10, 20, 70, 110))), 2)), target)

    def situation(self) -> Message:
        return Message("scores.target", target=self.target)

    def mark(self, answer: str) -> Marking:
        side = hola.winning_side(self.scores, self.target)
        if side is None:
            why = Message("scores.not_over", limit=self.target)
            return Marking("" if answer == "nobody" else "match_not_over", why)
        case = "both_reached" if min(self.scores) >= self.target else "reached"
        mistake = "" if answer == NAMES[side] else "match_over" if answer == "nobody" else "highest_wins"
        return Marking(mistake, Message(f"scores.{case}", name=NAMES[side], target=self.target))

    def clue(self) -> Clue:
        return Clue(Message("scores.has_anyone", limit=self.target))

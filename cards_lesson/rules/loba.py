"""La Loba: lay down piernas and escaleras, and be left with the fewest points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import CardsLike, parse_cards
from cards_lesson.rules import melds
from cards_lesson.rules.loba_round import Ending, LobaRound, Played
from cards_lesson.rules.match import ROUNDS, Match, left_of, require
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import Move
from cards_lesson.rules.verdict import Verdict

__all__ = ["Game", "Rules", "check_lay_off", "check_meld", "penalty"]

PLAYERS = (2, 3, 4)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. With `rounds`, the match lasts that many rounds and `limit` plays no part."""

    limit: int = 200
    rounds: int | None = None
    take_only_to_add: bool = False
    stuck_joker_ends_match: bool = False

    def __post_init__(self) -> None:
        require("limit", self.limit, range(1, 10_001))
        if self.rounds is not None:
            require("rounds", self.rounds, ROUNDS)
        for switch in ("take_only_to_add", "stuck_joker_ends_match"):
            require(switch, getattr(self, switch), (True, False))

    @classmethod
    def as_printed(cls) -> Rules:
        """The strictest reading of the class handout."""
        return cls(take_only_to_add=True, stuck_joker_ends_match=True)


USUAL = Rules()


def check_meld(cards: CardsLike) -> Verdict:
    """Whether these cards, in any order, are a pierna or an escalera."""
    return melds.check(parse_cards(cards))


def check_lay_off(meld: CardsLike | Meld, card: CardsLike) -> Verdict:
    """Whether one card may be added to a meld. A joker may go on either end."""
    new = parse_cards(card)
    if len(new) != 1:
        raise Refusal(Message("reason.one_card", count=len(new)))
    cards = meld.cards if isinstance(meld, Meld) else parse_cards(meld)
    verdict = melds.check(cards)
    if not verdict.kind:
        return verdict
    laid = Meld(verdict.kind, verdict.cards)
    return melds.check_addition(laid, new[0]) or melds.check_addition(laid, new[0], low=True)


def penalty(cards: CardsLike) -> int:
    """What a hand costs: 2 to 10 at face value, and 10 for anything else."""
    return sum(card.rank if 2 <= card.rank <= 10 else 10 for card in parse_cards(cards))


def lowest(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == min(scores))


def winners(scores: Sequence[int], limit: int = USUAL.limit) -> tuple[int, ...]:
    """Nobody, until someone reaches the limit. Then the lowest total."""
    return lowest(scores) if max(scores) >= limit else ()


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may see. `hands` are everyone's, and are there only once the round is over."""

    seat: int
    hand: Cards
    table: tuple[Meld, ...]
    top_discard: Card | None
    discards: Cards
    stock_size: int
    hand_sizes: tuple[int, ...]
    opened: frozenset[int]
    to_move: int
    drew: bool
    taken: Card | None
    moves: tuple[Move, ...]
    history: tuple[Played, ...]
    ending: Ending | None
    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    rounds: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    rules: Rules


class Game(Match[LobaRound]):
    """A whole match, for 2 to 4 players."""

    def __init__(self, players: int = 2, seed: int | str | None = None, rules: Rules = USUAL) -> None:
        require("players", players, PLAYERS)
        self.rules = rules
        super().__init__(players, players, seed)

    def view(self, seat: int) -> View:
        now, moves = self._round, self._moves_for(seat)
        return View(
            seat=seat,
            hand=now.hands[seat],
            table=tuple(now.table),
            top_discard=now.discards[-1] if now.discards else None,
            discards=Cards(now.discards),
            stock_size=len(now.stock),
            hand_sizes=tuple(map(len, now.hands)),
            opened=frozenset(now.opened),
            to_move=self.to_move,
            drew=now.drew,
            taken=now.taken,
            moves=moves,
            history=tuple(now.history),
            ending=now.ending,
            hands=tuple(now.hands) if now.over else (),
            scores=self.scores,
            rounds=self._rounds,
            winners=self.winners,
            rules=self.rules,
        )

    def _deal(self, rng: Random) -> LobaRound:
        return LobaRound.deal(self.players, self._dealer, rng, take_only_to_add=self.rules.take_only_to_add)

    def _points(self) -> tuple[int, ...]:
        return tuple(map(penalty, self._round.hands))

    def _next_dealer(self) -> int:
        return left_of(self._dealer, self.players)

    def _winners(self) -> tuple[int, ...]:
        stuck = self._round.ending == "joker" and self.rules.stuck_joker_ends_match
        if stuck or len(self._rounds) == self.rules.rounds:
            return lowest(self.scores)
        return () if self.rules.rounds else winners(self.scores, self.rules.limit)

"""Hola: the last card to match the lead, or the last wild, takes the trick."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import ACE, JOKER, Cards
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import CardsLike, parse_cards
from cards_lesson.rules.hola_round import HolaRound, Trick, piles_won, side_of, winning_place
from cards_lesson.rules.match import ROUNDS, Match, left_of, require
from cards_lesson.rules.moves import Move

__all__ = ["Game", "Rules", "points", "score_round", "trick_winner"]

PLAYERS = (2, 4, 6)
SCORING_RANKS = (ACE, 10)
CARD_POINTS = 10
LAST_TRICK = 10
ALL_THE_POINTS = 170
DEALER_STAYS_UP_TO = 50
TARGETS = range(200, 501)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """House rules. With `rounds`, the match lasts that many rounds and `target` plays no part.

    Left as None, the target is 200, or 500 with six players.
    """

    target: int | None = None
    rounds: int | None = None
    fight_with_any_card: bool = False
    winner_draws_first: bool = False

    def __post_init__(self) -> None:
        if self.target is not None:
            require("target", self.target, TARGETS)
        if self.rounds is not None:
            require("rounds", self.rounds, ROUNDS)
        for switch in ("fight_with_any_card", "winner_draws_first"):
            require(switch, getattr(self, switch), (True, False))


USUAL = Rules()


def trick_winner(cards: CardsLike, players: int = 2) -> int:
    """The seat that wins these cards, counted from the leader, who is 0. Any number of laps."""
    require("players", players, PLAYERS)
    if not (trick := _no_jokers(cards)):
        raise Refusal(Message("reason.empty_trick"))
    return winning_place(trick) % players


def points(cards: CardsLike) -> int:
    """Ten for each ace and each 10."""
    return sum(CARD_POINTS for card in _no_jokers(cards) if card.rank in SCORING_RANKS)


def last_trick_points(players: int) -> int:
    return 0 if players == 6 else LAST_TRICK


def score_round(piles: Sequence[CardsLike], last_trick: int, players: int = 2) -> tuple[int, int]:
    """Each side's score, from the cards that it won. `last_trick` is the side that won the last trick."""
    require("players", players, PLAYERS)
    require("last_trick", last_trick, (0, 1))
    if isinstance(piles, str | Cards) or len(piles) != 2:
        raise Refusal(Message("reason.two_piles"))
    first, second = (
        points(piles[side]) + last_trick_points(players) * (side == last_trick) for side in (0, 1)
    )
    return with_sweep(first, second)


def with_sweep(first: int, second: int) -> tuple[int, int]:
    """A side that won all of a round's points scores 170 instead."""
    if bool(first) != bool(second):
        return (ALL_THE_POINTS, 0) if first else (0, ALL_THE_POINTS)
    return first, second


def next_dealer(dealer: int, round_scores: Sequence[int], players: int) -> int:
    return dealer if round_scores[1 - side_of(dealer)] <= DEALER_STAYS_UP_TO else left_of(dealer, players)


def winning_side(scores: Sequence[int], target: int) -> int | None:
    """The higher total, once one reaches the target. A tie means one more round."""
    return scores.index(max(scores)) if max(scores) >= target and scores[0] != scores[1] else None


def target_for(players: int, rules: Rules = USUAL) -> int:
    if players == 6:
        require("target", rules.target or TARGETS[-1], (TARGETS[-1],))
        return TARGETS[-1]
    return rules.target or TARGETS[0]


def _no_jokers(cards: CardsLike) -> Cards:
    if JOKER in (parsed := parse_cards(cards)):
        raise Refusal(Message("reason.no_jokers"))
    return parsed


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may see. `tricks` are this round's finished tricks."""

    seat: int
    hand: Cards
    trick: Cards
    leader: int
    dealer: int
    stock_size: int
    hand_sizes: tuple[int, ...]
    to_move: int
    moves: tuple[Move, ...]
    tricks: tuple[Trick, ...]
    scores: tuple[int, ...]
    rounds: tuple[tuple[int, ...], ...]
    winners: tuple[int, ...]
    rules: Rules


class Game(Match[HolaRound]):
    """A whole match, for 2, 4 or 6 players. Even seats are side 0, and odd seats side 1."""

    def __init__(self, players: int = 2, seed: int | str | None = None, rules: Rules = USUAL) -> None:
        require("players", players, PLAYERS)
        self.rules = rules
        self._target = target_for(players, rules)
        super().__init__(players, 2, seed)

    def view(self, seat: int) -> View:
        now, moves = self._round, self._moves_for(seat)
        return View(
            seat=seat,
            hand=now.hands[seat],
            trick=now.trick,
            leader=now.leader,
            dealer=now.dealer,
            stock_size=len(now.stock),
            hand_sizes=tuple(map(len, now.hands)),
            to_move=self.to_move,
            moves=moves,
            tricks=tuple(now.tricks),
            scores=self.scores,
            rounds=self._rounds,
            winners=self.winners,
            rules=self.rules,
        )

    def _deal(self, rng: Random) -> HolaRound:
        dealt = HolaRound.deal(self.players, self._dealer, rng)
        dealt.fight_with_any_card = self.rules.fight_with_any_card
        dealt.winner_draws_first = self.rules.winner_draws_first
        return dealt

    def _points(self) -> tuple[int, ...]:
        return score_round(
            piles_won(self._round.tricks), side_of(self._round.tricks[-1].winner), self.players
        )

    def _next_dealer(self) -> int:
        return next_dealer(self._dealer, self._rounds[-1], self.players)

    def _winners(self) -> tuple[int, ...]:
        if self.rules.rounds:
            done = len(self._rounds) == self.rules.rounds
            sides = [side for side in (0, 1) if done and self.scores[side] == max(self.scores)]
        else:
            sides = [side for side in (0, 1) if side == winning_side(self.scores, self._target)]
        return tuple(seat for seat in range(self.players) if side_of(seat) in sides)

"""A game that exists only here gets a table, a saved game and a scorekeeper from one line in the registry."""

from dataclasses import dataclass

import pytest

from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.games import GAMES
from cards_lesson.language.messages import as_is
from cards_lesson.records.store import Store
from cards_lesson.rules.match import Match, left_of
from cards_lesson.rules.moves import Move
from cards_lesson.rules.verdict import LEGAL
from cards_lesson.table.board import Board
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.tally import Tally
from cards_lesson.ui.felt import Face, Felt, Pile
from tests.activities.student import blocks, feedback, send, words
from tests.tab import Tab


class Round:
    """Each plays two of three cards, and scores their ranks."""

    def __init__(self, deck, first):
        self.hands, self.points = [Cards(deck[:3]), Cards(deck[3:6])], [0, 0]
        self.to_move, self.over = first, False

    def legal_moves(self):
        return [Move("play", Cards([card])) for card in self.hands[self.to_move]]

    def check(self, move):
        return LEGAL

    def make(self, move):
        self.hands[self.to_move] = self.hands[self.to_move].without(move.cards)
        self.points[self.to_move] += move.card.rank
        self.to_move, self.over = 1 - self.to_move, sum(map(len, self.hands)) == 2


@dataclass(frozen=True)
class View:
    seat: int
    hand: Cards
    hand_sizes: tuple
    to_move: int
    moves: tuple
    scores: tuple
    rounds: tuple
    winners: tuple


class OneRound(Match):
    def view(self, seat):
        hands = self._round.hands
        seen = (tuple(map(len, hands)), self.to_move, self._moves_for(seat))
        return View(seat, hands[seat], *seen, self.scores, self._rounds, self.winners)

    def _deal(self, rng):
        return Round(shuffled(DECK, rng), 0)

    def _points(self):
        return tuple(self._round.points)

    def _next_dealer(self):
        return left_of(self._dealer, 2)

    def _winners(self):
        return (self.scores.index(max(self.scores)),)


class HighBoard(Board):
    def felt(self, *, playing, live=False):
        return Felt([[Pile("hand", [Face(card) for card in self.view.hand], tap="card" if playing else "")]])

    def moves_meant(self, event, verb=""):
        return [Move("play", Cards([self.view.hand[event.place]]))]

    def prompt(self):
        return as_is("Play a card.")


class HighTally(Tally):
    palette = DECK

    def count(self, cards):
        return sum(card.rank for card in cards)

    def targets(self, players):
        return (100,)

    def winners(self, totals, target):
        return (totals.index(max(totals)),) if max(totals) >= target else ()


class High(CardGame):
    name, title, players, view, board, tally = "high", "High", (2,), View, HighBoard, HighTally()

    def new_match(self, players, seed, house_rules, *, rounds, target):
        return OneRound(players, players, seed)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "high", High())


def hand(table):
    return [face["card"]["text"] for face in blocks(table.view(), "Pile")[-1]["faces"]]


def test_it_is_played_against_a_bot_and_comes_back_after_a_reload():
    store = Store()
    table = Tab(store).play("high")
    send(table, "play")
    first, *kept = hand(table)
    send(table, "card", "0")
    send(table, "tick")
    table = Tab(store).play("high")
    assert hand(table) == kept
    send(table, "card", "0")
    send(table, "tick")
    mine = sum(card.rank for card in DECK if str(card) in (first, kept[0]))
    assert words(blocks(table.view(), "Grid")[0]["rows"][-1][1]) == str(mine)


def test_it_has_a_scorekeeper():
    keeper = Tab().scorekeeper("high")
    send(keeper, "start", typed={"name-0": "Ana", "name-1": "Leo"})
    for row in (("60", "20"), ("45", "30")):
        send(keeper, "save", typed={"points-0": row[0], "points-1": row[1]})
    assert feedback(keeper) == ("right", "Ana won, in round 2.")

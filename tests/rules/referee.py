"""Referees that follow a match with their own copy of the table, and share no code with the package.

A referee is shown each deal, and the order of a reshuffled pile. It works out everything else.
"""

from tests.rules import oracle
from tests.rules.oracle import JOKER, bag, row


class Referee:
    def __init__(self, game, sides):
        self.players, self.rules = game.players, game.rules
        self.scores, self.rounds, self.winners = [0] * sides, 0, ()
        self.dealer = (game.to_move - 1) % self.players
        self.see_deal(game)

    def see_deal(self, game):
        self.hands = [row(game.view(seat).hand) for seat in range(self.players)]
        self.stock = list(row(game._round.stock))
        self.seat = (self.dealer + 1) % self.players
        self.between = False

    @property
    def hand(self):
        return self.hands[self.seat]

    def moves(self):
        if self.between:
            return set() if self.winners else {"deal"}
        return self.round_moves()

    def follow(self, text, game):
        """Make the move that the game has just made."""
        if text == "deal":
            self.see_deal(game)
        else:
            self.make(*text.split(), game=game)

    def add_up(self, points):
        self.scores = [total + more for total, more in zip(self.scores, points, strict=True)]
        self.rounds += 1
        self.between = True

    def assert_agrees(self, game):
        assert (list(game.scores), game.winners, game.over) == (self.scores, self.winners, bool(self.winners))
        assert game.to_move == (self.dealer if self.between else self.seat)
        assert [bag(hand) for hand in game._round.hands] == [bag(hand) for hand in self.hands]
        assert game.view(0).stock_size == len(self.stock)


class LobaReferee(Referee):
    def __init__(self, game):
        super().__init__(game, sides=game.players)

    def see_deal(self, game):
        super().see_deal(game)
        self.discards = [str(game.view(0).top_discard)]
        self.table, self.opened = [], set()
        self.drew, self.taken, self.rebuilds = False, None, 0
        assert [len(hand) for hand in self.hands] == [9] * self.players

    def round_moves(self):
        if not self.drew:
            top = self.discards[-1]
            return {"draw", "take"} if self.uses(top, (*self.hand, top)) else {"draw"}
        if self.taken:
            return self.uses(self.taken, self.hand)
        discards = {f"discard {card}" for card in self.hand if card != JOKER}
        return discards | self.additions(self.hand) | self.melds(self.hand)

    def additions(self, cards):
        return oracle.additions(cards, self.table) if self.seat in self.opened else set()

    def melds(self, hand, using=""):
        return {f"meld {' '.join(meld)}" for meld in oracle.melds_in(hand) if not using or using in meld}

    def uses(self, card, hand):
        return self.additions([card]) | (set() if self.rules.take_only_to_add else self.melds(hand, card))

    def make(self, verb, *words, game):
        self.taken = self.discards.pop() if verb == "take" else None
        if verb == "draw" and not self.stock:
            self.rebuilds += 1
            if self.rebuilds == 3:
                self.end()
                return
            self.stock = [*row(game._round.stock), str(game.view(self.seat).hand[-1])]
            assert bag(self.stock) == bag(self.discards[:-1])
            self.discards = self.discards[-1:]
        if verb in ("draw", "take"):
            self.hands[self.seat] += (self.taken or self.stock.pop(),)
            self.drew = True
        else:
            self.hands[self.seat] = oracle.without(self.hand, words if verb == "meld" else words[:1])
            self.put_down(verb, words)
        if not self.hand:
            self.end()
        elif verb == "discard":
            self.seat, self.drew = (self.seat + 1) % self.players, False
        elif not self.round_moves():
            assert set(self.hand) == {JOKER}
            self.end(whole_match=self.rules.stuck_joker_ends_match)

    def put_down(self, verb, words):
        if verb == "discard":
            self.discards.append(words[0])
            return
        self.rebuilds = 0
        if verb == "meld":
            self.table.append(oracle.as_laid(words))
            self.opened.add(self.seat)
            return
        at = int(words[2]) - 1
        high = None if "low" in words else oracle.grown(self.table[at], words[0], low=False)
        self.table[at] = high or oracle.grown(self.table[at], words[0], low=True)

    def end(self, *, whole_match=False):
        self.add_up([oracle.penalty(hand) for hand in self.hands])
        self.dealer = (self.dealer + 1) % self.players
        done = self.rounds == self.rules.rounds if self.rules.rounds else max(self.scores) >= self.rules.limit
        if done or whole_match:
            self.winners = tuple(s for s in range(self.players) if self.scores[s] == min(self.scores))

    def assert_agrees(self, game):
        super().assert_agrees(game)
        now = game._round
        assert [oracle.as_laid(meld.cards) for meld in now.table] == self.table
        assert list(row(now.discards)) == self.discards

    def assert_all_cards(self, game):
        now = game._round
        piles = (*now.hands, now.stock, now.discards, *(meld.cards for meld in now.table))
        assert bag(card for pile in piles for card in pile) == bag(oracle.LOBA_PACK)

    def public(self):
        return {*self.discards, *(card for meld in self.table for card in meld)}


class HolaReferee(Referee):
    def __init__(self, game):
        super().__init__(game, sides=2)
        self.target = 500 if self.players == 6 else self.rules.target or 200

    def see_deal(self, game):
        super().see_deal(game)
        self.leader, self.trick, self.piles = self.seat, [], ([], [])
        assert game.view(0).dealer == self.dealer
        assert [len(hand) for hand in self.hands] == [4] * self.players

    def round_moves(self):
        if not self.trick or len(self.trick) % self.players:
            return {f"play {card}" for card in self.hand}
        anything = self.rules.fight_with_any_card
        return {"stop"} | {f"play {c}" for c in self.hand if anything or oracle.claims(c, self.trick[0])}

    def make(self, verb, *words, game):
        if verb == "play":
            self.hands[self.seat] = oracle.without(self.hand, words)
            self.trick += words
            self.seat = (self.seat + 1) % self.players
            return
        winner = (self.leader + oracle.trick_winner(self.trick, self.players)) % self.players
        self.piles[winner % 2].extend(self.trick)
        first = winner if self.rules.winner_draws_first else self.leader
        while len(self.hand) < 4 and len(self.stock) >= self.players:
            for step in range(self.players):
                self.hands[(first + step) % self.players] += (self.stock.pop(),)
        self.trick, self.leader, self.seat = [], winner, winner
        if not any(self.hands):
            self.end(oracle.hola_score(self.piles, winner % 2, self.players))

    def end(self, points):
        assert len(self.stock) == (2 if self.players == 6 else 0)
        self.add_up(points)
        if points[(self.dealer + 1) % 2] > 50:
            self.dealer = (self.dealer + 1) % self.players
        reached = max(self.scores) >= self.target and self.scores[0] != self.scores[1]
        if self.rounds == self.rules.rounds if self.rules.rounds else reached:
            self.winners = tuple(s for s in range(self.players) if self.scores[s % 2] == max(self.scores))

    def assert_agrees(self, game):
        super().assert_agrees(game)
        view = game.view(0)
        assert (list(row(view.trick)), view.leader) == (self.trick, self.leader)

    def assert_all_cards(self, game):
        now = game._round
        piles = (*now.hands, now.stock, now.trick, *(trick.cards for trick in now.tricks))
        assert bag(c for pile in piles for c in pile) == bag(oracle.DECK * (2 if self.players == 6 else 1))

    def public(self):
        return {*self.trick, *self.piles[0], *self.piles[1]}

"""Hola at the table."""

from dataclasses import dataclass

from cards_lesson.cards.card import Cards
from cards_lesson.games.hola.questions.scores import PilePoints
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Question
from cards_lesson.rules import hola
from cards_lesson.rules.hola import piles_won, side_of, winning_place
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table.board import Board, sortable
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Face, Felt, Pile, Text, faces


@dataclass
class HolaBoard(Board):
    view: hola.View
    names: list[Message]

    @property
    def _came_back(self) -> bool:
        return bool(self.view.trick) and self.view.to_move == self.view.leader

    def felt(self, *, hidden: bool, playing: bool) -> Felt:
        view = self.view
        stock = faces([None][: view.stock_size])
        won = [
            Pile(f"won-{side}", [], Message("table.won_by", name=name), big=as_is(hola.points(pile)))
            for side, (name, pile) in enumerate(zip(self.sides(), piles_won(view.tricks), strict=True))
        ]
        mazo = Pile("mazo", stock, Message("ui.mazo_size", size=view.stock_size), shape="small")
        hand = Pile("hand", faces(view.hand), tap="card")
        return Felt([[won[0], mazo, won[1]], self._trick(), [sortable(hand, view.hand, hidden=hidden)]])

    def _trick(self) -> list[Pile]:
        """The trick being played, from its leader on. A finished one stays until the next card is led."""
        view, players = self.view, len(self.names)
        finished = not view.trick and bool(view.tricks)
        leader, cards = view.tricks[-1][:2] if finished else (view.leader, view.trick)
        played = faces(cards)
        if played:
            played[winning_place(cards)].tag = Message("table.won" if finished else "table.winning")
        seats = [(leader + place) % players for place in range(players)]
        return [
            Pile(f"seat-{s}", played[p::players], self.names[s], shape="fan") for p, s in enumerate(seats)
        ]

    def moves_meant(self, event: Event) -> list[Move] | Message:
        if event.do == "card" and (place := event.place(len(self.view.hand))) is not None:
            return [Move("play", Cards([self.view.hand[place]]))]
        return [STOP] if event.do == "stop" else []

    def prompt(self) -> Message:
        view = self.view
        if not view.trick:
            return Message("table.lead")
        if not self._came_back:
            return Message("table.follow", rank=view.trick[0].rank)
        ours = side_of(winning_place(view.trick)) == 0
        return Message("table.ahead" if ours else "table.behind", rank=view.trick[0].rank)

    def step(self) -> Block:
        now = 2 if self._came_back else 1 if self.view.trick else 0
        steps = enumerate(("lead", "play", "choose"))
        return Box(
            "steps",
            [Box("step now" if n == now else "step", [Text(Message(f"table.step_{s}"))]) for n, s in steps],
        )

    def buttons(self) -> list[Button]:
        return [Button(Message("tricks.stop"), "stop", style="primary" if self._came_back else "")]

    def sides(self) -> list[Message]:
        return [as_is(self.names[side::2], "team") for side in (0, 1)]

    def to_count(self) -> Question | None:
        pile = piles_won(self.view.tricks)[side_of(self.view.seat)]
        others = [card for card in pile if not hola.points(card)]
        return PilePoints(pile.without(others[3:])) if pile else None

    def ending(self) -> Message:
        if self.view.winners:
            return Message("table.hola_over")
        stays = self.view.to_move == self.view.dealer
        other = self.view.rounds[-1][1 - side_of(self.view.dealer)]
        return Message(
            f"table.deal_{'stays' if stays else 'passes'}", score=other, name=self.names[self.view.to_move]
        )

    def results(self) -> list[Block]:
        return [self._result(side) for side in (0, 1)]

    def _result(self, side: int) -> Box:
        view = self.view
        scoring = Cards(card for card in piles_won(view.tricks)[side] if hola.points(card)).by_rank()
        bonus = hola.last_trick_points(len(self.names)) * (side_of(view.tricks[-1].winner) == side)
        total = view.rounds[-1][side]
        case = "all" if total == hola.ALL_THE_POINTS else "last" if bonus else "cards"
        working = Message(f"table.hola_{case}", cards=hola.points(scoring), total=total)
        pile = Pile(f"left-{side}", [Face(card, as_is(hola.points(card))) for card in scoring], shape="small")
        line = Text(Message("table.result", name=self.sides()[side], working=working))
        return Box("result", [line, Felt([[pile]]) if scoring else None])

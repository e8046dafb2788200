"""La Loba at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards_lesson.games.loba import loba_table
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Question
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table.board import Board, sortable
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Face, Felt, Pile, Text


@dataclass
class LobaBoard(Board):
    view: loba.View
    names: list[Message]

    def felt(self, *, hidden: bool, playing: bool) -> Felt:
        view = self.view
        seats = [played.seat for played in view.history if played.move.verb == "meld"]
        owners = [None if self.names[seat].key == "ui.you" else self.names[seat] for seat in seats]
        table = loba_table.piles(view.top_discard, view.table, owners, playing=playing)
        table[0].label = Message("ui.mazo_size", size=view.stock_size)
        table[0].faces = table[0].faces[: view.stock_size]
        hand = loba_table.hand_pile(view.hand, playing=True)
        if view.to_move == view.seat and view.history and view.history[-1].move.verb in ("draw", "take"):
            hand.faces[-1].tag = Message("table.new_card")
        return Felt([table, [sortable(hand, view.hand, hidden=hidden)]])

    def moves_meant(self, event: Event) -> list[Move] | Message:
        return loba_table.moves_meant(event, self.view.hand, self.view.table, drew=self.view.drew)

    def choices(self, moves: Sequence[Move]) -> list[Button]:
        return loba_table.joker_choices(moves, self.view.table)

    def pointed_at(self, move: Move) -> str:
        return {"draw": "mazo", "take": "pozo", "add": str(move.to)}.get(move.verb, move.verb)

    def prompt(self) -> Message:
        if not self.view.drew:
            return Message("turns.start")
        return Message(f"turns.after_{self.view.history[-1].move.verb}", card=self.view.hand[-1])

    def step(self) -> Block:
        return loba_table.steps(drew=self.view.drew)

    def buttons(self) -> list[Button]:
        return loba_table.buttons(drew=self.view.drew)

    def sides(self) -> list[Message]:
        return self.names

    def to_count(self) -> Question | None:
        return Count(self.view.hand) if self.view.hand else None

    def ending(self) -> Message:
        return Message(f"table.ending_{self.view.ending}")

    def results(self) -> list[Block]:
        return [self._result(seat) for seat in range(len(self.names))]

    def _result(self, seat: int) -> Box:
        hand = self.view.hands[seat].by_rank()
        if not hand:
            return Box("result", [Text(Message("table.went_out", name=self.names[seat]))])
        pile = Pile(f"left-{seat}", [Face(card, as_is(loba.penalty(card))) for card in hand], shape="small")
        line = Message("table.result", name=self.names[seat], working=Count(hand).working().message)
        return Box("result", [Text(line), Felt([[pile]])])

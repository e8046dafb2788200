"""Hola's table: how it is laid out, and which move a tap or a sentence means."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from cards_lesson.cards.card import Card, Cards
from cards_lesson.games.hola.questions.scores import PilePoints
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.questions.question import Question
from cards_lesson.rules import hola
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table import building
from cards_lesson.table.board import Board, Meant, Verb, saying
from cards_lesson.ui.actions import Event
from cards_lesson.ui.blocks import Block, Fork, Saying, Stack, Text, Tile
from cards_lesson.ui.felt import Face, Felt, Pile, faces

if TYPE_CHECKING:
    from cards_lesson.language.sentences import Said

# What playing a card is called at each stage of a trick.
_PLAYING = {"lead": "lead", "follow": "play", "choose": "fight"}


def trick_piles(played: Sequence[Face], leader: int, names: Sequence[Message]) -> list[Pile]:
    """Each seat's cards, from the leader on, so that each lap reads from left to right."""
    seats = [(leader + place) % len(names) for place in range(len(names))]
    return [
        Pile(f"seat-{s}", list(played[p :: len(names)]), names[s], shape="fan") for p, s in enumerate(seats)
    ]


@cache
def _said(entry: str, card: Card) -> Saying:
    return saying([card], Message(f"talk.{entry}", card=card))


class HolaBoard(Board[hola.View]):
    names_every_seat = True

    def shown_trick(self) -> tuple[int, Cards]:
        """The leader and the cards. A finished trick stays until the next card is led."""
        view = self.view
        return view.tricks[-1][:2] if view.tricks and not view.trick else (view.leader, view.trick)

    def felt(self, *, playing: bool, live: bool = False) -> Felt:
        view, (leader, cards) = self.view, self.shown_trick()
        played = faces(cards)
        if live and played:
            played[hola.winning_place(cards)].tag = Message("table.winning" if view.trick else "table.won")
        trick = trick_piles(played, leader, [self.seats[seat] for seat in range(len(self.seats))])
        if not live:
            return Felt([trick, [Pile("hand", faces(view.hand), tap="card" if playing else "")]])
        hand = Pile("hand", faces(view.hand), None, "select", "hand", key=str(view.hand), single=True)
        won = [
            Pile(
                f"won-{side}",
                [],
                Message("table.won_by", name=self.sides()[side]),
                big=as_is(hola.points(pile)),
                role="count",
                short=self.short_sides()[side],
            )
            for side, pile in enumerate(hola.piles_won(view.tricks))
        ]
        stock = faces([None] if view.stock_size else [])
        mazo = Pile("mazo", stock, Message("ui.mazo_size", size=view.stock_size), shape="small", role="stock")
        mazo.short = Message("table.mazo", size=view.stock_size)
        felt = Felt([[won[0], mazo, won[1], *trick], [hand]])
        return felt if playing else felt.still()

    def moves_meant(self, event: Event, verb: str = "") -> Meant:
        if verb == "stop":
            return [STOP]
        picked = event.cards_from(self.view.hand)
        return [Move("play", picked)] if len(picked) == 1 else Message("table.pick_one")

    def prompt(self) -> Message:
        view = self.view
        if view.stage == "lead":
            return Message("table.lead")
        if view.stage == "follow":
            return Message("table.follow", rank=view.trick[0].rank)
        ours = hola.side_of(hola.winning_place(view.trick)) == 0
        return Message("table.ahead" if ours else "table.behind", rank=view.trick[0].rank)

    def verbs(self) -> list[Verb]:
        return [Verb("stop", Message("talk.stop"), self.view.stage == "choose")]

    def sentences(self) -> list[Verb]:
        view = self.view
        stage = view.stage if view.to_move == view.seat else "follow"
        sayings = [_said(_PLAYING[stage], card) for card in dict.fromkeys(view.hand)]
        first = Message(f"table.say_{stage}")
        play = Verb("play", first, True, (0, 1), sayings, f"seat-{view.seat}")
        return [play, Verb("stop", Message("talk.stop"), False)] if stage == "choose" else [play]

    def gathers(self, move: Move) -> bool:
        return self.view.stage == "lead"

    def feat(self, move: Move) -> tuple[int, bool] | None:
        view = self.view
        if move != STOP or not (points := hola.points(view.trick)):
            return None
        return (view.leader + hola.winning_place(view.trick)) % len(self.seats), points > hola.CARD_POINTS

    def wording(self, move: Move) -> tuple[str, dict[str, object]]:
        return (_PLAYING[self.view.stage], {"card": move.card}) if move.cards else (move.verb, {})

    def outcome(self, move: Move) -> Message | None:
        if move != STOP:
            return None
        _, cards, winner = self.view.tricks[-1]
        wording = "table.you_take" if winner == self.seats.me else "table.takes"
        return Message(wording, name=self.seats[winner], points=hola.points(cards))

    def moves_said(self, said: Said) -> Meant:
        manner = said.details.manner
        if said.verb not in ("play", "stop") and manner != "thrown":
            raise Refusal(Message("sentences.not_in_hola"))
        if manner in ("lead", "fight") and manner != _PLAYING[self.view.stage]:
            raise Refusal(Message(f"sentences.not_now_{manner}"))
        return [Move("play", said.cards) if said.cards else STOP]

    def say_starts(self) -> list[str]:
        return {"lead": ["Salgo"], "follow": ["Juego"], "choose": ["Sigo", "Me planto"]}[self.view.stage]

    def say_prompt(self) -> Message:
        return Message(f"sentences.{self.view.stage}")

    def forks(self) -> list[Fork]:
        verbs = [Tile(verb, "card") for verb in ("Salgo con", "Juego", "Sigo con")]
        last = Tile("Me planto") if self.view.stage == "choose" else Tile("Juega", "card")
        return [Fork("verb", [*verbs, last]), *building.a_card("card", self.view.hand)]

    def side_of(self, seat: int) -> int:
        return hola.side_of(seat)

    def sides(self) -> list[Message]:
        players = super().sides()
        return [as_is(players[side::2], "team") for side in (0, 1)]

    def short_sides(self) -> list[Message]:
        if len(self.seats) == 2 or self.seats.me is None:
            return self.sides()
        mine = hola.side_of(self.seats.me)
        return [Message("table.partner" if side == mine else "table.other_side") for side in (0, 1)]

    def to_count(self) -> Question | None:
        pile = hola.piles_won(self.view.tricks)[hola.side_of(self.view.seat)]
        others = [card for card in pile if not hola.points(card)]
        return PilePoints(pile.without(others[3:])) if pile else None

    def ending(self) -> Message:
        view = self.view
        if view.winners:
            return Message("table.hola_over")
        wording = "table.deal_stays" if view.to_move == view.dealer else "table.deal_passes"
        return Message(
            wording, score=view.rounds[-1][1 - hola.side_of(view.dealer)], name=self.seats[view.to_move]
        )

    def results(self) -> list[Block]:
        results: list[Block] = []
        for side in (0, 1):
            scoring, line = self.scored(side)
            pile = Pile(
                f"left-{side}", [Face(card, as_is(hola.points(card))) for card in scoring], shape="hand"
            )
            results.append(Stack([Text(line), Felt([[pile]]) if scoring else None], "result"))
        return results

    def scored(self, side: int) -> tuple[Cards, Message]:
        """A side's scoring cards at the end of a round, and its sum."""
        view = self.view
        scoring = Cards(filter(hola.points, hola.piles_won(view.tricks)[side])).by_rank()
        total = view.rounds[-1][side]
        wording = "table.hola_cards" if total == hola.points(scoring) else "table.hola_last"
        working = Message(
            "table.hola_all" if total == hola.ALL_THE_POINTS else wording,
            cards=hola.points(scoring),
            total=total,
        )
        return scoring, Message("table.result", name=self.sides()[side], working=working)

    def in_play(self) -> list[Pile]:
        trick = self.view.trick
        return [Pile("trick", faces(trick), Message("table.trick_then"), shape="fan")] if trick else []

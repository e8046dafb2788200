"""La Loba on the projector."""

from collections.abc import Sequence
from random import Random

from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.games.loba.board import LobaBoard
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table.script import Script
from cards_lesson.table.stage import Scene, Stage, highlight_in
from cards_lesson.ui.felt import Face, Felt, Pile, Tone, faces


class LobaStage(Stage):
    match: loba.Game

    def __init__(self, script: Script) -> None:
        self.script = script
        hands, discards = [parse_cards(hand) for hand in script.hands], list(parse_cards(script.discard))
        now = loba.Round(hands, script.stock(LOBA_DECK), discards, rng=Random(script.seed))
        self.match = loba.game_from(now, script.seed)

    def board(self, seat: int) -> LobaBoard:
        return LobaBoard(self.match.view(seat), self.seats())

    def felt(self, seat: int) -> Felt:
        felt = super().felt(seat)
        # From the back of the room there is space only for a name.
        for pile, owner in zip(felt.rows[0][2:], self.match.view(seat).owners, strict=True):
            pile.label = as_is(NAMES[owner])
        return felt

    def examples(self, cases: Sequence[str]) -> Felt:
        piles = []
        for case in cases:
            verdict = loba.check_meld(case)
            label = Message("walkthrough.is_meld" if verdict else "walkthrough.is_no_meld")
            piles.append(Pile(case, faces(parse_cards(case)), label))
            highlight_in(Felt([piles[-1:]]), case, verdict.cards, "right" if verdict else "wrong")
        return Felt([piles])

    def proposal(self, move: Move) -> Message:
        view = self.match.view(self.match.to_move)
        return Message(
            f"walkthrough.wants_{move.verb}",
            name=NAMES[view.seat],
            cards=move.cards,
            card=move.card if move.cards else view.top_discard,
            meld=view.table[move.to - 1].cards if move.to else (),
        )

    def point_at(self, felt: Felt, move: Move, tone: Tone) -> None:
        super().point_at(felt, move, tone)
        if move.verb == "take":
            felt.rows[0][1].faces[0].mark = tone

    def point_after(self, felt: Felt, move: Move, tone: Tone) -> None:
        (_, pozo, *melds), (hand,) = felt.rows
        if move.verb in ("draw", "take"):
            hand.faces[-1].mark, hand.faces[-1].tag = tone, Message("table.new_card")
        else:
            pile = pozo if move.verb == "discard" else melds[move.to - 1]
            highlight_in(felt, pile.id, move.cards, tone)

    def question(self, kind: str) -> tuple[Scene, Scene]:
        view = self.match.view(0)
        seat, hand = next((seat, hand) for seat, hand in enumerate(view.hands) if hand)
        label = Message("walkthrough.hand_of", name=NAMES[seat])
        counted = [Face(card, as_is(loba.penalty(card))) for card in hand]
        return (
            Scene(
                Message("walkthrough.how_many_has", name=NAMES[seat]),
                Felt([[Pile("hand", faces(hand), label)]]),
                [Message("walkthrough.loba_values")],
            ),
            Scene(
                Message("walkthrough.has_points", name=NAMES[seat], total=view.rounds[-1][seat]),
                Felt([[Pile("hand", counted, label)]]),
                [Count(hand).working().message],
                "right",
            ),
        )

    def outcome(self, move: Move) -> list[Message]:
        return [ending] if (ending := self.board(0).ending()) else []

"""La Loba on the projector."""

from collections.abc import Sequence
from random import Random

from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.games.loba import loba_table
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table.script import Script
from cards_lesson.table.stage import Scene, Stage, mark_equal
from cards_lesson.ui.blocks import Face, Felt, Mark, Pile, faces


class _Rigged(loba.Game):
    def __init__(self, script: Script) -> None:
        self._script = script
        super().__init__(len(script.hands), script.seed)

    def _deal(self, rng: Random) -> loba.Round:
        script, self._dealer = self._script, self.players - 1
        hands = [parse_cards(hand) for hand in script.hands]
        return loba.Round(hands, script.stock(LOBA_DECK), list(parse_cards(script.discard)), rng=rng)


class LobaStage(Stage):
    game: loba.Game

    def __init__(self, script: Script) -> None:
        self.game = _Rigged(script)

    def felt(self, seat: int) -> Felt:
        view = self.game.view(seat)
        owners = [NAMES[played.seat] for played in view.history if played.move.verb == "meld"]
        table = loba_table.piles(view.top_discard, view.table, owners, playing=False)
        for pile, owner in zip(table[2:], owners, strict=True):
            pile.label = as_is(owner)
        hand = Pile("hand", faces(view.hand), Message("walkthrough.hand_of", name=NAMES[seat]))
        return Felt([table, [hand]])

    def examples(self, cases: Sequence[str]) -> Felt:
        piles = []
        for case in cases:
            verdict = loba.check_meld(case)
            label = Message("walkthrough.is_meld" if verdict else "walkthrough.is_no_meld")
            piles.append(Pile(case, faces(parse_cards(case)), label))
            mark_equal(piles[-1], verdict.cards, "right" if verdict else "wrong")
        return Felt([piles])

    def proposal(self, move: Move) -> Message:
        view = self.game.view(self.game.to_move)
        return Message(
            f"walkthrough.wants_{move.verb}",
            name=NAMES[view.seat],
            cards=move.cards,
            card=move.card if move.cards else view.top_discard,
            meld=view.table[move.to - 1].cards if move.to else (),
        )

    def point_at(self, felt: Felt, move: Move, mark: Mark) -> None:
        (_, pozo, *_), (hand,) = felt.rows
        mark_equal(hand, move.cards, mark)
        if move.verb == "take":
            pozo.faces[0].mark = mark

    def point_after(self, felt: Felt, move: Move, mark: Mark) -> None:
        (_, pozo, *melds), (hand,) = felt.rows
        if move.verb in ("draw", "take"):
            hand.faces[-1].mark, hand.faces[-1].tag = mark, Message("table.new_card")
        else:
            pile = pozo if move.verb == "discard" else melds[move.to - 1]
            mark_equal(pile, move.cards, mark)

    def question(self, kind: str) -> tuple[Scene, Scene]:
        view = self.game.view(0)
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
        ending = self.game.view(0).ending
        return [Message(f"table.ending_{ending}")] if ending else []

    def scores(self) -> Felt:
        totals = enumerate(self.game.scores)
        return Felt([[Pile(NAMES[seat], [], as_is(NAMES[seat]), big=as_is(total)) for seat, total in totals]])

"""Hola on the projector."""

from collections.abc import Sequence
from random import Random

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES
from cards_lesson.rules import hola
from cards_lesson.rules.hola import deck_for, is_wild, piles_won, side_of, winning_place
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table.script import Script
from cards_lesson.table.stage import Scene, Stage, mark_equal
from cards_lesson.ui.blocks import Face, Felt, Mark, Pile, faces


class _Rigged(hola.Game):
    def __init__(self, script: Script) -> None:
        self._script = script
        super().__init__(len(script.hands), script.seed)

    def _deal(self, rng: Random) -> hola.Round:
        self._dealer = self.players - 1
        hands = [parse_cards(hand) for hand in self._script.hands]
        return hola.Round(hands, self._script.stock(deck_for(self.players)), self._dealer)


def _valued(cards: Cards) -> list[Face]:
    return [Face(card, as_is(hola.points(card))) for card in cards]


class HolaStage(Stage):
    game: hola.Game

    def __init__(self, script: Script) -> None:
        self.game = _Rigged(script)
        self._names = NAMES[: self.game.players]
        self._teams = [as_is(self._names[side::2], "team") for side in (0, 1)]

    def felt(self, seat: int) -> Felt:
        hand = Pile(
            "hand", faces(self.game.view(seat).hand), Message("walkthrough.hand_of", name=NAMES[seat])
        )
        return Felt([self._seats(), [hand]])

    def examples(self, cases: Sequence[str]) -> Felt:
        return Felt([[Pile(case, _valued(parse_cards(case))) for case in cases]])

    def proposal(self, move: Move) -> Message:
        view = self.game.view(self.game.to_move)
        verb = "fight" if move != STOP and view.trick and view.seat == view.leader else move.verb
        return Message(f"walkthrough.wants_{verb}", name=NAMES[view.seat], cards=move.cards)

    def point_at(self, felt: Felt, move: Move, mark: Mark) -> None:
        mark_equal(felt.rows[1][0], move.cards, mark)

    def point_after(self, felt: Felt, move: Move, mark: Mark) -> None:
        cards = self._trick()[1]
        place = winning_place(cards) if move == STOP else len(cards) - 1
        self._face(felt, place).mark = "right" if move == STOP else mark

    def question(self, kind: str) -> tuple[Scene, Scene]:
        return {"winner": self._who_is_winning, "points": self._trick_points, "score": self._score}[kind]()

    def outcome(self, move: Move) -> list[Message]:
        if move != STOP:
            return []
        return [Message("walkthrough.takes", name=NAMES[self.game.view(0).tricks[-1].winner])]

    def scores(self) -> Felt:
        totals = enumerate(self.game.scores)
        return Felt([[Pile(str(side), [], self._teams[side], big=as_is(total)) for side, total in totals]])

    def _trick(self) -> tuple[int, Cards]:
        """The leader and the cards. A finished trick stays until the next card is led."""
        view = self.game.view(0)
        return view.tricks[-1][:2] if view.tricks and not view.trick else (view.leader, view.trick)

    def _seats(self) -> list[Pile]:
        """From the leader on, so that each lap reads from left to right."""
        (leader, cards), players = self._trick(), self.game.players
        names = [NAMES[(leader + place) % players] for place in range(players)]
        labels = [Message("walkthrough.leader", name=names[0]), *map(as_is, names[1:])]
        return [Pile(names[p], faces(cards[p::players]), labels[p], shape="fan") for p in range(players)]

    def _face(self, felt: Felt, place: int) -> Face:
        lap, pile = divmod(place, self.game.players)
        return felt.rows[0][pile].faces[lap]

    def _who_is_winning(self) -> tuple[Scene, Scene]:
        leader, cards = self._trick()
        place, marked = winning_place(cards), Felt([self._seats()])
        self._face(marked, place).mark = "right"
        name = NAMES[(leader + place) % self.game.players]
        case = "lead" if place == 0 else "wild" if is_wild(cards[place]) else "match"
        why = Message(f"walkthrough.winning_{case}", card=cards[place], led=cards[0])
        led = Message("walkthrough.led", name=NAMES[leader], card=cards[0])
        return (
            Scene(Message("walkthrough.who_is_winning"), Felt([self._seats()]), [led], "hint"),
            Scene(Message("walkthrough.is_winning", name=name), marked, [why], "right"),
        )

    def _trick_points(self) -> tuple[Scene, Scene]:
        _, cards, winner = self.game.view(0).tricks[-1]
        team, total = self._teams[side_of(winner)], hola.points(cards)
        return (
            Scene(
                Message("walkthrough.how_many"),
                Felt([[Pile("won", faces(cards))]]),
                [Message("walkthrough.won_these", team=team)],
                "hint",
            ),
            Scene(
                Message("walkthrough.worth", total=total),
                Felt([[Pile("won", _valued(cards))]]),
                [Message("walkthrough.hola_values")],
                "right",
            ),
        )

    def _score(self) -> tuple[Scene, Scene]:
        view = self.game.view(0)
        scoring = [Cards(filter(hola.points, pile)).by_rank() for pile in piles_won(view.tricks)]
        felt = Felt([[Pile(str(s), faces(scoring[s]), self._teams[s], shape="small") for s in (0, 1)]])
        last = side_of(view.tricks[-1].winner)
        lines = []
        for side, total in enumerate(view.rounds[-1]):
            case = "all" if total == hola.ALL_THE_POINTS else "last" if side == last else "cards"
            sum_ = Message(f"walkthrough.score_{case}", cards=hola.points(scoring[side]), total=total)
            lines.append(Message("table.result", name=self._teams[side], working=sum_))
        given = Message("walkthrough.round_over", team=self._teams[last])
        title = Message("walkthrough.score", first=view.rounds[-1][0], second=view.rounds[-1][1])
        return Scene(Message("walkthrough.how_many_each"), felt, [given]), Scene(title, felt, lines, "right")

"""Hola on the projector."""

from collections.abc import Sequence

from cards_lesson.cards.card import Cards
from cards_lesson.games.hola.board import HolaBoard
from cards_lesson.games.hola.questions.tricks import won_by
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES
from cards_lesson.rules import hola
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table.script import Script
from cards_lesson.table.stage import Scene, Stage
from cards_lesson.ui.felt import Face, Felt, Pile, Tone, faces


def _valued(cards: Cards) -> list[Face]:
    return [Face(card, as_is(hola.points(card))) for card in cards]


class HolaStage(Stage):
    match: hola.Game

    def __init__(self, script: Script) -> None:
        self.script, players = script, len(script.hands)
        hands = [parse_cards(hand) for hand in script.hands]
        self.match = hola.game_from(
            hola.Round(hands, script.stock(hola.deck_for(players)), players - 1), script.seed
        )

    def board(self, seat: int) -> HolaBoard:
        return HolaBoard(self.match.view(seat), self.seats())

    def felt(self, seat: int) -> Felt:
        felt = super().felt(seat)
        felt.rows[0][0].label = Message("walkthrough.leader", name=felt.rows[0][0].label)
        return felt

    def examples(self, cases: Sequence[str]) -> Felt:
        return Felt([[Pile(case, _valued(parse_cards(case))) for case in cases]])

    def proposal(self, move: Move) -> Message:
        view = self.match.view(self.match.to_move)
        verb = "fight" if move != STOP and view.stage == "choose" else move.verb
        return Message(f"walkthrough.wants_{verb}", name=NAMES[view.seat], cards=move.cards)

    def point_after(self, felt: Felt, move: Move, tone: Tone) -> None:
        cards = self.board(0).shown_trick()[1]
        place = hola.winning_place(cards) if move == STOP else len(cards) - 1
        self._face(felt, place).mark = "right" if move == STOP else tone

    def question(self, kind: str) -> tuple[Scene, Scene]:
        return {"winner": self._who_is_winning, "points": self._trick_points, "score": self._score}[kind]()

    def outcome(self, move: Move) -> list[Message]:
        if move != STOP:
            return []
        return [Message("walkthrough.takes", name=NAMES[self.match.view(0).tricks[-1].winner])]

    def _face(self, felt: Felt, place: int) -> Face:
        lap, pile = divmod(place, self.match.players)
        return felt.rows[0][pile].faces[lap]

    def _who_is_winning(self) -> tuple[Scene, Scene]:
        leader, cards = self.board(0).shown_trick()
        place, marked = hola.winning_place(cards), Felt(self.felt(0).rows[:1])
        self._face(marked, place).mark = "right"
        name = NAMES[(leader + place) % self.match.players]
        why = Message(f"walkthrough.winning_{won_by(cards)}", card=cards[place], led=cards[0])
        led = Message("walkthrough.led", name=NAMES[leader], card=cards[0])
        return (
            Scene(Message("walkthrough.who_is_winning"), Felt(self.felt(0).rows[:1]), [led], "hint"),
            Scene(Message("walkthrough.is_winning", name=name), marked, [why], "right"),
        )

    def _trick_points(self) -> tuple[Scene, Scene]:
        _, cards, winner = self.match.view(0).tricks[-1]
        team, total = self.board(0).sides()[hola.side_of(winner)], hola.points(cards)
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
        board = self.board(0)
        view, teams, scored = board.view, board.sides(), [board.scored(side) for side in (0, 1)]
        lines = [line for _, line in scored]
        felt = Felt([[Pile(str(s), faces(scored[s][0]), teams[s], shape="small") for s in (0, 1)]])
        given = Message("walkthrough.round_over", team=teams[hola.side_of(view.tricks[-1].winner)])
        title = Message("walkthrough.score", first=view.rounds[-1][0], second=view.rounds[-1][1])
        return Scene(Message("walkthrough.how_many_each"), felt, [given]), Scene(title, felt, lines, "right")

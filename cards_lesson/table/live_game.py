"""A match in progress, and what one player may see and do in it."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from cards_lesson.language.messages import Message
from cards_lesson.rules.match import Match, SeatView
from cards_lesson.rules.moves import DEAL, Move
from cards_lesson.rules.verdict import Verdict
from cards_lesson.table.advice import Hint, Moment
from cards_lesson.table.board import Board, V
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.settings import LEVELS, PERSON, Settings

MOST_MOMENTS = 3


class MadeMove(NamedTuple):
    """A move, and the mover's view from before it."""

    view: SeatView
    move: Move


class LiveGame:
    def __init__(self, game: CardGame[Any], settings: Settings, code: str) -> None:
        self.game, self.settings, self.code = game, settings, code
        self.match = settings.new_match(game, code)
        self.seats = settings.named_seats()
        self.moves: list[Move] = []
        self.history: list[MadeMove] = []
        self.round: list[MadeMove] = []
        # Called after each move or undo.
        self.followers: list[Callable[[], None]] = []
        # How many of the latest moves can be taken back.
        self.undoable = 0

    @property
    def between_rounds(self) -> bool:
        return self.match.over or bool(self.match.check(DEAL))

    def automatic(self) -> bool:
        """Whether the table makes the next move: a bot's, or one that leaves no choice."""
        if self.between_rounds:
            return False
        if (sitter := self.settings.seats[self.match.to_move]) != PERSON:
            return sitter in LEVELS
        return self.game.one_move_turns and len(self.match.legal_moves()) == 1

    def play_automatically(self) -> None:
        view, level = self.match.view(self.match.to_move), self.settings.seats[self.match.to_move]
        rng = Random(f"{self.code}/{len(self.moves)}")
        self.play(view.moves[0] if len(view.moves) == 1 else self.game.choose(view, level, rng))

    def play(self, move: Move) -> None:
        view = self.match.view(self.match.to_move)
        harmless = move.verb in self.game.undoable and view.seat in self.settings.people
        self.match.play(move)
        self.moves.append(move)
        self.history.append(MadeMove(view, move))
        self.round = [] if move == DEAL else [*self.round, self.history[-1]]
        self.undoable = self.undoable + 1 if harmless and not self.between_rounds else 0
        self._tell_followers()

    def undo(self) -> None:
        """The game is played again without its last move, so that a move itself need copy nothing."""
        self.undoable -= 1
        self.moves.pop()
        self.history.pop()
        self.round.pop()
        self.match = self._replayed()
        self._tell_followers()

    def is_whole_turn(self, moves: Sequence[Move]) -> bool:
        """Whether the seat to move could make all of these, and then no more. Nothing is changed."""
        match, seat = self._replayed(), self.match.to_move
        for move in moves:
            if match.to_move != seat or not match.check(move):
                return False
            match.play(move)
        return match.to_move != seat or len(match.rounds) > len(self.match.rounds)

    def moves_by(self, seat: int) -> int:
        return sum(made.view.seat == seat for made in self.history)

    def beaten(self) -> str:
        """The level of the best bot that the one person has beaten, if the match is won."""
        winners, seats = self.match.winners, self.settings.seats
        losers = [sitter for seat, sitter in enumerate(seats) if seat not in winners and sitter in LEVELS]
        return max(losers, key=LEVELS.index, default="") if self.seats.me in winners else ""

    def _replayed(self) -> Match[Any]:
        match = self.settings.new_match(self.game, self.code)
        for move in self.moves:
            match.play(move)
        return match

    def _tell_followers(self) -> None:
        for follower in self.followers:
            follower()


class PlayerSeat:
    """All that a screen gets: one seat's view, who "I" am, what was said, and a way to submit a move."""

    def __init__(self, live_game: LiveGame, seat: int) -> None:
        self._live_game = live_game
        self.game, self.seats, self.seat = live_game.game, live_game.seats, seat

    @property
    def view(self) -> SeatView:
        return self._live_game.match.view(self.seat)

    @property
    def my_move(self) -> bool:
        return self._live_game.match.to_move == self.seat and not self._live_game.automatic()

    @property
    def moves_made(self) -> int:
        return len(self._live_game.moves)

    @property
    def moves_of_mine(self) -> int:
        return self._live_game.moves_by(self.seat)

    @property
    def moved_last(self) -> bool:
        return any(made.view.seat == self.seat for made in self._live_game.round[-1:])

    @property
    def can_undo(self) -> bool:
        return self._live_game.undoable > 0

    def board(self, view: SeatView | None = None) -> Board[Any]:
        return self.game.board(view or self.view, self.seats)

    def check(self, move: Move) -> Verdict:
        return self._live_game.match.check(move)

    def submit(self, move: Move) -> None:
        self._live_game.play(move)

    def undo(self) -> None:
        self._live_game.undo()

    def hint(self) -> Hint | None:
        return self.game.hint(self.view)

    def second_looks(self) -> tuple[Moment, ...]:
        return costliest_slips(
            self.game, [made for made in self._live_game.round if made.view.seat == self.seat]
        )

    def face_at(self, seat: int) -> str:
        return self._live_game.settings.bot_at(seat)

    def news(self, *, own_too: bool) -> Message | None:
        """What has just happened."""
        if not self._live_game.round:
            return None
        view, move = self._live_game.round[-1]
        told = self.board(view).told(move) if own_too or view.seat != self.seat else None
        return self.outcome() or told

    def outcome(self) -> Message | None:
        return self.board().outcome(self._live_game.round[-1].move) if self._live_game.round else None

    def forced(self) -> Message | None:
        """Why the table is about to move for a person."""
        live_game = self._live_game
        if not live_game.automatic() or live_game.match.to_move not in live_game.settings.people:
            return None
        return Message("table.forced_play" if live_game.match.legal_moves()[0].cards else "table.forced_stop")


def costliest_slips(game: CardGame[V], decisions: Iterable[tuple[V, Move]]) -> tuple[Moment, ...]:
    """The costliest slips of one seat's round, in order of play, each with a lesson of its own.

    A decision is the view before a move, and the move that was made.
    """
    looks = (game.second_look(view, played) for view, played in decisions if len(view.moves) > 1)
    moments = [moment for moment in looks if moment]
    costliest: dict[str, int] = {}
    for place in sorted(range(len(moments)), key=lambda place: -moments[place].cost):
        costliest.setdefault(moments[place].lesson or moments[place].reason, place)
    return tuple(moments[place] for place in sorted(list(costliest.values())[:MOST_MOMENTS]))

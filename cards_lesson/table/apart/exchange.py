"""One device's side of a game: the turns that it has to say, and the turn that it is taking down."""

from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from cards_lesson.records.events import TurnEntered, TurnsCounted
from cards_lesson.records.journal import Journal
from cards_lesson.rules.moves import DEAL, Move
from cards_lesson.table.apart.dictation import TakenDown
from cards_lesson.table.apart.password import PARTS, Password, password_after
from cards_lesson.table.saved_game import SavedGame


class WholeTurn(NamedTuple):
    """The moves that one seat made in a row: those from `start`, and before `end`."""

    seat: int
    start: int
    end: int


class Exchange:
    def __init__(self, journal: Journal, saved: SavedGame) -> None:
        self._journal, self._id, self.live_game = journal, saved.id, saved.live_game
        self.dictation = self.live_game.game.dictation()
        (self.me,) = self.live_game.settings.people
        # The latest for each number of moves. There is one from the moment that the speaker has finished.
        self._entries = {each.number: each for each in journal.events(TurnEntered) if each.game == self._id}

    def turns(self) -> list[WholeTurn]:
        live_game, found, start = self.live_game, [], 0
        for seat, made in groupby(
            live_game.history, lambda each: None if each.move == DEAL else each.view.seat
        ):
            end = start + len(list(made))
            goes_on = end == len(live_game.moves) and not live_game.between_rounds
            if seat is not None and not (goes_on and live_game.match.to_move == seat):
                found.append(WholeTurn(seat, start, end))
            start = end
        return found

    # Speaking

    def unanswered(self) -> list[WholeTurn]:
        """My turns since the partner's last. There are two if I ended one round and began the next."""
        turns = self.turns()
        theirs = max((turn.end for turn in turns if turn.seat != self.me), default=0)
        return [turn for turn in turns if turn.start >= theirs]

    @property
    def has_code_to_give(self) -> bool:
        return self.me == 0 and not self._entries and not self.live_game.moves

    @property
    def has_turn_to_say(self) -> bool:
        return any(turn.end > max(self._entries, default=0) for turn in self.unanswered())

    def password_of(self, turn: WholeTurn) -> Password:
        return self._password_after(self.live_game.moves[: turn.end])

    def finish_speaking(self) -> None:
        if self.has_code_to_give or self.has_turn_to_say:
            self._keep(self.entry)
            self._count()

    # Listening

    @property
    def listens(self) -> bool:
        return not self.live_game.between_rounds and self.live_game.match.to_move != self.me

    @property
    def entry(self) -> TurnEntered:
        number = len(self.live_game.moves)
        return self._entries.get(number) or TurnEntered(self._id, number)

    def taken_down(self) -> tuple[TakenDown[Any], tuple[str, ...]]:
        """The turn so far, and as much of the password as has been entered after it."""
        steps = self.dictation.take_down(self.live_game.match.view(self.me))
        turn, keys = next(steps), list(self.entry.keys)
        cards = list(map(str, self.live_game.game.faces))
        while turn.question and keys:
            offered = [*(key.name for key in turn.keys), *(cards if turn.takes_card else ())]
            if keys[0] not in offered:
                # The record is damaged, or another tab's game went its own way.
                self._entries[self.entry.number] = replace(self.entry, keys=self.entry.keys[: -len(keys)])
                return turn, ()
            turn = steps.send(keys.pop(0))
        return turn, tuple(keys[: len(PARTS) - 1])

    def press(self, key: str) -> bool:
        """The last key of the password makes the turn. If it cannot, this gives False and no reason."""
        turn, password = self.taken_down()
        entry = self.entry
        if len(password) < len(PARTS) - 1:
            self._keep(replace(entry, keys=(*entry.keys, key)))
            return True
        fits = self._password_after([*self.live_game.moves, *turn.moves]).keys == (*password, key)
        if not (fits and self.live_game.is_whole_turn(turn.moves)):
            # After a second refusal the password is unlikely to be at fault, so the turn is asked for again.
            self._keep(replace(entry, keys=() if entry.missed else entry.keys[: -len(password)], missed=True))
            return False
        for move in turn.moves:
            self.live_game.play(move)
        self._count()
        return True

    def erase(self) -> None:
        self._keep(replace(self.entry, keys=self.entry.keys[:-1]))

    def _password_after(self, moves: list[Move]) -> Password:
        return password_after(self.live_game.code, map(self.dictation.as_said, moves))

    def _keep(self, entry: TurnEntered) -> None:
        self._entries[entry.number] = entry
        self._journal.note(entry)

    def _count(self) -> None:
        if not (turns := self.turns()):
            return
        theirs = [turn for turn in turns if turn.seat != self.me]
        missed = {number for number, entry in self._entries.items() if entry.missed}
        self._journal.write(
            TurnsCounted(
                self._id,
                said=len(turns) - len(theirs),
                understood=len(theirs),
                at_once=sum(turn.start not in missed for turn in theirs),
                assignment=self.live_game.settings.assignment,
            )
        )

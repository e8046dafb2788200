"""A game in the journal: its settings and its code, then each move."""

from typing import Any

from cards_lesson.records import codec
from cards_lesson.records.events import GameBegun, GameEnded, GameLeft, MoveMade, TurnEntered
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.rules.moves import read_move
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.live_game import LiveGame
from cards_lesson.table.settings import APART, PARTNER, Settings

EVENTS = (GameBegun, MoveMade, GameEnded, GameLeft, TurnEntered)


class SavedGame:
    def __init__(self, journal: Journal, live_game: LiveGame, id: str | None = None) -> None:
        """With no `id`, it is a new game."""
        self._journal, self.live_game, self.id = journal, live_game, id or new_id()
        self._saved = len(live_game.moves)
        live_game.followers.append(self._save)
        if not id:
            journal.write(codec.convert(GameBegun, live_game.settings, id=self.id, code=live_game.code))

    def leave(self) -> None:
        """Until then even a finished game opens again, with its result and its coach."""
        if not self.live_game.match.over:
            self._end()
        self._journal.note(GameLeft(self.id))

    def _save(self) -> None:
        moves = self.live_game.moves
        if len(moves) < self._saved:
            self._journal.write(MoveMade(self.id, len(moves), "undo"))
        else:
            self._journal.write(MoveMade(self.id, len(moves) - 1, str(moves[-1])))
        self._saved = len(moves)
        if self.live_game.match.over:
            self._end()

    def _end(self) -> None:
        settings, over = self.live_game.settings, self.live_game.match.over
        self._journal.write(
            GameEnded(self.id, settings.game, over, settings.assignment, self.live_game.beaten())
        )


def resume(journal: Journal, game: CardGame[Any], wanted: Settings) -> SavedGame | None:
    """The latest game of this kind, if it has not been left, as far as its moves can be played."""
    kind = (game.name, wanted.assignment, str(wanted.hand))
    starts = [each for each in journal.events(GameBegun) if (each.game, each.assignment, each.hand) == kind]
    left = {each.id for each in journal.events(GameLeft)}
    left |= {each.id for each in journal.events(GameEnded) if not each.over}
    if not starts or starts[-1].id in left:
        return None
    start, texts = starts[-1], list[str]()
    for made in (each for each in journal.events(MoveMade) if each.game == start.id):
        texts[made.number :] = [] if made.move == "undo" else [made.move]
    try:
        live_game = LiveGame(game, codec.convert(Settings, start), start.code)
    except (ValueError, LookupError, TypeError):
        return None
    if live_game.settings.way == APART and PARTNER not in live_game.settings.seats:
        return None
    for text in texts:
        # Two tabs may each have gone their own way from one position.
        if not live_game.match.check(text):
            break
        live_game.play(read_move(text))
    return SavedGame(journal, live_game, start.id)

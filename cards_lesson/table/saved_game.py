"""A game in the journal: its settings and its code, then each move."""

from typing import Any

from cards_lesson.records import codec
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.rules.moves import read_move
from cards_lesson.table.card_game import CardGame
from cards_lesson.table.settings import Settings
from cards_lesson.table.sitting import Sitting

RECORDS = ("game", "move", "game-end", "game-left")


class SavedGame:
    def __init__(self, journal: Journal, sitting: Sitting, id: str | None = None) -> None:
        """With no `id`, it is a new game."""
        self._journal, self.sitting, self._id = journal, sitting, id or new_id()
        self._saved = len(sitting.moves)
        sitting.followers.append(self._save)
        if not id:
            journal.write("game", id=self._id, code=sitting.code, **codec.to_data(sitting.settings))

    def leave(self) -> None:
        """Until then even a finished game opens again, with its result and its coach."""
        if not self.sitting.match.over:
            self._end()
        self._journal.note("game-left", id=self._id)

    def _save(self) -> None:
        """A move's `n` is how many moves come before it."""
        moves = self.sitting.moves
        if len(moves) < self._saved:
            self._journal.write("move", game=self._id, n=len(moves), move="undo")
        else:
            self._journal.write("move", game=self._id, n=len(moves) - 1, move=str(moves[-1]))
        self._saved = len(moves)
        if self.sitting.match.over:
            self._end()

    def _end(self) -> None:
        settings, over = self.sitting.settings, self.sitting.match.over
        self._journal.write(
            "game-end",
            id=self._id,
            game=settings.game,
            over=over,
            assignment=settings.assignment,
            beat=self.sitting.beaten(),
        )


def resume(journal: Journal, game: CardGame[Any], wanted: Settings) -> SavedGame | None:
    """The latest game of this kind, if it has not been left, as far as its moves can be played."""
    starts = [record.data for record in journal.records("game") if record.data.get("game") == game.name]
    kind = (wanted.assignment, str(wanted.hand))
    starts = [start for start in starts if (start.get("assignment", ""), start.get("hand", "")) == kind]
    ends = (record for record in journal.records("game-end", "game-left") if not record.data.get("over"))
    if not starts or any(record.data.get("id") == starts[-1].get("id") for record in ends):
        return None
    start, texts = starts[-1], list[str]()
    try:
        sitting = Sitting(game, codec.from_data(Settings, start), start["code"])
        for move in (record.data for record in journal.records("move") if record.data["game"] == start["id"]):
            texts[move["n"] :] = [] if move["move"] == "undo" else [move["move"]]
    except (ValueError, LookupError, TypeError):
        return None
    for text in texts:
        # Two tabs may each have gone their own way from one position.
        if not sitting.match.check(text):
            break
        sitting.play(read_move(text))
    return SavedGame(journal, sitting, start["id"])

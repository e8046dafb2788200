"""A game in the journal: its settings and its code, then each move."""

from dataclasses import asdict

from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.rules.moves import Move, read_move
from cards_lesson.table.settings import Settings
from cards_lesson.table.sitting import Sitting


class SavedGame:
    def __init__(self, journal: Journal, sitting: Sitting, id: str | None = None) -> None:
        """With no `id`, it is a new game."""
        self._journal = journal
        self.sitting = sitting
        self._id = id or new_id()
        self._saved: list[Move] = list(sitting.moves)
        self._ended = sitting.game.over
        if not id:
            settings = {
                name: list(v) if isinstance(v, tuple) else v for name, v in asdict(sitting.settings).items()
            }
            journal.write("game", id=self._id, code=sitting.code, **settings)

    def save(self) -> None:
        """Call this after each move or undo. A move's `n` is how many moves come before it."""
        moves = self.sitting.moves
        if len(moves) < len(self._saved):
            self._journal.write("move", game=self._id, n=len(moves), move="undo")
        elif len(moves) > len(self._saved):
            self._journal.write("move", game=self._id, n=len(moves) - 1, move=str(moves[-1]))
        self._saved = list(moves)
        if self.sitting.game.over:
            self.end()

    def end(self) -> None:
        if not self._ended:
            settings, over = self.sitting.settings, self.sitting.game.over
            self._journal.write(
                "game-end", id=self._id, game=settings.game, over=over, assignment=settings.assignment
            )
        self._ended = True

    def leave(self) -> None:
        """Until then even a finished game opens again, with its result and its coach."""
        self.end()
        self._journal.note("game-left", id=self._id)


def resume(journal: Journal, game: str, assignment: str) -> SavedGame | None:
    """The latest game of this kind, if it has not been left, as far as its moves can be played."""
    starts = [record.data for record in journal.records("game") if record.data.get("game") == game]
    starts = [start for start in starts if start.get("assignment", "") == assignment]
    ends = (record for record in journal.records("game-end", "game-left") if not record.data.get("over"))
    if not starts or any(record.data.get("id") == starts[-1].get("id") for record in ends):
        return None
    start, texts = starts[-1], list[str]()
    try:
        seats, house_rules = tuple(start["seats"]), tuple(start["house_rules"])
        settings = Settings(
            game, seats, start["length"], house_rules, start["count_first"], start["way"], assignment
        )
        sitting = Sitting(settings, start["code"])
        for move in (record.data for record in journal.records("move") if record.data["game"] == start["id"]):
            texts[move["n"] :] = [] if move["move"] == "undo" else [move["move"]]
    except (ValueError, LookupError, TypeError):
        return None
    for text in texts:
        # Two tabs may each have gone their own way from one position.
        if not sitting.game.check(text):
            break
        sitting.play(read_move(text))
    return SavedGame(journal, sitting, start["id"])

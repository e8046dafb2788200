"""The screen of whoever has just moved: what to say, with less help each time, and then the password."""

from collections import Counter
from typing import NamedTuple

from cards_lesson.language.messages import Message, as_is
from cards_lesson.rules.moves import DEAL
from cards_lesson.table.apart.dictation import MoveCue
from cards_lesson.table.apart.exchange import Exchange, WholeTurn
from cards_lesson.table.live_game import MadeMove
from cards_lesson.ui.actions import Action, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Dock, Inline, Stack, Text
from cards_lesson.ui.felt import Felt, Pile, faces

# Once a kind of move has been said this often it gets only a frame, and after that often only its cards.
_WHOLE, _FRAMED = 3, 6
# What one screen holds.
_MOST_MOVES, _MOST_WORDS, _PASSWORD_WORDS = 2, 15, 4


class _Part(NamedTuple):
    cue: MoveCue
    said_before: int

    def words(self) -> int:
        return sum(len(each.text("es").split()) for each in (self.cue.whole, *self.cue.more))


class _Page(NamedTuple):
    turn: WholeTurn
    parts: list[_Part]
    ends_turn: bool = False


class Speaking:
    def __init__(self, exchange: Exchange, finish: Action) -> None:
        """It opens at the start of the latest turn."""
        self._exchange, self._finish, self._helped = exchange, finish, False
        turns = exchange.unanswered()
        self._pages = [page for turn in turns for page in self._pages_of(turn)]
        self._at = [page.turn for page in self._pages].index(turns[-1])

    def draw(self, felt: Felt) -> list[Block | None]:
        page = self._pages[self._at]
        is_first = not any(part.said_before for part in page.parts)
        title = Text(Message("apart.tell"), "title", key=f"tell {self._at}", taught=is_first and not self._at)
        rows = [self._row(number, part) for number, part in enumerate(page.parts)]
        if page.ends_turn:
            words = as_is(self._exchange.password_of(page.turn).words(), "spanish")
            rows.append(Inline([Text(Message("apart.password"), "label"), Text(words)], "password"))
        is_faded = not self._helped and any(part.said_before >= _WHOLE for part in page.parts)
        buttons = [
            Button(Message("apart.back"), do(self._turn_to, self._at - 1), "quiet") if self._at else None,
            Button(Message("ui.hint_button_1"), do(self._help), "quiet") if is_faded else None,
            Button(Message("apart.has_it"), self._finish, "primary")
            if page is self._pages[-1]
            else Button(Message("ui.next"), do(self._turn_to, self._at + 1), "primary"),
        ]
        return [felt, Stack([title, *rows], "cues"), Dock([Buttons(buttons)])]

    def _row(self, number: int, part: _Part) -> Inline:
        cue = part.cue
        if self._helped or part.said_before < _WHOLE:
            sentence = as_is(cue.whole, "spanish")
        else:
            sentence = as_is(cue.frame, "spanish") if part.said_before < _FRAMED else as_is(cue.sign)
        cards = Felt([[Pile(f"cue-{number}", faces(cue.cards), shape="fan")]], "bare") if cue.cards else None
        return Inline(
            [cards, Text(as_is([sentence, *(as_is(each, "spanish") for each in cue.more)]))], "move"
        )

    def _pages_of(self, turn: WholeTurn) -> list[_Page]:
        live_game = self._exchange.live_game
        mine = (made for made in live_game.history[: turn.start] if made.view.seat == turn.seat)
        said = Counter(self._cue(made).frame.key for made in mine if made.move != DEAL)
        pages = [_Page(turn, [])]
        for cue in map(self._cue, live_game.history[turn.start : turn.end]):
            part = _Part(cue, said[cue.frame.key])
            if len(pages[-1].parts) == _MOST_MOVES or not _has_room(pages[-1], part.words()):
                pages.append(_Page(turn, []))
            pages[-1].parts.append(part)
        if not _has_room(pages[-1], _PASSWORD_WORDS):
            pages.append(_Page(turn, []))
        return [*pages[:-1], pages[-1]._replace(ends_turn=True)]

    def _cue(self, made: MadeMove) -> MoveCue:
        live_game = self._exchange.live_game
        return self._exchange.dictation.cue(live_game.game.board(made.view, live_game.seats), made.move)

    def _turn_to(self, page: int) -> None:
        self._at, self._helped = page, False

    def _help(self) -> None:
        self._helped = True


def _has_room(page: _Page, words: int) -> bool:
    return not page.parts or sum(part.words() for part in page.parts) + words <= _MOST_WORDS

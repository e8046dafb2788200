"""The screen of whoever listens: a pad for the partner's turn, and then pictures for its password."""

from collections.abc import Sequence
from typing import Any

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.table.apart.dictation import DONE, Key, TakenDown
from cards_lesson.table.apart.exchange import Exchange
from cards_lesson.table.apart.password import PARTS
from cards_lesson.ui.actions import Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import Block, Button, Buttons, Choices, Dock, Inline, Stack, Text, refused
from cards_lesson.ui.felt import Felt, Pile, faces

# For this many turns each question has its English under it.
_TAUGHT_TURNS = 4
_MOVES_SHOWN, _CARDS_SHOWN = 3, 10


class Listening(Screen):
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange

    def draw(self, hand: list[Pile], reread: Button | None) -> list[Block | None]:
        """Once something is entered, the `hand` makes room for the table."""
        exchange, live_game = self._exchange, self._exchange.live_game
        turn, password = exchange.taken_down()
        has_begun = bool(exchange.entry.keys)
        felt = live_game.game.board(turn.view, live_game.seats).felt(playing=False, live=True)
        felt.rows[-1] = [] if has_begun else hand

        part = list(PARTS)[len(password)]
        question = turn.question or Message(f"apart.ask_{part}")
        step = f"{len(live_game.moves)} {len(turn.moves)} {question.key}"
        is_new = len(exchange.turns()) < _TAUGHT_TURNS and not self.refusal
        pad = [
            Text(question, "title", key=step, taught=is_new),
            Text(_entered(turn, password), "note", plain=True) if has_begun else None,
            self._deck(step) if turn.takes_card else self._keys(turn.keys or PARTS[part], bool(turn.keys)),
        ]
        phrases = [Message(f"apart.say_{each}") for each in ("what", "repeat", "slower")]
        done = Button(Message("apart.key_done"), do(self._press, DONE), "primary", off=not turn.keys)
        buttons = [
            Button(Message("apart.erase"), do(self._erase), "quiet", repeats=True) if has_begun else reread,
            None if turn.listed is None else done,
        ]
        foot: list[Block | None] = [
            refused(self.refusal),
            Stack(pad, "pad"),
            Inline([Text(as_is(phrase, "spanish")) for phrase in phrases], "repairs"),
            Buttons(buttons),
        ]
        return [exchange.dictation.captioned(felt), Dock(foot, "listening")]

    def _deck(self, key: str) -> Felt:
        deck = Pile("pad", faces(self._exchange.live_game.game.faces), tap="card", shape="deck", key=key)
        return Felt([[deck]], "bare", do_with_event(self._card))

    def _keys(self, keys: Sequence[Key], are_words: bool) -> Choices:
        buttons = [Button(key.label, do(self._press, key.name)) for key in keys]
        return Choices(buttons, "" if are_words else "pictures")

    def _card(self, event: Event) -> None:
        self._press(str(self._exchange.live_game.game.faces[event.place or 0]))

    def _erase(self) -> None:
        self._exchange.erase()

    def _press(self, key: str) -> None:
        if not self._exchange.press(key):
            raise Refusal(Message("apart.refused" if self._exchange.entry.keys else "apart.from_the_start"))


def _entered(turn: TakenDown[Any], password: Sequence[str]) -> Message:
    """The last few things, in short."""
    said = [Message(f"apart.did_{move.verb}", cards=move.cards) for move in turn.moves]
    if turn.listed is not None:
        said.append(Message("apart.did_meld", cards=turn.listed[-_CARDS_SHOWN:]))
    parts = zip(PARTS.values(), password, strict=False)
    if pictures := [key.label for keys, name in parts for key in keys if key.name == name]:
        said.append(as_is(pictures))
    return Message("apart.entered", said=said[-_MOVES_SHOWN:])

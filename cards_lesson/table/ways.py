"""Three ways for a person to make a move: by tapping, by a sentence, or by telling a partner."""

from dataclasses import replace

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK
from cards_lesson.games.loba import talk as saying
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.sentences import read_sentence
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table import talk
from cards_lesson.table.advice import Hint
from cards_lesson.table.board import Board
from cards_lesson.table.boards import board_for
from cards_lesson.table.sitting import Sitting, View
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Entry, Felt


class Tapping:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        # A word on the language of the move just made.
        self.remark: Message | None = None
        # Someone who must not learn the hand is looking.
        self.private = False

    def board(self, view: View) -> Board:
        return board_for(view, self.sitting.names)

    def felt(self, view: View, *, hidden: bool) -> Felt:
        return self.board(view).felt(hidden=hidden, playing=not hidden)

    def moves_meant(self, event: Event, view: View) -> list[Move] | Message:
        return self.board(view).moves_meant(event)

    def prompt(self, view: View) -> Message:
        return self.board(view).prompt()

    def buttons(self, view: View) -> list[Button]:
        return self.board(view).buttons()

    def under_felt(self, view: View, *, playing: bool) -> Block | None:
        return None

    def hint(self, view: View, hint: Hint) -> Message:
        return hint.message

    def refusal(self, why: Message) -> Message:
        return Message("ui.both", first=Message("table.not_allowed"), second=why)

    def choices(self, view: View, moves: list[Move]) -> tuple[Message, list[Button]]:
        return Message("turns.joker_as"), self.board(view).choices(moves)

    def moved(self, move: Move) -> None:
        pass


class Saying(Tapping):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._sentences = 0

    def felt(self, view: View, *, hidden: bool) -> Felt:
        return _untappable(super().felt(view, hidden=hidden))

    def moves_meant(self, event: Event, view: View) -> list[Move] | Message:
        if event.do != "say":
            return []
        said = read_sentence(event.typed.get("sentence", ""))
        meant = saying.moves_said(said, view)
        self.remark = said.remark
        return self.refusal(meant) if isinstance(meant, Message) else meant

    def prompt(self, view: View) -> Message:
        return saying.prompt(view)

    def buttons(self, view: View) -> list[Button]:
        return []

    def under_felt(self, view: View, *, playing: bool) -> Block | None:
        tiles = saying.tiles(view) if playing else []
        label, key = Message("sentences.entry"), str(self._sentences)
        entry = Entry("sentence", label, "say", key, off=not playing, spanish=True, tiles=tiles)
        return Box("say", [entry, Button(Message("sentences.say"), "say", style="primary", off=not playing)])

    def hint(self, view: View, hint: Hint) -> Message:
        return Message("sentences.hint", why=hint.message, sentence=talk.spoken(view, hint.move))

    def refusal(self, why: Message) -> Message:
        return Message("sentences.rules", why=why)

    def choices(self, view: View, moves: list[Move]) -> tuple[Message, list[Button]]:
        assert isinstance(view, loba.View)
        laid = [
            loba.check_addition(view.table[move.to - 1], move.card, low=move.low).cards
            if move.to
            else move.cards
            for move in moves
        ]
        buttons = [
            Button(as_is(cards), "choose", str(n), "choice", focus=n == 0) for n, cards in enumerate(laid)
        ]
        return Message("sentences.which_one"), buttons

    def moved(self, move: Move) -> None:
        self._sentences += 1


class Pairs(Tapping):
    """The speaker sees the hand and has no buttons. The listener has the buttons, and the whole deck."""

    def board(self, view: View) -> Board:
        deck = DECK.plus(JOKER) if isinstance(view, loba.View) else DECK
        return super().board(replace(view, hand=deck) if self.private else view)

    def felt(self, view: View, *, hidden: bool) -> Felt:
        felt = super().felt(view, hidden=hidden)
        if not self.private:
            return _untappable(felt)
        (deck,) = felt.rows[-1]
        deck.shape, deck.orders, deck.key = "deck", (), str(len(self.sitting.moves))
        deck.faces[-1].tag = None
        return felt

    def moves_meant(self, event: Event, view: View) -> list[Move] | Message:
        if event.do == "swap":
            self.private = not self.private
        return super().moves_meant(event, view) if self.private and event.do != "swap" else []

    def prompt(self, view: View) -> Message:
        return Message("sentences.listener" if self.private else "sentences.speaker")

    def buttons(self, view: View) -> list[Button]:
        if self.private:
            return [*super().buttons(view), Button(Message("sentences.peek"), "swap")]
        return [Button(Message("sentences.hide"), "swap", style="primary")]

    def hint(self, view: View, hint: Hint) -> Message:
        return Message("sentences.hint", why=hint.message, sentence=talk.spoken(view, hint.move))


def _untappable(felt: Felt) -> Felt:
    for pile in felt.piles():
        pile.tap = ""
    return felt


WAYS = {"tap": Tapping, "say": Saying, "pairs": Pairs}

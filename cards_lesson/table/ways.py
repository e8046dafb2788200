"""The ways to make a move: by tapping, by a sentence, or by telling a partner at this device or another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.phrases import SpanishMistake
from cards_lesson.language.sentences import understand
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import Hint
from cards_lesson.table.board import Board
from cards_lesson.table.live_game import PlayerSeat
from cards_lesson.table.move_picker import MovePicker
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import Block, Builder, Button
from cards_lesson.ui.felt import Felt, Remark

# After this many moves the model sentence goes, and after that many its first word.
_MODELLED, _STARTED = 4, 10


class Tapping:
    # Whether the voice says the person's own moves.
    is_voiced = True

    def __init__(self, player: PlayerSeat) -> None:
        self.player = player
        self.picker = MovePicker(self.board, self._attempt, self._remind, offers_choices=player.check)
        self.remark = Remark()
        # A word on the language of the move just made.
        self.aside: Message | None = None

    def board(self) -> Board[Any]:
        return self.player.board()

    def felt(self) -> Felt:
        felt = self.board().felt(playing=True, live=True)
        hand, (pile,) = self.player.view.hand, felt.rows[-1]
        pile.orders = [
            sorted(range(len(hand)), key=lambda n: order.index(hand[n]))
            for order in (hand.by_suit(), hand.by_rank())
        ]
        return self.picker.on(felt) if self.player.my_move else self.picker.keyed(felt)

    def prompt(self) -> Message:
        return self.board().prompt()

    def reminder(self) -> Message:
        return self.board().reminder()

    def buttons(self) -> list[Button]:
        return self.picker.buttons(as_sentences=True)

    def under_felt(self) -> Block | None:
        return None

    def hint(self) -> None:
        self.picker.forget()
        if hint := self.player.hint():
            # Raised cards may hide the button that the hint names.
            self.picker.put_down()
            said = Message("ui.both", first=Message("table.hint"), second=self._worded(hint))
            self._point(said, hint.move, Remark(cards=hint.move.cards, tone="hint"))

    def resume(self) -> None:
        """The page was opened again in the middle of the game."""

    def undo(self) -> None:
        self.picker.forget()
        self.remark = Remark()
        self.player.undo()

    def _worded(self, hint: Hint) -> Message:
        return Message("ui.and_more", line=self.board().sentence(hint.move), more=hint.message)

    def _refusal(self, why: Message) -> Message:
        return Message("ui.both", first=Message("table.not_allowed"), second=why)

    def _remind(self, message: Message) -> None:
        self.remark = Remark(message)

    def _point(self, said: Message, move: Move, remark: Remark) -> None:
        board = self.board()
        self.remark = replace(remark, message=said, place=board.pointed_at(move), source=board.source(move))

    def _attempt(self, move: Move, picked: Sequence[int]) -> None:
        if verdict := self.player.check(move):
            self.remark = Remark()
            self.player.submit(move)
        else:
            self._point(
                self._refusal(verdict.message), move, Remark(cards=verdict.cards, tone="wrong", picked=picked)
            )


class Typing(Tapping):
    """The model sentence fades as moves are said: to its first word, and then to nothing."""

    _sentences = 0
    _hinted_at = -1

    def felt(self) -> Felt:
        """Raising a card brings up the words for it."""
        felt = super().felt().still()
        felt.rows[-1][0].tap = "select"
        return felt

    def prompt(self) -> Message:
        if self.player.moves_of_mine < _MODELLED:
            return self.board().say_prompt()
        if self.player.moves_of_mine < _STARTED:
            verbs = [as_is(verb, "phrase") for verb in self.board().say_starts()]
            return Message("sentences.starts", verbs=verbs)
        return Message("sentences.your_move")

    def reminder(self) -> Message:
        return self.prompt()

    def buttons(self) -> list[Button]:
        return []

    def under_felt(self) -> Block | None:
        off = not self.player.my_move
        label, submit = Message("sentences.entry"), Message("sentences.say")
        forks = [] if off else self.board().forks()
        return Builder("sentence", label, submit, do_with_event(self._say), forks, str(self._sentences), off)

    def _say(self, event: Event) -> None:
        self.aside = None
        try:
            said = understand(event.typed.get("sentence", ""))
            meant = self.board().moves_said(said)
        except Refusal as refusal:
            self.picker.forget()
            named = Remark(Message("sentences.language", why=refusal.message), tone="wrong")
            self.remark = named if isinstance(refusal, SpanishMistake) else Remark(refusal.message)
        else:
            self.aside = said.details.remark
            self.picker.consider(self._refusal(meant) if isinstance(meant, Message) else meant)

    def _attempt(self, move: Move, picked: Sequence[int]) -> None:
        if self.player.check(move):
            self._sentences += 1
        super()._attempt(move, picked)

    def _worded(self, hint: Hint) -> Message:
        """A second hint on one move gives the whole sentence."""
        again, self._hinted_at = self._hinted_at == self.player.moves_made, self.player.moves_made
        if again or self.player.moves_of_mine < _MODELLED:
            return _with_sentence(hint, self.player)
        start = self.board().model(hint.move).text("es").split()[0]
        return Message("sentences.hint_start", why=hint.message, start=start)

    def _refusal(self, why: Message) -> Message:
        return Message("sentences.rules", why=why)


class Pairs(Tapping):
    """The speaker sees the hand and has no buttons. The listener has the buttons, and the whole deck."""

    _listening = False

    def board(self) -> Board[Any]:
        view: Any = self.player.view
        return self.player.board(replace(view, hand=self.player.game.faces) if self._listening else view)

    def felt(self) -> Felt:
        felt = super().felt()
        if not self._listening:
            return felt.still()
        (deck,) = felt.rows[-1]
        deck.shape, deck.orders, deck.key = "deck", (), f"{deck.key} {self.player.moves_made}"
        deck.faces[-1].tag = None
        return felt

    def prompt(self) -> Message:
        return Message("sentences.listener" if self._listening else "sentences.speaker")

    def reminder(self) -> Message:
        return Message("sentences.listen" if self._listening else "sentences.choose_move")

    def buttons(self) -> list[Button]:
        if self._listening:
            return [*super().buttons(), Button(Message("sentences.peek"), do(self._swap))]
        return [Button(Message("sentences.hide"), do(self._swap), "primary")]

    def hint(self) -> None:
        if self._listening:
            self.remark = Remark(Message("sentences.listener_hint"), tone="hint")
        else:
            super().hint()

    def resume(self) -> None:
        """The listener may be the one who is looking."""
        self._listening = True

    def _swap(self) -> None:
        self.picker.forget()
        self._listening, self.remark = not self._listening, Remark()

    def _worded(self, hint: Hint) -> Message:
        return _with_sentence(hint, self.player)


class Apart(Tapping):
    """Moves are tapped. Saying them is left to the player, on the screens of table/apart/."""

    is_voiced = False

    def felt(self) -> Felt:
        return self.player.game.dictation().captioned(super().felt())


def _with_sentence(hint: Hint, player: PlayerSeat) -> Message:
    return Message("sentences.hint", why=hint.message, sentence=player.board().model(hint.move))


WAYS = {"tap": Tapping, "say": Typing, "pairs": Pairs, "apart": Apart}

"""Type or pick any cards, and ask "is this legal, and why?"."""

from dataclasses import replace
from itertools import cycle
from typing import Any

from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.cards.faces import SUITS
from cards_lesson.cards.still import Still, heap
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES
from cards_lesson.table.card_game import CardGame
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Block, Button, Feedback, Group, Inline, Panel, Tabs, Text, TextBox, refused
from cards_lesson.ui.felt import Felt, Pile, Tone, faces, highlight

# The longest trick of six players.
MOST_CARDS = 24


def _in_parts(said: Message | None, tone: Tone = "") -> Feedback:
    return Feedback(said.line(), tone, said.more()) if said else Feedback()


class Sandbox(Activity):
    def __init__(self, game: CardGame[Any]) -> None:
        self._faces, self._judgements = game.faces, game.judgements()
        self._asked = next(iter(self._judgements))
        self._shown_suit = SUITS[1]
        self._cards = Cards()
        self._entries = 0

    def still(self) -> Still:
        some = heap(card for card in self._faces if card.suit == SUITS[card.rank // 2 % 4] and card.rank % 2)
        return replace(stills.worded([Message("still.sandbox")], for_teacher=self.for_teacher), rows=[[some]])

    def draw(self) -> Group:
        return Panel([Text(Message("sandbox.title"), "title"), *self.blocks()], "sandbox")

    def blocks(self) -> list[Block]:
        judgement, read = self._judgements[self._asked], do_with_event(self._read)
        chosen = Pile("hand", faces(self._cards), tap="card", steady=True)
        for face, name in zip(chosen.faces, cycle(NAMES[: judgement.players])):
            face.note = as_is(name)
        felt, feedback = Felt([[chosen]], on_tap=do_with_event(self._take_back)), _in_parts(judgement.how)
        if len(self._cards) >= judgement.least and not self.refusal:
            remark = judgement.judge(self._cards).remark()
            feedback = _in_parts(remark.message, remark.tone)
            # Of two twins the later is the one at fault.
            highlight(felt, replace(remark, picked=range(len(self._cards))[::-1]))
        modes = [
            Button(each.label, do(self._mode, mode), "tab", on=mode == self._asked)
            for mode, each in self._judgements.items()
        ]
        suits = [Button(as_is(s, "suit"), do(self._suit, s), "tab", on=s == self._shown_suit) for s in SUITS]
        palette = Pile("palette", faces(self._palette()), tap="card", shape="small", repeats=True)
        box = TextBox(
            "cards",
            Message("sandbox.type"),
            read,
            str(self._entries),
            str(self._cards),
            Message("sandbox.example"),
        )
        return [
            Tabs(modes),
            Tabs(suits),
            Felt([[palette]], "bare", do_with_event(self._pick)),
            # These grow with each tap, so they go below what is tapped.
            felt,
            refused(self.refusal, feedback),
            Inline(
                [
                    box,
                    Button(Message("sandbox.ask"), read, "primary"),
                    Button(Message("sandbox.clear"), do(self._clear)),
                ]
            ),
        ]

    def _palette(self) -> Cards:
        return Cards(card for card in self._faces if card.suit in (self._shown_suit, ""))

    def _mode(self, mode: str) -> None:
        self._asked = mode

    def _suit(self, suit: str) -> None:
        self._shown_suit = suit

    def _pick(self, event: Event) -> None:
        self._lay(self._cards.plus(self._palette()[event.place or 0]))

    def _take_back(self, event: Event) -> None:
        self._lay(Cards(card for place, card in enumerate(self._cards) if place != event.place))

    def _clear(self) -> None:
        self._lay(Cards())

    def _read(self, event: Event) -> None:
        cards = parse_cards(event.typed.get("cards", ""), event.lang)
        if JOKER in cards and JOKER not in self._faces:
            raise Refusal(Message("reason.no_jokers"))
        self._lay(cards, typed=True)

    def _lay(self, cards: Cards, *, typed: bool = False) -> None:
        if len(cards) > MOST_CARDS:
            raise Refusal(Message("sandbox.too_many", most=MOST_CARDS))
        self._cards = cards
        if not typed:
            self._entries += 1

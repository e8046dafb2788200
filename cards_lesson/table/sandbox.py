"""Type or pick any cards, and ask "is this legal, and why?"."""

from collections.abc import Callable
from itertools import cycle

from cards_lesson.cards.card import JOKER, RANKS, SUITS, Cards, card
from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.course import lessons as course
from cards_lesson.games.hola.questions.tricks import judge_trick
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.names import Lang
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import NAMES, Marking
from cards_lesson.rules import hola, loba
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Box, Button, Entry, Feedback, Felt, Mark, Pile, Text, faces, mark_cards

# The longest trick of six players.
MOST_CARDS = 24


def _addition(cards: Cards) -> Marking:
    if not (meld := loba.check_meld(cards[:-1])):
        return Marking("no_meld", Message("sandbox.no_meld", why=meld.message), meld.cards)
    return Marking.of(loba.check_lay_off(cards[:-1], cards[-1]))


def _trick(players: int) -> Callable[[Cards], Marking]:
    return lambda cards: judge_trick(cards, players)[0]


def _only_from(deck: Cards, judge: Callable[[Cards], Marking]) -> Callable[[Cards], Marking]:
    def checked(cards: Cards) -> Marking:
        if not (extra := cards.without(deck)):
            return judge(cards)
        why = Message("reason.too_many_copies_deck", card=extra[0], most=deck.count(extra[0]))
        return Marking("too_many_copies", why, extra)

    return checked


_JUDGES: dict[str, dict[str, Callable[[Cards], Marking]]] = {
    "loba": {
        "meld": lambda cards: Marking.of(loba.check_meld(cards)),
        "add": _addition,
        "penalty": _only_from(LOBA_DECK, lambda cards: Marking("", Count(cards).working().message)),
    },
    "hola": {
        **{f"trick_{players}": _trick(players) for players in hola.PLAYERS},
        "points": _only_from(
            LOBA_DECK, lambda cards: Marking("", Message("scores.pile_sum", total=hola.points(cards)))
        ),
    },
}


class Sandbox(Activity):
    def __init__(self, game: str) -> None:
        self._judges = course.named(game, _JUDGES)
        self._jokers = [JOKER] if game == "loba" else []
        self._mode = next(iter(self._judges))
        self._suit = SUITS[1]
        self._cards = Cards()
        self._problem: Message | None = None
        self._entries = 0

    def act(self, event: Event) -> None:
        self._problem = None
        cards, palette = self._cards, self._palette()
        if event.do == "mode" and event.value in self._judges:
            self._mode = event.value
        elif event.do == "suit" and event.value in SUITS:
            self._suit = event.value
        elif event.do == "clear":
            cards = Cards()
        elif event.do == "read":
            cards = self._read(event.typed.get("cards", ""), event.lang)
        elif event.do == "card" and event.pile == "palette" and (at := event.place(len(palette))) is not None:
            cards = cards.plus(palette[at])
        elif event.do == "card" and (at := event.place(len(cards))) is not None:
            cards = Cards(cards[:at] + cards[at + 1 :])
        if len(cards) > MOST_CARDS:
            self._problem = Message("sandbox.too_many", most=MOST_CARDS)
        elif cards != self._cards:
            self._cards = cards
            self._entries += event.do != "read"

    def draw(self) -> Box:
        chosen = Pile("hand", faces(self._cards), tap="card")
        if self._mode.startswith("trick"):
            for face, name in zip(chosen.faces, cycle(NAMES[: int(self._mode[-1])])):
                face.note = as_is(name)
        feedback = Feedback(
            self._problem or Message(f"sandbox.{self._mode}_how"), "wrong" if self._problem else ""
        )
        if self._cards and not self._problem:
            marking = self._judges[self._mode](self._cards)
            waiting = len(self._cards) < {"meld": 3, "add": 4}.get(self._mode, 1)
            tone: Mark = "" if waiting else marking.cards_mark
            feedback = feedback if waiting else Feedback(marking.message, tone)
            mark_cards([chosen], marking.cards, tone, chosen.faces[::-1] if self._mode != "meld" else ())
        modes = [Button(Message(f"sandbox.{m}"), "mode", m, "tab", on=m == self._mode) for m in self._judges]
        suits = [Button(as_is(s, "suit"), "suit", s, "tab", on=s == self._suit) for s in SUITS]
        entry = Entry(
            "cards",
            Message("sandbox.type"),
            "read",
            key=str(self._entries),
            value=str(self._cards),
            placeholder=Message("sandbox.example"),
        )
        buttons = [
            Button(Message("sandbox.ask"), "read", style="primary"),
            Button(Message("sandbox.clear"), "clear"),
        ]
        return Box(
            "panel sandbox",
            [
                Text(Message("sandbox.title"), "title"),
                Box("tabs", modes),
                Felt([[chosen]]),
                feedback,
                Box("tabs", suits),
                Box(
                    "palette",
                    [
                        Felt(
                            [
                                [
                                    Pile(
                                        "palette",
                                        faces(self._palette()),
                                        tap="card",
                                        shape="small",
                                        repeats=True,
                                    )
                                ]
                            ]
                        )
                    ],
                ),
                Box("inline", [entry, *buttons]),
            ],
        )

    def _palette(self) -> Cards:
        return Cards([*(card(rank, self._suit) for rank in RANKS), *self._jokers])

    def _read(self, typed: str, lang: Lang) -> Cards:
        try:
            cards = parse_cards(typed, lang)
        except Refusal as refusal:
            self._problem = refusal.message
            return self._cards
        if JOKER in cards and not self._jokers:
            self._problem = Message("reason.no_jokers")
            return self._cards
        return cards

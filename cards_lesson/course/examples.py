"""Cards to look at, each with a label."""

from collections.abc import Callable

from cards_lesson.cards.card import Card
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.language.reading import CardsLike, parse_cards
from cards_lesson.ui.blocks import Stack
from cards_lesson.ui.felt import Face, Felt, Pile

_NAMES: dict[str, Callable[[Card], Message]] = {
    "name": lambda card: as_is(card, "spanish"),
    "suit": lambda card: as_is(card.suit or card, "spanish"),
}


def labelled(cards: CardsLike, label: str) -> Stack:
    values = {name: value for game in GAMES.values() for name, value in game.labels().items()}
    named(label, dict.fromkeys([*_NAMES, *values, "none"]))

    def note(card: Card) -> Message | None:
        if label == "none":
            return None
        return _NAMES[label](card) if label in _NAMES else as_is(values[label](card))

    row = [Face(card, note=note(card)) for card in parse_cards(cards)]
    return Stack([Felt([[Pile("cards", row, shape="small")]])], "named" if label in _NAMES else "figure")

"""A walkthrough's script: the cards that are dealt, and what happens at each step."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.language import data_files
from cards_lesson.language.reading import parse_cards


@dataclass(frozen=True)
class Cue:
    """One step. A game's walkthrough.toml says what each field does."""

    name: str
    moves: Sequence[str] = ()
    asks: str = ""
    question: str = ""
    examples: Sequence[str] = ()
    plays_out: bool = False
    part: bool = False


@dataclass(frozen=True)
class Script:
    game: str
    hands: Sequence[str]
    draws: str
    steps: Sequence[Cue]
    discard: str = ""
    seed: int = 0

    @classmethod
    def load(cls, game: str) -> "Script":
        source = data_files.kit() / f"games/{game}/walkthrough.toml"
        fields = tomllib.loads(source.read_text(encoding="utf-8"))
        steps = [Cue(**step) for step in fields.pop("steps")]
        return cls(game, steps=steps, **fields)

    def stock(self, deck: Cards) -> list[Card]:
        """What the deal leaves of the deck, with its top card last."""
        named = parse_cards(" ".join([*self.hands, self.discard, self.draws]))
        if extra := named.without(deck):
            raise ValueError(f"The script deals more {extra} than the deck holds.")
        return [*shuffled(deck.without(named), Random(self.seed)), *reversed(parse_cards(self.draws))]

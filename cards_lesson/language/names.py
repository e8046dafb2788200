"""What cards are called."""

import unicodedata
from typing import Literal

from cards_lesson.cards.card import Card
from cards_lesson.cards.faces import JACK, QUEEN, SUITS

Lang = Literal["en", "es"]
LANGUAGES: tuple[Lang, ...] = ("en", "es")

# The jack is la sota. Jota is accepted, but is also a slur in Mexico.
RANK_NAMES = {
    "en": "ace two three four five six seven eight nine ten jack queen king".split(),
    "es": "as dos tres cuatro cinco seis siete ocho nueve diez sota reina rey".split(),
}
_RANK_PLURALS = {
    "en": "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings".split(),
    "es": "ases doses treses cuatros cincos seises sietes ochos nueves dieces sotas reinas reyes".split(),
}
SUIT_NAMES = {
    "en": dict(zip(SUITS, ("spades", "hearts", "clubs", "diamonds"), strict=True)),
    "es": dict(zip(SUITS, ("picas", "corazones", "tréboles", "diamantes"), strict=True)),
}


def rank_name(rank: int, lang: Lang) -> str:
    return RANK_NAMES[lang][rank - 1]


def rank_plural(rank: int, lang: Lang) -> str:
    return _RANK_PLURALS[lang][rank - 1]


def card_name(card: Card, lang: Lang) -> str:
    """The name with no article: "reina de picas"."""
    if card.is_joker:
        return "joker" if lang == "en" else "comodín"
    link = "of" if lang == "en" else "de"
    return f"{rank_name(card.rank, lang)} {link} {SUIT_NAMES[lang][card.suit]}"


def article(card: Card, lang: Lang, *, definite: bool = True) -> str:
    if lang == "en":
        return "the" if definite else "an" if card_name(card, lang)[0] in "ae" else "a"
    if card.rank in (JACK, QUEEN):
        return "la" if definite else "una"
    return "el" if definite else "un"


def fold(text: str) -> str:
    """Lower case, with no accents, emoji selectors or invisible characters, for looking a name up."""
    letters = unicodedata.normalize("NFKD", text).lower()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))

"""Hola on paper. The numbers, and the verdict under each example, come from the rules."""

from cards_lesson.cards.deck import DECK
from cards_lesson.games.hola.questions.tricks import TrickWinner
from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import hola
from cards_lesson.table.handout import Handout, Section, words

_FACTS = {
    "hand": hola.HAND_SIZE,
    "card": hola.CARD_POINTS,
    "last": hola.LAST_TRICK,
    "round": hola.points(DECK) + hola.LAST_TRICK,
    "all": hola.ALL_THE_POINTS,
    "stays": hola.DEALER_STAYS_UP_TO,
    "low": min(hola.TARGETS),
    "high": max(hola.TARGETS),
}
_TRICKS = [TrickWinner(parse_cards(cards)) for cards in ("J♠ A♥ 4♦ K♣", "J♠ J♥ 4♦ K♣", "J♠ J♥ 7♦ K♣")]

HANDOUT = Handout(
    rules=[
        Section(None, [words("hola_goal"), words("hola_deal", **_FACTS)]),
        Section(words("trick"), [words(f"hola_trick_{n}", **_FACTS) for n in (1, 2, 3, 4)], marker="1"),
        Section(words("hola_examples"), examples=_TRICKS),
        Section(words("points"), [words(f"hola_points_{n}", **_FACTS) for n in (1, 2, 3)], marker="•"),
        Section(words("hola_next"), [words("hola_dealer", **_FACTS), words("hola_end", **_FACTS)]),
        Section(words("hola_name"), [words("hola_origin")]),
    ],
    reminder=words("hola_reminder", **_FACTS),
    side=words("side"),
    sides=2,
    columns=[words("dealt"), words("aces_and_tens"), words("last_trick"), words("points"), words("total")],
    worksheet=[
        {"kind": "wild"},
        {"kind": "write-score"},
        {"kind": "trick"},
        {"kind": "say-winner"},
        {"kind": "hear-trick"},
        {"kind": "hear-points"},
        {"kind": "say-score"},
        {"kind": "round-score"},
        {"kind": "next-dealer"},
        {"kind": "hola-winner"},
    ],
    ticket=[{"kind": "say-winner"}, {"kind": "hear-points"}, {"kind": "next-dealer"}],
    phrases=["tricks"],
)

"""La Loba's fixed numbers, each read from the rules."""

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.facts import Known
from cards_lesson.rules import loba, melds

FACTS = {
    "loba_players": Known("deck", lambda: max(loba.PLAYERS), (2, 3, 5, 6)),
    "loba_cards": Known("deck", lambda: len(LOBA_DECK), (100, 104, 112, 156)),
    "loba_jokers": Known("deck", lambda: LOBA_DECK.count(JOKER), (1, 2, 6, 8), "Joker"),
    "loba_copies": Known("deck", lambda: LOBA_DECK.count(*parse_cards("5♦")), (1, 4), "5♦"),
    "loba_hand": Known("deck", lambda: len(loba.Game().view(0).hand), (5, 7, 10, 13)),
    "loba_face_up": Known("deck", lambda: len(loba.Game().view(0).discards), (0, 2, 3)),
    "pierna_longest": Known(
        "pierna_add", lambda: melds.PIERNA_SUITS * melds.COPIES, (3, 4, 8, 9), "5♦ 5♥ 5♣"
    ),
    "escalera_longest": Known("escalera_add", lambda: melds.LONGEST_ESCALERA, (12, 14), "A♠ 2♠ 3♠"),
    "loba_limit": Known("loba_winner", lambda: loba.USUAL.limit, (100, 150, 300, 500)),
}

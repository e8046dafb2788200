"""Hola's fixed numbers, each read from the rules."""

from cards_lesson.cards.deck import DECK
from cards_lesson.questions.facts import Known
from cards_lesson.rules import hola

FACTS = {
    "hola_players": Known("hola_deal", lambda: hola.PLAYERS[1], (3, 5)),
    "hola_cards": Known("hola_deal", lambda: len(hola.deck_for(4)), (48, 54)),
    "hola_decks": Known("hola_deal", lambda: len(hola.deck_for(2)) // len(DECK), (2,)),
    "hola_decks_six": Known("hola_deal", lambda: len(hola.deck_for(6)) // len(DECK), (1,)),
    "hola_hand": Known("hola_deal", lambda: len(hola.Game().view(0).hand), (2, 3, 5, 9)),
    "hola_last": Known("hola_round", lambda: hola.last_trick_points(4), (0,)),
    "hola_last_six": Known("hola_round", lambda: hola.last_trick_points(6), (10,)),
    "hola_round": Known(
        "hola_round", lambda: hola.points(DECK) + hola.LAST_TRICK, (40, 80, 100, 120), "A♠ 10♥"
    ),
    "hola_target": Known("hola_winner", lambda: hola.TARGETS[0], (100, 170, 300, 500)),
    "hola_target_six": Known("hola_winner", lambda: hola.target_for(6), (200, 300, 600, 900)),
}

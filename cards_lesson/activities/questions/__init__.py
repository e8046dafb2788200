"""Every kind of question. Importing a kind's module enters it in `KINDS`."""

from cards_lesson.activities.questions import (  # noqa: F401
    card_names,
    facts,
    hola_scores,
    hola_tricks,
    loba_additions,
    loba_melds,
    loba_scores,
    loba_turns,
    own,
    spanish,
    teaching,
)

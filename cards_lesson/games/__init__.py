"""Every kind of question. Importing a kind's module enters it in `KINDS`."""

from cards_lesson.games.hola.questions import scores as hola_scores  # noqa: F401
from cards_lesson.games.hola.questions import tricks as hola_tricks  # noqa: F401
from cards_lesson.games.loba.questions import additions as loba_additions  # noqa: F401
from cards_lesson.games.loba.questions import melds as loba_melds  # noqa: F401
from cards_lesson.games.loba.questions import scores as loba_scores  # noqa: F401
from cards_lesson.games.loba.questions import teaching  # noqa: F401
from cards_lesson.games.loba.questions import turns as loba_turns  # noqa: F401
from cards_lesson.questions import (
    card_names,  # noqa: F401
    facts,  # noqa: F401
    own,  # noqa: F401
    spanish,  # noqa: F401
)

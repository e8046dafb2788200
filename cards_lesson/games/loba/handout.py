"""La Loba on paper. The numbers, and the verdict under each example, come from the rules."""

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.games.loba.questions.melds import Judge
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import loba
from cards_lesson.table.handout import Handout, Section, words

_SCORING = {"ten": loba.penalty(JOKER), "limit": loba.USUAL.limit}
_PIERNAS = [Judge("pierna", parse_cards(cards)) for cards in ("8♠ 8♥ 8♣", "8♠ 8♠ 8♥", "8♠ 8♥ 8♣ 8♦")]
_ESCALERAS = [Judge("escalera", parse_cards(cards)) for cards in ("Q♦ K♦ A♦", "5♣ Joker 7♣", "K♥ A♥ 2♥")]

HANDOUT = Handout(
    rules=[
        Section(None, [words("loba_goal"), words("loba_deal", cards=len(LOBA_DECK), hand=loba.HAND_SIZE)]),
        Section(
            words("turn"), [words("loba_turn_1"), words("loba_turn_2"), words("loba_turn_3")], marker="1"
        ),
        Section(words("pierna"), [words("loba_pierna")], _PIERNAS),
        Section(words("escalera"), [words("loba_escalera")], _ESCALERAS),
        Section(words("points"), [words("loba_points", **_SCORING)], [Count(parse_cards("A♠ 4♥ Joker"))]),
        Section(None, [words("loba_rare")]),
    ],
    reminder=words("loba_reminder", **_SCORING),
    side=words("name"),
    sides=max(loba.PLAYERS),
    columns=[words("points"), words("total")],
    worksheet=[
        {"kind": "find-card"},
        {"kind": "type-card"},
        {"kind": "judge", "topic": "pierna"},
        {"kind": "hear-meld", "topic": "joker"},
        {"kind": "ask-card", "topic": "escalera"},
        {"kind": "say-why", "topic": "escalera"},
        {"kind": "extend", "topic": "pierna"},
        {"kind": "allowed", "topic": "take"},
        {"kind": "count", "options": None},
        {"kind": "loba-winner"},
    ],
    ticket=[
        {"kind": "say-why", "topic": "pierna"},
        {"kind": "hear-meld", "topic": "escalera"},
        {"kind": "count", "options": None},
    ],
    speaking=[{"kind": "judge", "topic": topic} for topic in ("pierna", "escalera", "joker")],
    phrases=["moves", "commands", "reasons"],
)

"""Three turns each, in which a friend meets every rule of a turn and then goes out.

Records number these steps, so a released round never changes.
"""

from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import loba
from cards_lesson.table.guided import FRIEND, STUDENT, Explain, GuidedRound, Make


def _deal() -> loba.Game:
    hands = [parse_cards("5♠ 9♠ J♠ 5♣ 7♣ Q♣ 2♦ 5♦ 10♦"), parse_cards("2♠ K♠ 3♥ 4♥ 5♥ 6♥ K♥ 5♣ K♦")]
    # The last is drawn first.
    stock = parse_cards("A♣ 4♣ 6♠ Joker 3♦ 8♣ 8♦ 9♦ Q♥")
    return loba.game_from(loba.Round(hands, list(stock), list(parse_cards("J♦"))))


ROUND = GuidedRound(
    _deal,
    (
        Explain("turn", ""),
        Make(STUDENT, "draw"),
        Make(STUDENT, "meld 5♠ 5♣ 5♦"),
        Make(STUDENT, "discard Q♥"),
        Explain("pierna", "5♠ 5♣ 5♦"),
        Make(FRIEND, "draw"),
        Make(FRIEND, "meld K♠ K♥ K♦", "pierna"),
        Make(FRIEND, "discard 9♦"),
        Make(STUDENT, "draw"),
        Make(STUDENT, "discard Q♣"),
        Explain("escalera", "8♦ 9♦ 10♦"),
        Make(FRIEND, "draw"),
        Make(FRIEND, "meld 3♥ 4♥ 5♥ 6♥", "escalera"),
        Explain("add", "5♠ 5♣ 5♦ 5♦", built=True, also=["Puedes poner una carta en mi pierna."]),
        Make(FRIEND, "add 5♣ to 1", "add"),
        Make(FRIEND, "discard 8♣"),
        Make(STUDENT, "draw"),
        Make(STUDENT, "discard J♠"),
        Explain(
            "joker",
            "8♦ Joker 10♦",
            built=True,
            also=["El comodín solo puede ir en una escalera."],
        ),
        Make(FRIEND, "draw"),
        Make(FRIEND, "add Joker to 3", "joker"),
        Explain("out", "", built=True, also=["Ganas si no tienes cartas."]),
        Make(FRIEND, "discard 2♠", "out"),
    ),
    (
        {"kind": "judge", "topic": "pierna"},
        {"kind": "judge", "topic": "joker"},
        {"kind": "extend", "topic": "escalera"},
    ),
    with_real_cards=["deal", "melds", "show", "coach", "count"],
)

"""Each game on one page. The numbers, and the verdict under each example, come from the rules."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.games.hola.questions.tricks import TrickWinner
from cards_lesson.games.loba.questions.melds import Judge
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import Question
from cards_lesson.rules import hola, loba
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.teacher.paper.drawing.typesetting import Page, Sheet, table, words


def loba_pages(sheet: Sheet) -> list[Page]:
    piernas = ("8♠ 8♥ 8♣", "8♠ 8♠ 8♥", "8♠ 8♥ 8♣ 8♦")
    escaleras = ("Q♦ K♦ A♦", "5♣ Joker 7♣", "K♥ A♥ 2♥")
    points = [sheet.text(words("loba_points", ten=loba.penalty(JOKER), limit=loba.USUAL.limit))]
    return [
        [
            sheet.title("La Loba"),
            sheet.text(words("loba_goal")),
            sheet.text(words("loba_deal", cards=len(LOBA_DECK), hand=loba.HAND_SIZE)),
            sheet.heading(words("turn")),
            *(sheet.text(f"{number}.", words(f"loba_turn_{number}")) for number in (1, 2, 3)),
            sheet.heading(words("pierna")),
            sheet.text(words("loba_pierna")),
            _examples(sheet, [Judge("pierna", parse_cards(cards)) for cards in piernas]),
            sheet.heading(words("escalera")),
            sheet.text(words("loba_escalera")),
            _examples(sheet, [Judge("escalera", parse_cards(cards)) for cards in escaleras]),
            sheet.heading(words("points")),
            table(
                [[points, _example(sheet, Count(parse_cards("A♠ 4♥ Joker")))]],
                [sheet.width * 2 / 3, sheet.width / 3],
                padding=0,
                style=[("RIGHTPADDING", (0, 0), (0, 0), 12)],
            ),
            sheet.text(words("loba_rare"), size=10),
        ]
    ]


def hola_pages(sheet: Sheet) -> list[Page]:
    tricks = ("J♠ A♥ 4♦ K♣", "J♠ J♥ 4♦ K♣", "J♠ J♥ 7♦ K♣")
    scoring = {
        "card": hola.CARD_POINTS,
        "last": hola.LAST_TRICK,
        "round": hola.points(DECK) + hola.LAST_TRICK,
        "all": hola.ALL_THE_POINTS,
        "stays": hola.DEALER_STAYS_UP_TO,
        "low": min(hola.TARGETS),
        "high": max(hola.TARGETS),
    }
    return [
        [
            sheet.title("Hola"),
            sheet.text(words("hola_goal")),
            sheet.text(words("hola_deal", hand=hola.HAND_SIZE)),
            sheet.heading(words("trick")),
            *(
                sheet.text(f"{number}.", words(f"hola_trick_{number}", hand=hola.HAND_SIZE))
                for number in (1, 2, 3, 4)
            ),
            sheet.heading(words("hola_examples")),
            _examples(sheet, [TrickWinner(parse_cards(cards)) for cards in tricks]),
            sheet.heading(words("points")),
            *(sheet.text("•", words(f"hola_points_{number}", **scoring)) for number in (1, 2, 3)),
            sheet.heading(words("hola_next")),
            sheet.text(words("hola_dealer", **scoring)),
            sheet.text(words("hola_end", **scoring)),
            sheet.heading(words("hola_name")),
            sheet.text(words("hola_origin")),
        ]
    ]


def _examples(sheet: Sheet, questions: Sequence[Question]) -> Flowable:
    cells = [_example(sheet, question) for question in questions]
    return table([cells], [sheet.width / len(cells)] * len(cells), padding=4, ruled=True)


def _example(sheet: Sheet, question: Question) -> Page:
    mark = {"yes": "✓", "no": "✗"}.get(question.solution(), "")
    return [
        Row(question.felt(None).rows[0], sheet.lang, 38),
        sheet.text(mark, exercises.reason(question), size=9, gap=0),
    ]

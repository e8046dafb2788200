"""What gets students speaking: the phrase mat, and the cards for pairs with their rubric."""

from reportlab.platypus import Paragraph, Spacer

from cards_lesson.cards.card import card
from cards_lesson.cards.faces import ACE, RANKS, SUITS, rank_symbol
from cards_lesson.language.names import SUIT_NAMES, rank_name
from cards_lesson.language.numbers import in_spanish
from cards_lesson.table.handout import words
from cards_lesson.teacher.paper import exercises
from cards_lesson.teacher.paper.drawing.card_rows import Row, cards_row
from cards_lesson.teacher.paper.drawing.typesetting import Page, Typesetter, grid, halves, unbroken

_PHRASES_IN_A_BOX = 6


def mat(sheet: Typesetter) -> list[Page]:
    suits = [
        [cards_row(str(card(ACE, suit)), "es", 38), sheet.text(SUIT_NAMES["es"][suit], bold=True, gap=0)]
        for suit in SUITS
    ]
    joker = [cards_row("Joker", "es", 38), sheet.text("el comodín", bold=True, gap=0)]
    ranks = [(rank_symbol(rank), rank_name(rank, "es")) for rank in RANKS]
    numbers = [(str(n), in_spanish(n)) for n in (*range(11, 17), 20, 21, *range(30, 101, 10), 170, 200)]
    of_games = [group for handout in exercises.handouts().values() for group in handout.phrases]
    boxes = [_phrases(sheet, group) for group in ("things", *of_games, "talk")]
    rows = [boxes[start : start + 3] for start in range(0, len(boxes), 3)]
    return [
        [
            sheet.title(words("mat")),
            grid([[*suits, joker]], [sheet.width / 5] * 5, padding=2),
            _listed(sheet, ranks),
            grid(rows, [sheet.width / 3] * 3, padding=5, ruled=True),
            _listed(sheet, numbers),
            grid([[_phrases(sheet, "friends")]], [sheet.width], padding=5, ruled=True),
        ]
    ]


def speaking_cards(sheet: Typesetter) -> list[Page]:
    def slip(version: str) -> Page:
        hands = [
            [
                sheet.text(words("number", number=number), question.prompt(), size=10),
                Row(question.felt(None).rows[0], sheet.lang, 38),
                sheet.text(words("expect", answer=exercises.answer(question)), size=9, gap=0),
                sheet.text(exercises.reason(question), size=9, gap=0),
            ]
            for number, question in enumerate(exercises.versions("speaking")[version], 1)
        ]
        rubric = [
            [sheet.text(words(f"rubric_{row}_{level}"), size=9, gap=0) for level in range(4)]
            for row in ("cards", "reasons", "spanish")
        ]
        return [
            sheet.text(words("partner", version=version), size=15, bold=True),
            sheet.text(words("speak"), size=10),
            sheet.text(words("listen"), size=10, gap=5),
            grid([hands], [sheet.width / 3] * 3, ruled=True),
            grid(rubric, [sheet.width * share for share in (0.16, 0.28, 0.28, 0.28)], padding=2, ruled=True),
            Spacer(0, 10),
            sheet.text(words("rubric_total"), size=9),
        ]

    return [halves(sheet, slip("A"), slip("B"))]


def _phrases(sheet: Typesetter, group: str) -> Page:
    """The English mat has each meaning under its phrase. The Spanish one uses that room for larger type."""
    box: Page = [sheet.text(words(f"mat_{group}"), size=12, bold=True, gap=5)]
    phrases = [words(f"mat_{group}_{number}") for number in range(1, _PHRASES_IN_A_BOX + 1)]
    if group == "friends":
        glossed = [
            [sheet.text(each.text("es"), size=10.5, bold=True, gap=0), sheet.text(each, size=9.5, gap=0)]
            for each in phrases
        ]
        cells = [cell if sheet.lang == "en" else cell[:1] for cell in glossed]
        return [*box, grid([cells[:3], cells[3:]], [sheet.width / 3 - 4] * 3, padding=1)]
    for phrase in phrases:
        if sheet.lang == "en":
            box.append(sheet.text(phrase.text("es"), size=10.5, bold=True, gap=0))
            box.append(sheet.text(phrase, size=9.5, gap=3))
        else:
            box.append(sheet.text(phrase, size=12, gap=8))
    return box


def _listed(sheet: Typesetter, entries: list[tuple[str, str]]) -> Paragraph:
    named = (words("named", sign=sign, name=unbroken(f" {name}  ")) for sign, name in entries)
    return sheet.text(*named, gap=8)

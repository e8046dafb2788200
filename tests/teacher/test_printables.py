"""What is on the paper, read back from the PDFs."""

import io
import re
from functools import cache

import pytest
from pypdf import PdfReader
from reportlab.platypus import Flowable, Table

from cards_lesson import hola, loba
from cards_lesson.cards.card import JOKER, Cards, card
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import SUITS
from cards_lesson.language.names import LANGUAGES
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.teacher.paper import exercises, pdfs
from cards_lesson.teacher.paper.catalogue import ALL, IN_ALL, PAGES, PAPERS, Printable, every, every_day
from cards_lesson.teacher.paper.drawing import document, typesetting
from cards_lesson.teacher.paper.drawing.card_rows import Row
from cards_lesson.ui.felt import Pile, faces

pytestmark = pytest.mark.slow

PAPERS_AND_LANGUAGES = pytest.mark.parametrize(
    ("paper", "lang"), [(p, lang) for p in PAPERS for lang in LANGUAGES]
)
SIZES = {"letter": (612, 792), "a4": (595, 842)}


@cache
def pages(name, paper="letter", lang="en"):
    return PdfReader(io.BytesIO(pdfs.from_stock(pdfs.build_stock(), Printable(name, paper, lang)))).pages


def text(page):
    return " ".join(page.extract_text().translate(str.maketrans("♡♢", "♥♦")).split())


def tight(words):
    return "".join(words.split())


def face(name):
    shown = name.removeprefix("/FormXob.").removeprefix("small-")
    if shown in ("back", "joker"):
        return JOKER if shown == "joker" else None
    rank, suit = map(int, shown.split("-"))
    return card(rank, SUITS[suit])


def drawn(page):
    return [face(operands[0]) for operands, verb in page.get_contents().operations if verb == b"Do"]


@PAPERS_AND_LANGUAGES
def test_each_printable_has_its_paper_its_pages_and_only_embedded_fonts(paper, lang):
    for name, count in (PAGES | {ALL: sum(IN_ALL.values())}).items():
        assert len(pages(name, paper, lang)) == count, name
        for page in pages(name, paper, lang):
            assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[paper]
            fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
            assert fonts
            assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@PAPERS_AND_LANGUAGES
def test_nothing_is_larger_than_its_box(paper, lang, monkeypatch):
    draw_cell, too_large, checked = Table._drawCell, [], []

    def checking(table, content, style, place, size):
        if isinstance(content, Flowable):
            content = [content]
        if isinstance(content, list | tuple):
            width = size[0] - style.leftPadding - style.rightPadding
            wide, tall = table._listCellGeom(content, size[0], style)
            word = max((part.minWidth() for part in content if hasattr(part, "frags")), default=0)
            checked.append(content)
            if max(wide, word) > width + 0.01 or tall > size[1] - style.topPadding + 0.01:
                too_large.append(content)
        draw_cell(table, content, style, place, size)

    monkeypatch.setattr(Table, "_drawCell", checking)
    document.draw(Printable(ALL, paper, lang))
    assert len(checked) > 150
    assert too_large == []


def test_a_row_of_cards_that_cannot_fit_is_refused():
    typesetting.load_fonts()
    with pytest.raises(ValueError, match="wider than its box"):
        Row([Pile("", faces(DECK))], "en").wrap(260, 100)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_font_has_every_letter_and_no_page_talks_of_a_screen(lang):
    printed = " ".join(map(text, pages(ALL, lang=lang)))
    # A letter that the font lacks is read back as a null.
    assert "\0" not in printed
    assert set("♠♥♣♦¿¡ñéú") <= set(printed)
    assert re.findall(r"\b(?:Tap|Type|Toca|marked|marcadas?)\b|[{}\[\]*]", printed) == []


def test_there_is_no_colour_and_no_grey():
    page_list = pages(ALL)
    forms = {
        name: form for page in page_list for name, form in page["/Resources"].get("/XObject", {}).items()
    }
    streams = [page.get_contents().get_data() for page in page_list] + [f.get_data() for f in forms.values()]
    paints = re.findall(rb"(?<!\S)((?:[\d.]+ ){3}(?:rg|RG)|[\d.]+ [gG])(?!\S)", b"\n".join(streams))
    assert {paint.lower() for paint in paints} == {b"0 0 0 rg", b"0 g", b"1 g"}


def test_the_cut_outs_are_a_deck_and_two_jokers():
    assert [shown for page in pages("cards") for shown in drawn(page)] == [*DECK, JOKER, JOKER]


@PAPERS_AND_LANGUAGES
@pytest.mark.parametrize("game", exercises.handouts())
def test_the_key_answers_the_cards_that_are_printed(game, paper, lang):
    place = list(exercises.handouts()).index(game)
    sheets, tickets = (exercises.versions(f"{game}-{part}") for part in ("worksheet", "ticket"))

    def cards_of(questions):
        return [
            f.card for q in questions if not q.heard() for pile in q.felt(None).piles() for f in pile.faces
        ]

    assert [drawn(page) for page in pages(f"{game}-worksheets", paper, lang)] == [
        cards_of(questions) for questions in sheets.values()
    ]
    assert drawn(pages("exit-tickets", paper, lang)[place]) == cards_of([*tickets["A"], *tickets["B"]])
    key = tight(text(pages("answer-keys", paper, lang)[place]))
    for questions in (sheets["A"], tickets["A"], sheets["B"], tickets["B"]):
        for number, question in enumerate(questions, 1):
            right = question.solution()
            assert question.mark(right).right
            shown = question.options()[right].text(lang) if right in question.options() else right
            if isinstance(question, SentenceQuestion):
                shown = {"en": "For example: ", "es": "Por ejemplo: "}[lang] + shown
            _, found, key = key.partition(tight(f"{number}) {shown}".replace("Joker", "comodín")))
            assert found, question


def test_a_key_agrees_with_the_rules_asked_directly():
    loba_key, hola_key = map(text, pages("answer-keys"))
    for version in exercises.VERSIONS:
        hand = exercises.versions("loba-worksheet")[version][8].hand
        assert f"9) {loba.penalty(hand)} " in loba_key
    for page in pages("hola-worksheets"):
        # The first question has four cards, and the second none.
        winner = hola.trick_winner(Cards(drawn(page)[4:8]), players=4)
        assert f"3) {('Ana', 'Beto', 'Caro', 'Dani')[winner]} " in hola_key


@pytest.mark.parametrize("sheet", ["loba-worksheet", "hola-worksheet", "loba-ticket", "hola-ticket"])
def test_the_versions_ask_the_same_things_and_share_no_answer(sheet):
    for first, second in zip(*exercises.versions(sheet).values(), strict=True):
        assert first.kind == second.kind
        assert first.solution() != second.solution()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_note_home_is_in_both_languages(lang):
    note = text(pages("note-home", lang=lang)[0])
    assert (note.index("No gambling") < note.index("No hay apuestas")) == (lang == "en")


def test_the_sites_stock_is_small_and_gives_back_the_same_files():
    stock = pdfs.build_stock()
    assert len(stock) < 3_000_000
    for printable in [*every(), *every_day()][::13]:
        assert pdfs.from_stock(stock, printable) == document.draw(printable)

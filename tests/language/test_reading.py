"""Cards as people type them."""

import unicodedata
from collections import Counter
from random import Random

import pytest

from cards_lesson import parse_cards
from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.cards.deck import DECK, LOBA_DECK
from cards_lesson.language.messages import Refusal
from cards_lesson.language.names import LANGUAGES, article, card_name
from cards_lesson.language.reading import MAX_LENGTH

LETTERS = {"en": dict(zip("♠♥♦♣", "shdc", strict=True)), "es": dict(zip("♠♥♦♣", "pcdt", strict=True))}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("", ""),
        ("8 ♦, 8 ♥, and 8♣", "8♦ 8♥ 8♣"),
        ("a ♣, k ♣, q ♣.", "A♣ K♣ Q♣"),
        ("8♦8♥10♣", "8♦ 8♥ 10♣"),
        ("♠A ♠2 ♠10", "A♠ 2♠ 10♠"),
        ("♠A♥2♦3", "A♠ 2♥ 3♦"),
        ("♥ 5 ♦ 5 ♣ 5", "5♥ 5♦ 5♣"),
        ("joker ♠2 ♠3", "Joker 2♠ 3♠"),
        ("4♥-5♥-7♥", "4♥ 5♥ 7♥"),
        ("4♥-5♥", "4♥ 5♥"),
        ("9♠ - 4♥", "9♠ 4♥"),
        ("- 4♥\r\n- 7♥\r\n", "4♥ 7♥"),
        ("4♥ / 5♥; 6♥\t7♥", "4♥ 5♥ 6♥ 7♥"),
        ("¿4♥ 5♥ 6♥?", "4♥ 5♥ 6♥"),
        ("«4♥», “5♥”, {6♥}", "4♥ 5♥ 6♥"),
        ("['5d', '5h']", "5♦ 5♥"),
        ("8♦\ufe0f 8♥\ufe0f 8♣\ufe0e", "8♦ 8♥ 8♣"),
        ("9❤\ufe0f 10♡ J♤ Q♧ K♢", "9♥ 10♥ J♠ Q♣ K♦"),
        ("5\ufe0f\u20e3♥\ufe0f 🔟♠\ufe0f", "5♥ 10♠"),
        ("\ufeff7\xa0♠,\u202f7\u200b♥", "7♠ 7♥"),
        ("５♦，１０ｈ", "5♦ 10♥"),
        ("🂡 🂽 🃊 🃞", "A♠ Q♥ 10♦ K♣"),
        ("4♥ 🃏 6♥", "4♥ Joker 6♥"),
        ("4h JOKER 6h", "4♥ Joker 6♥"),
        ("10h jh qh", "10♥ J♥ Q♥"),
        ("10hjhqh", "10♥ J♥ Q♥"),
        ("Th 9 H", "10♥ 9♥"),
        ("AS 2S 3S", "A♠ 2♠ 3♠"),
        ("joker as 2s", "Joker A♠ 2♠"),
        ("8d 8d", "8♦ 8♦"),
        ("Queen of Spades and ten of hearts", "Q♠ 10♥"),
        ("a 5 of hearts, an ace of clubs and a joker", "5♥ A♣ Joker"),
        ("the 5♥ and a 6♥", "5♥ 6♥"),
        ("A joker", "Joker"),
        ("ace-of-spades, king diamonds", "A♠ K♦"),
        ("el as de corazones, el rey de picas y un comodín", "A♥ K♠ Joker"),
        ("SIETE DE TREBOLES, comodin", "7♣ Joker"),
        ("dama de tre\u0301boles", "Q♣"),
        ("3 de picas y la J de corazón", "3♠ J♥"),
        ("la sota de espadas", "J♠"),
        ("la jota de picas y el joker", "J♠ Joker"),
        ("as ♥", "A♥"),
    ],
)
def test_text_that_reads_the_same_in_both_languages(typed, cards, lang):
    assert str(parse_cards(typed, lang=lang)) == cards


@pytest.mark.parametrize(
    ("typed", "english", "spanish"),
    [
        ("5c 6c 7c", "5♣ 6♣ 7♣", "5♥ 6♥ 7♥"),
        ("5c 5d", "5♣ 5♦", "5♥ 5♦"),
        ("5c 5d 5h", "5♣ 5♦ 5♥", "5♣ 5♦ 5♥"),
        ("5c 5s", "5♣ 5♠", "5♣ 5♠"),
        ("5c 5d 5t", "5♥ 5♦ 5♣", "5♥ 5♦ 5♣"),
        ("5c 5p", "5♥ 5♠", "5♥ 5♠"),
    ],
)
def test_the_letter_c_follows_the_language_unless_another_letter_settles_it(typed, english, spanish):
    assert (str(parse_cards(typed)), str(parse_cards(typed, lang="es"))) == (english, spanish)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "cause", "piece"),
    [
        ("8♦ 11♠", "unreadable", "11♠"),
        ("1♠", "unreadable", "1♠"),
        ("8♦ 8x", "unreadable", "8x"),
        ("5♥ x2", "unreadable", "x2"),
        ("5♥ to 8♥", "unreadable", "to"),
        ("4♥ * 6♥", "unreadable", "*"),
        ("4♥ ? 6♥", "unreadable", "?"),
        ("caballo de picas", "unreadable", "caballo"),
        ("🂬", "unreadable", "🂬"),
        ("8♦ 8 8♣", "no_suit", "8"),
        ("4 5 6♥", "no_suit", "4"),
        ("4♥ J 6♥", "no_suit", "J"),
        ("A 2♠ 3♠", "no_suit", "A"),
        ("a 2s 3s", "no_suit", "a"),
        ("Q♠ A K♠", "no_suit", "A"),
        ("A Joker 3♠", "no_suit", "A"),
        ("3♠ A Joker", "no_suit", "A"),
        ("a heart", "no_suit", "a"),
        ("el as y el rey de picas", "no_suit", "as"),
        ("five of hearts and diamonds", "no_rank", "diamonds"),
        ("5♦ ♥", "no_rank", "♥"),
        ("rey de copas", "spanish_deck", "copas"),
        ("3 de Oros", "spanish_deck", "Oros"),
        ("5s 5p 5c", "which_c", "5c"),
        ("5♥-8♥", "range", "5♥-8♥"),
        ("K♠, 5h – 8h", "range", "5h – 8h"),
        ("4♥ 5♥ … 9♥", "range", "5♥ … 9♥"),
        ("4♥ Joker (5♥) 6♥", "stands_for", "Joker (5♥)"),
        ("4♥ joker as 5♥ 6♥ 2s", "stands_for", "joker as 5♥"),
        ("5♥ y dos comodines", "counted", "dos comodines"),
    ],
)
def test_text_that_is_wrong_or_unclear_is_refused_and_the_piece_is_named(typed, cause, piece, lang):
    with pytest.raises(Refusal) as refusal:
        parse_cards(typed, lang=lang)
    assert refusal.value.message.key == f"reading.{cause}"
    assert (f"“{piece}”" if lang == "en" else f"«{piece}»") in str(refusal.value)


def test_as_alone_is_the_ace_of_spades_only_in_english():
    assert str(parse_cards("AS")) == "A♠"
    with pytest.raises(ValueError, match="palo"):
        parse_cards("as", lang="es")


def spellings(card, lang):
    name = card_name(card, lang)
    forms = [str(card), name, f"{article(card, lang)} {name}", unicodedata.normalize("NFD", name)]
    if card.is_joker:
        return forms
    rank = str(card)[:-1]
    forms += [f"{rank} {card.suit}\ufe0f", f"{article(card, lang, definite=False)} {name}"]
    return [*forms, rank + LETTERS[lang][card.suit]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_mix_of_spellings_gives_back_the_cards(lang):
    rng = Random(1)
    for _ in range(1500):
        cards = Cards(rng.sample(LOBA_DECK, rng.randint(1, 6)))
        joint = rng.choice((" ", ", ", ",", "\n", "; ", " and " if lang == "en" else " y "))
        typed = joint.join(rng.choice(spellings(card, lang)) for card in cards)
        typed = rng.choice((str, str.upper, str.lower))(typed)
        assert parse_cards(typed, lang=lang) == cards, typed


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_whole_pack_can_be_written_out(lang):
    assert parse_cards(", ".join(card_name(card, lang) for card in LOBA_DECK)) == LOBA_DECK
    assert parse_cards(str(LOBA_DECK), lang=lang) == LOBA_DECK


def test_any_text_gives_cards_or_a_refusal_and_no_suit_is_lost():
    pieces = [*"♠♥♦♣" * 3, *"a2579jqktshdcpey", *" " * 12, *",.-?!()…{}*\n\0\ufe0f\u0301\ud800ßİ½㏊🃏"]
    pieces += "10 11 as joker comodín of de el the and rey ace picas hearts copas 5♥ 8♥ K♠".split()
    rng, outcomes = Random(2), Counter()
    for _ in range(15_000):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            cards = parse_cards(typed, lang=rng.choice(LANGUAGES))
        except Refusal as refusal:
            assert refusal.message.facts["piece"] in typed
            assert refusal.message.facts["piece"].strip(), typed
            assert refusal.message.text("en") != refusal.message.text("es")
            outcomes["refused"] += 1
        else:
            assert all(str(cards).count(suit) >= typed.count(suit) for suit in "♠♥♦♣"), typed
            assert parse_cards(str(cards)) == cards
            outcomes["read"] += bool(cards)
    assert min(outcomes["read"], outcomes["refused"]) > 300


def test_cards_may_be_given_as_objects_or_as_a_list():
    assert parse_cards(JOKER) == (JOKER,)
    assert parse_cards(iter(DECK)) == parse_cards(DECK) == DECK
    assert str(parse_cards(["5d", JOKER, "seven of diamonds"])) == "5♦ Joker 7♦"


@pytest.mark.parametrize(
    "wrong", [None, 5, [5], ["5", "♦"], b"5d", "5♦ " * MAX_LENGTH], ids=lambda x: str(x)[:9]
)
def test_what_is_not_cards_at_all_is_a_value_error(wrong):
    with pytest.raises(ValueError, match=r"\w"):
        parse_cards(wrong)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="fr"):
        parse_cards("5♦", lang="fr")

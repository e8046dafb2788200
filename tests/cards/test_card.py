"""A card, a run of cards, and the decks."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest

from cards_lesson import parse_cards
from cards_lesson.cards.card import JOKER, Cards, card
from cards_lesson.cards.deck import DECK, LOBA_DECK, shuffled
from cards_lesson.cards.faces import ACE, DIAMONDS, SPADES


def test_a_card_is_written_as_its_rank_and_suit():
    assert [str(c) for c in (card(5, DIAMONDS), card(10, SPADES), card(ACE, SPADES), JOKER)] == [
        "5♦",
        "10♠",
        "A♠",
        "Joker",
    ]


def test_twins_are_equal_and_both_are_kept():
    first, second = parse_cards("5♦ 5♦")
    assert first == second != card(5, SPADES)
    assert hash(first) == hash(second)


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        card(5, DIAMONDS).rank = 6


def test_a_copied_or_pickled_card_is_still_the_same_card():
    for same in (copy.deepcopy(LOBA_DECK), pickle.loads(pickle.dumps(LOBA_DECK))):
        assert same == LOBA_DECK
        assert isinstance(same, Cards)


def test_taking_a_card_out_leaves_its_twin():
    hand = parse_cards("5♦ K♠ 5♦")
    assert str(hand.without(parse_cards("5♦ 9♣"))) == "K♠ 5♦"
    assert str(hand.plus(JOKER)) == "5♦ K♠ 5♦ Joker"
    assert str(hand) == "5♦ K♠ 5♦"


def test_sorting_alternates_the_colours_and_puts_jokers_last():
    hand = parse_cards("Joker 2♦ K♠ 2♣ A♥ 2♠")
    assert str(hand.by_suit()) == "2♠ K♠ A♥ 2♣ 2♦ Joker"
    assert str(hand.by_rank()) == "A♥ 2♠ 2♣ 2♦ K♠ Joker"


def test_la_loba_uses_two_decks_and_four_jokers():
    assert len(set(DECK)) == len(DECK) == 52
    assert Counter(LOBA_DECK) == dict.fromkeys(DECK, 2) | {JOKER: 4}


def test_a_shuffle_makes_every_order_about_as_often():
    rng = Random(1)
    orders = Counter("".join(shuffled("abc", rng)) for _ in range(12_000))
    assert len(orders) == 6
    assert all(1850 < count < 2150 for count in orders.values())

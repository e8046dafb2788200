import dataclasses

import pytest

from cards_lesson import bots
from cards_lesson.games.hola.bots import hints as of_hola
from cards_lesson.games.loba.bots import hints as of_loba
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import DEAL, STOP, TAKE
from tests.bots import claims
from tests.bots.positions import decisions, hola_view, loba_view
from tests.rules import oracle
from tests.rules.oracle import JOKER, row


def loba_hint_is_true(view, hint):
    facts, move, hand, table = hint.message.facts, hint.move, row(view.hand), claims.table(view)
    card, held, onto = str(facts.get("card")), str(facts.get("held")), row(facts.get("onto", ()))
    dearest = all(oracle.penalty([other]) <= facts.get("points", 0) for other in hand if other != JOKER)
    if move.cards:
        assert facts["points"] == oracle.penalty(row(move.cards))
    assert not onto or onto in table
    match hint.reason:
        case "draw":
            return JOKER in hand if hint.message.key.endswith("stuck") else TAKE not in view.moves
        case "take" if onto:
            return view.seat in view.opened and oracle.fits(onto, str(view.top_discard))
        case "take":
            rest = oracle.without(row(facts["laid"]), [str(view.top_discard)])
            return oracle.kind(facts["laid"]) == facts["kind"] and oracle.holds(hand, rest)
        case "go_out" if move.verb == "meld":
            return claims.can_go_out(oracle.without(hand, row(move.cards)), [*table, row(move.cards)], True)
        case "go_out":
            return claims.can_go_out(hand, table, view.seat in view.opened)
        case "meld":
            first = hint.message.key.endswith("first")
            return oracle.kind(move.cards) == facts["kind"] and first == (view.seat not in view.opened)
        case "add":
            return onto == table[move.to - 1] and oracle.fits(onto, card)
        case "avoid_stuck":
            return JOKER in hand and not claims.can_go_out(hand, table, view.seat in view.opened)
        case "keep_joker":
            return JOKER in hand
        case "keep_near_meld":
            kept = oracle.without(hand, [card])
            return claims.near_meld_is_as_told(view, facts) and oracle.holds(kept, row(facts["pair"]))
        case "keep_for_table":
            return held in oracle.without(hand, [card]) and all(
                claims.still_out(view, face)
                and any(
                    oracle.fits(grown, held)
                    for low in (False, True)
                    if (grown := oracle.grown(onto, face, low=low))
                )
                for face in row(facts["needs"])
            )
        case "do_not_feed":
            return claims.feeds(view, held) and oracle.fits(onto, held) and not claims.feeds(view, card)
        case "shed_points":
            return dearest and facts["left"] == claims.shortest_rival(view) <= 3
        case "loose_card":
            return claims.is_loose(card, hand) and dearest == hint.message.key.endswith("dearest")
        case "least_useful":
            return not claims.is_loose(card, hand) and (hand.count(card) > 1) == hint.message.key.endswith(
                "twin"
            )
    return False


def hola_hint_is_true(view, hint):
    facts, hand, points = hint.message.facts, row(view.hand), oracle.hola_points(row(view.trick))
    card = str(hint.move.card) if hint.move != STOP else ""
    behind = bool(view.trick) and not claims.is_ahead(view)
    helpless = behind and not any(claims.takes_over(view, other) for other in hand)
    match hint.reason:
        case "only_move":
            return len(view.moves) == 1
        case "lead_backed_points" | "lead_pair":
            backers = row(facts["backers"])
            backed = oracle.holds(hand, [card, *backers]) and all(
                oracle.claims(each, card) for each in backers
            )
            return backed and not view.trick and claims.is_plain(card) == (hint.reason == "lead_pair")
        case "lead_plain":
            return not view.trick and claims.is_plain(card)
        case "no_plain_card" if hint.message.key.endswith("all_wild"):
            return all(map(oracle.is_wild, hand))
        case "no_plain_card":
            return not any(map(claims.is_plain, hand))
        case "match":
            return behind and card[:-1] == str(view.trick[0])[:-1] and facts["points"] == points
        case "press_on":
            return view.seat == view.leader and not points and claims.is_plain(card)
        case "wild_for_points" if not points:
            return behind and (len(hand), view.stock_size, facts["points"]) == (1, 0, 10)
        case "wild_for_points":
            return behind and oracle.is_wild(card) and facts["points"] == points
        case "wild_for_lead":
            return behind and oracle.is_wild(card) and oracle.hola_points(hand) == 10 * len(facts["scoring"])
        case "points_to_partner" | "partner_winning":
            gift = oracle.hola_points([card]) == 10
            return not behind and gift == (hint.reason == "points_to_partner")
        case "save_wild":
            return not points and row(facts["wilds"]) == tuple(filter(oracle.is_wild, hand)) != ()
        case "throw_plain":
            return helpless and claims.is_plain(card)
        case "stop_winning":
            return not card and not behind
        case "stop_losing":
            return not card and helpless
    return False


RARE = [
    loba_view("7♥ Joker", ["3♥ Joker 5♥ 6♥"], opened=[0]),
    loba_view("7♥ 3♣ 4♦", ["4♥ 5♥ 6♥"], opened=[1]),
    loba_view("K♣ 4♦", ["4♥ 5♥ 6♥"], opened=[0]),
    loba_view("K♣ K♦"),
]


@pytest.mark.slow
def test_every_reason_is_true_of_its_position():
    seen = set()
    for view in [*RARE, *(view for module in (loba, hola) for view, _ in decisions(module))]:
        hint = bots.hint(view)
        is_true = loba_hint_is_true if isinstance(view, loba.View) else hola_hint_is_true
        assert hint.move in view.moves
        assert view.moves == (DEAL,) if hint.reason == "deal" else is_true(view, hint), (hint, view)
        claims.assert_worded(hint, view)
        seen.add(hint.reason)
    assert seen == {*of_loba.Why, *of_hola.Why, "deal"}


@pytest.mark.slow
def test_a_hint_never_misses_a_way_out():
    views = [view for view, _ in decisions(loba) if view.drew and not view.taken and not view.ending]
    for view in views[::2]:
        possible = claims.can_go_out(row(view.hand), claims.table(view), view.seat in view.opened)
        assert (bots.hint(view).reason == "go_out") == possible


def test_a_hint_counts_the_cards_that_are_still_out():
    hint = bots.hint(loba_view("6♥ 7♥ K♣ 2♠", ["9♠ Joker J♠", "8♠ 8♥ 8♦"], discards="Joker 5♥ 5♥"))
    assert hint.explain() == (
        "Discard the K♣. Keep the 6♥ and the 7♥: an 8♥ or a comodín makes una escalera, "
        "and 3 of those cards are still out."
    )
    assert hint.explain("es") == (
        "Descarta el rey de tréboles. Guarda el seis de corazones y el siete de corazones. "
        "Con un ocho de corazones o un comodín tienes una escalera. Todavía hay 3 de esas cartas."
    )
    assert str(hint.cards) == "K♣ 6♥ 7♥"


@pytest.mark.parametrize(
    ("view", "move", "reason"),
    [
        (hola_view("7♠ 4♦ 5♣ 9♥", "A♥"), "play 7♠", "wild_for_points"),
        (hola_view("7♠ 4♦ 10♣ A♥", "K♥"), "play 4♦", "save_wild"),
        (hola_view("7♠ K♦ 10♣ 3♥", "K♥"), "play K♦", "match"),
        (hola_view("7♠ A♦ 3♣", "A♥ 4♦"), "stop", "stop_winning"),
        (hola_view("7♠ 10♦ 3♣ 4♣", "K♥ 2♦ 5♠", players=4), "play 10♦", "points_to_partner"),
        (loba_view("5♦ 5♥ K♣", discards="5♠", drew=False), "take", "take"),
        (loba_view("7♥ Joker", ["3♥ Joker 5♥ 6♥"], opened=[0]), "discard 7♥", "avoid_stuck"),
    ],
)
def test_a_teachers_examples(view, move, reason):
    hint = bots.hint(view)
    assert (str(hint.move), hint.reason) == (move, reason)


def test_a_hint_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        bots.hint(RARE[0]).move = STOP

import pytest

from cards_lesson import bots
from cards_lesson.games import GAMES
from cards_lesson.games.hola.bots import hints as of_hola
from cards_lesson.games.loba.bots import hints as of_loba
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import read_move
from cards_lesson.table import live_game
from tests.bots import claims
from tests.bots.positions import decisions, hola_view, loba_view
from tests.rules import oracle
from tests.rules.oracle import JOKER, row

HEARTS = ["4♥ 5♥ 6♥"]
# The view, the move made, the better move, and the wording.
SLIPS = [
    (loba_view("4♥ 5♥ 6♥ K♠"), "discard K♠", "meld 4♥ 5♥ 6♥", "missed_out_meld"),
    (loba_view("4♥ 5♥ 6♥ 7♥ 7♠ 7♦"), "meld 4♥ 5♥ 6♥ 7♥", "meld 7♠ 7♥ 7♦", "missed_out_meld"),
    (loba_view("7♥ K♠", HEARTS, opened=[0]), "discard K♠", "add 7♥ to 1", "missed_out_add"),
    (loba_view("K♠", HEARTS, opened=[0], discards="7♥", drew=False), "draw", "take", "missed_out_take"),
    (loba_view("9♠ 9♥ 9♦ K♠ 2♣"), "discard K♠", "meld 9♠ 9♥ 9♦", "missed_meld"),
    (loba_view("7♥ K♠ 2♣", HEARTS, opened=[0]), "discard K♠", "add 7♥ to 1", "missed_addition"),
    (loba_view("5♦ 5♥ K♣ 2♠", discards="5♠", drew=False), "draw", "take", "missed_take_meld"),
    (loba_view("K♠ 2♣", HEARTS, opened=[0], discards="3♥", drew=False), "draw", "take", "missed_take_add"),
    (loba_view("7♥ K♠ 2♣", HEARTS, opened=[1]), "discard 7♥", "discard K♠", "fed_next_player"),
    (loba_view("6♥ 7♥ K♠ 2♣"), "discard 7♥", "discard K♠", "broke_near_meld"),
    (loba_view("K♠ 2♣ 6♦", rival=1), "discard 2♣", "discard K♠", "kept_points"),
    (loba_view("Joker K♠ 3♣ 8♦ 5♠ Q♦", HEARTS, opened=[0]), "add Joker to 1", "discard K♠", "wasted_joker"),
    (
        loba_view("Joker 9♠ J♠ 2♣ 6♦", HEARTS, opened=[0]),
        "add Joker to 1",
        "meld 9♠ Joker J♠",
        "wasted_joker_meld",
    ),
    (loba_view("Joker 8♠ 9♠ 10♠ 2♣ 6♦"), "meld 10♠ Joker 8♠", "meld 8♠ 9♠ 10♠", "wasted_joker_held"),
    (hola_view("7♠ 4♦ 5♣ 9♥", "A♥"), "play 4♦", "play 7♠", "gave_up_trick"),
    (hola_view("7♠ 4♦ 5♣", "A♥ A♦"), "stop", "play 7♠", "gave_up_trick_stop"),
    (hola_view("10♠ 4♦ A♣ A♥", "K♥"), "play 10♠", "play 4♦", "gave_points"),
    (hola_view("10♠ 2♦ A♣ A♥", "K♥"), "play 10♠", "play 2♦", "gave_points_wild"),
    (hola_view("10♠ 4♦ 5♣ 9♥"), "play 10♠", "play 4♦", "gave_points_lead"),
    (hola_view("7♠ 4♦ 5♣", "A♥ K♦"), "play 7♠", "stop", "needless_fight"),
    (hola_view("7♠ 4♦ 5♣ 9♥", "K♥"), "play 7♠", "play 4♦", "wasted_wild_empty"),
    (hola_view("7♠ K♦ 5♣ 9♥", "K♥"), "play 7♠", "play K♦", "wasted_wild_match"),
    (hola_view("7♠ 4♦ 5♣ 9♥"), "play 7♠", "play 4♦", "wasted_wild_lead"),
    (hola_view("7♠ 4♦ 5♣ 9♥", "A♥ 2♦ 5♠", players=4), "play 7♠", "play 4♦", "wasted_wild_ours"),
]
BY_WORDING = {wording: (view, read_move(played)) for view, played, _, wording in SLIPS}


def review(made):
    return live_game.costliest_slips(GAMES["loba" if isinstance(made[0][0], loba.View) else "hola"], made)


@pytest.mark.parametrize(("view", "played", "better", "wording"), SLIPS, ids=[slip[-1] for slip in SLIPS])
def test_a_slip_is_noticed(view, played, better, wording):
    (moment,) = review([(view, read_move(played))])
    assert (moment.view, str(moment.played), str(moment.better)) == (view, played, better)
    assert moment.message.key == f"coach.{wording}"
    claims.assert_worded(moment, view)


def test_the_examples_cover_every_slip():
    assert {review([decision])[0].reason for decision in BY_WORDING.values()} == {
        *of_loba.Slip,
        *of_hola.Slip,
    }


@pytest.mark.parametrize(
    ("view", "played"),
    [
        (loba_view("K♠ Q♦ 9♣ 2♥"), "discard 9♣"),
        (loba_view("9♥ 9♠ K♣ 2♦", discards="9♣ 9♣ 9♦ 9♦"), "discard 9♥"),
        (loba_view("4♥ 5♥ 6♥ 7♠ 7♥ 7♦"), "meld 6♥ 5♥ 4♥"),
        (loba_view("7♥ K♠ 2♣", HEARTS, opened=[0]), "add 7♥ to 1"),
        (hola_view("7♠ 4♦ 5♣ 9♥", "K♥"), "play 9♥"),
        (hola_view("7♠ A♦ 5♣ 9♥", "A♥"), "play 7♠"),
        (hola_view("7♠ A♦ 5♣ 9♥"), "play A♦"),
    ],
)
def test_a_fair_choice_is_left_alone(view, played):
    assert review([(view, read_move(played))]) == ()


def test_the_three_costliest_lessons_come_in_order_of_play():
    order = [
        "kept_points",
        "missed_take_meld",
        "missed_meld",
        "missed_take_add",
        "missed_out_meld",
        "fed_next_player",
    ]
    moments = review([BY_WORDING[wording] for wording in order])
    assert [moment.message.key for moment in moments] == [
        "coach.missed_take_meld",
        "coach.missed_out_meld",
        "coach.fed_next_player",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("module", [loba, hola])
def test_following_the_hints_or_playing_as_medium_does_gives_no_moments(module):
    views = [view for view, _ in decisions(module)[::3]]
    assert review([(view, bots.hint(view).move) for view in views]) == ()
    assert review([(view, bots.choose(view)) for view in views]) == ()


def moment_is_true(moment):
    view, facts, played, better = moment.view, moment.message.facts, moment.played, moment.better
    hand = row(view.hand)
    match moment.reason:
        case "missed_out":
            taken = row(view.discards[-1:]) if better.verb == "take" else ()
            return claims.can_go_out((*hand, *taken), claims.table(view), view.seat in view.opened)
        case "missed_meld":
            return played.verb == "discard" and oracle.kind(better.cards) == facts["kind"]
        case "missed_addition":
            return played.verb == "discard" and oracle.fits(row(facts["onto"]), str(better.card))
        case "missed_take":
            return (played.verb, better.verb) == ("draw", "take")
        case "fed_next_player":
            return claims.feeds(view, played.card) and not claims.fits_table(view, better.card)
        case "broke_near_meld":
            broken = not oracle.holds(oracle.without(hand, row(played.cards)), row(facts["pair"]))
            return (
                broken
                and claims.near_meld_is_as_told(view, facts)
                and claims.is_loose(str(better.card), hand)
            )
        case "kept_points":
            return facts["left"] == claims.shortest_rival(view) and claims.is_loose(str(better.card), hand)
        case "wasted_joker":
            return JOKER in row(played.cards)
        case "wasted_wild":
            return oracle.is_wild(str(played.card)) and not any(map(oracle.is_wild, row(better.cards)))
        case "gave_points":
            lost = not view.trick or not (claims.is_ahead(view) or claims.takes_over(view, played.card))
            return lost and oracle.hola_points(row(played.cards)) > oracle.hola_points(row(better.cards))
        case "gave_up_trick":
            winnable = not claims.is_ahead(view) and claims.takes_over(view, better.card)
            return winnable and facts["points"] == oracle.hola_points(row(view.trick)) > 0
        case "needless_fight":
            return claims.is_ahead(view) and facts["points"] == oracle.hola_points(row(view.trick)) > 0


@pytest.mark.slow
@pytest.mark.parametrize("module", [loba, hola])
def test_every_moment_is_true_of_its_view(module):
    moments = [moment for decision in decisions(module) for moment in review([decision])]
    assert len(moments) > 50
    for moment in moments:
        assert moment.better in moment.view.moves and moment.better != moment.played
        assert moment_is_true(moment), (moment, moment.view)
        claims.assert_worded(moment, moment.view)

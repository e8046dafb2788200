import copy
import os
import subprocess
import sys
from random import Random

import pytest

from cards_lesson import bots, hola, loba
from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.language.messages import Refusal
from tests.bots.positions import TABLES, hola_view, loba_view

LEVELS = ("easy", "medium", "hard")


def with_hidden_cards_shuffled(game, rng):
    other = copy.copy(game)
    other._round = now = copy.copy(game._round)
    rivals = [seat for seat in range(game.players) if seat != game.to_move]
    now.stock = shuffled([*now.stock, *(card for seat in rivals for card in now.hands[seat])], rng)
    now.hands = [
        Cards(now.stock.pop() for _ in hand) if seat in rivals else hand
        for seat, hand in enumerate(now.hands)
    ]
    return other


@pytest.mark.slow
@pytest.mark.parametrize(("module", "players", "rules"), TABLES)
def test_every_level_plays_legally_and_is_blind_to_the_hidden_cards(module, players, rules):
    game, rng, turn = module.Game(players, "blind", rules), Random(0), 0
    while not game.over:
        turn += 1
        view, level = game.view(game.to_move), LEVELS[int(rng.random() * 3)]
        move = bots.choose(view, level, Random(turn))
        assert move in view.moves
        if turn % 3 == 0 and move.verb != "deal":
            twin = with_hidden_cards_shuffled(game, rng).view(game.to_move)
            assert bots.choose(twin, level, Random(turn)) == move
            assert bots.hint(twin) == bots.hint(view)
        game.play(move)


REPLAY = """
from random import Random
from cards_lesson import bots, hola, loba

class OnlyRandom:
    random = Random(1).random

for module in (loba, hola):
    game = module.Game(2, 1, module.Rules(rounds=2))
    while not game.over:
        view = game.view(game.to_move)
        move = bots.choose(view, ("easy", "hard")[view.seat], OnlyRandom())
        print(ascii((move, bots.choose(view), bots.hint(view).explain())))
        game.play(move)
"""


@pytest.mark.slow
def test_a_seed_repeats_in_another_process_from_random_alone():
    first, second = (
        subprocess.check_output([sys.executable, "-c", REPLAY], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second and first.count(b"\n") > 100


def margin(module, level, rival, deals):
    """The points by which `level` does better in a round, with seats swapped on each deal."""
    total = 0
    for deal in range(deals):
        for seat in (0, 1):
            game, rng = module.Game(2, f"strength/{deal}", module.Rules(rounds=1)), Random(deal)
            while not game.over:
                game.play(bots.choose(game.view(game.to_move), level if game.to_move == seat else rival, rng))
            total += game.scores[seat] - game.scores[1 - seat]
    return total / (2 * deals) * (-1 if module is loba else 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "level", "rival", "deals", "points"),
    [
        (loba, "medium", "easy", 30, 3),
        (loba, "hard", "easy", 30, 3),
        (hola, "medium", "easy", 30, 20),
        (hola, "hard", "medium", 8, 10),
    ],
)
def test_a_higher_level_scores_better(module, level, rival, deals, points):
    assert margin(module, level, rival, deals) > points


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_looks_sensible(level):
    def choice(view):
        return str(bots.choose(view, level, Random(0)))

    assert choice(loba_view("4♥ 5♥ 6♥ K♠")) == "meld 4♥ 5♥ 6♥"
    assert choice(loba_view("6♥ 7♥ 3♠ 3♦ K♣")) == "discard K♣"
    assert choice(hola_view("7♠ 2♦ K♣", "A♠ A♥")) in ("play 7♠", "play 2♦")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_way_out_is_found_though_the_longest_meld_spoils_it(level):
    view = loba_view("4♥ 5♥ 6♥ 7♥ 7♠ 7♦")
    assert str(bots.choose(view, level)) in ("meld 4♥ 5♥ 6♥", "meld 7♠ 7♥ 7♦")


def test_hard_gives_up_a_pair_whose_cards_are_gone():
    view = loba_view("9♥ 9♠ 8♣ 8♦", discards="9♣ 9♣ 9♦ 9♦ 3♠")
    assert bots.choose(view, "hard").card.rank == 9
    view = loba_view("9♥ 9♠ 8♣ 8♦", discards="8♥ 8♥ 8♠ 8♠ 3♠")
    assert bots.choose(view, "hard").card.rank == 8


def test_bad_calls_are_refused_in_plain_words():
    game = loba.Game(seed=0)
    with pytest.raises(Refusal, match=r"no level 'expert'\. Choose easy, medium or hard"):
        bots.choose(game.view(game.to_move), "expert")
    for call in (bots.choose, bots.hint):
        with pytest.raises(Refusal, match="no move to make"):
            call(game.view(1 - game.to_move))
        with pytest.raises(Refusal, match="needs a seat's view"):
            call(game)


def test_the_public_names():
    assert bots.__all__ == ["choose", "hint"]

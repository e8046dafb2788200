"""Whole matches of both games, each followed by a referee."""

import dataclasses
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from cards_lesson import hola, loba, parse_cards
from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.reading import MAX_LENGTH
from cards_lesson.rules.moves import Move, read_move
from cards_lesson.rules.verdict import IllegalMove, Reason
from tests.rules import oracle
from tests.rules.oracle import FACES, JOKER
from tests.rules.reasons import assert_worded
from tests.rules.referee import HolaReferee, LobaReferee
from tests.tiers import slow

LONGEST_MATCH = 50_000
LOBA_RULES = {
    "usual": loba.Rules(),
    "as printed": loba.Rules.as_printed(),
    "take only to add": loba.Rules(take_only_to_add=True, rounds=2),
    "stuck joker ends match": loba.Rules(stuck_joker_ends_match=True, limit=40),
    "low limit": loba.Rules(limit=30),
    "three rounds": loba.Rules(rounds=3, limit=1),
}
HOLA_RULES = {
    "usual": hola.Rules(),
    "to 500": hola.Rules(target=500),
    "any card fights": hola.Rules(fight_with_any_card=True),
    "winner draws first": hola.Rules(winner_draws_first=True),
    "three rounds": hola.Rules(rounds=3, fight_with_any_card=True, winner_draws_first=True),
}
BOTH_GAMES = pytest.mark.parametrize(
    ("module", "players"), [(loba, 2), (loba, 3), (loba, 4), (hola, 2), (hola, 4), (hola, 6)]
)
SAYS_NOTHING_OF_CARDS = {
    Reason.UNKNOWN_MOVE,
    Reason.ROUND_OVER,
    Reason.ROUND_NOT_OVER,
    Reason.MATCH_OVER,
    Reason.ALREADY_DREW,
    Reason.MUST_PLAY,
}


def choose(moves, rng):
    """Mostly lay cards down, since a round in which nobody does is very long."""
    eager = [move for move in moves if move.verb in ("take", "meld", "add")]
    return rng.choice(eager if eager and rng.random() < 0.9 else moves)


def plain_text(move):
    return f"meld {' '.join(oracle.as_laid(move.cards))}" if move.verb == "meld" else str(move)


def tempting_moves(referee, rng):
    hand = [*referee.hand, JOKER, rng.choice(FACES)]
    yield from ("draw", "take", "stop", "deal")
    for card in rng.sample(hand, min(len(hand), 4)):
        yield from (f"discard {card}", f"play {card}")
        yield f"add {card} to {rng.randrange(len(getattr(referee, 'table', ())) + 2)}"
    yield from (f"add Joker to {rng.randint(1, 3)} low", "meld 4♥ 5♥ 6♥")
    yield from sorted(oracle.additions(referee.hand, getattr(referee, "table", ())))
    yield from (f"meld {' '.join(meld)}" for meld in sorted(oracle.melds_in(referee.hand)))
    if not oracle.kind(some := rng.sample(hand, min(len(hand), rng.randint(2, 4)))):
        yield f"meld {' '.join(some)}"


def assert_others_are_refused(game, referee, rng, seen):
    before, legal = pickle.dumps(game), referee.moves()
    for text in tempting_moves(referee, rng):
        if text not in legal:
            with pytest.raises(IllegalMove) as refusal:
                game.play(text if rng.random() < 0.5 else read_move(text))
            verdict = refusal.value.verdict
            assert verdict == game.check(text)
            assert verdict.cards or verdict.reason in SAYS_NOTHING_OF_CARDS
            assert_worded(verdict)
            seen[verdict.reason] += 1
    assert pickle.dumps(game) == before


def assert_offered_moves_play(game):
    saved = pickle.dumps(game)
    for move in game.legal_moves():
        by_object, by_text = pickle.loads(saved), pickle.loads(saved)
        by_object.play(move)
        by_text.play(str(move))
        assert by_object.view(0) == by_text.view(0) != game.view(0)


def reachable(thing):
    """Every plain value in a view. It fails on anything that could be changed, or could hide more."""
    if thing is None or isinstance(thing, Card | str | int):
        yield thing
    elif isinstance(thing, tuple | frozenset):
        assert not hasattr(thing, "__dict__")
        for item in thing:
            yield from reachable(item)
    else:
        assert thing.__dataclass_params__.frozen
        for field in dataclasses.fields(thing):
            yield from reachable(getattr(thing, field.name))


def assert_views_keep_secrets(game, referee, seed, discarded):
    for seat in range(game.players):
        view = game.view(seat)
        assert view.moves == (tuple(game.legal_moves()) if seat == game.to_move else ())
        assert oracle.bag(view.hand) == oracle.bag(referee.hands[seat])
        known = {*referee.public(), *discarded, *referee.hands[seat]}
        if referee.between:
            known.update(*referee.hands)
        values = list(reachable(view))
        assert {str(value) for value in values if isinstance(value, Card)} <= known
        assert not any(str(seed) in str(value) for value in values)


def referee_match(module, players, rules, seed, closely=0.02):
    """Play a match to its end. The slower checks are made on a share of its moves."""
    game, rng, seen = module.Game(players, seed, rules), Random(seed), Counter()
    referee = (LobaReferee if module is loba else HolaReferee)(game)
    discarded = set()
    for step in range(LONGEST_MATCH):
        referee.assert_agrees(game)
        moves = game.legal_moves()
        assert sorted(map(plain_text, moves)) == sorted(referee.moves())
        assert all(game.check(move) for move in moves)
        if not step or referee.between or rng.random() < closely:
            referee.assert_all_cards(game)
            assert_views_keep_secrets(game, referee, seed, discarded)
            assert_offered_moves_play(game)
            assert_others_are_refused(game, referee, rng, seen)
        if game.over:
            seen["moves"] = step
            return seen
        move = choose(moves, rng)
        discarded = set() if move.verb == "deal" else discarded | referee.public()
        game.play(move)
        referee.follow(str(move), game)
        seen[move.verb] += 1
    raise AssertionError("The match did not end.")


@pytest.mark.parametrize("players", [2, slow(3), slow(4)])
@pytest.mark.parametrize("name", LOBA_RULES)
def test_a_match_of_la_loba(name, players):
    seen = referee_match(loba, players, LOBA_RULES[name], f"loba, {name}, {players}")
    assert all(seen[what] for what in ("draw", "meld", "discard", Reason.DRAW_FIRST, Reason.MATCH_OVER))


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("name", HOLA_RULES)
def test_a_match_of_hola(name, players):
    seen = referee_match(hola, players, HOLA_RULES[name], f"hola, {name}, {players}")
    assert all(seen[what] for what in ("play", "stop", Reason.MUST_PLAY, Reason.MATCH_OVER))


@pytest.mark.slow
def test_every_move_of_a_round_checked_closely_meets_every_refusal_of_a_turn():
    seen = referee_match(loba, 3, loba.Rules(rounds=1), "closely", closely=1)
    seen += referee_match(loba, 4, loba.Rules(rounds=1, take_only_to_add=True), "closely", closely=1)
    seen += referee_match(hola, 2, hola.Rules(rounds=2), "closely", closely=1)
    assert set(seen) >= set(list(Reason)[list(Reason).index(Reason.UNKNOWN_MOVE) :])


def test_a_round_in_which_nobody_lays_a_card_is_blocked_where_the_referee_says():
    game = loba.Game(4, seed=1)
    referee = LobaReferee(game)
    while not referee.between:
        move = next(move for move in game.legal_moves() if move.verb in ("draw", "discard"))
        game.play(move)
        referee.follow(str(move), game)
        referee.assert_agrees(game)
    referee.assert_all_cards(game)
    assert game.view(0).ending == "blocked"


def deal_of(game):
    return [str(game.view(seat).hand) for seat in range(game.players)], list(game._round.stock)


@BOTH_GAMES
def test_how_a_round_is_played_never_changes_the_next_deal(module, players):
    deals, endings = [], set()
    for style in range(3):
        game, rng = module.Game(players, 7, module.Rules(rounds=2)), Random(style)
        first = deal_of(game)
        while str((moves := game.legal_moves())[0]) != "deal":
            game.play(choose(moves, rng))
        endings.add(game.view(0))
        game.play("deal")
        deals.append(deal_of(game))
    assert len(endings) == 3
    assert first != deals[0] == deals[1] == deals[2]


def test_a_seed_gives_the_same_deal_on_every_python():
    game = loba.Game(2, seed=1)
    assert deal_of(game)[0] == ["7♦ 2♦ 8♦ Joker 2♠ Q♠ 6♣ A♠ Joker", "9♥ 10♥ 3♣ 5♦ 10♦ A♦ 4♥ 2♠ K♣"]
    assert (str(game.view(0).top_discard), game.to_move) == ("9♣", 0)
    game = hola.Game(4, seed="clase")
    assert deal_of(game)[0] == ["7♠ J♠ 2♥ K♠", "A♦ 5♠ 5♦ A♥", "J♣ A♣ 8♥ 10♥", "9♠ Q♣ 3♥ 7♣"]
    assert game.to_move == 2


@BOTH_GAMES
def test_any_seat_may_start_and_unseeded_games_differ(module, players):
    assert {module.Game(players, seed).to_move for seed in range(60)} == set(range(players))
    assert deal_of(module.Game(players)) != deal_of(module.Game(players))


@pytest.mark.parametrize("module", [loba, hola])
def test_a_view_is_a_snapshot_that_cannot_be_changed(module):
    game = module.Game(seed=3)
    view = game.view(game.to_move)
    shown = repr(view)
    with pytest.raises(AttributeError):
        view.hand = Cards()
    game.legal_moves().clear()
    for _ in range(10):
        game.play(game.legal_moves()[-1])
    assert repr(view) == shown != repr(game.view(view.seat))


@pytest.mark.parametrize("module", [loba, hola])
@pytest.mark.parametrize("seat", [-1, 2, "0", None, 0.0])
def test_there_is_no_view_from_a_seat_that_is_not_at_the_table(module, seat):
    with pytest.raises(ValueError, match="seat"):
        module.Game(seed=1).view(seat)


@pytest.mark.parametrize("module", [loba, hola])
def test_a_move_with_the_wrong_number_of_cards_is_refused(module):
    game = module.Game(seed=3)
    for _ in range(2):
        before, two = pickle.dumps(game), Cards(game.view(game.to_move).hand[:2])
        moves = [Move(verb, two, to) for verb, to in (("draw", 0), ("discard", 0), ("play", 0), ("add", 1))]
        moves += [Move("discard"), Move("play"), Move("add", to=1), Move("stop", two), Move("pass")]
        moves += [Move("draw", to=1), Move("add", parse_cards("A♠"), 1, low=True)]
        for move in moves:
            with pytest.raises(IllegalMove) as refusal:
                game.play(move)
            assert refusal.value.reason == Reason.UNKNOWN_MOVE
        assert pickle.dumps(game) == before
        game.play(game.legal_moves()[0])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "pass",
        "draw 5♦",
        "discard",
        "discard 5♦ 6♦",
        "play 5x",
        "add 5♦",
        "add to 1",
        "drawX",
        "discard 5♦ to 0",
        "add 5♦ to -1",
        None,
    ],
)
def test_text_that_is_no_move_is_refused(text):
    with pytest.raises(IllegalMove) as refusal:
        loba.Game(seed=1).play(text)
    assert refusal.value.reason == Reason.UNKNOWN_MOVE


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  DRAW ", "draw"),
        ("Discard kc.", "discard K♣"),
        ("Stop!", "stop"),
        ("meld 4h, joker, 6h", "meld 4♥ Joker 6♥"),
        ("add the eight of hearts TO 12", "add 8♥ to 12"),
        ("add joker to 2 Low", "add Joker to 2 low"),
    ],
)
def test_a_move_may_be_typed_loosely(typed, move):
    assert str(read_move(typed)) == move


def test_a_move_may_be_as_long_as_any_typed_text_and_no_longer():
    assert read_move("draw".ljust(MAX_LENGTH)) == Move("draw")
    with pytest.raises(IllegalMove):
        read_move("draw".ljust(MAX_LENGTH + 1))


@pytest.mark.parametrize("module", [loba, hola])
def test_a_view_follows_the_match_from_the_first_deal_to_the_end(module):
    rules = module.Rules(rounds=3)
    game, rng, deals = module.Game(2, seed=1, rules=rules), Random(1), []
    mine, theirs = game.view(game.to_move), game.view(1 - game.to_move)
    assert (mine.scores, mine.rounds, mine.winners, mine.rules) == ((0, 0), (), (), rules)
    assert (mine.moves, theirs.moves) == (tuple(game.legal_moves()), ())
    while not game.over:
        game.play(move := choose(game.legal_moves(), rng))
        if move.verb == "deal":
            deals.append(deal_of(game))
    view = game.view(0)
    assert deals[0] != deals[1]
    assert (len(view.rounds), view.scores) == (3, tuple(map(sum, zip(*view.rounds, strict=True))))
    assert view.winners == game.winners != ()


def loaded_by(statement, folder):
    script = f"import sys; {statement}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True).split())


@pytest.mark.parametrize("game", ["loba", "hola"])
def test_the_rules_load_only_cards_and_language(game, pytestconfig):
    loaded = loaded_by(f"from cards_lesson import {game}", pytestconfig.rootpath)
    folders = {name.split(".")[1] for name in loaded if name.startswith("cards_lesson.")}
    assert folders - {game} == {"cards", "language", "rules"}
    assert not {"ipywidgets", "matplotlib", "anywidget", "IPython"} & loaded


@pytest.mark.parametrize("statement", ["import cards_lesson.bots", "from cards_lesson.bots import choose"])
def test_the_bots_are_imported_as_they_were_released(statement, pytestconfig):
    assert "cards_lesson.bots" in loaded_by(statement, pytestconfig.rootpath)

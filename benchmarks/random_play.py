"""Random legal play through the public calls, in moves for each second of CPU time.

The peers play gin rummy, a different game: it is the nearest one that they have. Each contender runs the
same loop (list the legal moves, pick one, make it) in a process of its own, and they take turns.
"""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time

from benchmarks.peers import environment

PEERS = ("rlcard==1.2.0", "open-spiel==2.0.2")
TURNS = 5
SECONDS = 4


def kit(name: str, rng: Random) -> Iterator[int]:
    """Plays match after match for two, and gives the number of moves in each. Dealing is no move."""
    import cards_lesson

    while True:
        game, made = getattr(cards_lesson, name).Game(seed=rng.getrandbits(32)), 0
        while not game.over:
            move = rng.choice(game.legal_moves())
            game.play(move)
            made += move.verb != "deal"
        yield made


def open_spiel(rng: Random) -> Iterator[int]:
    """Each card dealt or drawn from the stock is a step of chance. It takes time, and is no move."""
    import pyspiel

    game = pyspiel.load_game("gin_rummy")
    while True:
        state, made = game.new_initial_state(), 0
        while not state.is_terminal():
            made += not state.is_chance_node()
            # Every card is as likely as another, so the slower chance_outcomes() is not needed.
            state.apply_action(rng.choice(state.legal_actions()))
        yield made


def rlcard(rng: Random) -> Iterator[int]:
    """The game under the environment, which would also encode an observation at each step."""
    from rlcard.games.gin_rummy import Game

    game = Game()
    game.np_random.seed(rng.getrandbits(32))
    while True:
        game.init_game()
        made = 0
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            made += 1
        yield made


OURS = {"La Loba": partial(kit, "loba"), "Hola": partial(kit, "hola")}
THEIRS = {"Gin rummy, OpenSpiel": open_spiel, "Gin rummy, RLCard": rlcard}
CONTENDERS: dict[str, Callable[[Random], Iterator[int]]] = {**OURS, **THEIRS}


def rate(games: Iterator[int]) -> float:
    start, moves = process_time(), 0
    while (spent := process_time() - start) < 1:
        moves += next(games)
    return moves / spent


def measure(name: str, seed: int) -> list[float]:
    """The rate in each second of a new process. La Loba's caches of melds begin empty."""
    games = CONTENDERS[name](Random(seed))
    # The first game pays for the imports.
    next(games)
    return [rate(games) for _ in range(SECONDS)]


def main() -> None:
    peers = environment("gin-rummy", *PEERS)
    root = Path(__file__).resolve().parent.parent
    runs: dict[str, list[list[float]]] = {name: [] for name in CONTENDERS}
    for turn in range(TURNS):
        for name in CONTENDERS:
            python = sys.executable if name in OURS else str(peers)
            command = [python, "-m", "benchmarks.random_play", name, str(turn)]
            runs[name].append(list(map(float, subprocess.check_output(command, cwd=root).split())))
    first = {name: median(run[0] for run in runs[name]) for name in runs}
    later = {name: median(fmean(run[1:]) for run in runs[name]) for name in runs}
    print(
        f"| Moves a second, median of {TURNS} | First second | Beside the faster peer | Later | Beside it |"
    )
    print("|---|--:|--:|--:|--:|")
    for name in CONTENDERS:
        cells = [f"{r[name]:,.0f} | {r[name] / max(r[peer] for peer in THEIRS):.1f}×" for r in (first, later)]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*measure(sys.argv[1], int(sys.argv[2])))
    else:
        main()

"""How often each level beats another, and how long its moves take. One process, timed by CPU time.

python -m benchmarks.bots                          every row
python -m benchmarks.bots hola 4 hard medium 200   one row: game, players, level, rival, matches
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, variance
from time import process_time

from cards_lesson import bots, hola, loba

GAMES = {"loba": loba, "hola": hola}
ROWS = [
    ("loba", 2, "hard", "medium", 1000),
    ("hola", 2, "hard", "medium", 1000),
    ("hola", 2, "medium", "easy", 1000),
    ("hola", 2, "medium", "random", 1000),
    ("loba", 2, "medium", "easy", 1000),
    ("loba", 2, "medium", "random", 1000),
    ("hola", 2, "easy", "random", 1000),
    ("loba", 2, "easy", "random", 200),
    ("hola", 2, "hard", "easy", 100),
    ("loba", 3, "hard", "medium", 240),
    ("loba", 4, "hard", "medium", 240),
    ("hola", 4, "hard", "medium", 120),
    ("hola", 6, "hard", "medium", 40),
    ("loba", 3, "medium", "easy", 120),
    ("loba", 4, "medium", "easy", 120),
    ("hola", 4, "medium", "easy", 400),
    ("hola", 6, "medium", "easy", 200),
]
Z = 1.96


def play(game: loba.Game | hola.Game, levels: list[str], rng: Random, timed: str, times: list[float]) -> None:
    """Only moves with a choice are timed."""
    while not game.over:
        view, level = game.view(game.to_move), levels[game.to_move]
        start = process_time()
        if level == "random":
            move = view.moves[int(rng.random() * len(view.moves))]
        else:
            move = bots.choose(view, level, rng)
        if level == timed and len(view.moves) > 1:
            times.append(process_time() - start)
        game.play(move)


def interval(shares: list[float], matches: int) -> tuple[float, float]:
    """Wilson's 95% interval. Matches on one deal are related, so the spread between deals sets its width."""
    rate, spread = fmean(shares), variance(shares) / len(shares)
    size = rate * (1 - rate) / spread if spread else matches
    middle = (rate + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * sqrt(rate * (1 - rate) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return middle - half, middle + half


def row(name: str, players: int, level: str, rival: str, matches: int) -> str:
    """`level` takes each side in turn on the same deals. A shared win is split."""
    sides = players if name == "loba" else 2
    shares, times, start = [], [], process_time()
    for deal in range(matches // sides):
        won = 0.0
        for side in range(sides):
            game = GAMES[name].Game(players, seed=f"benchmark/{deal}")
            levels = [level if seat % sides == side else rival for seat in range(players)]
            play(game, levels, Random(f"moves/{deal}/{side}"), level, times)
            won += fmean(seat % sides == side for seat in game.winners)
        shares.append(won / sides)
    played = len(shares) * sides
    low, high = interval(shares, played)
    times.sort()
    return (
        f"| {name} | {players} | {level} | {rival} | {played:,} | {fmean(shares):.1%} | {low:.1%}–{high:.1%} "
        f"| {times[len(times) * 99 // 100] * 1000:.1f} | {times[-1] * 1000:.0f} "
        f"| {process_time() - start:.0f} |"
    )


def main(arguments: list[str]) -> None:
    sys.stdout.reconfigure(encoding="utf-8")
    rows = ROWS
    if arguments:
        name, players, level, rival, matches = arguments
        rows = [(name, int(players), level, rival, int(matches))]
    print("| Game | Players | Level | Against | Matches | Won | 95% interval | p99 ms | Slowest ms | CPU s |")
    for each in rows:
        print(row(*each), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

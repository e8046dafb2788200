"""Fit the network with which hard plays La Loba. Writes its `weights.json`.

python -m benchmarks.bots_fit_loba

The first generation of rounds is played by the rules of thumb, and each later one by the network so far.
Targets are TD(λ) returns, corrected for the turns that were played at random to explore.
"""

import json
from pathlib import Path
from random import Random

import numpy as np

from cards_lesson import bots
from cards_lesson.cards.card import Cards
from cards_lesson.games.loba.bots import outs as loba_outs
from cards_lesson.games.loba.bots import search as loba_search
from cards_lesson.games.loba.bots import thumb as loba_thumb
from cards_lesson.games.loba.bots.search import Network
from cards_lesson.rules import loba
from cards_lesson.rules.moves import DRAW, TAKE, Move

WEIGHTS = Path(bots.__file__).parent / "games" / "loba" / "bots" / "weights.json"
GENERATIONS = (10_000, 10_000, 10_000)
TABLES = (2, 2, 2, 2, 2, 2, 3, 4)
EXPLORE = 0.15
LAMBDA = 0.6
UNITS = 32
EPOCHS = 30
BATCH = 512
# The network is trained on margins in this many points.
SCALE = 20.0


class Learner:
    """The network in NumPy, trained by Adam."""

    def __init__(self, inputs: int) -> None:
        self.rng = np.random.default_rng(0)
        shapes = {(inputs, UNITS): inputs**-0.5, (UNITS,): 0.1, (UNITS, 1): 0.1, (1,): 0.0}
        self.layers = [self.rng.normal(0, size, shape).astype("f4") for shape, size in shapes.items()]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.ones_like(layer) * 1e-3 for layer in self.layers]

    def margins(self, inputs: np.ndarray) -> np.ndarray:
        hidden, biases, output, offset = self.layers
        return (np.maximum(inputs @ hidden + biases, 0) @ output + offset)[:, 0] * SCALE

    def epoch(self, inputs: np.ndarray, targets: np.ndarray, rate: float) -> None:
        hidden, biases, output, offset = self.layers
        for rows in np.array_split(self.rng.permutation(len(inputs)), len(inputs) // BATCH):
            batch = inputs[rows]
            levels = np.maximum(batch @ hidden + biases, 0)
            error = (levels @ output + offset - targets[rows, None] / SCALE) / len(rows)
            back = error * output.T * (levels > 0)
            slopes = (
                batch.T @ back + 1e-4 * hidden,
                back.sum(0),
                levels.T @ error + 1e-4 * output,
                error.sum(0),
            )
            for layer, mean, square, slope in zip(self.layers, self.means, self.squares, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-6)

    def network(self) -> Network:
        hidden, biases, output, offset = (layer.astype(float) for layer in self.layers)
        parts = hidden.T, biases, output[:, 0] * SCALE, offset[0] * SCALE
        return Network(*(np.round(part, 4).tolist() for part in parts))


def play_round(seed: str, players: int, network: Network | None) -> list[tuple[list, float]]:
    """For each learning seat: the features of each turn's best and chosen option, and the margin."""
    game, rng = loba.Game(players, seed, loba.Rules(rounds=1)), Random(seed)
    turns = {seat: [] for seat in range(players) if not network or not seat or rng.random() < 0.4}
    while not game.over:
        game.play(TAKE if game.check(TAKE) else DRAW)
        if game.over:
            break
        view = game.view(game.to_move)
        if view.seat in turns:
            options = loba_search.options(view, loba_outs.unseen(view))
            best = options[0]
            if network:
                best = max(options, key=lambda option: loba_search.margin(view, option, network))
            chosen = options[int(rng.random() * len(options))] if rng.random() < EXPLORE else best
            if best.features and chosen.features:
                turns[view.seat].append((best.features, chosen.features))
            choice = (chosen if best.features and chosen.features else best).choice
        else:
            choice = loba_thumb.best(view, loba_outs.unseen(view, remember=False))
        for move in choice.plan.moves:
            game.play(move)
        if choice.discard:
            game.play(Move("discard", Cards([choice.discard])))
    total = sum(game.scores)
    return [(turns[seat], (total - game.scores[seat]) / (players - 1) - game.scores[seat]) for seat in turns]


def generation(number: int, network: Network | None) -> list[np.ndarray]:
    """A row for each turn: best and chosen features, the turns still to come, and the final margin."""
    parts = []
    for index in range(GENERATIONS[number]):
        for turns, margin in play_round(f"fit/{number}/{index}", TABLES[index % len(TABLES)], network):
            if turns:
                pairs = np.array(turns, "f4")
                to_come = np.arange(len(turns))[::-1]
                parts.append((pairs[:, 0], pairs[:, 1], to_come, np.full(len(turns), margin, "f4")))
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def train(
    learner: Learner, best: np.ndarray, chosen: np.ndarray, to_come: np.ndarray, margins: np.ndarray
) -> None:
    steps = [np.flatnonzero(to_come == left) for left in range(1, to_come.max() + 1)]
    for epoch in range(EPOCHS):
        of_best, of_chosen, targets = learner.margins(best), learner.margins(chosen), margins.copy()
        for rows in steps:
            targets[rows] = of_best[rows + 1] + LAMBDA * (targets[rows + 1] - of_chosen[rows + 1])
        learner.epoch(chosen, targets, 0.005 * (1 - epoch / EPOCHS) ** 2 + 0.0001)


def main() -> None:
    learner, network, played = None, None, []
    for number in range(len(GENERATIONS)):
        played.append(generation(number, network))
        # The rules of thumb only start things off: their best move is not the network's.
        columns = [np.concatenate(column) for column in zip(*(played[1:] or played), strict=True)]
        learner = learner or Learner(columns[0].shape[1])
        train(learner, *columns)
        network = learner.network()
        WEIGHTS.write_text(json.dumps(network._asdict()) + "\n", encoding="utf-8")
        print(f"generation {number}: fitted to {len(columns[0]):,} turns", flush=True)


if __name__ == "__main__":
    main()

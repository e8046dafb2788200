"""Fit what hard expects from a position between two tricks of Hola. Writes its `weights.json`.

python -m benchmarks.bots_fit_hola
"""

import json
from pathlib import Path
from random import Random

import numpy as np

from cards_lesson import bots
from cards_lesson.cards.deck import shuffled
from cards_lesson.games.hola.bots.playout import Playout
from cards_lesson.games.hola.bots.search import ENDGAME, terms
from cards_lesson.games.hola.bots.thumb import kinds
from cards_lesson.rules.hola import HAND_SIZE, deck_for

WEIGHTS = Path(bots.__file__).parent / "games" / "hola" / "bots" / "weights.json"
ROUNDS = {2: 60_000, 4: 50_000, 6: 25_000}
# Pulls the terms that are seldom seen towards nothing.
RIDGE = 10.0
# The share of tricks led with any card, so that positions off the beaten path are seen too.
EXPLORE = 0.1


def positions(players: int, rng: Random) -> list[tuple[list[str], int]]:
    """One round's positions, each with the margin that was still to come for its leader's side."""
    stock = shuffled(kinds(deck_for(players)), rng)
    playout = Playout([[stock.pop() for _ in range(HAND_SIZE)] for _ in range(players)], stock, [0, 0], 0)
    seen = []
    while not playout.over:
        if len(stock) >= ENDGAME - players:
            seen.append((terms(playout), playout.leader % 2, playout.won[0] - playout.won[1]))
        if rng.random() < EXPLORE:
            playout.finish_trick(playout.leader, shuffled(playout.hands[playout.leader], rng)[0])
        else:
            playout.play_trick()
    first, second = playout.scores()
    return [(found, (first - second - margin) * (-1 if side else 1)) for found, side, margin in seen]


def fit(players: int) -> dict[str, float]:
    rng = Random(f"fit/{players}")
    columns: dict[str, int] = {}
    rows, margins = [], []
    for _ in range(ROUNDS[players]):
        for found, margin in positions(players, rng):
            rows.append([columns.setdefault(term, len(columns)) for term in found])
            margins.append(margin)
    normal, right = RIDGE * np.eye(len(columns)), np.zeros(len(columns))
    slots = np.array(rows).T
    for one in slots:
        np.add.at(right, one, margins)
        for other in slots:
            np.add.at(normal, (one, other), 1)
    worth = np.linalg.solve(normal, right)
    return {term: round(float(worth[column]), 1) for term, column in sorted(columns.items())}


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps({players: fit(players) for players in ROUNDS}) + "\n", encoding="utf-8")

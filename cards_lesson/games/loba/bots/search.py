"""Hard at La Loba: size up each way of ending the turn with a small network fitted to self-play."""

from operator import mul
from typing import NamedTuple

from cards_lesson.games.loba.bots import outs, thumb
from cards_lesson.games.loba.bots.features import features
from cards_lesson.games.loba.bots.outs import Unseen
from cards_lesson.games.loba.bots.plans import Plan, plans
from cards_lesson.games.loba.bots.thumb import Choice
from cards_lesson.rules import loba
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import fitted

# The rules of thumb make the shortlist, which bounds the work of a move.
MOST_PLANS = 8
MOST_DISCARDS = 5
USUAL_PENALTY = 6
WHOLE_MATCH = 1000.0


class Network(NamedTuple):
    """One hidden layer of rectified units. It gives the rivals' mean penalty, less one's own."""

    hidden: list[list[float]]
    biases: list[float]
    output: list[float]
    offset: float

    def margin(self, inputs: list[float]) -> float:
        total = self.offset
        for weights, bias, weight in zip(self.hidden, self.biases, self.output, strict=True):
            if (level := sum(map(mul, weights, inputs), bias)) > 0:
                total += weight * level
        return total


class Candidate(NamedTuple):
    """A turn that ends the round has no features."""

    choice: Choice
    features: list[float]


def move(view: loba.View) -> Move:
    out = outs.unseen(view)
    if not view.drew:
        return thumb.move(view, out)
    network = Network(**fitted(__package__))
    return max(options(view, out), key=lambda option: margin(view, option, network)).choice.move


def options(view: loba.View, out: Unseen) -> list[Candidate]:
    ranked = [sorted(thumb.choices(view, plan, out), key=_burden) for plan in plans(view)]
    found = []
    for choices in sorted(ranked, key=lambda choices: choices[0].burden)[:MOST_PLANS]:
        plan, shortlist = choices[0].plan, choices[:MOST_DISCARDS]
        if plan.goes_out or not plan.discards:
            found.append(Candidate(choices[0], []))
        else:
            discards = [choice.discard for choice in shortlist if choice.discard]
            found += map(Candidate, shortlist, features(view, plan, discards, out))
    return found


def margin(view: loba.View, option: Candidate, network: Network) -> float:
    if option.features:
        # Rounding hides the last digits, in which versions of Python add differently.
        return round(network.margin(option.features), 6)
    return _ending(view, option.choice.plan)


def _burden(choice: Choice) -> float:
    return choice.burden


def _ending(view: loba.View, plan: Plan) -> float:
    """Getting stuck with a joker ends the round too, and may catch the others with full hands."""
    mine = 0 if plan.goes_out else outs.points(plan.hand)
    theirs = {seat: USUAL_PENALTY * size for seat, size in enumerate(view.hand_sizes) if seat != view.seat}
    if mine and view.rules.stuck_joker_ends_match:
        wins = all(view.scores[view.seat] + mine < view.scores[seat] + more for seat, more in theirs.items())
        return WHOLE_MATCH if wins else -WHOLE_MATCH
    return sum(theirs.values()) / len(theirs) - mine

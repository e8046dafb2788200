"""Hard at Hola: try each move in many guesses at the hidden cards, and keep the one that does best."""

from itertools import islice
from math import sqrt
from random import Random

from cards_lesson.cards.faces import ACE
from cards_lesson.games.hola.bots import guess, thumb
from cards_lesson.games.hola.bots.guess import World
from cards_lesson.games.hola.bots.playout import Playout
from cards_lesson.games.hola.bots.thumb import NO_CARD, NOT_PLAIN, TEN, WILD, kind
from cards_lesson.rules import hola
from cards_lesson.rules.hola import side_of, winning_place
from cards_lesson.rules.moves import Move
from cards_lesson.table.advice import fitted

BATCH = 16
BATCHES = 4
# A move is dropped once it trails the best by this many standard errors.
CLEARLY_WORSE = 2.0
# With this few cards in the stock, a playout runs to the end of the round. Otherwise it plays one more trick.
ENDGAME = 8


def move(view: hola.View, rng: Random) -> Move:
    results: dict[int, list[float]] = {card: [] for card in _candidates(view)}
    worlds, trick = guess.worlds(view, rng), _trick(view)
    won = [hola.points(pile) for pile in hola.piles_won(view.tricks)]
    for _ in range(BATCHES):
        if len(results) == 1:
            break
        for world in islice(worlds, BATCH):
            for card, values in results.items():
                values.append(_try(view, world, won, trick, card))
        best = max(results.values(), key=sum)
        results = {card: values for card, values in results.items() if not _trails(values, best)}
    return thumb.move_of(view, max(results, key=lambda card: sum(results[card])))


def terms(playout: Playout) -> list[str]:
    """What is known between tricks about the margin still to come for the leader's side."""
    hands, leader, players = playout.hands, playout.leader, len(playout.hands)
    scored = f"{playout.won[leader % 2] > 0:d}{playout.won[1 - leader % 2] > 0:d}"
    found = [f"{scored} gone {sum(playout.won)}"]
    for step in range(players):
        hand = hands[(leader + step) % players]
        aces, tens = hand.count(ACE), hand.count(TEN)
        role = "rival" if step % 2 else "partner" if step else "leader"
        found.append(f"{scored} {role} {hand.count(WILD)} {max(aces, tens)} {min(aces, tens)}")
    return found


def _candidates(view: hola.View) -> list[int]:
    """One move of each sort that could differ. That of the rules of thumb is first, and so wins a tie."""
    hand, unseen = thumb.kinds(view.hand), guess.unseen(view)
    led = kind(view.trick[0]) if view.trick else NO_CARD
    distinct: dict[object, int] = {}
    for option in (thumb.move(view), *view.moves):
        card = kind(option.card) if option.cards else NO_CARD
        unique = card in (NO_CARD, led, *NOT_PLAIN)
        distinct.setdefault(card if unique else (hand.count(card), unseen.count(card)), card)
    return list(distinct.values())


def _trick(view: hola.View) -> tuple[int, int, int]:
    """The kind led, the points on the table, and the seat that is winning them."""
    if not view.trick:
        return NO_CARD, 0, view.leader
    winner = (view.leader + winning_place(view.trick)) % len(view.hand_sizes)
    return kind(view.trick[0]), hola.points(view.trick), winner


def _try(view: hola.View, world: World, won: list[int], trick: tuple[int, int, int], card: int) -> float:
    """The margin by which this seat's side can expect to win the round after this move."""
    hands = [hand.copy() for hand in world.hands]
    playout = Playout(
        hands, world.stock.copy(), won.copy(), view.leader, view.rules.winner_draws_first, *trick
    )
    playout.finish_trick(view.seat, card)
    side = side_of(view.seat)
    if view.stock_size <= ENDGAME:
        while not playout.over:
            playout.play_trick()
    else:
        playout.play_trick()
    if playout.over:
        scores = playout.scores()
        return scores[side] - scores[1 - side]
    worth: dict[str, float] = fitted(__package__)[str(len(hands))]
    to_come = sum([worth.get(term, 0.0) for term in terms(playout)])
    return (
        playout.won[side] - playout.won[1 - side] + (to_come if side_of(playout.leader) == side else -to_come)
    )


def _trails(values: list[float], best: list[float]) -> bool:
    gaps = [top - value for top, value in zip(best, values, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean > CLEARLY_WORSE * sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)

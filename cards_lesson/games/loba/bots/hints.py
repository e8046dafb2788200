"""A La Loba hint: the rules of thumb with the discards counted, and the plainest true reason."""

from enum import StrEnum, auto
from typing import Any

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.games.loba.bots import outs, thumb
from cards_lesson.games.loba.bots.outs import PENALTY, NearMeld, Unseen
from cards_lesson.games.loba.bots.plans import (
    NEARLY_OUT,
    Plan,
    after_taking,
    holds_back,
    next_seat,
    plans,
    shortest_rival_hand,
)
from cards_lesson.games.loba.bots.thumb import Choice
from cards_lesson.rules import loba, melds
from cards_lesson.rules.moves import DRAW, TAKE, Move
from cards_lesson.table.advice import Hint


class Why(StrEnum):
    """The reason for a hint."""

    DRAW = auto()
    TAKE = auto()
    GO_OUT = auto()
    MELD = auto()
    ADD = auto()
    AVOID_STUCK = auto()
    KEEP_JOKER = auto()
    KEEP_NEAR_MELD = auto()
    KEEP_FOR_TABLE = auto()
    DO_NOT_FEED = auto()
    SHED_POINTS = auto()
    LOOSE_CARD = auto()
    LEAST_USEFUL = auto()


class Slip(StrEnum):
    """The reason for a second look."""

    MISSED_OUT = auto()
    MISSED_MELD = auto()
    MISSED_ADDITION = auto()
    MISSED_TAKE = auto()
    FED_NEXT_PLAYER = auto()
    BROKE_NEAR_MELD = auto()
    KEPT_POINTS = auto()
    WASTED_JOKER = auto()


def hint(view: loba.View) -> Hint:
    out = outs.unseen(view)
    if not view.drew:
        return _pick_up(view, out)
    choice = plain_turn(view, out)
    if choice.plan.goes_out:
        case = choice.move.verb
        return Hint.of(choice.move, Why.GO_OUT, choice.move.cards, case, **play_facts(view, choice.move))
    if choice.plan.moves:
        return _play(view, choice.move)
    return _discard(view, choice.move, out)


def plain_turn(view: loba.View, out: Unseen) -> Choice:
    """The best turn that plays all it can. Holding a card back sometimes pays, but for no plain reason."""
    turns = []
    for plan in plans(view):
        choice = min(thumb.choices(view, plan, out), key=lambda choice: choice.burden)
        turns.append(((thumb.is_stuck(plan), holds_back(plan), choice.burden), choice))
    return min(turns, key=lambda turn: turn[0])[1]


def play_facts(view: loba.View, move: Move) -> dict[str, Any]:
    """What a message needs to tell of a meld, an addition or a discard."""
    if move.verb == "meld":
        return {
            "laid": move.cards,
            "kind": loba.laid(move.cards).kind,
            "points": outs.points(move.cards),
        }
    onto = {"onto": view.table[move.to - 1].cards} if move.verb == "add" else {}
    return {"card": move.card, "points": PENALTY[move.card], **onto}


def near_meld_facts(pair: NearMeld, out: Unseen) -> dict[str, Any]:
    live = [face for face in pair.needs if out[face]]
    return {
        "pair": Cards((pair.first, pair.second)).by_suit(),
        "kind": "pierna" if pair.first.rank == pair.second.rank else "escalera",
        "needs": live,
        "outs": outs.count(live, out),
    }


def live_near_melds(hand: Cards, out: Unseen) -> list[NearMeld]:
    """Those that an unseen card can finish and no held card does, the likeliest first."""
    near = [pair for pair in outs.near_melds(hand) if outs.count(pair.needs, out)]
    waiting = [pair for pair in near if not any(face in hand for face in pair.needs)]
    return sorted(waiting, key=lambda pair: -outs.count(pair.needs, out))


def is_loose(card: Card, hand: Cards) -> bool:
    """No one card would make a meld of it and another card held."""
    return not any(outs.needs(card, other) for other in hand)


def taker(view: loba.View, card: Card) -> Cards:
    """The cards of the first meld on the table that takes this card, if one does."""
    return next((meld.cards for meld in view.table if card in melds.fits(meld)), Cards())


def feeds(view: loba.View, card: Card) -> bool:
    return next_seat(view) in view.opened and bool(taker(view, card))


def plan_after_taking(view: loba.View, out: Unseen) -> Plan:
    return plain_turn(after_taking(view), out).plan


def _pick_up(view: loba.View, out: Unseen) -> Hint:
    top = view.top_discard
    if top is None:
        return Hint.of(DRAW, Why.DRAW, case="empty")
    if thumb.move(view, out) == TAKE:
        use = plan_after_taking(view, out).moves[0]
        return Hint.of(TAKE, Why.TAKE, use.cards, use.verb, top=top, **play_facts(view, use))
    return Hint.of(DRAW, Why.DRAW, [top], "stuck" if TAKE in view.moves else "", top=top)


def _play(view: loba.View, move: Move) -> Hint:
    if move.verb == "add":
        return Hint.of(move, Why.ADD, move.cards, **play_facts(view, move))
    case = "" if view.seat in view.opened else "first"
    return Hint.of(move, Why.MELD, move.cards, case, **play_facts(view, move))


def _discard(view: loba.View, move: Move, out: Unseen) -> Hint:
    card, kept = move.card, view.hand.without(move.cards)
    facts = play_facts(view, move)

    def because(reason: Why, keep: Cards | list[Card], case: str = "", **more: Any) -> Hint:
        return Hint.of(move, reason, [card, *keep], case, **facts, **more)

    if any(other.verb != "discard" and JOKER not in other.cards for other in view.moves):
        return because(Why.AVOID_STUCK, [JOKER])
    if any(JOKER in other.cards for other in view.moves):
        return because(Why.KEEP_JOKER, [JOKER])
    plain = [other for other in kept if not other.is_joker]
    for other in plain:
        if feeds(view, other) and not feeds(view, card) and PENALTY[other] >= PENALTY[card]:
            return because(Why.DO_NOT_FEED, [other], held=other, onto=taker(view, other))
    dearest = all(PENALTY[other] <= PENALTY[card] for other in plain)
    if dearest and shortest_rival_hand(view) <= NEARLY_OUT:
        return because(Why.SHED_POINTS, [], left=shortest_rival_hand(view))
    if near := live_near_melds(kept, out):
        pair = near_meld_facts(near[0], out)
        return because(Why.KEEP_NEAR_MELD, pair["pair"], **pair)
    for other in plain:
        for meld in view.table:
            gap = outs.bridges([meld]).get(other, set())
            if live := Cards(face for face in gap if out[face] and face is not card).by_suit():
                return because(Why.KEEP_FOR_TABLE, [other], held=other, onto=meld.cards, needs=live)
    if is_loose(card, kept):
        return because(Why.LOOSE_CARD, [], "dearest" if dearest else "")
    return because(Why.LEAST_USEFUL, [], "twin" if card in kept else "")

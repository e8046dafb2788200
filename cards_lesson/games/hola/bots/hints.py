"""A Hola hint: the move that the rules of thumb make, and the rule that it follows."""

from enum import StrEnum, auto

from cards_lesson.cards.card import Card
from cards_lesson.games.hola.bots import thumb
from cards_lesson.rules import hola
from cards_lesson.rules.hola import beats, is_wild, winning_place
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table.advice import Hint


class Why(StrEnum):
    """The reason for a hint."""

    ONLY_MOVE = auto()
    LEAD_BACKED_POINTS = auto()
    LEAD_PAIR = auto()
    LEAD_PLAIN = auto()
    NO_PLAIN_CARD = auto()
    MATCH = auto()
    PRESS_ON = auto()
    WILD_FOR_POINTS = auto()
    WILD_FOR_LEAD = auto()
    POINTS_TO_PARTNER = auto()
    PARTNER_WINNING = auto()
    SAVE_WILD = auto()
    THROW_PLAIN = auto()
    STOP_WINNING = auto()
    STOP_LOSING = auto()


class Slip(StrEnum):
    """The reason for a second look."""

    WASTED_WILD = auto()
    GAVE_POINTS = auto()
    GAVE_UP_TRICK = auto()
    NEEDLESS_FIGHT = auto()


def hint(view: hola.View) -> Hint:
    move = thumb.move(view)
    if move == STOP:
        return _stop(view)
    if len(view.moves) == 1:
        return Hint.of(move, Why.ONLY_MOVE, move.cards, card=move.card)
    return _answer(view, move) if view.trick else _lead(view, move)


def is_scoring(card: Card) -> bool:
    return card.rank in hola.SCORING_RANKS


def is_plain(card: Card) -> bool:
    return not is_wild(card) and not is_scoring(card)


def _lead(view: hola.View, move: Move) -> Hint:
    card = move.card
    backers = [other for other in view.hand.without([card]) if beats(other, card)]
    if is_scoring(card) and backers:
        return Hint.of(move, Why.LEAD_BACKED_POINTS, [card, *backers], card=card, backers=backers)
    if not is_plain(card):
        return Hint.of(move, Why.NO_PLAIN_CARD, [card], "all_wild" if is_wild(card) else "points", card=card)
    if pair := [other for other in backers if not is_wild(other)]:
        return Hint.of(move, Why.LEAD_PAIR, [card, *pair], card=card, backers=pair)
    return Hint.of(move, Why.LEAD_PLAIN, [card], card=card)


def _stop(view: hola.View) -> Hint:
    best, points = view.trick[winning_place(view.trick)], hola.points(view.trick)
    if thumb.standing(view).ours:
        return Hint.of(STOP, Why.STOP_WINNING, [best], best=best)
    if wilds := [card for card in view.hand if is_wild(card)]:
        return Hint.of(STOP, Why.SAVE_WILD, wilds, "stop", wilds=wilds, points=points)
    return Hint.of(STOP, Why.STOP_LOSING, [best], led=view.trick[0])


def _answer(view: hola.View, move: Move) -> Hint:
    card, led, now = move.card, view.trick[0], thumb.standing(view)
    best, points = view.trick[winning_place(view.trick)], hola.points(view.trick)

    def because(reason: Why, case: str = "", *also: Card, **facts: object) -> Hint:
        return Hint.of(move, reason, [card, *also], case, card=card, **facts)

    if is_wild(card):
        if now.ours:
            return because(Why.NO_PLAIN_CARD, "all_wild")
        if now.stake:
            return because(Why.WILD_FOR_POINTS, "" if points else "last", points=points or now.stake)
        if scoring := [other for other in view.hand if is_scoring(other)]:
            return because(Why.WILD_FOR_LEAD, "", *scoring, scoring=scoring)
        return because(Why.NO_PLAIN_CARD, "all_wild")
    if now.ours and view.seat == view.leader:
        return because(Why.PRESS_ON)
    if now.ours and is_plain(card):
        return because(Why.PARTNER_WINNING, "", best, best=best)
    if now.ours:
        return because(Why.POINTS_TO_PARTNER, "", best, best=best)
    if beats(card, led):
        return because(Why.MATCH, "points" if points else "", led, led=led, points=points)
    if is_scoring(card):
        return because(Why.NO_PLAIN_CARD, "points")
    if wilds := [other for other in view.hand if is_wild(other)]:
        return because(Why.SAVE_WILD, "", *wilds, wilds=wilds)
    return because(Why.THROW_PLAIN, led=led)

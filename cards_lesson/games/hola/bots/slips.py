"""The slips that the coach knows in Hola. Each is plain from the view alone."""

from cards_lesson.games.hola.bots import thumb
from cards_lesson.games.hola.bots.hints import Slip, is_plain, is_scoring
from cards_lesson.rules import hola
from cards_lesson.rules.hola import beats, is_wild
from cards_lesson.rules.moves import STOP, Move
from cards_lesson.table.advice import Decision, Moment

WASTED_WILD = 6
RISKED_POINTS = 5


def judge(view: hola.View, played: Move) -> Moment | None:
    decision = Decision(view, played, thumb.move(view))
    if thumb.kinds(played.cards) == thumb.kinds(decision.better.cards):
        return None
    if not view.trick:
        return _wasted_wild(view, decision) or _bare_lead(view, decision)
    return (
        _gave_up_trick(view, decision)
        or _gave_points(view, decision)
        or _needless_fight(view, decision)
        or _wasted_wild(view, decision)
    )


def _gave_up_trick(view: hola.View, decision: Decision) -> Moment | None:
    played, better, points = decision.played, decision.better, hola.points(view.trick)
    if not points or thumb.standing(view).ours or _takes_over(view, played) or not _takes_over(view, better):
        return None
    cost = points + hola.points(played.cards)
    case = "stop" if played == STOP else ""
    return decision.moment(Slip.GAVE_UP_TRICK, cost, better.cards, case, better=better.card, points=points)


def _gave_points(view: hola.View, decision: Decision) -> Moment | None:
    played, better = decision.played, decision.better
    if not hola.points(played.cards) or thumb.standing(view).ours or _takes_over(view, played):
        return None
    if better == STOP:
        return decision.moment(Slip.GAVE_POINTS, hola.CARD_POINTS, played.cards, "stop", card=played.card)
    if is_scoring(better.card):
        return None
    cards, case = [played.card, better.card], "wild" if is_wild(better.card) else ""
    return decision.moment(
        Slip.GAVE_POINTS, hola.CARD_POINTS, cards, case, card=played.card, better=better.card
    )


def _bare_lead(view: hola.View, decision: Decision) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    backed = any(beats(other, card) for other in view.hand.without([card]))
    if not is_scoring(card) or backed or not is_plain(better) or _near_the_end(view):
        return None
    return decision.moment(Slip.GAVE_POINTS, RISKED_POINTS, [card, better], "lead", card=card, better=better)


def _needless_fight(view: hola.View, decision: Decision) -> Moment | None:
    played, points = decision.played, hola.points(view.trick)
    if decision.better != STOP or not thumb.standing(view).ours or not points or _near_the_end(view):
        return None
    # Adding an ace or a 10 to a trick that nobody could answer is a fair gamble.
    if is_scoring(played.card):
        return None
    cost = points / 2 + (WASTED_WILD if is_wild(played.card) else 0)
    return decision.moment(Slip.NEEDLESS_FIGHT, cost, played.cards, card=played.card, points=points)


def _wasted_wild(view: hola.View, decision: Decision) -> Moment | None:
    played, better = decision.played, decision.better
    if played == STOP or not is_wild(played.card) or _near_the_end(view):
        return None
    if better != STOP and view.trick and is_plain(better.card) and _takes_over(view, better):
        case = "match"
    elif view.trick and thumb.standing(view).ours:
        case = "ours"
    elif not view.trick:
        case = "lead"
    elif not hola.points(view.trick):
        case = "empty"
    else:
        return None
    cards = [played.card, *better.cards]
    return decision.moment(Slip.WASTED_WILD, WASTED_WILD, cards, case, card=played.card, better=better.cards)


def _takes_over(view: hola.View, move: Move) -> bool:
    return move != STOP and beats(move.card, view.trick[0])


def _near_the_end(view: hola.View) -> bool:
    """With nothing left to draw, counting cards can justify what a rule of thumb forbids."""
    return view.stock_size < len(view.hand_sizes)

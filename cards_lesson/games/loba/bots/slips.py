"""The slips that the coach knows in La Loba. Each is plain from the view alone."""

from dataclasses import replace

from cards_lesson.cards.card import JOKER
from cards_lesson.games.loba.bots import hints, outs, thumb
from cards_lesson.games.loba.bots.hints import Slip, feeds, is_loose, play_facts
from cards_lesson.games.loba.bots.outs import PENALTY, Unseen
from cards_lesson.games.loba.bots.plans import NEARLY_OUT, Plan, plans, shortest_rival_hand
from cards_lesson.games.loba.bots.thumb import Choice
from cards_lesson.rules import loba, melds
from cards_lesson.rules.moves import DRAW, Move
from cards_lesson.table.advice import Decision, Moment

MISSED_OUT = 100
FEEDING = 12
WASTED_JOKER = 8
# Smaller differences between two moves are matters of taste.
CLEAR_OUTS = 3
CLEAR_POINTS = 5
CLEAR_BURDEN = 3


def judge(view: loba.View, played: Move) -> Moment | None:
    """Missing the way out teaches the same as missing its first move."""
    moment = _slip(view, played)
    if not moment or moment.reason != Slip.MISSED_OUT:
        return moment
    not_made = {"take": Slip.MISSED_TAKE, "meld": Slip.MISSED_MELD, "add": Slip.MISSED_ADDITION}
    return replace(moment, lesson=not_made[moment.better.verb])


def _slip(view: loba.View, played: Move) -> Moment | None:
    out = outs.unseen(view)
    decision = Decision(view, played, hints.hint(view).move)
    if played in (decision.better, thumb.move(view, outs.unseen(view, remember=False))):
        return None
    if not view.drew:
        return _missed_take(view, decision, out) if played == DRAW else None
    turn = hints.plain_turn(view, out)
    if turn.plan.goes_out:
        return _missed_out(view, decision)
    if played.verb != "discard":
        return _wasted_joker(view, decision, turn, out)
    if turn.plan.moves:
        return _missed_play(view, played, turn.plan)
    return _fed(view, decision) or _broke_near_meld(view, decision, out) or _kept_points(view, decision)


def _missed_take(view: loba.View, decision: Decision, out: Unseen) -> Moment:
    plan = hints.plan_after_taking(view, out)
    use, top = plan.moves[0], view.discards[-1]
    if plan.goes_out:
        return decision.moment(Slip.MISSED_OUT, MISSED_OUT, [top], "take", top=top)
    cost = outs.points(use.cards)
    return decision.moment(Slip.MISSED_TAKE, cost, use.cards, use.verb, top=top, **play_facts(view, use))


def _missed_out(view: loba.View, decision: Decision) -> Moment | None:
    played, better = decision.played, decision.better
    if played.verb != "discard" and plans(view, played)[0].goes_out:
        return None
    return decision.moment(Slip.MISSED_OUT, MISSED_OUT, better.cards, better.verb, **play_facts(view, better))


def _missed_play(view: loba.View, played: Move, plan: Plan) -> Moment | None:
    """Saving a joker that could only be added is a fair choice."""
    for better in plan.moves:
        if better in view.moves and better.cards != (JOKER,):
            slip = Slip.MISSED_MELD if better.verb == "meld" else Slip.MISSED_ADDITION
            cost = outs.points(plan.laid)
            return Decision(view, played, better).moment(slip, cost, better.cards, **play_facts(view, better))
    return None


def _wasted_joker(view: loba.View, decision: Decision, turn: Choice, out: Unseen) -> Moment | None:
    played, better = decision.played, decision.better
    if JOKER not in played.cards:
        return None
    then = thumb.best(view, out, played)
    if then.burden - turn.burden < CLEAR_BURDEN:
        return None
    if played.verb == "meld":
        real = melds.joker_stands_for(loba.laid(played.cards).cards)
        if real in view.hand and real not in then.plan.laid:
            return decision.moment(Slip.WASTED_JOKER, WASTED_JOKER, [JOKER, real], "held", card=real)
        return None
    onto = view.table[played.to - 1].cards
    if better.verb == "meld" and JOKER in better.cards and view.hand.count(JOKER) == 1:
        cost = outs.points(better.cards)
        return decision.moment(Slip.WASTED_JOKER, cost, better.cards, "meld", onto=onto, laid=better.cards)
    if JOKER not in turn.plan.laid and shortest_rival_hand(view) > NEARLY_OUT:
        return decision.moment(Slip.WASTED_JOKER, WASTED_JOKER, [JOKER], onto=onto)
    return None


def _fed(view: loba.View, decision: Decision) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    if not feeds(view, card) or feeds(view, better):
        return None
    onto = hints.taker(view, card)
    return decision.moment(Slip.FED_NEXT_PLAYER, FEEDING, [card, better], card=card, onto=onto, better=better)


def _broke_near_meld(view: loba.View, decision: Decision, out: Unseen) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    shedding = shortest_rival_hand(view) <= NEARLY_OUT and PENALTY[card] > PENALTY[better]
    if shedding or not is_loose(better, view.hand):
        return None
    had, left = (outs.outs(outs.near_melds(view.hand.without([gone])), out) for gone in (better, card))
    broken = [pair for pair in hints.live_near_melds(view.hand, out) if card in pair]
    if not broken or had - left < CLEAR_OUTS:
        return None
    facts = hints.near_meld_facts(broken[0], out)
    cards = [*facts["pair"], better]
    return decision.moment(Slip.BROKE_NEAR_MELD, had - left, cards, card=card, better=better, **facts)


def _kept_points(view: loba.View, decision: Decision) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    extra, left = PENALTY[better] - PENALTY[card], shortest_rival_hand(view)
    useless = is_loose(better, view.hand) and better not in outs.bridges(view.table)
    if left > NEARLY_OUT or extra < CLEAR_POINTS or not useless or hints.taker(view, better):
        return None
    cost, points = extra / 2, PENALTY[better]
    return decision.moment(
        Slip.KEPT_POINTS, cost, [card, better], card=card, better=better, left=left, points=points
    )

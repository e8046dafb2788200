"""The slips that the coach knows in La Loba. Each is plain from the view alone."""

from cards_lesson.bots import loba_hints, loba_outs, loba_thumb
from cards_lesson.bots.advice import Decision, Moment, Slip
from cards_lesson.bots.loba_hints import feeds, is_loose, play_facts
from cards_lesson.bots.loba_outs import PENALTY, Unseen
from cards_lesson.bots.loba_plans import NEARLY_OUT, Plan, plans, shortest_rival_hand
from cards_lesson.cards.card import JOKER
from cards_lesson.rules import loba, melds
from cards_lesson.rules.moves import DRAW, Move

MISSED_OUT = 100
FEEDING = 12
WASTED_JOKER = 8
# Smaller differences between two discards are matters of taste.
CLEAR_OUTS = 3
CLEAR_POINTS = 5


def judge(view: loba.View, played: Move) -> Moment | None:
    out = loba_outs.unseen(view)
    decision = Decision(view, played, loba_thumb.move(view, out))
    if played == decision.better:
        return None
    if not view.drew:
        return _missed_take(view, decision, out) if played == DRAW else None
    plan = loba_thumb.best(view, out).plan
    if played.verb != "discard":
        return _wasted_joker(view, decision, plan)
    if plan.moves:
        return _missed_play(view, decision, plan)
    return _fed(view, decision) or _broke_near_meld(view, decision, out) or _kept_points(view, decision)


def _missed_take(view: loba.View, decision: Decision, out: Unseen) -> Moment | None:
    plan = loba_hints.plan_after_taking(view, out)
    use, top = plan.moves[0], view.discards[-1]
    if plan.goes_out:
        return decision.moment(Slip.MISSED_OUT, MISSED_OUT, [top], "take", top=top)
    if JOKER in use.cards and JOKER in view.hand:
        return None
    cost = loba_outs.points(use.cards)
    return decision.moment(Slip.MISSED_TAKE, cost, use.cards, use.verb, top=top, **play_facts(view, use))


def _missed_play(view: loba.View, decision: Decision, plan: Plan) -> Moment | None:
    """Saving a joker for later is a fair choice, unless playing it goes out."""
    better = decision.better
    facts = play_facts(view, better)
    if plan.goes_out:
        return decision.moment(Slip.MISSED_OUT, MISSED_OUT, better.cards, better.verb, **facts)
    if JOKER in better.cards:
        return None
    slip = Slip.MISSED_MELD if better.verb == "meld" else Slip.MISSED_ADDITION
    return decision.moment(slip, loba_outs.points(plan.laid), better.cards, **facts)


def _wasted_joker(view: loba.View, decision: Decision, plan: Plan) -> Moment | None:
    played = decision.played
    if JOKER not in played.cards or _still_goes_out(view, played):
        return None
    if played.verb == "meld":
        real = melds.joker_stands_for(melds.laid(played.cards).cards)
        if (
            real in view.hand
            and JOKER not in decision.better.cards
            and (real in plan.laid and JOKER not in plan.laid)
        ):
            return decision.moment(Slip.WASTED_JOKER, WASTED_JOKER, [JOKER, real], "held", card=real)
    elif JOKER not in plan.laid and not plan.goes_out and shortest_rival_hand(view) > NEARLY_OUT:
        return decision.moment(Slip.WASTED_JOKER, WASTED_JOKER, [JOKER], onto=view.table[played.to - 1].cards)
    return None


def _still_goes_out(view: loba.View, played: Move) -> bool:
    return plans(view, opening=played)[0].goes_out


def _fed(view: loba.View, decision: Decision) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    if not feeds(view, card) or feeds(view, better):
        return None
    onto = loba_hints.taker(view, card)
    return decision.moment(Slip.FED_NEXT_PLAYER, FEEDING, [card, better], card=card, onto=onto, better=better)


def _broke_near_meld(view: loba.View, decision: Decision, out: Unseen) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    shedding = shortest_rival_hand(view) <= NEARLY_OUT and PENALTY[card] > PENALTY[better]
    if shedding or not is_loose(better, view.hand):
        return None
    had, left = (
        loba_outs.outs(loba_outs.near_melds(view.hand.without([gone])), out) for gone in (better, card)
    )
    broken = [pair for pair in loba_hints.live_near_melds(view.hand, out) if card in pair]
    if not broken or had - left < CLEAR_OUTS:
        return None
    facts = loba_hints.near_meld_facts(broken[0], out)
    cards = [*facts["pair"], better]
    return decision.moment(Slip.BROKE_NEAR_MELD, had - left, cards, card=card, better=better, **facts)


def _kept_points(view: loba.View, decision: Decision) -> Moment | None:
    card, better = decision.played.card, decision.better.card
    extra, left = PENALTY[better] - PENALTY[card], shortest_rival_hand(view)
    useless = is_loose(better, view.hand) and better not in loba_outs.bridges(view.table)
    if left > NEARLY_OUT or extra < CLEAR_POINTS or not useless or loba_hints.taker(view, better):
        return None
    facts = {"card": card, "better": better, "left": left, "points": PENALTY[better]}
    return decision.moment(Slip.KEPT_POINTS, extra / 2, [card, better], "", **facts)

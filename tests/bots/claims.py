"""What the coach's messages claim, counted again from the view with the rules' oracle."""

from tests.rules import oracle
from tests.rules.oracle import JOKER, row


def table(view):
    return [row(meld.cards) for meld in view.table]


def still_out(view, face):
    seen = [*row(view.hand), *row(view.discards), *(card for meld in table(view) for card in meld)]
    return oracle.LOBA_PACK.count(face) - seen.count(face)


def finishing(pair):
    return {face for face in oracle.FACES if oracle.kind([*pair, face])}


def is_loose(card, hand):
    return not any(finishing([card, other]) for other in oracle.without(hand, [card]))


def fits_table(view, card):
    return any(oracle.fits(meld, str(card)) for meld in table(view))


def feeds(view, card):
    return (view.seat + 1) % len(view.hand_sizes) in view.opened and fits_table(view, card)


def shortest_rival(view):
    return min(oracle.without(view.hand_sizes, [len(view.hand)]))


def near_meld_is_as_told(view, facts):
    pair = row(facts["pair"])
    live = {face for face in finishing(pair) if still_out(view, face)}
    return (
        oracle.holds(row(view.hand), pair)
        and live == set(row(facts["needs"]))
        and facts["outs"] == sum(still_out(view, face) for face in live) > 0
        and all(oracle.kind([*pair, face]) == facts["kind"] for face in live)
    )


def can_go_out(hand, melds, opened):
    if len(hand) < 2 and JOKER not in hand:
        return True
    if any(can_go_out(oracle.without(hand, new), [*melds, new], True) for new in oracle.melds_in(hand)):
        return True
    return opened and any(
        can_go_out(oracle.without(hand, [card]), [*melds[:place], grown, *melds[place + 1 :]], True)
        for place, meld in enumerate(melds)
        for card in hand
        for low in (False, True)
        if (grown := oracle.grown(meld, card, low=low))
    )


def is_ahead(view):
    winner = view.leader + oracle.trick_winner(row(view.trick), len(view.hand_sizes))
    return winner % 2 == view.seat % 2


def is_plain(card):
    return not oracle.is_wild(str(card)) and not oracle.hola_points([str(card)])


def takes_over(view, card):
    return oracle.claims(str(card), str(view.trick[0]))


def assert_worded(advice, view):
    """Both languages read cleanly, and only cards in plain sight are marked."""
    for lang in ("en", "es"):
        text = advice.explain(lang)
        assert not set(text) & set("{}[]*") and "  " not in text and "None" not in text, text
    in_sight = [*view.hand, *getattr(view, "trick", ()), *getattr(view, "discards", ())[-1:]]
    assert all(card in in_sight for card in advice.cards)

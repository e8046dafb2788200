"""La Loba's table: how it is laid out, and which move a tap means."""

from collections.abc import Sequence

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.language.messages import Message, as_is
from cards_lesson.rules import loba, meld_search, melds
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, TAKE, Move
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Box, Button, Pile, Text, faces


def piles(
    top: Card | None, table: Sequence[Meld], owners: Sequence[str | Message | None], *, playing: bool
) -> list[Pile]:
    """The two piles and the melds. A meld whose owner is None is the student's own."""
    row = [
        Pile("mazo", faces([None]), Message("ui.mazo"), shape="small"),
        Pile("pozo", faces([top] if top else []), Message("ui.pozo"), shape="small"),
    ]
    for number, (meld, owner) in enumerate(zip(table, owners, strict=True), 1):
        label = Message("turns.their_meld" if owner else "turns.your_meld", kind=meld.kind, name=owner)
        row.append(Pile(str(number), faces(meld.cards), label, shape="fan"))
    for pile in row if playing else ():
        pile.tap = "pile"
    return row


def hand_pile(hand: Cards, *, playing: bool) -> Pile:
    return Pile("hand", faces(hand), tap="select" if playing else "", key=str(hand))


def steps(*, drew: bool) -> Box:
    """Which step of the turn it is."""
    now = [
        ("roba", "done" if drew else "now"),
        ("baja", "now" if drew else ""),
        ("descarta", "now" if drew else ""),
    ]
    return Box("steps", [Box(f"step {state}", [Text(Message(f"turns.step_{name}"))]) for name, state in now])


def buttons(*, drew: bool) -> list[Button]:
    return [
        Button(Message(f"turns.button_{verb}"), verb, style="primary" if drew else "")
        for verb in ("meld", "discard")
    ]


def moves_meant(event: Event, hand: Cards, table: Sequence[Meld], *, drew: bool) -> list[Move] | Message:
    """The move that a tap asks for, legal or not; two, if a joker fits both ends; or what to do first."""
    picked = event.cards_from(hand)
    pile = event.value if event.do == "pile" else ""
    if pile == "mazo":
        return [DRAW]
    if pile == "pozo" and not (drew and picked):
        return [TAKE]
    if not picked and not drew:
        return Message("reason.draw_first")
    if event.do == "meld" and drew and len(picked) == 1 and table:
        return Message("turns.one_to_lay")
    if event.do == "meld":
        return _ways_to_lay(picked) if picked else Message("turns.pick_meld")
    if event.do == "discard" or pile == "pozo":
        return [Move("discard", picked)] if len(picked) == 1 else _not_one(picked, "turns.pick_discard")
    number = event.place(len(table) + 1) if pile else None
    if not number:
        return []
    if len(picked) != 1:
        return _not_one(picked, "turns.pick_addition")
    ends = [Move("add", picked, number, low) for low in ((True, False) if picked[0].is_joker else (False,))]
    return [move for move in ends if loba.check_addition(table[number - 1], picked[0], low=move.low)] or ends[
        -1:
    ]


def joker_choices(moves: Sequence[Move], table: Sequence[Meld]) -> list[Button]:
    """A button for each way to place a joker, named for the card that it would stand for."""
    laid = [
        loba.check_addition(table[move.to - 1], JOKER, low=move.low).cards if move.to else move.cards
        for move in moves
    ]
    return [
        Button(as_is(melds.joker_stands_for(cards)), "choose", str(place), "choice", focus=place == 0)
        for place, cards in enumerate(laid)
    ]


def _not_one(picked: Cards, if_none: str) -> Message:
    return Message("turns.too_many_picked", count=len(picked)) if picked else Message(if_none)


def _ways_to_lay(picked: Cards) -> list[Move]:
    ways = [meld.cards for meld in meld_search.melds_in(picked) if len(meld.cards) == len(picked)]
    return [Move("meld", cards) for cards in ways or [picked]]

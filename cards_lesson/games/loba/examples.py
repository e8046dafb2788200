"""Cards to look at. Their captions come from the rules, so an example cannot be wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cards_lesson.cards.card import Card, Cards
from cards_lesson.course import lessons as course
from cards_lesson.games.hola.questions.tricks import judge_trick
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import CardsLike, parse_cards
from cards_lesson.questions.card_names import FindPlace
from cards_lesson.rules import hola, loba
from cards_lesson.ui.blocks import Box, Face, Felt, Pile, Text, faces, mark_cards

_LABELS: dict[str, Callable[[Card], Message | None]] = {
    "name": lambda card: as_is(card, "spanish"),
    "suit": lambda card: as_is(card.suit or card, "spanish"),
    "penalty": lambda card: as_is(loba.penalty(card)),
    "points": lambda card: as_is(hola.points(card)),
    "none": lambda card: None,
}


def labelled(cards: CardsLike, label: str) -> Box:
    note = course.named(label, _LABELS)
    row = Pile("cards", [Face(card, note(card)) for card in parse_cards(cards)], shape="small")
    return Box(f"figure by-{label}", [Felt([[row]])])


def melds(cases: Sequence[str]) -> Box:
    return Box("examples", [_meld(case) for case in cases])


def tricks(cases: Sequence[str], players: int) -> Box:
    return Box("examples", [_trick(parse_cards(case), players) for case in cases])


def table() -> Box:
    (discard,) = parse_cards("J♣")
    felt = FindPlace(
        "mesa", discard, parse_cards("7♦ 8♦ 9♦"), parse_cards("A♠ 4♥ 6♣ 10♦ Q♠ 2♦ 8♣ K♥ 5♠")
    ).felt("mesa")
    return Box(
        "figure",
        [Felt([[replace(pile, tap="", shape=pile.shape or "fan") for pile in felt.piles()]])],
    )


def _meld(case: str) -> Box:
    meld, plus, new = case.partition("+")
    verdict = loba.check_lay_off(meld, new) if plus else loba.check_meld(meld)
    piles = [Pile("meld", faces(parse_cards(meld)), shape="small")]
    if plus:
        piles[0].shape = "fan"
        piles += [
            Pile("plus", [], big=Message("course.plus")),
            Pile("new", faces(parse_cards(new)), shape="small"),
        ]
    if not verdict:
        mark_cards(piles[::-1], verdict.cards, "wrong")
    heading = Message(f"course.is_{'not' if not verdict else 'fit' if plus else verdict.kind}")
    caption = [Text(heading, "label"), Text(verdict.message)]
    return Box(f"example {'right' if verdict else 'wrong'}", [Felt([piles]), *caption])


def _trick(cards: Cards, players: int) -> Box:
    hola.trick_winner(cards, players)
    marking, piles = judge_trick(cards, players)
    mark_cards(piles, marking.cards, marking.cards_mark)
    return Box("example", [Felt([piles]), Text(marking.message)])

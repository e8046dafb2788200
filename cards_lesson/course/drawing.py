"""A game, a view, a move, a hint or a verdict as HTML that needs no script and no stylesheet."""

from dataclasses import replace
from html import escape
from typing import Any

from cards_lesson.cards import picture
from cards_lesson.cards.card import Cards
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message
from cards_lesson.language.names import card_name
from cards_lesson.rules.match import Match
from cards_lesson.rules.moves import Move
from cards_lesson.rules.verdict import Verdict
from cards_lesson.table.advice import Hint
from cards_lesson.table.board import Seats
from cards_lesson.ui.felt import Face, Felt, Pile, Remark, faces, highlight

_ROW = "display:flex;flex-wrap:wrap;align-items:flex-start"
_OUTLINES = {"wrong": "dashed #ffa06b", "hint": "dotted #9fd0ff", "right": "solid #8ff0b8"}


def as_html(thing: Any) -> str:
    if isinstance(thing, Verdict):
        shown = thing.about.plus(*thing.cards.without(thing.about))
        remark = Remark(cards=() if thing else thing.cards, tone="wrong")
        return _line(f"{'✓' if thing else '✗'} {thing.explain()}") + _cards(shown, remark)
    if isinstance(thing, Hint):
        shown = thing.move.cards.plus(*thing.cards.without(thing.move.cards))
        return _line(thing.explain()) + _cards(shown, Remark(cards=thing.move.cards, tone="hint"))
    if isinstance(thing, Move):
        return _line(str(thing)) + _cards(thing.cards, Remark())
    return _view(thing.view(thing.to_move) if isinstance(thing, Match) else thing)


def _view(view: Any) -> str:
    game = next(each for each in GAMES.values() if isinstance(view, each.view))
    seats = Seats([Message("own.seat", seat=seat) for seat in range(len(view.hand_sizes))])
    board = game.board(view, seats)
    felt = board.felt(playing=False, live=True)
    felt.rows[-1][-1].label = Message("own.hand_of", seat=seats[view.seat])
    scores = [f"{side.text()}: {score}" for side, score in zip(board.sides(), view.scores, strict=True)]
    state = Message(
        "own.won" if view.winners else "own.to_move", seats=[seats[n] for n in view.winners or [view.to_move]]
    )
    return _line(" · ".join([game.title, state.text(), *scores])) + _felt(felt)


def _cards(cards: Cards, remark: Remark) -> str:
    # Of two twins the later is the one at fault.
    last_first = replace(remark, picked=range(len(cards))[::-1])
    return _felt(highlight(Felt([[Pile("hand", faces(cards))]]), last_first)) if cards else ""


def _line(text: str) -> str:
    return f'<p style="margin:4px 0;text-align:left">{escape(text)}</p>'


def _felt(felt: Felt) -> str:
    rows = (
        f'<div style="{_ROW};justify-content:center;gap:18px">{"".join(map(_pile, row))}</div>'
        for row in felt.rows
    )
    style = "display:inline-grid;gap:14px;padding:14px;border-radius:12px;background:#1d6b4c;color:#fff"
    return f'<div style="{style}">{"".join(rows)}</div>'


def _pile(pile: Pile) -> str:
    big = f'<b style="font-size:28px">{escape(pile.big.text())}</b>' if pile.big else ""
    cards = f'<div style="{_ROW};justify-content:center;gap:6px">{big}{"".join(map(_face, pile.faces))}</div>'
    return f'<div style="text-align:center">{cards}{escape(pile.label.text()) if pile.label else ""}</div>'


def _face(face: Face) -> str:
    name = card_name(face.card, "en") if face.card else Message("ui.page_back").text()
    name += f", {Message(f'ui.page_{face.mark}').text()}" if face.mark else ""
    mark = f";outline:3px {_OUTLINES[face.mark]};outline-offset:1px" if face.mark else ""
    style = f"width:56px;line-height:0;border-radius:5px{mark}"
    return f'<div role="img" aria-label="{name}" style="{style}">{picture.svg(face.card)}</div>'

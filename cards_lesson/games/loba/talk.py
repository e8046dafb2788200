"""La Loba in sentences: what a player says of a move, which move a sentence means, and tiles to build one."""

from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.language.messages import Message
from cards_lesson.language.names import rank_plural
from cards_lesson.language.sentences import Said, card_tiles
from cards_lesson.rules import loba, meld_search, melds
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, STOP, TAKE, Move


def wording(view: loba.View, move: Move) -> tuple[str, dict[str, object]]:
    if move.verb == "meld":
        meld = loba.laid(move.cards)
        first = melds.plain_cards(meld.cards)[0]
        return meld.kind, {"cards": meld.cards, "rank": first.rank, "suit": first.suit}
    if move.verb == "add":
        meld = view.table[move.to - 1]
        return "add", {"card": move.card, "kind": meld.kind, "cards": meld.cards}
    return move.verb, {"card": move.card if move.cards else view.top_discard}


def moves_said(said: Said, view: loba.View) -> list[Move] | Message:
    """The moves that fit the sentence, or else one that the rules will refuse, or else why there is none."""
    cards = Cards([said.card] if said.card else [])
    if said.verb in ("lead", "play", "fight", "discard"):
        return [Move("discard" if said.verb == "discard" else "play", cards)]
    if said.verb == "take" and said.card and said.card is not view.top_discard:
        return Message("sentences.not_on_top", card=said.card)
    if said.verb in ("draw", "take", "stop"):
        return [{"draw": DRAW, "take": TAKE, "stop": STOP}[said.verb]]
    return _new_melds(said, view) if said.verb == "meld" else _additions(said, cards, view)


def _described(said: Said, meld: Meld) -> bool:
    first = next(card for card in meld.cards if not card.is_joker)
    return said.kind in ("", meld.kind) and said.rank in (0, first.rank) and said.suit in ("", first.suit)


def _new_melds(said: Said, view: loba.View) -> list[Move] | Message:
    possible = [
        Move("meld", meld.cards) for meld in meld_search.melds_in(view.hand) if _described(said, meld)
    ]
    if not possible:
        return Message("sentences.cannot_make", kind=said.kind, rule=Message(f"skill.{said.kind}_rule"))
    legal = [move for move in possible if move in view.moves] or possible[:1]
    # "Una escalera de picas" means all of it. Whether to spend a joker on it is still the player's choice.
    return [
        move
        for move in legal
        if not any(
            len(other.cards) > len(move.cards)
            and (JOKER in other.cards) == (JOKER in move.cards)
            and not move.cards.without(other.cards)
            for other in legal
        )
    ]


def _additions(said: Said, cards: Cards, view: loba.View) -> list[Move] | Message:
    numbers = [number for number, meld in enumerate(view.table, 1) if _described(said, meld)]
    if not numbers:
        return Message("sentences.no_such_meld" if view.table else "sentences.no_melds", kind=said.kind)
    if legal := [move for move in view.moves if move.to in numbers and move.cards == cards]:
        return legal

    def likeness(number: int) -> int:
        meld = view.table[number - 1]
        return sum(
            c.rank == cards[0].rank if meld.kind == "pierna" else c.suit == cards[0].suit for c in meld.cards
        )

    return [Move("add", cards, max(numbers, key=likeness))]


def tiles(view: loba.View) -> list[str]:
    if not view.drew:
        return ["robo", "tomo", "del", "mazo", "pozo"]
    ranks = [card.rank for card in melds.plain_cards(view.hand.by_rank())]
    plurals = [rank_plural(rank, "es") for rank in ranks if ranks.count(rank) > 2]
    return card_tiles(
        ["bajo", "agrego", "descarto", "el", "la", "una", "pierna", "escalera"], view.hand, plurals
    )

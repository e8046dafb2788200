"""Playing by sentences: which move a sentence means here, and the word tiles to build one from."""

from cards_lesson.cards.card import JACK, JOKER, Cards
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import SUIT_NAMES, rank_name, rank_plural
from cards_lesson.language.sentences import Said
from cards_lesson.rules import hola, loba, meld_search
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, STOP, TAKE, Move


def moves_said(said: Said, view: loba.View | hola.View) -> list[Move] | Message:
    """The moves that fit the sentence, or else one that the rules will refuse, or else why there is none.

    A verb that is wrong for the moment is a mistake of language, and raises a Refusal.
    """
    cards = Cards([said.card] if said.card else [])
    if isinstance(view, hola.View):
        now = _hola_moment(view)
        if (said.verb == "lead" and now != "lead") or (said.verb == "fight" and now != "choose"):
            raise Refusal(Message(f"sentences.not_now_{said.verb}"))
        if said.thrown:
            return [Move("play", cards)]
    if said.verb in ("lead", "play", "fight", "discard"):
        return [Move("discard" if said.verb == "discard" else "play", cards)]
    if said.verb == "stop" or isinstance(view, hola.View):
        return [STOP if said.verb == "stop" else Move(said.verb)]
    if said.verb == "take" and said.card and said.card is not view.top_discard:
        return Message("sentences.not_on_top", card=said.card)
    if said.verb in ("draw", "take"):
        return [DRAW if said.verb == "draw" else TAKE]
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


def _hola_moment(view: hola.View) -> str:
    return "lead" if not view.trick else "choose" if view.to_move == view.leader else "follow"


def prompt(view: loba.View | hola.View) -> Message:
    if isinstance(view, hola.View):
        return Message(f"sentences.{_hola_moment(view)}")
    return Message("sentences.go_on" if view.drew else "sentences.start")


def tiles(view: loba.View | hola.View) -> list[str]:
    if isinstance(view, loba.View) and not view.drew:
        return ["robo", "tomo", "del", "mazo", "pozo"]
    plain = [card for card in view.hand.by_rank() if not card.is_joker]
    # Jota never stands alone.
    ranks = [rank_name(card.rank, "es") + " de" * (card.rank == JACK) for card in plain]
    suits = [name for suit, name in SUIT_NAMES["es"].items() if any(card.suit == suit for card in plain)]
    if isinstance(view, hola.View):
        start = ["salgo", "juego", "sigo", "me planto", "con", "el", "la"]
    else:
        start = ["bajo", "agrego", "descarto", "el", "la", "una", "pierna", "escalera"]
        ranks += ["comodín"] * (JOKER in view.hand)
        ranks += [
            rank_plural(c.rank, "es") for c in plain if sum(other.rank == c.rank for other in plain) > 2
        ]
    return list(dict.fromkeys([*start, *ranks, "de", *suits]))

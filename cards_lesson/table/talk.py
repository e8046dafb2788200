"""What a player says aloud while making a move, and the same told of them."""

from cards_lesson.language.messages import Message
from cards_lesson.rules import hola, loba
from cards_lesson.rules.moves import Move


def _facts(view: loba.View | hola.View, move: Move) -> tuple[str, dict[str, object]]:
    """The wording for a move, given the view from before it."""
    if isinstance(view, hola.View):
        if move.verb != "play":
            return move.verb, {}
        how = "lead" if not view.trick else "fight" if view.to_move == view.leader else "play"
        return how, {"card": move.card}
    if move.verb == "meld":
        meld = loba.laid(move.cards)
        first = next(card for card in meld.cards if not card.is_joker)
        return meld.kind, {"cards": meld.cards, "rank": first.rank, "suit": first.suit}
    if move.verb == "add":
        return "add", {
            "card": move.card,
            "kind": view.table[move.to - 1].kind,
            "cards": view.table[move.to - 1].cards,
        }
    return move.verb, {"card": move.card if move.cards else view.top_discard}


def spoken(view: loba.View | hola.View, move: Move) -> Message:
    """In Spanish, whatever the language of the page."""
    name, facts = _facts(view, move)
    return Message("ui.spanish", fact=Message(f"talk.{name}", **facts))


def told(view: loba.View | hola.View, move: Move, name: Message) -> Message:
    wording, facts = _facts(view, move)
    return Message(f"talk.{wording}_told", name=name, **facts)

"""La Loba in sentences: what a player says of a move, which move a sentence means, and tiles to build one."""

from cards_lesson.cards.card import JOKER, Card, Cards
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import RANKS, SUITS
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import rank_plural
from cards_lesson.language.sentences import Details, Said
from cards_lesson.rules import loba, meld_search, melds
from cards_lesson.rules.melds import Meld
from cards_lesson.rules.moves import DRAW, TAKE, Move
from cards_lesson.table import building
from cards_lesson.table.board import Meant
from cards_lesson.ui.blocks import Fork, Tile


def wording(view: loba.View, move: Move) -> tuple[str, dict[str, object]]:
    if move.verb == "meld":
        meld = loba.laid(move.cards)
        first = melds.plain_cards(meld.cards)[0]
        return meld.kind, {"cards": meld.cards, "rank": first.rank, "suit": first.suit}
    if move.verb == "add":
        meld = view.table[move.to - 1]
        return "add", {"card": move.card, "kind": meld.kind, "cards": meld.cards}
    return move.verb, {"card": move.card if move.cards else view.top_discard}


def spoken() -> dict[str, list[str]]:
    cards = DECK.plus(JOKER)
    adding = [Message("talk.add", card=card, kind=kind) for kind in ("pierna", "escalera") for card in cards]
    moves = [
        *(
            Message(key, card=card)
            for key in ("spanish.command_discard", "talk.discard", "talk.take")
            for card in DECK
        ),
        *(Message(f"spanish.command_{name}") for name in ("draw", "take", "pierna", "escalera")),
        *(Message("talk.pierna", rank=rank) for rank in RANKS),
        *(Message("talk.escalera", suit=suit) for suit in SUITS),
        Message("talk.draw"),
    ]
    packs = {"adding": adding, "loba": moves}
    return {pack: [message.text("es") for message in messages] for pack, messages in packs.items()}


def model(view: loba.View, move: Move) -> Message | None:
    """A meld card by card, if its usual sentence would not offer it."""
    if move.verb != "meld":
        return None
    meld = loba.laid(move.cards)
    first = melds.plain_cards(meld.cards)[0]
    usual = (
        Details("pierna", rank=first.rank) if meld.kind == "pierna" else Details("escalera", suit=first.suit)
    )
    offered = moves_said(Said("meld", Cards(), usual), view)
    return (
        None if isinstance(offered, list) and move in offered else Message("talk.by_cards", cards=move.cards)
    )


def moves_said(said: Said, view: loba.View) -> Meant:
    """The moves that fit the sentence, or else one that the rules will refuse, or else why there is none."""
    match said.verb:
        case "draw":
            return [DRAW, TAKE] if said.details.manner == "either" and TAKE in view.moves else [DRAW]
        case "take" if said.cards and said.cards[0] is not view.top_discard:
            return Message("sentences.not_on_top", card=said.cards[0])
        case "take" if (top := view.top_discard) and not _fits(said, top):
            return Message("sentences.other_on_top", card=top)
        case "take":
            return [TAKE]
        case "meld":
            return _new_melds(said, view)
        case "add":
            return _additions(said, view)
        case "discard":
            return [Move("discard", said.cards)]
        case "play" if said.details.manner == "meld":
            return Message("reason.too_few")
    raise Refusal(Message("sentences.not_in_loba"))


def _fits(said: Said, card: Card) -> bool:
    return said.details.rank in (0, card.rank) and said.details.suit in ("", card.suit)


def _described(said: Said, meld: Meld) -> bool:
    """A joker that is named may be counted or not: "tres cartas y el comodín"."""
    held, named = melds.plain_cards(meld.cards), said.details
    sizes = (0, len(meld.cards), len(held) if named.with_joker else 0)
    return named.kind in ("", meld.kind) and named.size in sizes and _fits(said, held[0])


def _is_named(said: Said, meld: Meld) -> bool:
    """With a joker, the card that it stands for may be named in its place."""
    named = [card for card in said.cards if not card.is_joker]
    held = melds.plain_cards(meld.cards)
    if said.details.with_joker not in (None, JOKER in meld.cards):
        return False
    if not (named or said.details.ranks):
        return True
    ways_to_name = []
    if JOKER not in meld.cards or said.details.with_joker:
        ways_to_name.append(held)
    if JOKER in meld.cards:
        ways_to_name.append([*held, melds.joker_stands_for(meld.cards)])
    ranks = sorted([*(card.rank for card in named), *said.details.ranks])
    return any(
        not Cards(named).without(cards) and sorted(card.rank for card in cards) == ranks
        for cards in ways_to_name
    )


def _new_melds(said: Said, view: loba.View) -> Meant:
    fitting = (meld for meld in meld_search.melds_in(view.hand) if _described(said, meld))
    possible = [Move("meld", meld.cards) for meld in fitting if _is_named(said, meld)]
    if said.cards or said.details.ranks:
        # The joker stands in for a card that is named only if that card is not held.
        possible = [move for move in possible if JOKER not in move.cards] or possible
    if not possible and len(said.cards) > 2 and not (said.details.ranks or loba.check_meld(said.cards)):
        return [Move("meld", said.cards)]
    if not possible:
        kind = said.details.kind or ("pierna" if len({card.rank for card in said.cards}) == 1 else "escalera")
        return Message("sentences.cannot_make", kind=kind, rule=Message(f"skill.{kind}_rule"))
    legal = [move for move in possible if move in view.moves] or possible[:1]
    # "Una escalera de picas" means all of it. Whether to spend a joker on it is still the player's choice.
    return [move for move in legal if not any(_is_part_of(move.cards, other.cards) for other in legal)]


def _is_part_of(meld: Cards, longer: Cards) -> bool:
    return len(longer) > len(meld) and (JOKER in longer) == (JOKER in meld) and not meld.without(longer)


def _additions(said: Said, view: loba.View) -> Meant:
    cards = said.cards
    numbers = [number for number, meld in enumerate(view.table, 1) if _described(said, meld)]
    if not numbers:
        return Message("sentences.no_such_meld" if view.table else "sentences.no_melds")
    if legal := [move for move in view.moves if move.to in numbers and move.cards == cards]:
        return legal

    def likeness(number: int) -> int:
        meld = view.table[number - 1]
        return sum(
            c.rank == cards[0].rank if meld.kind == "pierna" else c.suit == cards[0].suit for c in meld.cards
        )

    return [Move("add", cards, max(numbers, key=likeness))]


def forks(view: loba.View) -> list[Fork]:
    if not view.drew:
        return [
            building.fork("verb", "Robo, Roba, Tomo", "pile"),
            building.fork("pile", "el mazo, del mazo, del pozo"),
        ]
    verbs = [Tile("Bajo", "meld"), *(Tile(verb, "card") for verb in ("Agrego", "Descarta", "Descarto"))]
    kinds = [Tile(f"una {kind}", kind) for kind in ("pierna", "escalera")]
    # A part of a longer escalera is named card by card.
    first, *listed = building.a_card("listed", view.hand, "and")
    return [
        Fork("verb", verbs),
        *building.a_card("card", view.hand),
        Fork("meld", [*kinds, *first.tiles]),
        Fork("pierna", building.ranks(view.hand, lambda rank: f"de {rank_plural(rank, 'es')}")),
        building.suits("escalera"),
        *listed,
        Fork("and", [*(Tile(f"y {tile.words}", tile.then) for tile in first.tiles), Tile(".")]),
    ]

"""Questions from the cards that a teacher writes in a cell."""

from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import LOBA_DECK
from cards_lesson.games.loba.questions.additions import CanAdd, Extend
from cards_lesson.games.loba.questions.melds import Find, Judge
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.own import MOST_CARDS
from cards_lesson.questions.question import Question
from cards_lesson.rules import loba, meld_search, melds
from cards_lesson.table.card_game import require_from


def from_hand(text: str, players: int, topic: str) -> Question:
    """A hand that holds both kinds of meld asks for a pierna, unless the topic is another."""
    if "+" in text:
        return _addition(text)
    hand = _dealable(parse_cards(text))
    kinds = sorted({meld.kind for meld in meld_search.melds_in(hand)})
    if not kinds:
        why = loba.check_meld(hand).message if len(hand) <= melds.SHORTEST else ""
        raise Refusal(Message("own.no_meld", cards=hand, why=why))
    return Find(kinds[0] if topic in ("escalera", "joker") else kinds[-1], hand)


def from_cards(text: str, players: int, topic: str) -> Question:
    """Are they the meld that they look most like?"""
    if "+" in text:
        return _addition(text)
    cards = _dealable(parse_cards(text))
    if len(cards) < melds.SHORTEST:
        raise Refusal(loba.check_meld(cards).message)
    plain = melds.plain_cards(cards)
    by_rank = len({card.rank for card in plain}) < len({card.suit for card in plain})
    return Judge(loba.check_meld(cards).kind or ("pierna" if by_rank else "escalera"), cards)


def _addition(text: str) -> Question:
    """One card after the + is judged. Of several, one that fits is picked."""
    meld, new, *more = map(parse_cards, text.split("+"))
    if more or not new:
        raise Refusal(Message("own.one_plus"))
    _dealable(meld.plus(*new))
    if not (verdict := loba.check_meld(meld)):
        raise Refusal(Message("own.not_a_meld", why=verdict.message))
    if len(new) == 1:
        return CanAdd(verdict.cards, new[0])
    if not any(loba.check_lay_off(meld, card) for card in new):
        raise Refusal(Message("own.nothing_fits"))
    return Extend(verdict.cards, new)


def _dealable(cards: Cards) -> Cards:
    if len(cards) > MOST_CARDS:
        raise Refusal(Message("own.hand_size", most=MOST_CARDS, count=len(cards)))
    require_from(LOBA_DECK, cards)
    return cards

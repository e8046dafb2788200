"""Read a move that is said in Spanish: "Bajo una pierna de cincos". Whether it is legal is not asked here.

Spanish is called wrong only when its mistake can be named. Otherwise the wording is one that is not known.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.language.answers import MAX_LENGTH
from cards_lesson.language.clauses import NAMING, VERBS, Clause, read_words
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.move_words import Token
from cards_lesson.language.names import SUIT_NAMES, rank_name
from cards_lesson.language.phrases import Named, Phrases, SpanishMistake

_TO = ("a", "en", "sobre", "para")


@dataclass(frozen=True)
class Details:
    """What a table needs beyond the verb and the cards.

    `kind`, `rank`, `suit`, `ranks` and `size` describe a meld, and `rank` and `suit` also a card that is
    taken. `with_joker` is None if that was left open. `manner` is "lead" or "fight" for a card that is
    played, or "meld" if it was said to be laid down. It is "thrown" for a discard that could also be one, and
    "either" when no pile was named. `remark` points out what stops no move, such as an accent.
    """

    kind: str = ""
    rank: int = 0
    suit: str = ""
    ranks: tuple[int, ...] = ()
    size: int = 0
    with_joker: bool | None = None
    manner: str = ""
    remark: Message | None = None


@dataclass(frozen=True)
class Said:
    """`verb` is "draw", "take", "meld", "add", "discard", "play" or "stop". `cards` are those it names."""

    verb: str
    cards: Cards
    details: Details = field(default=Details(), repr=False, compare=False)


def understand(sentence: str) -> Said:
    """The move that a Spanish sentence says.

    A ValueError tells a mistake from a wording that is not known.
    """
    if not isinstance(sentence, str):
        raise Refusal(Message("sentences.empty"))
    if len(sentence) > MAX_LENGTH:
        raise Refusal(Message("answers.too_long", limit=MAX_LENGTH))
    words, denied, remarks = read_words(sentence)
    verb, named = _verb_in(words), Phrases(words).named
    action, manner = _action(verb, named, words)
    if named.bare and action != "meld":
        article = "la" if named.bare.agrees == "f" else "el"
        remarks.append(Message("grammar.no_article", right=article, about=named.bare.spelling))
    if action == "meld" and (owner := next((word for word in words if word.part == "owner"), None)):
        raise Refusal(Message("sentences.unknown_word", word=owner.spelling))
    details = Details(
        kind=named.kind or "",
        rank=named.rank,
        suit=named.suit,
        ranks=tuple(named.ranks),
        size=named.count,
        with_joker=(named.with_joker or (action == "meld" and JOKER in named.cards)) or None,
        manner=manner,
        remark=remarks[0] if remarks else None,
    )
    said = Said(action, Cards(named.cards), details)
    for clause in denied:
        said = _without(clause, said)
    return said


def _without(denied: Clause, said: Said) -> Said:
    """What is denied narrows the move. If it goes against the move, or leaves it in doubt, there is none."""
    details, verb = said.details, said.verb
    piles, jokers, ranks, suits, kinds = (
        {word.sense for word in denied.words if word.part == part}
        for part in ("pile", "joker", "rank", "suit", "kind")
    )
    if verb == "meld" and denied.leaves_out and not denied.has(*NAMING):
        raise Refusal(Message("sentences.name_the_cards"))
    # "No tengo el rey" turns nothing down.
    if (denied.reason and verb != "draw") or (denied.says("tengo") and not (jokers and verb == "meld")):
        return said
    the_card = bool(ranks or suits or jokers)
    if details.manner == "either":
        if "mazo" in piles and not (the_card or "pozo" in piles):
            return Said("take", said.cards, replace(details, manner=""))
        turned_down = "pozo" in piles or the_card
        return (
            replace(said, details=replace(details, manner=""))
            if turned_down and "mazo" not in piles
            else said
        )
    its_ranks = {*details.ranks, *(card.rank for card in said.cards if not card.is_joker)}
    its_suits = {card.suit for card in said.cards if not card.is_joker}
    rank_fits = not ranks or ranks & its_ranks
    suit_fits = not suits or suits & its_suits or (ranks and not its_suits)
    denies_its_card = (ranks or suits) and rank_fits and suit_fits
    against = bool(denies_its_card or (jokers and JOKER in said.cards))
    if verb == "meld":
        other_meld = kinds and details.kind and details.kind not in kinds and "" not in kinds
        in_doubt = (ranks or suits or kinds) and not its_ranks and not other_meld
        if against or in_doubt or (jokers and details.with_joker):
            raise Refusal(Message("sentences.name_the_cards"))
        return replace(said, details=replace(details, with_joker=False)) if jokers else said
    if verb == "draw":
        against = "mazo" in piles
    elif verb == "take":
        against |= "pozo" in piles or (the_card and not said.cards and details.rank in (0, *ranks))
    elif verb == "add":
        against = (against and not kinds) or bool(kinds and details.kind in ("", *kinds))
    elif not (denied.leaves_out or denied.has(*VERBS)) and denied.has("wish", "unknown"):
        # "No quiero el rey de picas, descarto el rey de picas."
        against = False
    if against:
        raise Refusal(Message("sentences.not_followed"))
    return said


def _verb_in(words: list[Token]) -> Token:
    wishes = [word.sense for word in words if word.part == "wish"]
    verbs = [word for word in words if word.part in VERBS]
    if not verbs:
        return _implied(words, wishes)
    first = next((verb for verb in verbs if verb.part == "mine"), verbs[0])
    if first.part == "other" or (first.part == "infinitive" and not wishes):
        mine = "me planto" if first.taught == "planto" else first.taught
        mistake = "irregular" if first.misformed else "person" if first.part == "other" else "conjugate"
        raise SpanishMistake(Message(f"grammar.{mistake}", about=first.misformed or "yo", right=mine))
    if first.part == "mine" and [word.sense for word in words[: words.index(first)]][-2:] == ["voy", "a"]:
        raise Refusal(Message("sentences.not_followed"))
    # In "Sigo y juego el rey" the second verb says no more than the first.
    mine_too = [verb for verb in verbs if verb.part == "mine" or verb is first]
    telling = [verb for verb in mine_too if verb.sense not in ("put", "throw")] or mine_too
    if len({"draw" if verb.sense == "take" else verb.sense for verb in telling} - {"put", "throw"}) > 1:
        raise Refusal(Message("sentences.one_move"))
    return telling[0]


def _implied(words: list[Token], wishes: list[str | int]) -> Token:
    """ "Quiero una carta", "Tengo una pierna", "Ahí va el rey de picas"."""
    parts = {word.part for word in words}
    if {"quiero", "necesito", "dame", "prefiero"} & set(wishes) or ("voy" in wishes and "rank" not in parts):
        return Token("mine", sense="take", taught="tomo")
    if "tengo" in wishes and ("kind" in parts or any(word.agrees in ("mp", "fp") for word in words)):
        return Token("mine", sense="meld", taught="bajo")
    if {"va", "voy"} & set(wishes):
        return Token("mine", sense="put", taught="juego")
    raise Refusal(Message("sentences.empty"))


def _action(verb: Token, named: Named, words: list[Token]) -> tuple[str, str]:
    sense, places, start = str(verb.sense), named.places, verb.taught.capitalize()
    onto_meld = places.get("meld") in (*_TO, "con") and len(named.cards) == 1
    if sense == "stop" or (verb.taught == "quedo" and named == Named()):
        if named.cards or named.kind is not None or places.keys() - {"baza"}:
            raise Refusal(Message("sentences.not_followed"))
        return "stop", ""
    if sense in ("draw", "take"):
        return _getting(named, start)
    if "mazo" in places:
        raise Refusal(Message("sentences.not_followed"))
    several = len(named.cards) + len(named.ranks) > 1
    laying = sense in ("meld", "put", "throw", "lead") and (named.kind is not None or several)
    if not onto_meld and (laying or (sense == "meld" and not named.cards)):
        if places.keys() & {"pozo", "pile"}:
            raise Refusal(Message("sentences.one_card"))
        if named.kind is None and len(named.cards) + len(named.ranks) + named.with_joker < 3:
            playing = sense == "lead" or verb.taught == "juego"
            raise Refusal(Message("sentences.one_card" if playing else "sentences.which_meld"))
        if named.cards.count(JOKER) > 1 and named.count:
            raise Refusal(Message("sentences.name_the_cards"))
        return "meld", ""
    if named.count > 1 and named.places.get("meld") not in (*_TO, "con"):
        raise Refusal(Message("sentences.one_card"))
    if named.with_joker and not named.cards:
        named.cards, named.with_joker = [JOKER], False
    if several or (named.with_joker and named.kind is None):
        raise Refusal(Message("sentences.one_card"))
    if not named.cards:
        opening = f"{start} con" if sense in ("lead", "fight") else start
        raise Refusal(Message("sentences.which_card", start=opening))
    to_pile = [link for place, link in places.items() if place in ("pozo", "pile")]
    if any(link not in _TO for link in to_pile) or (
        named.kind is not None and (to_pile or sense == "discard")
    ):
        raise Refusal(Message("sentences.not_followed"))
    if to_pile or sense == "discard":
        return "discard", ""
    if verb.taught == "continúo" and named.kind is None:
        return "play", "fight"
    if named.kind is not None or sense == "add":
        return "add", ""
    if verb.taught in ("salgo", "sigo") and _goes_straight_on(verb, words):
        raise SpanishMistake(Message("sentences.needs_word", said=f"{start} con…"))
    if sense == "throw" and not places:
        return "discard", "thrown"
    if verb.taught == "abro":
        return "play", "lead"
    return "play", sense if sense in ("lead", "fight", "meld") else ""


def _goes_straight_on(verb: Token, words: list[Token]) -> bool:
    following = words[words.index(verb) + 1 :]
    return bool(following) and following[0].part in ("determiner", "rank")


def _getting(named: Named, start: str) -> tuple[str, str]:
    """Only the discard lies face up, so a card that is named is that one."""
    places = {place: link for place, link in named.places.items() if place != "meld"}
    if len(places.keys() - {"pile"}) > 1 or max(len(named.cards), named.count) > 1:
        raise Refusal(Message("sentences.one_move"))
    if named.kind is not None:
        # Only "para mi escalera" has a place here, and it does not describe the card.
        if named.places["meld"] not in _TO:
            raise Refusal(Message("sentences.not_followed"))
        named.kind, named.rank, named.suit = None, 0, ""
    if len(named.cards) + len(named.ranks) > 1:
        raise Refusal(Message("sentences.one_card"))
    described = bool(named.cards or named.ranks or named.suit)
    if places:
        place = next((each for each in places if each != "pile"), "pile")
        if place in ("baza", "mesa"):
            raise Refusal(Message("sentences.not_followed"))
        if place == "mazo" and not places[place]:
            raise SpanishMistake(Message("sentences.needs_word", said=f"{start} del mazo."))
        if place == "mazo" and described:
            raise Refusal(Message("sentences.face_down"))
        if named.ranks:
            named.rank = named.ranks.pop()
        return "take" if place == "pozo" or described else "draw", ""
    if named.ranks or (named.suit and not named.cards):
        raise Refusal(Message("sentences.which_card", start=start))
    if named.unseen:
        named.cards = []
    return ("take", "") if named.cards else ("draw", "either")


def card_tiles(start: Sequence[str], hand: Cards, more: Sequence[str] = ()) -> list[str]:
    """Word tiles that can name any card of the hand."""
    ranks = ["comodín" if card.is_joker else rank_name(card.rank, "es") for card in hand.by_rank()]
    suits = [name for suit, name in SUIT_NAMES["es"].items() if any(card.suit == suit for card in hand)]
    return list(dict.fromkeys([*start, *ranks, *more, "de", *suits]))

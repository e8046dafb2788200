"""Read a move that is said in Spanish: "Bajo una pierna de cincos". Whether it is legal is not asked here."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cards_lesson.cards.card import JOKER, Card, Cards, card
from cards_lesson.cards.faces import JACK, KING, QUEEN, RANKS, SPADES
from cards_lesson.language.answers import MAX_LENGTH, check_answer, unaccented, words_in
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import SUIT_NAMES, article, card_name, fold, rank_name, rank_plural

# Each verb as "I" say it, what it does, and its forms that are for telling someone else.
_VERBS = {
    "robo": ("draw", "roba robas robar"),
    "saco": ("draw", "saca sacas sacar"),
    "jalo": ("draw", "jala jalas jalar"),
    "tomo": ("take", "toma tomas tomar"),
    "agarro": ("take", "agarra agarras agarrar"),
    "levanto": ("take", "levanta levantas levantar"),
    "recojo": ("take", "recoge recoges recoger recogo"),
    "pongo": ("put", "pon pone pones poner pono"),
    "bajo": ("meld", "baja bajas bajar"),
    "agrego": ("add", "agrega agregas agregar"),
    "añado": ("add", "añade añades añadir"),
    "descarto": ("discard", "descarta descartas descartar"),
    "tiro": ("discard", "tira tiras tirar"),
    "boto": ("discard", "bota botas botar"),
    "desecho": ("discard", "desecha desechas desechar"),
    "echo": ("discard", "echa echas echar"),
    "salgo": ("lead", "sal sale sales salir salo"),
    "juego": ("play", "juega juegas jugar jugo"),
    "sigo": ("fight", "sigue sigues seguir"),
    "planto": ("stop", "planta plantas plantar plantarse plantarme plantate"),
}
# These discard a card in La Loba, and play one in Hola.
_THROWING = ("tiro", "echo")
_LEAD_IN = re.compile(r"^(me toca( a mi\u0301)? )?(ahora )?(yo )?(ahora )?")
_INFINITIVES = {
    form: mine for mine, (_, others) in _VERBS.items() for form in others.split() if form[-1] == "r"
}
_INTENTION = re.compile(rf"^(me |le )?(?:voy a|quiero) ({'|'.join(_INFINITIVES)})(me|le)? ")
# Said while adding, as in "a la escalera de Ana". Only the capital tells a name from a misspelled suit.
_OWNER = re.compile(r" de ([A-ZÁÉÍÓÚÑ][a-záéíóúüñ]+)(?=[\s.!]*$)")
_RANKS = {fold(rank_name(rank, "es")): rank for rank in RANKS} | {"dama": QUEEN, "sota": JACK}
# A letter is understood, so that the correction can give the card's name.
_RANKS |= {"j": JACK, "q": QUEEN, "k": KING}
_PLURALS = {fold(rank_plural(rank, "es")): rank for rank in RANKS} | {"damas": QUEEN, "jotas": JACK}
_SUITS = {fold(name): suit for suit, name in SUIT_NAMES["es"].items()} | {"espadas": SPADES}
_IN_THE_PLURAL = {
    re.sub(r"(?<=[nl])es$|s$", "", fold(name)): name for name in (*SUIT_NAMES["es"].values(), "espadas")
}
_SUITS |= {singular: _SUITS[fold(plural)] for singular, plural in _IN_THE_PLURAL.items()}


@dataclass(frozen=True)
class Said:
    """`kind`, `rank` and `suit` describe a meld. `remark` points out what stops no move, such as an accent.

    `thrown` marks a discard that is worded so that it could also be a card played to a trick.
    """

    verb: str
    card: Card | None = None
    kind: str = ""
    rank: int = 0
    suit: str = ""
    remark: Message | None = None
    thrown: bool = False


def read_sentence(typed: str) -> Said:
    """A mistake of language raises a Refusal that explains it."""
    if len(typed) > MAX_LENGTH:
        raise Refusal(Message("answers.too_long", limit=MAX_LENGTH))
    spelled = _plain_words(typed)
    singular = next((unaccented(word) for word in spelled if unaccented(word) in _IN_THE_PLURAL), None)
    spelled = [_IN_THE_PLURAL.get(unaccented(word), word) for word in spelled]
    words = [unaccented(word) for word in words_in(" ".join(spelled))]
    if not words:
        raise Refusal(Message("sentences.empty"))
    word = _verb_in(words)
    said = _meaning(_VERBS[word][0], words, word)
    answer = check_answer(" ".join(spelled), [f"{start.capitalize()}." for start in _ways_to_say(said, word)])
    if answer.outcome == "wrong":
        raise Refusal(answer.message)
    thrown = word in _THROWING and words[-1] in _SUITS
    plural = Message("sentences.plural_suit", suit=_IN_THE_PLURAL[singular]) if singular else None
    return replace(said, remark=plural if answer else answer.message, thrown=thrown)


def _plain_words(typed: str) -> list[str]:
    """Without what leads up to the move or names a player, and with "voy a robar" as "robo"."""
    owner = _OWNER.search(typed)
    if (
        owner
        and re.search("pierna|escalera", fold(typed))
        and fold(owner[1]) not in _SUITS | _PLURALS | _RANKS
    ):
        typed = typed[: owner.start()]
    spelled = [rank_name(int(w), "es") if w in map(str, range(2, 11)) else w for w in words_in(typed)]
    text = _LEAD_IN.sub("", " ".join(spelled) + " ")
    return _INTENTION.sub(lambda m: f"{m[1] or m[3] or ''} {_INFINITIVES[m[2]]} ", text).split()


def _verb_in(words: list[str]) -> str:
    if {"cojo", "cogo", "coge", "coges", "coger"} & set(words):
        raise Refusal(Message("sentences.regional"))
    for word in words[:2]:
        for mine, (_, others) in _VERBS.items():
            if fold(word) == fold(mine):
                return mine
            if word in others.split():
                raise Refusal(Message("sentences.say_i", verb="me planto" if mine == "planto" else mine))
    raise Refusal(Message("sentences.no_verb", word=unicodedata.normalize("NFC", words[0][:20])))


def _meaning(verb: str, words: list[str], word: str) -> Said:
    """Pick out what is talked about, however it is put. The grammar is checked afterwards."""
    kind = next((word for word in words if word in ("pierna", "escalera")), "")
    before = words[: words.index(kind)] if kind else words
    after = words[len(before) :]
    if not kind and verb in ("meld", "put") and _only_three_of_a_rank(words):
        kind, before, after = "pierna", [], words
    # In "tres cincos" the tres only counts them.
    ranks = [names[word] for names in (_PLURALS, _RANKS) for word in after if word in names]
    rank = ranks[0] if ranks and kind == "pierna" else 0
    suit = next((_SUITS[word] for word in after if word in _SUITS), "") if kind == "escalera" else ""
    named = None if verb == "meld" else _card_in(before)
    pozo = bool({"pozo", "pila", "descarte"} & set(words))
    if verb == "put":
        verb = ("add" if named else "meld") if kind else "discard" if pozo else "play"
    if verb in ("draw", "take"):
        # Only the discard lies face up, so a card that is named is that one, and "una carta" is not.
        if {"mazo", "baraja"} & set(words) or (not pozo and not named and {"una", "otra"} & set(words)):
            return Said("draw")
        return Said("take" if pozo or named else verb, named)
    if verb == "meld" and not kind:
        raise Refusal(Message("sentences.which_meld"))
    if verb not in ("meld", "stop") and not named:
        example = f"{word} con" if verb in ("lead", "fight") else word
        raise Refusal(Message("sentences.which_card", start=example.capitalize()))
    return Said(verb, named if verb not in ("meld", "stop") else None, kind, rank, suit)


def _only_three_of_a_rank(words: list[str]) -> bool:
    others = {*_RANKS, *_SUITS, "comodin"} - {"tres"}
    return bool(_PLURALS.keys() & words) and others.isdisjoint(words)


def _card_in(words: list[str]) -> Card | None:
    ranks = [_RANKS[word] for word in words if word in _RANKS]
    suits = [_SUITS[word] for word in words if word in _SUITS]
    jokers = words.count("comodin") + words.count("joker")
    if len(ranks) + jokers > 1:
        raise Refusal(Message("sentences.one_card"))
    return JOKER if jokers else card(ranks[0], suits[0]) if ranks and suits else None


def _three_of(rank: int) -> list[str]:
    the = "las" if rank in (JACK, QUEEN) else "los"
    counts = ("tres", the, "mis", f"{the} tres", "mis tres", "una pierna de tres")
    return [f"{count} {rank_plural(rank, 'es')}" for count in counts if rank]


def _ways_to_say(said: Said, verb: str) -> list[str]:
    """Every correct sentence for this meaning, the plainest first."""
    named = said.card
    cards = [
        f"{article(named, 'es', definite=the)} {card_name(named, 'es')}" for the in (True, False) if named
    ]
    held = [*cards, f"mi {card_name(named, 'es')}"] if named else []
    of = (
        f" de {rank_plural(said.rank, 'es')}"
        if said.rank
        else f" de {SUIT_NAMES['es'][said.suit]}"
        if said.suit
        else ""
    )
    match said.verb:
        case "draw":
            things = ["", "una carta ", "otra carta ", "una ", "otra "]
            sources = [thing + source for thing in things for source in ("del mazo", "de la baraja")]
            return [f"{verb} {end}".strip() for end in (*sources, "una carta", "otra carta", "")]
        case "take":
            things = [f"{thing} " for thing in cards] or [
                "",
                "la carta ",
                "una carta ",
                "la carta de arriba ",
            ]
            return [f"{verb} {thing}del pozo" for thing in things] + [f"{verb} {thing}" for thing in cards]
        case "meld":
            melds = [f"{the} {said.kind}{of}" for the in ("una", "la", "mi", "otra", "esta")]
            return [f"{verb} {meld}" for meld in (*melds, *_three_of(said.rank))]
        case "add":
            if not said.kind:
                return [f"{verb} {thing}" for thing in held]
            to = "en" if verb == "pongo" else "a"
            places = [f"{to} {the} {said.kind}{of}" for the in ("la", "mi", "tu", "su", "una", "esta", "esa")]
            starts = [verb] if verb == "pongo" else [verb, f"le {verb}"]
            return [f"{start} {thing} {place}" for start in starts for thing in held for place in places]
        case "discard":
            places = [" en el pozo"] if verb == "pongo" else ["", " al pozo", " en el pozo"]
            return [f"{verb} {thing}{place}" for thing in held for place in places]
        case "stop":
            return ["me planto"]
    return [f"{verb} {'' if said.verb == 'play' else 'con '}{thing}" for thing in held]


def card_tiles(start: Sequence[str], hand: Cards, more: Sequence[str] = ()) -> list[str]:
    """Word tiles that can name any card of the hand."""
    # Jota never stands alone.
    ranks = [
        "comodín" if c.is_joker else rank_name(c.rank, "es") + " de" * (c.rank == JACK)
        for c in hand.by_rank()
    ]
    suits = [name for suit, name in SUIT_NAMES["es"].items() if any(c.suit == suit for c in hand)]
    return list(dict.fromkeys([*start, *ranks, *more, "de", *suits]))

"""Read cards as people type them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from cards_lesson.cards.card import JOKER, Card, Cards, card
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import CLUBS, DIAMONDS, HEARTS, JACK, QUEEN, RANKS, SPADES, SUITS, rank_symbol
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import LANGUAGES, RANK_NAMES, SUIT_NAMES, Lang, fold

CardsLike = str | Card | Iterable[Card | str]

# All 108 cards, written out by name, take under 3,000 characters.
MAX_LENGTH = 10_000

_PLAIN = {str(face): face for face in (*DECK, JOKER)}
_LOOKALIKES = {
    **dict.fromkeys("♤", SPADES),
    **dict.fromkeys("♡❤❥🖤", HEARTS),
    **dict.fromkeys("♧☘", CLUBS),
    **dict.fromkeys("♢◆◇◊", DIAMONDS),
    **dict.fromkeys("🃏🂿🃟★", " joker "),
    # A phone's number keys: a digit with a keycap round it, and a ten of its own.
    "\N{COMBINING ENCLOSING KEYCAP}": "",
    "🔟": "10",
    # Unicode's playing cards: sixteen places a suit, with a knight between the jack and the queen.
    **{
        chr(0x1F0A0 + 16 * row + rank + (rank > JACK)): f" {rank_symbol(rank).lower()}{suit} "
        for row, suit in enumerate((SPADES, HEARTS, DIAMONDS, CLUBS))
        for rank in RANKS
    },
}


_RANK_WORDS = {name: rank for lang in LANGUAGES for rank, name in enumerate(RANK_NAMES[lang], 1)}
_RANK_WORDS |= {"dama": QUEEN, "jota": JACK}
_RANK_SIGNS = {rank_symbol(rank).lower(): rank for rank in RANKS} | {"t": 10}
_SUIT_WORDS = {fold(name): suit for lang in LANGUAGES for suit, name in SUIT_NAMES[lang].items()}
_SUIT_WORDS |= {"espadas": SPADES}
_SINGULARS = dict(
    zip("spade heart club diamond pica corazon trebol diamante".split(), SUITS * 2, strict=True)
)
_LETTERS = {"s": SPADES, "h": HEARTS, "d": DIAMONDS, "p": SPADES, "t": CLUBS}
_RANKS = _RANK_WORDS | _RANK_SIGNS
_SUITS = _SUIT_WORDS | _SINGULARS | _LETTERS | {suit: suit for suit in SUITS}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_RANK, _SIGN, _SYMBOL = _any_of(_RANKS), _any_of(_RANK_SIGNS), f"[{''.join(SUITS)}]"
_END = "(?![a-z])"
_FORMS = [
    rf"(?:joker|comodin|jk){_END}(?!\s*{_SYMBOL}(?!\s*{_RANK}))",
    rf"(?P<rank>{_RANK})[\s_-]*(?:of|de)[\s_-]*(?P<suit>{_any_of(_SUIT_WORDS | _SINGULARS)}{_END}|{_SYMBOL})",
    rf"(?P<rank>{_RANK})[\s-]*(?P<suit>{_any_of(_SUIT_WORDS)}{_END}|{_SYMBOL})",
    rf"(?P<suit>{_SYMBOL})\s*(?P<rank>{_RANK})(?![a-z0-9])",
    rf"(?P<rank>{_SIGN})\s*(?P<suit>[shdcpt])(?={_END}|[ajqkt][shdcpt])",
]
_CARD_FORMS = [re.compile(form) for form in _FORMS]
# A question mark that stands alone among cards is a card unknown, so it is not skipped.
_BETWEEN = re.compile(rf"(?:[\s,、;.:+&/|()\[\]{{}}\"'`“”‘’«»!¡¿·•–—-]|(?<![\s,])\?|\?$|(?:and|y|e){_END})*")
_DASH = re.compile(r" *[–—-]+ *")
_DOTS = re.compile(r"\. ?\.")
_COUNTED_JOKERS = re.compile(r"\w+ +(?:jokers|comodines)\b|[0-9] +(?:joker|comodin)$")
_STANDS_FOR = re.compile(r" *\([^(),;\s]+\)| +as +\w+ *(?:[♠♥♣♦]|of\b)")
_ARTICLE = re.compile(r"(?:the|an?|el|la|una?)\s+")
_LONE_A = re.compile(r"a\s")
_NEXT_IN_ROW = re.compile(r" +(?!and\b)\S")
_BEFORE_SUIT = re.compile(rf"{_RANK}\s+(?:of|de)\s+(?=\w)")
_PIECE = re.compile(r"[^\s,;]+")
_SPANISH_WORD = re.compile(r"\b(?:de|y|el|la|una?|comodin|picas|corazones|treboles|diamantes)\b")


def parse_cards(text: CardsLike, lang: Lang = "en") -> Cards:
    """Read "5♦ 5♥", "5d, 5h", "queen of spades" or "el as de picas y un comodín".

    The letter C is clubs or corazones as `lang` says, unless another letter in the text settles it.
    Text that cannot be read raises a ValueError that names the piece.
    """
    if isinstance(text, Cards):
        return text
    if lang not in LANGUAGES:
        raise Refusal(Message("reading.language", piece=lang))
    if isinstance(text, str):
        # Stored cards are always plain symbols, and a gradebook reads a great many.
        if len(text) <= MAX_LENGTH and all(word in _PLAIN for word in text.split()):
            return Cards([_PLAIN[word] for word in text.split()])
        return _Reading(text, lang).cards()
    if isinstance(text, Card):
        return Cards([text])
    if not isinstance(text, Iterable):
        raise Refusal(Message("reading.unreadable", piece=text), lang)
    pieces = list(text)
    if all(isinstance(piece, Card) for piece in pieces):
        return Cards(pieces)  # type: ignore[arg-type]
    return _Reading(", ".join(map(str, pieces)), lang).cards()


class _Reading:
    def __init__(self, typed: str, lang: Lang) -> None:
        if len(typed) > MAX_LENGTH:
            raise Refusal(Message("reading.too_long", limit=MAX_LENGTH), lang)
        folded = [fold(_LOOKALIKES.get(character, character)) for character in typed]
        self.typed = typed
        self.lang = lang
        self.text = "".join(folded)
        self.origin = [place for place, letters in enumerate(folded) for _ in letters]

    def cards(self) -> Cards:
        found = []
        place = self._skip(0)
        while place < len(self.text):
            found.append(self._card_at(place))
            place = self._skip(found[-1].end())
        suits = _SUITS | {"c": self._letter_c(found)}
        cards = Cards(card(_RANKS[m["rank"]], suits[m["suit"]]) if m.lastgroup else JOKER for m in found)
        self._refuse_shorthand(found, cards)
        return cards

    def _refuse_shorthand(self, found: list[re.Match[str]], cards: Cards) -> None:
        """Read card by card, "5♥-8♥" would lose two cards, and "Joker (5♥)" would gain one."""
        links = [self.text[left.end() : right.start()] for left, right in pairwise(found)]
        dashed = [False, *(bool(_DASH.fullmatch(link)) for link in links), False]
        for place, (left, right) in enumerate(pairwise(cards)):
            start, end = found[place].start(), found[place + 1].end()
            # Dashes between three or more cards only keep them apart.
            lone_dash = dashed[place : place + 3] == [False, True, False]
            far_apart = left.suit == right.suit and abs(left.rank - right.rank) > 1
            if far_apart and (lone_dash or _DOTS.search(links[place])):
                raise self._refusal_of(start, end, "range")
            if left.is_joker and (meaning := _STANDS_FOR.match(self.text, found[place].end())):
                raise self._refusal_of(start, meaning.end(), "stands_for")

    def _skip(self, place: int) -> int:
        between = _BETWEEN.match(self.text, place)
        return between.end() if between else place

    def _card_at(self, place: int) -> re.Match[str]:
        # "a" is an ace or an article, so the article is tried second.
        article = _ARTICLE.match(self.text, place)
        starts = [place, article.end()] if article else [place]
        for start in starts:
            for form in _CARD_FORMS:
                found = form.match(self.text, start)
                if found and (start == place or not self._may_be_an_ace(place, found)):
                    return found
        if counted := _COUNTED_JOKERS.match(self.text, place):
            raise self._refusal_of(place, counted.end(), "counted")
        rank = _BEFORE_SUIT.match(self.text, starts[-1])
        raise self._refusal(rank.end() if rank else place if _LONE_A.match(self.text, place) else starts[-1])

    def _may_be_an_ace(self, article: int, following: re.Match[str]) -> bool:
        """In "A 2♠ 3♠" the A is an ace that lacks its suit. It is an article only among other words."""
        if not _LONE_A.match(self.text, article) or self.text.endswith("and ", 0, article):
            return False
        if following.lastgroup:
            return len(following["suit"]) == 1
        capital_midway = article > 0 and self.typed[self.origin[article]] == "A"
        return capital_midway or bool(_NEXT_IN_ROW.match(self.text, following.end()))

    def _letter_c(self, found: list[re.Match[str]]) -> str:
        """The suit that C stands for. It also refuses an "as" that may be the Spanish ace, not A♠."""
        lettered = [m for m in found if m.lastgroup and m["suit"] in "shcpt"]
        english = any(m["suit"] in "sh" and m[0] != "as" for m in lettered)
        spanish = any(m["suit"] in "pt" for m in lettered)
        for bare_ace in (m for m in lettered if m[0] == "as"):
            if not english and (spanish or self.lang == "es" or _SPANISH_WORD.search(self.text)):
                raise self._refusal(bare_ace.start(), "no_suit")
            english = True
        for unclear in (m for m in lettered if m["suit"] == "c" and english and spanish):
            raise self._refusal(unclear.start(), "which_c")
        return HEARTS if spanish or (self.lang == "es" and not english) else CLUBS

    def _refusal(self, place: int, cause: str = "") -> Refusal:
        piece = _PIECE.match(self.text, place)
        word = (piece[0].rstrip(".!?") if piece else "") or self.text[place : place + 1]
        return self._refusal_of(place, place + len(word), cause or _cause(word))

    def _refusal_of(self, start: int, end: int, cause: str) -> Refusal:
        typed = self.typed[self.origin[start] : self.origin[end - 1] + 1] if start < end else self.typed
        return Refusal(Message(f"reading.{cause}", piece=typed[:40]), self.lang)


def _cause(word: str) -> str:
    if word.rstrip("s") in ("copa", "oro", "basto"):
        return "spanish_deck"
    if word in _RANKS:
        return "no_suit"
    if word in _SUIT_WORDS or word in SUITS:
        return "no_rank"
    return "unreadable"

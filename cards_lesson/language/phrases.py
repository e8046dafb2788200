"""A sentence's words, and what its noun phrases name. Their order is free, but each must agree within."""

from dataclasses import dataclass, field

from cards_lesson.cards.card import JOKER, Card, card
from cards_lesson.cards.faces import ACE, KING
from cards_lesson.language.grammar.inflection import AGREEMENTS
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.move_words import Token

_NOUNS = ("pile", "place", "kind", "card", "joker", "rank")
_JOINED = {"del": "de", "al": "a"}
_EL = Token("determiner", "el", "el", family=("el", "la", "los", "las"))
_END = Token("end")


class SpanishMistake(Refusal):
    """It names a mistake of language. Any other refusal of a move only asks for another wording."""


@dataclass
class Named:
    """All that a sentence names. Each place comes with the preposition that leads to it."""

    cards: list[Card] = field(default_factory=list)
    # Ranks that were given no suit.
    ranks: list[int] = field(default_factory=list)
    # Whether a card was spoken of with no name: "una carta".
    any_card: bool = False
    # Whether that was "una" or "otra", which is not yet any card in particular.
    unseen: bool = False
    # How many cards were counted, as in "tres cincos".
    count: int = 0
    with_joker: bool = False
    places: dict[str, str] = field(default_factory=dict)
    # A meld's kind, "" for any, and its rank or suit.
    kind: str | None = None
    rank: int = 0
    suit: str = ""
    # A card that was named with no article.
    bare: Token | None = None


class Phrases:
    """Reads the words of a sentence from left to right, passing over its verbs."""

    def __init__(self, words: list[Token]) -> None:
        self._words = _with_articles(words)
        self._at = 0
        self._link = ""
        # Ranks that wait for a suit, and the last one that got it.
        self._waiting: list[int] = []
        self._last = 0
        self.named = Named()
        _check_agreement(self._words)
        while self._at < len(self._words):
            self._read()
        named = self.named
        if named.suit and (self._waiting or named.places.get("meld") not in ("a", "en", "sobre")):
            self._suit(named.suit)
        named.ranks += self._waiting

    def _next(self, ahead: int = 0) -> Token:
        return self._words[self._at + ahead] if 0 <= self._at + ahead < len(self._words) else _END

    def _read(self) -> None:
        word, before, named = self._next(), self._next(-1), self.named
        self._at += 1
        if word.part in ("determiner", "adjective"):
            named.any_card |= word.sense in ("una", "otra") and self._next().part in ("link", "end")
            named.unseen |= word.sense in ("una", "otra") and self._next().part == "card"
            return
        link, self._link = self._link, ""
        match word.part:
            case "link":
                self._link = str(word.sense)
            case "card":
                named.any_card = True
            case "pile" | "place":
                named.places[self._pile(word)] = link
            case "kind":
                self._meld(word, link)
            case "joker" if (
                link == "con"
                and word.agrees in ("m", "f")
                and (named.kind is not None or self._waiting or named.cards)
            ):
                named.with_joker = True
            case "joker":
                named.cards += [JOKER, JOKER] if word.agrees.endswith("p") else [JOKER]
            case "rank":
                self._rank(word, link, before)
            case "suit":
                if link not in ("de", "y", "e") and before.part != "suit":
                    raise SpanishMistake(Message("sentences.needs_de", suit=word.spelling))
                self._suit(str(word.sense))

    def _pile(self, word: Token) -> str:
        """ "El montón de descartes" is el pozo, whatever its first word. Alone, "el montón" may be either."""
        rest = [each for each in self._words[self._at : self._at + 3] if each.part != "determiner"]
        sense = word.sense
        if (
            word.part == "pile"
            and len(rest) > 1
            and rest[0].sense == "de"
            and rest[1].part in ("pile", "card")
        ):
            self._at = self._words.index(rest[1], self._at) + 1
            if rest[1].part == "pile":
                sense = rest[1].sense
        return str(sense) or "pile"

    def _meld(self, word: Token, link: str) -> None:
        named = self.named
        if word.agrees.endswith("p") and link not in ("a", "en", "de"):
            raise Refusal(Message("sentences.one_move"))
        another = self._next(-2).sense in ("otra", "otro") or (link in ("y", "e") and named.kind)
        if "meld" in named.places and (another or word.sense not in ("", named.kind)):
            raise Refusal(Message("sentences.one_move"))
        named.kind, named.places["meld"] = str(word.sense) or named.kind or "", link
        while self._next().sense == "de":
            ahead = 1 + (self._next(1).part == "determiner")
            counted = self._next(ahead).part == "rank" and self._next(ahead + 1).agrees in ("mp", "fp")
            of, after = self._next(ahead + counted), self._next(ahead + counted + 1)
            a_card = after.sense == "de" and self._next(ahead + counted + 2).part == "suit"
            if of.part == "suit":
                if named.suit not in ("", of.sense):
                    raise Refusal(Message("sentences.one_move"))
                named.suit = str(of.sense)
            elif of.part == "rank" and (of.agrees.endswith("p") or (named.kind == "pierna" and not a_card)):
                named.rank = self._last = int(of.sense)
            elif of.part not in ("card", "owner"):
                return
            if counted:
                named.count = int(self._next(ahead).sense)
            self._at += ahead + counted + 1

    def _rank(self, word: Token, link: str, before: Token) -> None:
        rank, named = int(word.sense), self.named
        if self._next().agrees in ("mp", "fp") and word.agrees == "m":
            # In "tres cincos" the tres only counts them.
            self._link, named.count = link, rank
            return
        if word.agrees.endswith("p"):
            if named.rank not in (0, rank):
                raise Refusal(Message("sentences.one_move"))
            named.kind, named.rank, self._last = named.kind or "pierna", rank, rank
            named.places.setdefault("meld", link)
        elif link in ("a", "hasta") and self._waiting and self._next(-3).part != "kind":
            first = self._waiting[-1]
            last = KING + 1 if rank == ACE else rank
            steps = range(first + 1, last + 1) if first < last else range(first - 1, last - 1, -1)
            self._waiting += [(step - 1) % KING + 1 for step in steps]
        else:
            if before.part in ("mine", "infinitive") or before.sense == "con":
                named.bare = word
            self._waiting.append(rank)

    def _suit(self, suit: str) -> None:
        """It goes with each rank that waits. With none, it is one more suit of the last rank."""
        ranks = self._waiting or ([self._last] if self._last else [])
        if not ranks:
            if self.named.suit not in ("", suit):
                raise Refusal(Message("sentences.one_move"))
            self.named.suit = suit
        elif self._waiting or suit != self.named.suit:
            self.named.cards += [card(rank, suit) for rank in ranks]
            self._last, self._waiting = ranks[-1], []


def _with_articles(words: list[Token]) -> list[Token]:
    """With "del" and "al" as the two words that they are."""
    apart: list[Token] = []
    for word in words:
        if word.sense == "el" and apart and apart[-1].sense in ("de", "a"):
            raise SpanishMistake(Message("grammar.contraction"))
        if word.part == "link" and word.sense in _JOINED:
            apart += [word._replace(sense=_JOINED[word.spelling]), _EL]
        else:
            apart.append(word)
    return apart


def _check_agreement(words: list[Token]) -> None:
    for place, word in enumerate(words):
        rest = [each for each in words[place + 1 : place + 4] if each.part != "adjective"]
        if word.part != "determiner" or not rest or rest[0].part not in _NOUNS:
            continue
        counts = rest[0].part == "rank" and rest[1:] and rest[1].agrees in ("mp", "fp")
        noun = rest[1] if counts else rest[0]
        if (right := word.family[AGREEMENTS.index(noun.agrees)]) == word.sense or len(noun.spelling) == 1:
            continue
        gender, number = noun.agrees[0], noun.agrees[1:]
        if word.sense in word.family[AGREEMENTS.index(gender) :: 2]:
            mistake = "plural" if number else "singular"
        else:
            mistake = "masculine" if gender == "m" else "feminine"
        raise SpanishMistake(Message(f"grammar.{mistake}", about=noun.spelling, right=right))

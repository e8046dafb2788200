"""A message is a key and its facts. It becomes words only when it is shown.

The key `reason.gap` is the entry `gap` of `messages/reason.toml`. Its `en` and `es` may hold:

    **bold**    [Spanish words in an English sentence]
    {fact}    {fact:style}    {fact?one|many}
    The one line that makes the point. || More, for whoever asks.

Facts are never read as markup, so whatever a user typed stays text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any, Literal, NotRequired, TypedDict, TypeVar

from cards_lesson.cards.card import Card, card
from cards_lesson.cards.faces import SUITS, rank_symbol
from cards_lesson.language import data_files, vocabulary
from cards_lesson.language.names import SUIT_NAMES, Lang, article, card_name, rank_name, rank_plural
from cards_lesson.language.numbers import in_spanish, points_in_spanish

T = TypeVar("T")
_Part = Literal["whole", "line", "rest"]
MORE = " || "


class Span(TypedDict):
    """A piece of a sentence. `spoken` says in words what a card's or a suit's symbol stands for."""

    text: str
    bold: NotRequired[bool]
    es: NotRequired[bool]
    en: NotRequired[bool]
    spoken: NotRequired[str]
    meaning: NotRequired[str]


class Message:
    _part: _Part = "whole"

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.key = key
        self.facts = facts

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.facts!r})"

    def spans(self, lang: Lang) -> list[Span]:
        spans: list[Span] = []
        bold = spanish = False
        for piece in _pieces(self.key, lang, self._part):
            if piece == "**":
                bold = not bold
            elif piece in ("[", "]"):
                spanish = piece == "["
            else:
                for span in _fill(piece[1:-1], self.facts, lang) if piece[0] == "{" else [Span(text=piece)]:
                    if bold:
                        span["bold"] = True
                    if spanish:
                        span["es"] = True
                    _append(spans, span, lang)
        return spans

    def glossed(self) -> list[Span]:
        """In English, with the meaning of each piece of Spanish that has one."""
        spans = self.spans("en")
        for span in spans:
            if span.get("es") and "meaning" not in span and (meaning := vocabulary.meaning(span["text"])):
                span["meaning"] = meaning
        return spans

    def text(self, lang: Lang = "en") -> str:
        return "".join(span["text"] for span in self.spans(lang))

    def line(self) -> Message:
        """What comes before `||`. A message that stands there as a plain `{fact}` gives only its own line."""
        inner = {name: fact.line() for name, fact in self._inner().items()}
        return self._only("line", inner)

    def more(self) -> Message | None:
        """All that `line` leaves out."""
        parts = [more for fact in self._inner().values() if (more := fact.more())]
        if self._part == "whole" and _pieces(self.key, "es", "rest"):
            parts.append(self._only("rest", {}))
        return as_is(parts) if parts else None

    def _inner(self) -> dict[str, Message]:
        names = (piece[1:-1] for piece in _pieces(self.key, "es", "line") if piece[0] == "{")
        return {name: fact for name in names if isinstance(fact := self.facts.get(name), Message)}

    def _only(self, part: _Part, facts: Mapping[str, Any]) -> Message:
        message = Message(self.key, **{**self.facts, **facts})
        message._part = part
        return message


class Refusal(ValueError):
    """Bad input, with a message that can be shown in either language."""

    def __init__(self, message: Message, lang: Lang = "en") -> None:
        super().__init__(message.text(lang))
        self.message = message

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


class NoSuchName(Refusal):
    pass


def named(name: str, among: Mapping[str, T]) -> T:
    """Look up a name that was typed in a cell."""
    if not isinstance(name, str) or name not in among:
        raise NoSuchName(Message("ui.no_such_name", name=str(name), names=list(among)))
    return among[name]


def as_is(fact: object, style: str = "plain") -> Message:
    """A message that is only a fact: a number, a name, some cards."""
    return Message(f"ui.{style}", fact=fact)


def _folders() -> list[Traversable]:
    """A game keeps its own words in its own folder, and they join the catalogues of the same names."""
    return data_files.folders("language/messages", "messages")


def catalogue_names() -> set[str]:
    return {
        source.name.removesuffix(".toml")
        for folder in _folders()
        if folder.is_dir()
        for source in folder.iterdir()
    }


@cache
def catalogue(name: str) -> dict[str, dict[str, str]]:
    return data_files.joined(data_files.tables(f"{name}.toml", _folders()))


@cache
def _pieces(key: str, lang: Lang, part: _Part) -> list[str]:
    name, entry = key.split(".")
    whole = catalogue(name)[entry][lang]
    line, _, rest = whole.partition(MORE)
    text = {"whole": whole.replace(MORE, " "), "line": line, "rest": rest}[part]
    return [piece for piece in re.split(r"(\*\*|[\[\]]|\{.*?\})", text) if piece]


def _append(spans: list[Span], span: Span, lang: Lang) -> None:
    """A run of Spanish words is one span. Spanish joins "de el" into "del", and "a el" into "al"."""
    if (
        spans
        and span.get("es")
        and "meaning" not in span
        and {**span, "text": ""} == {**spans[-1], "text": ""}
    ):
        spans[-1]["text"] += span["text"]
        return
    if (
        lang == "es"
        and spans
        and span["text"].startswith("el ")
        and re.search(r"\b(de|a) $", spans[-1]["text"])
    ):
        spans[-1]["text"] = spans[-1]["text"][:-1]
        span["text"] = span["text"][1:]
    spans.append(span)


def _fill(field: str, facts: dict[str, Any], lang: Lang) -> list[Span]:
    if "?" in field:
        name, forms = field.split("?")
        count = facts[name] if isinstance(facts[name], int) else len(facts[name])
        return [Span(text=forms.split("|")[count != 1])]
    name, _, style = field.partition(":")
    spans = list(_word(facts[name], style.lower(), lang))
    if style[:1].isupper():
        spans[0]["text"] = spans[0]["text"][0].upper() + spans[0]["text"][1:]
    return spans


def _word(fact: Any, style: str, lang: Lang) -> Iterator[Span]:
    if style == "en":
        yield Span(text=fact.text("en") if isinstance(fact, Message) else fact, en=True)
    elif isinstance(fact, Message) and style == "es":
        yield (
            Span(text=fact.text("es"), es=True, meaning=fact.text("en"))
            if lang == "en"
            else Span(text=fact.text("es"))
        )
    elif isinstance(fact, Message):
        yield from fact.spans(lang)
    elif isinstance(fact, Card):
        yield from _word_card(fact, style, lang)
    elif isinstance(fact, int):
        yield _word_number(fact, style, lang)
    elif isinstance(fact, tuple | list):
        yield from _word_list(fact, style, lang)
    elif fact not in SUITS:
        yield Span(text=str(fact))
    elif style == "es":
        yield Span(text=SUIT_NAMES["es"][fact], es=lang != "es")
    elif style == "name":
        yield Span(text=SUIT_NAMES[lang][fact])
    else:
        yield Span(text=fact, spoken=SUIT_NAMES[lang][fact])


def _word_card(card: Card, style: str, lang: Lang) -> Iterator[Span]:
    if style == "es":
        yield Span(text=f"{article(card, 'es')} {card_name(card, 'es')}", es=lang != "es")
        return
    has_article = style in ("the", "a", "name", "rank")
    if has_article:
        yield Span(text=article(card, lang, definite=style != "a") + " ")
    if style == "rank" and not card.is_joker:
        yield Span(text=rank_name(card.rank, lang))
    elif style == "name" or (has_article and lang == "es"):
        # "El K♠" is not Spanish.
        yield Span(text=card_name(card, lang))
    elif card.is_joker:
        yield Span(text=card_name(card, "es"), es=lang != "es")
    else:
        yield Span(text=str(card), spoken=card_name(card, lang))


def _word_number(number: int, style: str, lang: Lang) -> Span:
    match style:
        case "rank":
            return Span(text=rank_symbol(number))
        case "name":
            one = card(number, SUITS[0])
            return Span(text=f"{article(one, lang)} {rank_name(number, lang)}")
        case "ranks":
            return Span(text=rank_plural(number, lang))
        case "es":
            return Span(text=in_spanish(number), es=lang != "es")
        case "puntos":
            return Span(text=points_in_spanish(number), es=lang != "es")
    return Span(text=str(number))


def _word_list(items: Sequence[Any], style: str, lang: Lang) -> Iterator[Span]:
    """The style is how to join, then how to word each item: "or", "and the", "sum"."""
    joint, _, each = style.partition(" ")
    for place, item in enumerate(items):
        spans = list(_word(item, each, lang))
        if place:
            yield Span(text=_joint(joint, place == len(items) - 1, spans[0]["text"], lang))
        yield from spans


def _joint(joint: str, last: bool, following: str, lang: Lang) -> str:
    if joint not in ("and", "or"):
        return {"sum": " + ", "dots": " · "}.get(joint, " ")
    if not last:
        return ", "
    if lang == "en":
        return f" {joint} "
    if joint == "and":
        return " e " if re.match(r"h?[ií](?![aeou])", following, re.IGNORECASE) else " y "
    return " u " if re.match(r"8|11\b|h?o", following, re.IGNORECASE) else " o "

"""Dataclasses as JSON and back, for all that is stored. A field's type says how it is written and checked."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.reading import parse_cards

T = TypeVar("T")


def to_data(thing: Any) -> dict[str, Any]:
    return {name: _written(getattr(thing, name)) for name in _types(thing.__class__)}


def from_data(kind: type[T], data: Mapping[str, Any]) -> T:
    """A field that is absent takes its default. One of the wrong type raises a TypeError or a ValueError."""
    if not isinstance(data, Mapping):
        raise TypeError(f"{data!r} is no {kind}")
    known: Any = kind
    return kind(**{name: _read(data[name], its) for name, its in _types(known).items() if name in data})


@cache
def _types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _written(value: Any) -> Any:
    if isinstance(value, Card | Cards):
        return str(value)
    if isinstance(value, tuple | list):
        return [_written(item) for item in value]
    return to_data(value) if is_dataclass(value) else value


def _read(value: Any, kind: Any) -> Any:
    if kind in (Card, Cards) and type(value) is str:
        cards = parse_cards(value)
        if kind is Card and len(cards) != 1:
            raise ValueError(f"{value!r} is not one card")
        return cards if kind is Cards else cards[0]
    if type(value) is kind:
        return value
    if get_origin(kind) in (tuple, list) and type(value) is list:
        return get_origin(kind)(_read(item, get_args(kind)[0]) for item in value)
    if isinstance(kind, type) and kind is not Card and is_dataclass(kind):
        return from_data(kind, value)
    raise TypeError(f"{value!r} is no {kind}")

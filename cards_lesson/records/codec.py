"""Dataclasses as JSON and back, for all that is stored. A field's type says how it is written and checked."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from cards_lesson.cards.card import Card, Cards
from cards_lesson.language.reading import parse_cards

T = TypeVar("T")


def stored_as(key: str) -> dict[str, str]:
    """The metadata of a field that has another name in JSON."""
    return {"key": key}


def to_data(thing: Any) -> dict[str, Any]:
    """A field that is None is left out."""
    values = ((key, getattr(thing, name)) for name, key, _ in _fields(thing.__class__))
    return {key: _written(value) for key, value in values if value is not None}


def from_data(kind: type[T], data: Mapping[str, Any]) -> T:
    """A field that is absent takes its default. One of the wrong type raises a TypeError or a ValueError."""
    if not isinstance(data, Mapping):
        raise TypeError(f"{data!r} is no {kind}")
    known: Any = kind
    return kind(**{name: _read(data[key], its) for name, key, its in _fields(known) if key in data})


def convert(kind: type[T], thing: Any, **more: Any) -> T:
    """A dataclass of another kind, from the fields that the two share."""
    return from_data(kind, to_data(thing) | more)


@cache
def _fields(kind: Any) -> list[tuple[str, str, Any]]:
    """The name, the key and the type of each. What may be None is stored only when it is not."""
    hints = {
        name: get_args(hint)[0] if isinstance(hint, UnionType) else hint
        for name, hint in get_type_hints(kind).items()
    }
    return [(each.name, each.metadata.get("key", each.name), hints[each.name]) for each in fields(kind)]


def _written(value: Any) -> Any:
    if isinstance(value, Card | Cards):
        return str(value)
    if isinstance(value, tuple | list):
        return [_written(item) for item in value]
    if isinstance(value, dict):
        return {key: _written(item) for key, item in value.items()}
    return to_data(value) if is_dataclass(value) else value


def _read(value: Any, kind: Any) -> Any:
    if type(value) is kind:
        return value
    if kind in (Card, Cards) and type(value) is str:
        cards = parse_cards(value)
        if kind is Card and len(cards) != 1:
            raise ValueError(f"{value!r} is not one card")
        return cards if kind is Cards else cards[0]
    container, inner = _parts(kind)
    if container is dict and type(value) is dict:
        return value if inner[1] is Any else {key: _read(item, inner[1]) for key, item in value.items()}
    if container in (tuple, list) and type(value) is list:
        kinds = inner[:1] * len(value) if container is list or inner[-1] is ... else inner
        return container(_read(item, its) for item, its in zip(value, kinds, strict=True))
    if isinstance(kind, type) and kind is not Card and is_dataclass(kind):
        return from_data(kind, value)
    raise TypeError(f"{value!r} is no {kind}")


@cache
def _parts(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind), get_args(kind)

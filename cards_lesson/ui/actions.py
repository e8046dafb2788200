"""What a control does.

The page can only ask for an action that its view holds, so none checks its arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Concatenate, ParamSpec

from cards_lesson.cards.card import Cards
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import Lang
from cards_lesson.ui.uploads import Upload

P = ParamSpec("P")


@dataclass(frozen=True)
class Event:
    """The page at the moment of a tap.

    `picked` are the selected cards' places, and `typed` is each box's text. A tap on the felt names its
    `pile`, and the card's `place` if it was on one.
    """

    picked: tuple[int, ...] = ()
    typed: Mapping[str, str] = field(default_factory=dict)
    lang: Lang = "en"
    files: tuple[Upload, ...] = ()
    pile: str = ""
    place: int | None = None

    def cards_from(self, hand: Cards) -> Cards:
        return Cards(hand[place] for place in self.picked if 0 <= place < len(hand))


class Screen:
    """Whatever owns actions. A Refusal that one of them raises is kept in `refusal` until the next."""

    refusal: Message | None = None

    def before(self, event: Event) -> None:
        """Called ahead of each of its actions: to keep what was typed, or drop what lasts for one view."""

    def after(self) -> None:
        """Called after each of its actions, refused or not."""


@dataclass(frozen=True)
class Action:
    """`name` and `value` are what the page sends to ask for it."""

    name: str
    value: str
    run: Callable[[Event], object]
    owner: object

    def named(self, name: str, value: str = "") -> Action:
        return replace(self, name=name, value=value)

    def perform(self, event: Event) -> None:
        screen = self.owner if isinstance(self.owner, Screen) else Screen()
        screen.refusal = None
        try:
            screen.before(event)
            self.run(event)
        except Refusal as refusal:
            screen.refusal = refusal.message
        screen.after()


def do(method: Callable[P, object], *args: P.args, **settings: P.kwargs) -> Action:
    """Call this method with these arguments."""
    return _action(method, args, lambda event: method(*args, **settings))


def do_with_event(
    method: Callable[Concatenate[Event, P], object], *args: P.args, **settings: P.kwargs
) -> Action:
    """The same for a method that reads the event."""
    return _action(method, args, lambda event: method(event, *args, **settings))


def _action(
    method: Callable[..., object], args: tuple[object, ...], run: Callable[[Event], object]
) -> Action:
    name = method.__name__.strip("_").replace("_", "-")
    return Action(name, " ".join(map(str, args)), run, getattr(method, "__self__", None))


class Local(StrEnum):
    """The actions that stay in the browser, and cost no round trip. static/local.js has each."""

    READ_ON = "read-on"
    RETAKE = "retake"
    SORT = "sort"
    PRINT_SUMMARY = "print-summary"
    PRINT_PAGE = "print-page"
    SCENE = "scene"
    SCENE_NEXT = "scene-next"
    SCENE_BACK = "scene-back"
    FULL_SCREEN = "full-screen"
    LEAVE_SCREEN = "leave-screen"
    OTHER_PROJECTOR = "other-projector"

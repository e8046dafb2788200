"""An activity keeps its state private, takes events, and gives views."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from cards_lesson.cards.card import Cards
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.ui.blocks import Box
from cards_lesson.ui.uploads import Upload, Uploads, drops_in, intact
from cards_lesson.ui.view_json import view_json


@dataclass(frozen=True)
class Event:
    """`picked` are the selected cards' places, `typed` is each box's text, and `pile` holds a tapped card."""

    do: str
    value: str = ""
    picked: tuple[int, ...] = ()
    typed: dict[str, str] = field(default_factory=dict)
    pile: str = ""
    lang: Lang = "en"
    files: tuple[Upload, ...] = ()

    @classmethod
    def read(cls, sent: dict[str, Any]) -> Event | None:
        do, value, pile = sent.get("do"), sent.get("value", ""), sent.get("pile", "")
        picked, typed = sent.get("picked", []), sent.get("typed", {})
        if not (isinstance(picked, list) and isinstance(typed, dict)):
            return None
        if not all(isinstance(text, str) for text in (do, value, pile, *typed.values())):
            return None
        if not all(type(place) is int for place in picked):
            return None
        return cls(
            str(do),
            intact(value),
            tuple(dict.fromkeys(picked)),
            {box: intact(text) for box, text in typed.items()},
            pile,
            "es" if sent.get("lang") == "es" else "en",
        )

    def place(self, count: int) -> int | None:
        """The value as a place among `count` things, if it is one."""
        return int(self.value) if self.value in map(str, range(count)) else None

    def cards_from(self, hand: Cards) -> Cards:
        return Cards(hand[place] for place in self.picked if 0 <= place < len(hand))


class Activity(ABC):
    revision = 0
    # A fixed activity looks the same for every student, so it can be drawn ahead of time.
    fixed = False
    # This one is not fixed, but a new student's view of it can stand in until Python is ready.
    drawn_ahead = False
    # Whoever shows the activity sets this, for when the view changes with no event, as when a save ends.
    on_change: Callable[[], None] | None = None
    _uploads: Uploads | None = None

    def handle(self, sent: object) -> None:
        """Act on an event from the page. One that is malformed, or answers an older view, is dropped."""
        if not isinstance(sent, dict):
            return
        if "piece" in sent:
            self._uploads = self._uploads or Uploads()
            self._uploads.receive(sent)
        elif event := Event.read(sent):
            # Files take a while to arrive, so they count even if the view has changed meanwhile.
            dropped = self._uploads and event.do in drops_in(self.draw())
            files = self._uploads.take() if self._uploads and dropped else ()
            if files or sent.get("rev") == self.revision:
                self.revision += 1
                self._accept(replace(event, files=files))

    def _accept(self, event: Event) -> None:
        self.act(event)

    def view(self, lang: Lang = "en") -> dict[str, Any]:
        return self.views()[lang]

    def views(self) -> dict[Lang, dict[str, Any]]:
        """Both languages go to the page together, so the switch needs no round trip."""
        root = self.draw()
        return {lang: view_json(root, self.revision, lang) for lang in LANGUAGES}

    def views_json(self) -> str:
        return json.dumps(self.views(), ensure_ascii=False, separators=(",", ":"))

    @abstractmethod
    def act(self, event: Event) -> None: ...

    @abstractmethod
    def draw(self) -> Box: ...


class Still(Activity):
    """Something to look at, with nothing to answer."""

    fixed = True

    def __init__(self, root: Box) -> None:
        self._root = root

    def act(self, event: Event) -> None:
        pass

    def draw(self) -> Box:
        return self._root

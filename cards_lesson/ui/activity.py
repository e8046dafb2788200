"""An activity keeps its state private, takes events, and gives views."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cards_lesson.cards.still import Still
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Screen
from cards_lesson.ui.blocks import Group, walk
from cards_lesson.ui.felt import Felt
from cards_lesson.ui.request import Request
from cards_lesson.ui.uploads import Uploads
from cards_lesson.ui.view_json import view_json


class Activity(Screen, ABC):
    revision = 0
    # A fixed activity looks the same for every student, so it can be drawn ahead of time.
    fixed = False
    # This one is not fixed, but a new student's view of it can stand in until Python is ready.
    drawn_ahead = False
    # A teacher's stays in English in the middle language setting.
    for_teacher = False
    # The entry of `still.toml` that says what it is, unless it has a still of its own.
    about = "activity"
    # Whoever shows the activity sets this, for when the view changes with no event, as when a save ends.
    on_change: Callable[[], None] | None = None
    _uploads: Uploads | None = None
    # What the page shows, unless something has happened since.
    _drawn: Group | None = None

    @abstractmethod
    def draw(self) -> Group: ...

    def still(self) -> Still:
        """What a saved notebook shows. It is the same for everyone, so it reads no work and no chance."""
        lines = [Message(f"still.{self.about}_about")]
        return stills.introduced(Message(f"still.{self.about}"), lines, for_teacher=self.for_teacher)

    def handle(self, sent: object) -> None:
        """Act on an event from the page. One that is malformed, or answers an older view, is dropped."""
        if not isinstance(sent, dict):
            return
        if "piece" in sent:
            self._uploads = self._uploads or Uploads()
            self._uploads.receive(sent)
        elif request := Request.read(sent):
            # Files take a while to arrive, so they count even if the view has changed meanwhile.
            dropped = self._uploads and request.brings_files_to(self._drawn or self.draw())
            files = self._uploads.take() if self._uploads and dropped else ()
            current = sent.get("rev") == self.revision
            if files or current or request.tells_of_the_page(self._drawn or self.draw()):
                self.revision += 1
                self._accept(replace(request, event=replace(request.event, files=files)))

    def _accept(self, request: Request) -> None:
        root, self._drawn = self._drawn or self.draw(), None
        request.perform(self.draw() if self.before_event() else root)
        self.after_event()

    def before_event(self) -> bool:
        """Called whichever part of the view owns the action. Gives whether that view no longer holds."""
        return False

    def after_event(self) -> None:
        """Called afterwards, whichever part owned it."""

    def view(self, lang: Lang = "en") -> dict[str, Any]:
        return self.views()[lang]

    def views(self) -> dict[Lang, dict[str, Any]]:
        """Both languages go to the page together, so the switch needs no round trip."""
        self._drawn = self.draw()
        whose = {"forTeacher": True} if self.for_teacher else {}
        return {lang: view_json(self._drawn, self.revision, lang) | whose for lang in LANGUAGES}

    def views_json(self) -> str:
        return json.dumps(self.views(), ensure_ascii=False, separators=(",", ":"))


class Fixed(Activity):
    """Something to look at, with nothing to answer."""

    fixed = True

    def __init__(self, root: Group, about: str = "") -> None:
        """With no `about`, its still tells of each example in it."""
        self._root, self.about = root, about

    def draw(self) -> Group:
        return self._root

    def still(self) -> Still:
        felts = [block for block in walk(self._root) if isinstance(block, Felt)]
        if not self.about:
            return replace(stills.worded(stills.examples_in(self._root)), rows=stills.rows_of(felts))
        told = super().still()
        return replace(told, bubbles=(), rows=stills.rows_of(felts[:1])) if felts else told

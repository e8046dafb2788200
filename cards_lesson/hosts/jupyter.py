"""The one ipywidget. It carries events to an activity and views and recorded clips back."""

import os
from functools import cache
from typing import Any
from uuid import uuid4

import anywidget
import traitlets
from IPython.display import display

from cards_lesson.cards.drawn import display_still
from cards_lesson.hosts.mounting import WIDGET_VIEW
from cards_lesson.hosts.showing import Shown
from cards_lesson.language import data_files
from cards_lesson.language.voice import recording
from cards_lesson.records.local import catch_up
from cards_lesson.ui import assets
from cards_lesson.ui.activity import Activity


class Kit(anywidget.AnyWidget):
    """The script and the styles, never shown.

    A lesson has a dozen widgets, and they need only one copy.
    """

    _esm = "export default {};"
    script = traitlets.Unicode().tag(sync=True)
    styles = traitlets.Unicode().tag(sync=True)


@cache
def _kit() -> Kit:
    return Kit(script=assets.script(), styles=assets.stylesheet())


class ActivityWidget(Shown, anywidget.AnyWidget):
    _esm = (data_files.kit() / "hosts/loader.js").read_text(encoding="utf-8")
    kit_id = traitlets.Unicode().tag(sync=True)
    own_id = traitlets.Unicode().tag(sync=True)
    # As text, since ipywidgets would walk through a dictionary several times on each side.
    views = traitlets.Unicode().tag(sync=True)

    def __init__(self, activity: Activity) -> None:
        if _kit().comm is None:
            _kit.cache_clear()
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, kit_id=_kit().model_id, views=activity.views_json())
        self._activity = activity
        activity.on_change = self._show
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"<{type(self._activity).__name__}>"

    def display(self) -> None:
        """The live widget hides its still. Voilà saves nothing, and so needs none."""
        view = {WIDGET_VIEW: {"model_id": self.model_id, "version_major": 2, "version_minor": 0}}
        if os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
            display(view, raw=True)  # type: ignore[no-untyped-call]
        else:
            display_still(self._activity.still(), view)

    def _receive(self, _widget: object, event: object, _buffers: list[Any]) -> None:
        if isinstance(event, dict) and "clip" in event:
            self.send({"clip": event["clip"]}, [recording(str(event["clip"]))])
            return
        if isinstance(event, dict) and "returned" in event:
            catch_up()
            return
        # A fault must not leave the page on an older view, all of whose events would be stale.
        try:
            self._activity.handle(event)
        finally:
            self._show()

    def _show(self) -> None:
        self.views = self._activity.views_json()

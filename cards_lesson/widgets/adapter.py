"""The one ipywidget. It carries events to an activity and views back, and nothing else."""

from typing import Any

import anywidget
import traitlets

from cards_lesson.activities.activity import Activity
from cards_lesson.widgets import assets


class ActivityWidget(anywidget.AnyWidget):
    _esm = assets.script()
    _css = assets.stylesheet()
    views: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity) -> None:
        super().__init__(views=activity.views())
        self._activity = activity
        activity.on_change = self._show
        self.on_msg(self._receive)

    def _receive(self, _widget: object, event: object, _buffers: list[Any]) -> None:
        self._activity.handle(event)
        self._show()

    def _show(self) -> None:
        self.views = self._activity.views()

"""Runs a lesson's cells with no Jupyter: once in the build, and again in each student's browser."""

import json
from typing import Any, TypedDict

from cards_lesson.activities.activity import Activity
from cards_lesson.widgets.cells import HOST


class Code(TypedDict):
    """A cell, split before the final expression that it shows. `shown` is "None" if it has none."""

    statements: str
    shown: str


class Lesson:
    """One visit to a notebook. The page's worker calls `start` and `handle`, which speak JSON."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._activities: dict[int, Activity] = {}

    def run(self, code: Code) -> object:
        """What the cell shows: an activity where Jupyter would have a widget."""
        token = HOST.set(lambda activity: activity)
        try:
            exec(code["statements"], self._names)
            return eval(code["shown"], self._names)
        finally:
            HOST.reset(token)

    def start(self, cell: int, statements: str, shown: str) -> str | None:
        """Run a cell, and give its activity's views if it has one."""
        value = self.run(Code(statements=statements, shown=shown))
        if not isinstance(value, Activity):
            return None
        self._activities[cell] = value
        return json.dumps(value.views())

    def handle(self, cell: int, event: str) -> str:
        activity = self._activities[cell]
        activity.handle(json.loads(event))
        return json.dumps(activity.views())

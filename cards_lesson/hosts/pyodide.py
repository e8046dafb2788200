"""Runs a lesson's cells with no Jupyter: once in the build, and again in each student's browser."""

import json
from functools import partial
from typing import Any, TypedDict

from cards_lesson.hosts.mounting import HOST, VISIT, is_several, unnamed
from cards_lesson.records.store import Store
from cards_lesson.records.visit import Visit
from cards_lesson.ui.activity import Activity


class Code(TypedDict):
    """A cell, split before the final expression that it shows. `shown` is "None" if it has none."""

    statements: str
    shown: str


class RunningNotebook:
    """One visit to a notebook. The page's worker calls `start` and `handle`, which speak JSON."""

    def __init__(self, store: Store | None = None, bookmark: str = "", desk: Store | None = None) -> None:
        """The build gives no store, so that nobody's work can end up in a page."""
        self._visit = Visit(store, desk=desk)
        self._visit.resume(bookmark)
        self._changed: set[int] = set()
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._activities: dict[int, Activity] = {}

    def run(self, code: Code) -> list[object]:
        """What the cell shows, in order, with an activity where Jupyter would have a widget."""
        made: list[Activity] = []

        def keep(activity: Activity) -> Activity:
            made.append(activity)
            return activity

        host, visit = HOST.set(keep), VISIT.set(self._visit)
        try:
            exec(code["statements"], self._names)
            last = eval(code["shown"], self._names)
        finally:
            HOST.reset(host)
            VISIT.reset(visit)
        values = list(last) if is_several(last, Activity) else [] if last is None else [last]
        earlier = [each for each in unnamed(made, self._names) if not any(each is value for value in values)]
        return [*earlier, *values]

    def start(self, cell: int, statements: str, shown: str) -> str | None:
        """Run a cell, and give its activity's views if it has one.

        Any further activities belong to the cells that follow, which the build leaves empty for them.
        """
        values = self.run(Code(statements=statements, shown=shown))
        for place, activity in enumerate((each for each in values if isinstance(each, Activity)), cell):
            self._activities[place] = activity
            activity.on_change = partial(self._changed.add, place)
        return self.views(cell) if cell in self._activities else None

    def handle(self, cell: int, event: str) -> str:
        self._activities[cell].handle(json.loads(event))
        return self.views(cell)

    def views(self, cell: int) -> str:
        self._changed.discard(cell)
        return self._activities[cell].views_json()

    def changed(self) -> str:
        """The cells whose views have changed with no event, as when a save ends."""
        return json.dumps(sorted(self._changed))

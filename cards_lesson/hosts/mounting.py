"""How a cell's activity gets onto the page, and whose page that is."""

from collections.abc import Callable
from contextvars import ContextVar

from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import Visit
from cards_lesson.ui.activity import Activity

# Whatever runs cells outside Jupyter sets this, and so never loads IPython.
HOST: ContextVar[Callable[[Activity], object] | None] = ContextVar("host", default=None)
# The same host sets this. Left alone, the kernel is one page, and its work is saved on this computer.
VISIT: ContextVar[Visit | None] = ContextVar("visit", default=None)


def journal() -> Journal:
    if visit := VISIT.get():
        return Journal(visit)
    from cards_lesson.records.local import local_visit

    return Journal(local_visit())


def mount(activity: Activity) -> object:
    if host := HOST.get():
        return host(activity)
    from cards_lesson.hosts.jupyter import ActivityWidget

    return ActivityWidget(activity)

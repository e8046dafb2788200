"""Which printables there are, and on which papers."""

from typing import Literal, NamedTuple

from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.teacher.paper.exercises import handouts
from cards_lesson.teacher.unit import days

Paper = Literal["letter", "a4"]
PAPERS: tuple[Paper, ...] = ("letter", "a4")

# Each printable, with its number of pages.
PAGES = {
    **{f"{game}-rules": 1 for game in handouts()},
    "phrase-mat": 1,
    "score-sheets": len(handouts()),
    **{f"{game}-worksheets": 2 for game in handouts()},
    "exit-tickets": len(handouts()),
    "answer-keys": len(handouts()),
    "speaking-cards": 1,
    "stories": 11,
    "note-home": 1,
    "cards": 3,
    "loteria": 20,
}
ALL = "all"
# The boards would double it.
IN_ALL = {name: pages for name, pages in PAGES.items() if name != "loteria"}


class Printable(NamedTuple):
    name: str
    paper: Paper
    lang: Lang

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.lang}-{self.paper}.pdf"


def of_day(name: str) -> str:
    """The printable that holds all of one day's paper."""
    return f"day-{name}"


def every() -> list[Printable]:
    return [Printable(name, paper, lang) for paper in PAPERS for lang in LANGUAGES for name in (*PAGES, ALL)]


def every_day() -> list[Printable]:
    return [
        Printable(of_day(name), paper, lang) for paper in PAPERS for lang in LANGUAGES for name in days.days()
    ]

"""Which printables there are, and on which papers."""

from typing import Literal, NamedTuple

from cards_lesson.language.names import LANGUAGES, Lang

Paper = Literal["letter", "a4"]
PAPERS: tuple[Paper, ...] = ("letter", "a4")

# Each printable, with its number of pages.
PAGES = {
    "loba-rules": 1,
    "hola-rules": 1,
    "phrase-mat": 1,
    "score-sheets": 2,
    "loba-worksheets": 2,
    "hola-worksheets": 2,
    "exit-tickets": 2,
    "answer-keys": 2,
    "speaking-cards": 1,
    "note-home": 1,
    "cards": 3,
}
ALL = "all"


class Printable(NamedTuple):
    name: str
    paper: Paper
    lang: Lang

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.lang}-{self.paper}.pdf"


def every() -> list[Printable]:
    return [Printable(name, paper, lang) for paper in PAPERS for lang in LANGUAGES for name in (*PAGES, ALL)]

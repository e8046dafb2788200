"""The teacher's page: choose a paper and a language, and press a button."""

from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.catalogue import ALL, IN_ALL, PAGES, PAPERS, Paper, Printable
from cards_lesson.ui.actions import Event, do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Button, Download, Feedback, Group, Panel, Text, Tiles, setting


class PrintablesPage(Activity):
    about = "printables"
    drawn_ahead = True

    def __init__(self) -> None:
        self._size: Paper = "letter"
        self._lang: Lang = "en"
        self._download: Download | None = None
        self._pressed = ""

    def before(self, event: Event) -> None:
        self._download = None

    def draw(self) -> Panel:
        papers = {paper: Message(f"paper.{paper}") for paper in PAPERS}
        languages = {lang: Message(f"paper.{lang}") for lang in LANGUAGES}
        return Panel(
            [
                setting(Message("paper.paper"), papers, [self._size], self._paper),
                setting(Message("paper.language"), languages, [self._lang], self._language),
                *map(self._row, (ALL, *PAGES)),
            ]
        )

    def _paper(self, paper: Paper) -> None:
        self._size = paper

    def _language(self, lang: Lang) -> None:
        self._lang = lang

    def _get(self, name: str) -> None:
        chosen, self._pressed = Printable(name, self._size, self._lang), name
        self._download = Download(
            Message("paper.again"), chosen.file_name, pdfs.pdf(chosen), str(self.revision)
        )

    def _row(self, name: str) -> Group:
        """The news of a download is beside its button, as the list is longer than a screen."""
        pages = PAGES.get(name) or sum(IN_ALL.values())
        about = Message("paper.about", pages=pages, about=Message(f"paper.{name}-about"))
        download = self._download if name == self._pressed else None
        return Tiles(
            [
                Button(Message(f"paper.{name}"), do(self._get, name), "primary" if name == ALL else ""),
                Text(about, "note", plain=True),
                Feedback(Message("paper.downloaded", file=download.name), "right")
                if download
                else Feedback(),
                download,
            ],
            "printable",
        )

"""The teacher's page: choose a paper and a language, and press a button."""

from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.teacher.paper import shelf
from cards_lesson.teacher.paper.catalogue import ALL, PAGES, PAPERS, Paper, Printable
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Box, Button, Download, Feedback, Text, setting


class PrintablesPage(Activity):
    drawn_ahead = True

    def __init__(self) -> None:
        self._paper: Paper = "letter"
        self._lang: Lang = "en"
        self._download: Download | None = None
        self._pressed = ""

    def act(self, event: Event) -> None:
        self._download = None
        if event.do == "paper":
            self._paper = next((paper for paper in PAPERS if paper == event.value), self._paper)
        elif event.do == "language":
            self._lang = next((lang for lang in LANGUAGES if lang == event.value), self._lang)
        elif event.do == "get" and event.value in (*PAGES, ALL):
            chosen = Printable(event.value, self._paper, self._lang)
            self._pressed = chosen.name
            self._download = Download(
                Message("paper.again"), chosen.file_name, shelf.pdf(chosen), key=str(self.revision)
            )

    def draw(self) -> Box:
        papers: dict[str, Message] = {paper: Message(f"paper.{paper}") for paper in PAPERS}
        languages: dict[str, Message] = {lang: Message(f"paper.{lang}") for lang in LANGUAGES}
        return Box(
            "panel printables",
            [
                setting(Message("paper.paper"), "paper", papers, [self._paper]),
                setting(Message("paper.language"), "language", languages, [self._lang]),
                *map(self._row, (ALL, *PAGES)),
            ],
        )

    def _row(self, name: str) -> Box:
        """The news of a download is beside its button, as the list is longer than a screen."""
        pages = PAGES.get(name) or sum(PAGES.values())
        about = Message("paper.about", pages=pages, about=Message(f"paper.{name}-about"))
        download = self._download if name == self._pressed else None
        return Box(
            "printable",
            [
                Button(Message(f"paper.{name}"), "get", name, "primary" if name == ALL else ""),
                Text(about, "note", plain=True),
                Feedback(Message("paper.downloaded", file=download.name), "right")
                if download
                else Feedback(),
                download,
            ],
        )

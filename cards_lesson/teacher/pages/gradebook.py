"""The page where a teacher drops hand-ins. It keeps them in memory alone."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records.hand_in import file_name
from cards_lesson.teacher.files.archives import MB
from cards_lesson.teacher.grading import intake, marks, mistakes, report, sample
from cards_lesson.teacher.grading.book import Book, period_of
from cards_lesson.teacher.grading.intake import Intake, Received, Unread
from cards_lesson.teacher.grading.students import Student
from cards_lesson.teacher.pages import heat_map as tables
from cards_lesson.teacher.pages import reteach
from cards_lesson.teacher.pages.bar import top_bar
from cards_lesson.teacher.pages.doubts import Doubts
from cards_lesson.ui import uploads
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Block, Box, Button, Download, Drop, Feedback, Text, setting

_TABS = ("marks", "reteach", "effort", "check")
_SAMPLE_SIZE = 30


class GradebookPage(Activity):
    _slide: int | None
    _download: Download | None
    _problem: Message | None

    def __init__(self) -> None:
        self._clear()

    def act(self, event: Event) -> None:
        self._download, self._problem = None, None
        # Anything else may change the list of mistakes that the slide is one of.
        self._slide = self._slide if event.do == "reveal" else None
        if event.do == "files":
            self._take(event.files)
        elif event.do == "sample":
            self._try_sample()
        elif event.do == "clear":
            self._clear()
        elif event.do == "tab" and event.value in _TABS:
            self._tab = event.value
        elif event.do == "period":
            self._period = event.value if event.value in self._periods() else ""
        elif event.do == "lesson" and event.value in marks.quizzes():
            chosen = set(self.book.lessons) ^ {event.value}
            self.book.chosen_lessons = [name for name in marks.quizzes() if name in chosen]
        elif event.do == "project":
            self._slide, self._revealed = event.place(len(self._mistakes())), False
        elif event.do == "reveal":
            self._revealed = True
        elif event.do in ("xlsx", "csv", "roster"):
            self._export(event)
        else:
            self._doubts.act(event)

    def draw(self) -> Box:
        bar = top_bar()
        if self._slide is not None:
            return Box("gradebook", [reteach.slide(self._mistakes(), self._slide, self._revealed)])
        if not (self.book.received or self.book.unread or self.book.rosters or self.book.assignments):
            return Box("gradebook", [bar, Box("panel empty-book", self._welcome())])
        return Box(
            "gradebook", [bar, Box("panel", [*self._top(), Box(f"tab-{self._tab} book-tab", self._page())])]
        )

    def _clear(self) -> None:
        self.book = Book()
        self._doubts = Doubts(self.book)
        self._simulated = False
        self._tab = "marks"
        self._period = ""
        self._slide = None
        self._revealed = False
        self._download = None
        self._problem = None

    def _take(self, files: Sequence[uploads.Upload]) -> None:
        if self._simulated and files:
            self._clear()
        lost = Message("gradebook.not_sent", megabytes=uploads.MOST_BYTES // MB, files=uploads.MOST_FILES)
        first = not self.book.students
        self.book.add(*(
            Intake(unread=[Unread(as_is(name), lost)]) if content is None else intake.read(name, content)
            for name, content in files
        ))  # fmt: skip
        if first:
            self._tab = "marks" if self.book.students else "check"

    def _try_sample(self) -> None:
        self._clear()
        self._simulated = True
        received = [Received(as_is(file_name(each)), each) for each in sample.hand_ins(_SAMPLE_SIZE, seed=1)]
        self.book.add(Intake(received), intake.read("simulated-roster.csv", sample.roster(_SAMPLE_SIZE)))

    def _export(self, event: Event) -> None:
        rosters = list(self.book.rosters.values())
        name = f"{Message('gradebook.file').text(event.lang)}.{event.do}"
        try:
            if event.do != "roster":
                content = (report.as_xlsx if event.do == "xlsx" else report.as_csv)(self.book, event.lang)
            elif (place := event.place(len(rosters))) is not None:
                name, content = report.marked_roster(self.book, rosters[place], event.lang)
            else:
                return
        except Refusal as refusal:
            self._problem = refusal.message
        else:
            self._download = Download(
                Message("gradebook.again", name=name), name, content, str(self.revision)
            )

    def _periods(self) -> list[str]:
        return sorted(
            {period_of(student) for student in self.book.students} - {""}, key=lambda p: (len(p), p)
        )

    def _shown(self) -> list[Student]:
        in_period = [each for each in self.book.students if period_of(each) == self._period]
        return in_period if self._period and in_period else self.book.students

    def _mistakes(self) -> list[mistakes.Mistake]:
        return mistakes.commonest([student.work for student in self._shown()])

    def _welcome(self) -> list[Block]:
        return [
            Drop(Message("gradebook.drop"), "files", several=True),
            Text(Message("gradebook.drop_what")),
            Box("buttons", [Button(Message("gradebook.sample"), "sample", style="primary")]),
        ]

    def _top(self) -> list[Block | None]:
        book = self.book
        status = Message(
            "gradebook.status_sample" if self._simulated else "gradebook.status",
            students=len(book.students),
            hand_ins=len(book.received),
        )
        titles = {tab: Message(f"gradebook.tab_{tab}") for tab in _TABS}
        if doubts := self._doubts.count():
            titles["check"] = Message("ui.both", first=titles["check"], second=as_is(f"({doubts})"))
        tabs = [Button(title, "tab", tab, "tab", on=tab == self._tab) for tab, title in titles.items()]
        exports = [
            Button(Message("gradebook.xlsx"), "xlsx", style="primary"),
            Button(Message("gradebook.csv"), "csv"),
            *(
                Button(Message("gradebook.roster", name=name), "roster", str(place))
                for place, name in enumerate(book.rosters)
            ),
            self._download,
        ]
        return [
            Box("intake", [
                Feedback(self._problem or status, "wrong" if self._problem else ""),
                Drop(Message("gradebook.drop_more"), "files", several=True),
                Button(Message("gradebook.clear"), "clear", style="quiet"),
            ]),
            Box("toolbar", [Box("tabs", tabs), Box("buttons", exports) if book.students else None]),
        ]  # fmt: skip

    def _page(self) -> list[Block]:
        if self._tab == "check":
            return self._doubts.blocks()
        if not (shown := self._shown()):
            return [Text(Message("gradebook.nobody"))]
        periods = {"": Message("gradebook.all"), **{period: as_is(period) for period in self._periods()}}
        choice = [setting(Message("gradebook.period"), "period", periods, [self._period])] * (
            len(periods) > 2
        )
        if self._tab == "reteach":
            return [*choice, *reteach.listing(self._mistakes(), len(shown))]
        return [*choice, *(tables.heat_map if self._tab == "marks" else tables.effort)(self.book, shown)]

"""My classes: where hand-ins are dropped, and their grades are read."""

from dataclasses import replace
from random import Random

from cards_lesson.course.assignments import code
from cards_lesson.files.archives import MB
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.records.hand_in import file_name
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.grading import classes, intake, sample
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.intake import Intake, Received, Unread
from cards_lesson.teacher.grading.students import Student
from cards_lesson.teacher.pages import class_view, heat_map, sentences, student_page
from cards_lesson.teacher.pages.doubts import Doubts
from cards_lesson.teacher.pages.dropped import Dropped
from cards_lesson.teacher.pages.grade_files import GradeFiles
from cards_lesson.teacher.pages.keeping import Keeping
from cards_lesson.teacher.pages.reteach import Reteach
from cards_lesson.teacher.projector.team_game import TeamGame
from cards_lesson.teacher.remembering import desk_file
from cards_lesson.teacher.remembering.memory import Memory, OpenClass, SetWork
from cards_lesson.teacher.remembering.overview import Overview, said
from cards_lesson.teacher.remembering.remembered_classes import RememberedClasses
from cards_lesson.ui import uploads
from cards_lesson.ui.actions import Action, Event, do, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Drop,
    Feedback,
    Group,
    Inline,
    Notice,
    Panel,
    Projector,
    Stack,
    Tabs,
    Text,
    TextBox,
    Unsaved,
    refused,
)

_TABS = ("class", "reteach", "sentences", "check", "import")
# These are behind More.
_TABLES = {
    "marks": heat_map.marks_of,
    "effort": heat_map.effort,
    "teaching": heat_map.taught,
    "said": heat_map.said,
}
_MORE = (*_TABLES, "files")
_SAMPLE_SIZE = 30


class _BookScreens:
    """Those that work on the whole gradebook, which is read only when one of them is opened."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.doubts, self.dropped, self.files = Doubts(book), Dropped(book), GradeFiles(book)


class GradebookPage(Activity):
    about = "gradebook"

    def __init__(
        self, rng: Random | None = None, journal: Journal | None = None, memory: Memory | None = None
    ) -> None:
        """The journal keeps only a game of ¿Se puede?, which names no student."""
        self._memory = memory or Memory()
        self.classes = RememberedClasses(self._memory, lambda book, shown: Doubts(book).count(shown))
        self._keeping = Keeping(self.classes)
        self._reteach = Reteach(TeamGame(journal or Journal(), "gradebook"), rng or Random())
        self._opened: _BookScreens | None = None
        self._tab, self._student = "class", ""
        # A class may be named after a file, so this too is stored only if the classes are.
        self._class = self._memory.get(OpenClass).name
        self._settled: list[str] = []

    @property
    def book(self) -> Book:
        return self.classes.book

    @property
    def _screens(self) -> _BookScreens:
        if not self._opened or self._opened.book is not self.book:
            self._opened = _BookScreens(self.book)
        return self._opened

    def before_event(self) -> bool:
        self.refusal = self._keeping.download = None
        if self._opened:
            self._opened.files.clear()
            self._opened.dropped.refusal = None
        return self.classes.catch_up()

    def after_event(self) -> None:
        self.classes.store_changes()

    def draw(self) -> Group:
        page = self.page()
        return page if isinstance(page, Projector) else Stack([self.unsaved(), page])

    def unsaved(self) -> Group | None:
        return self._keeping.unsaved()

    def guard(self) -> Unsaved | None:
        """The same with nothing to see, for the projector."""
        return Unsaved([]) if self.classes.would_be_lost else None

    def news(self, reteach: Action) -> Notice | None:
        """A line on the open class, with no name in it."""
        overview = self.classes.latest_overview(self._class)
        if not (overview and overview.rows):
            return None
        lines = [
            Message("desk.news", title=classes.title(overview.name), news=class_view.handed_in(overview))
        ]
        if overview.mistake:
            lines.append(Message("desk.news_mistake", count=overview.made_by, rule=said(overview.mistake)))
        button = Button(Message("desk.reteach_it"), reteach, "quiet") if overview.mistake else None
        return Notice([Text(as_is(lines), plain=True), button], "news")

    def put_away(self) -> None:
        self._student = ""

    def page(self) -> Group:
        if projected := self._reteach.projected():
            return projected
        if self.classes.is_empty:
            return Stack([Panel(self._welcome(), "welcome")], "gradebook")
        overview = self.classes.overview(self._class)
        if self._student and (student := self._student_with(self._student, overview)):
            title = classes.title(overview.name)
            page = student_page.blocks(self.book, student, self._shown(overview), title, self._open_student)
            return Stack([Panel(page)], "gradebook")
        return Stack([Panel([*self._top(overview), Stack(self._under_the_tabs(overview))])], "gradebook")

    def _welcome(self) -> list[Block | None]:
        return [
            Drop(Message("gradebook.drop"), do_with_event(self._files), several=True),
            refused(self.refusal),
            Text(Message("gradebook.drop_what")),
            Buttons(
                [
                    Button(Message("gradebook.sample"), do(self._sample), "primary"),
                    self._keeping.stop_button(),
                ]
            ),
        ]

    def _top(self, overview: Overview) -> list[Block | None]:
        counts = {"sentences": overview.sentences, "check": overview.to_check}
        tabs = [self._tab_button(tab, counts.get(tab, 0)) for tab in _TABS]
        tabs.append(
            Button(
                Message("desk.tab_more"),
                do(self.open_tab, _MORE[0]).named("more"),
                "tab",
                on=self._tab in _MORE,
            )
        )
        every = [
            Button(classes.title(name), do(self._period, name), "tab", on=name == overview.name)
            for name in overview.classes
        ]
        status = "gradebook.status_sample" if self.classes.simulated else "gradebook.status"
        screens = self._opened
        refusal = self.refusal or (screens.files.refusal or screens.dropped.refusal if screens else None)
        counted = Feedback(Message(status, students=overview.students, hand_ins=overview.hand_ins))
        drop = Drop(Message("gradebook.drop_more"), do_with_event(self._files), several=True)
        return [
            Inline([Tabs(every, "classes"), refused(refusal, counted), drop], "intake"),
            Tabs(tabs, "toolbar"),
            Tabs([self._tab_button(tab) for tab in _MORE]) if self._tab in _MORE else None,
        ]

    def _tab_button(self, tab: str, count: int = 0) -> Button:
        title = Message(f"desk.tab_{tab}")
        title = Message("ui.both", first=title, second=as_is(f"({count})")) if count else title
        return Button(
            title,
            do(self.open_tab, tab).named("tab", tab),
            "tab",
            on=tab == self._tab or (tab, self._tab) == ("reteach", "skills"),
        )

    def _under_the_tabs(self, overview: Overview) -> list[Block | None]:
        if self._tab == "class":
            nobody = [] if overview.students else [Text(Message("gradebook.nobody"))]
            return [
                self._wanted(overview),
                *(nobody or class_view.blocks(overview, self._open_student)),
                *self._keeping.blocks(),
            ]
        screens, shown = self._screens, self._shown(overview)
        if self._tab == "check":
            return [*screens.dropped.questions(), *screens.doubts.blocks(shown)]
        if self._tab == "files":
            return [*screens.dropped.listing()]
        if not shown:
            return [Text(Message("gradebook.nobody"))]
        if self._tab == "import":
            return [*screens.dropped.questions(), *screens.files.blocks(), *self._keeping.blocks()]
        if self._tab == "sentences":
            return [*sentences.to_judge(self.book, shown, self._settled)]
        if self._tab == "reteach":
            return [*self._reteach.blocks(self.book, shown), Buttons([self._tab_button("skills")])]
        if self._tab == "skills":
            return [*heat_map.skills(self.book, shown)]
        return [*_TABLES[self._tab](self.book, shown)]

    def _wanted(self, overview: Overview) -> Notice | None:
        if not overview.wanted:
            return None
        add = do_with_event(self._add_link)
        box = TextBox(
            "link", Message("desk.paste_link"), add, str(len(overview.pieces)), most=code.MOST_CHARACTERS
        )
        return Notice(
            [Text(said(overview.wanted)), Inline([box, Button(Message("desk.add_link"), add)])], "doubt"
        )

    def _add_link(self, event: Event) -> None:
        assignment = code.read_code(event.typed.get("link", ""))
        self._memory.keep(SetWork(code.to_code(replace(assignment, supported=False))))

    def _shown(self, overview: Overview) -> list[Student]:
        return classes.of(self.book).get(overview.name, classes.Class()).students

    def _student_with(self, id: str, overview: Overview) -> Student | None:
        return next((each for each in self._shown(overview) if each.id == id), None)

    def _open_student(self, id: str) -> Action:
        return do(self._show_student, id).named("student", id)

    def _show_student(self, id: str) -> None:
        self._student = id

    def open_tab(self, tab: str) -> None:
        self._tab, self._student = tab, ""
        self._settled = list(self.book.judged) if tab == "sentences" else []
        if self._opened:
            # Whoever was half chosen there may have their file removed on another tab.
            self._opened.doubts = Doubts(self._opened.book)

    def _period(self, name: str) -> None:
        self._class = name
        if self.classes.remembered and not self.classes.simulated:
            self._memory.put(OpenClass(name))

    def _files(self, event: Event) -> None:
        if self.classes.simulated and event.files:
            self.classes.simulate(None)
        lost = Message("gradebook.not_sent", megabytes=uploads.MOST_BYTES // MB, files=uploads.MOST_FILES)
        intakes, unread_before = [], len(self.book.unread)
        for name, content in event.files:
            try:
                if content is None:
                    raise Refusal(lost)
                if desk_file.is_one(content):
                    self.classes.restore(content)
                else:
                    intakes.append(intake.read(name, content))
            except Refusal as refusal:
                intakes.append(Intake(unread=[Unread(as_is(name), refusal.message)], file=name))
        if intakes:
            self.book.add(*intakes)
        if not self.book.students:
            self.open_tab("check")
        elif self._tab != "import":
            self.open_tab("class")
        if (failed := len(self.book.unread) - unread_before) > 0 and self._tab != "check":
            self.refusal = Message("desk.some_unread", count=failed)

    def _sample(self) -> None:
        received = [Received(as_is(file_name(each)), each) for each in sample.hand_ins(_SAMPLE_SIZE, seed=1)]
        book = Book()
        book.add(
            Intake(received, file="simulated-hand-ins"),
            intake.read("simulated-roster.csv", sample.roster(_SAMPLE_SIZE)),
        )
        self.classes.simulate(book)
        self.open_tab("class")

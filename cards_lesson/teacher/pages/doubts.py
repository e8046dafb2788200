"""What only the teacher can settle, who is missing, and what could not be read."""

from collections.abc import Callable, Sequence
from itertools import product

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading import assigned, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.roster import Listed
from cards_lesson.teacher.grading.students import Pair, Student
from cards_lesson.ui.actions import Event, Screen, do
from cards_lesson.ui.blocks import Block, Button, Buttons, Group, Notice, Stack, Tabs, Text, Tiles

# The spreadsheet lists them all.
_MOST_SHOWN = 150


class Doubts(Screen):
    def __init__(self, book: Book) -> None:
        self._book = book
        self._sought: Student | None = None
        # While two are being joined by hand, those chosen so far.
        self._joining: list[Student] | None = None

    def count(self, shown: Sequence[Student]) -> int:
        """Who is who concerns every class. What needs marking is looked for only among those `shown`."""
        book = self._book
        found = (
            book.open_pairs,
            book.matching.doubtful,
            book.unread,
            book.notices,
            self._remarks(shown),
            self._which_attempt(shown),
        )
        return sum(map(len, found)) + len(book.matching.unlisted) + bool(book.missing_copies())

    def before(self, event: Event) -> None:
        self._sought = None

    def _seek(self, student: Student) -> None:
        self._sought = student

    def _is(self, student: Student, row: Listed | None) -> None:
        self._book.tell(student, row)

    def _accept_all(self) -> None:
        self._book.accept_near_certain()

    def _start_joining(self) -> None:
        self._joining = [] if self._joining is None else None

    def _same(self, student: Student) -> None:
        if not self._joining:
            self._joining = [student]
            return
        (first,), self._joining = self._joining, None
        if student is not first:
            self._book.join(Pair(first, student, 0))

    def blocks(self, shown: Sequence[Student]) -> list[Block]:
        book, matching = self._book, self._book.matching
        doubtful = {**({self._sought: matching.free} if self._sought else {}), **matching.doubtful}
        first = list(doubtful.items())[:_MOST_SHOWN]
        unlisted = [
            Button(as_is(book.label(student)), do(self._seek, student), "tab", off=not matching.free)
            for student in matching.unlisted
        ]
        missing = book.missing_copies()
        forget = Button(Message("gradebook.forget"), do(book.forget_answers).named("forget"), "quiet")
        return [
            *([] if self.count(shown) else [Text(Message("gradebook.all_clear"))]),
            *([Notice([Text(missing)])] if missing else []),
            *_section("attempts", self._which_attempt(shown)),
            *_section("pairs", [self._pair(pair) for pair in book.open_pairs]),
            *self._near_certain(),
            *_section("doubtful", [self._row(student, rows) for student, rows in first], count=len(doubtful)),
            *_section(
                "missing",
                [Text(as_is(row.name)) for row in matching.missing],
                lambda names: Tiles(names, "names"),
            ),
            *_section("unlisted", unlisted, Tabs),
            *_section("unread", [_line(unread.where, unread.why) for unread in book.unread]),
            *_section("notices", [_line(notice.where, notice.why) for notice in book.notices]),
            *_section("unmarked", self._remarks(shown)),
            *self._join_by_hand(),
            *([] if book.rosters else [Text(Message("gradebook.no_roster"), "label")]),
            *([Buttons([forget])] if book.has_answers else []),
        ]

    def _near_certain(self) -> list[Block]:
        likely = self._book.matching.near_certain
        if len(likely) < 2:
            return []
        pairs = [Text(as_is(f"{self._book.label(each)} → {row.name}")) for each, row in likely.items()]
        accept = Button(Message("gradebook.accept_all", count=len(likely)), do(self._accept_all), "primary")
        return [Notice([Text(Message("gradebook.near_certain")), Tiles(pairs), Buttons([accept])], "doubt")]

    def _remarks(self, shown: Sequence[Student]) -> list[Text]:
        book = self._book
        return [_line(as_is(book.label(each)), note) for each in shown for note in report.remarks(each)]

    def _which_attempt(self, shown: Sequence[Student]) -> list[Notice]:
        book, boxes = self._book, []
        for student, assignment in product(shown, book.assignments.values()):
            if (grade := book.grade(student, assignment)) and assigned.has_choice(assignment, grade):
                attempts = [
                    Button(
                        assigned.described(each),
                        do(book.choose_attempt, student, assignment, each.id).named(
                            "attempt", f"{student} {assignment.id} {place}"
                        ),
                        "tab",
                        on=each is grade.counted,
                    )
                    for place, each in enumerate(grade.attempts[:_MOST_SHOWN])
                ]
                which = Message(
                    "assignment.which_attempt", name=book.label(student), title=assigned.title(assignment)
                )
                boxes.append(Notice([Text(which), Tabs(attempts)], "doubt"))
        return boxes

    def _join_by_hand(self) -> list[Block]:
        book, chosen = self._book, self._joining
        offer = Button(
            Message("gradebook.joining"), do(self._start_joining), style="tab", on=chosen is not None
        )
        if chosen is None:
            return [Tabs([offer])] if len(book.students) > 1 else []
        everyone = [
            Button(as_is(book.label(each)), do(self._same, each), "tab", on=each in chosen)
            for each in book.students
        ]
        return [Tabs([offer]), Text(Message("gradebook.joining_how")), Tabs(everyone)]

    def _pair(self, pair: Pair) -> Group:
        buttons = [
            Button(Message("gradebook.one_student"), do(self._book.join, pair).named("join", str(pair.key))),
            Button(
                Message("gradebook.two_students"),
                do(self._book.keep_apart, pair).named("apart", str(pair.key)),
            ),
        ]
        return Notice([
            Text(pair.question),
            *(Text(self._book.described(student)) for student in (pair.first, pair.second)),
            Buttons(buttons),
        ], "doubt")  # fmt: skip

    def _row(self, student: Student, rows: Sequence[Listed]) -> Group:
        buttons = [
            Button(
                row.described,
                do(self._is, student, row).named("is", f"{student} {row.roster} {row.tab} {row.row}"),
            )
            for row in rows[:_MOST_SHOWN]
        ]
        buttons.append(Button(Message("gradebook.none_of_them"), do(self._is, student, None), "quiet"))
        return Notice([Text(self._book.described(student)), Buttons(buttons)], "doubt")


def _line(about: Message, note: Message) -> Text:
    return Text(Message("gradebook.line", about=about, note=note))


def _section(
    name: str, items: Sequence[Block], group: Callable[[Sequence[Block]], Group] = Stack, count: int = 0
) -> list[Block]:
    """`count` is how many there are, if `items` are only the first."""
    count = count or len(items)
    title = Text(Message(f"gradebook.title_{name}", count=count), "title")
    more = Text(Message("gradebook.more", count=count - _MOST_SHOWN)) if count > _MOST_SHOWN else None
    return [Stack([title, group(items[:_MOST_SHOWN]), more])] if items else []

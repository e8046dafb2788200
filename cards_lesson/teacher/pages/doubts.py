"""What only the teacher can settle, who is missing, and what could not be read."""

from collections.abc import Sequence
from itertools import product

from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.grading import assigned, report
from cards_lesson.teacher.grading.book import Book
from cards_lesson.teacher.grading.roster import Listed
from cards_lesson.teacher.grading.students import Pair, Student
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Text

# The spreadsheet lists them all.
_MOST_SHOWN = 150


class Doubts:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._sought: Student | None = None
        # While two are being joined by hand, those chosen so far.
        self._joining: list[Student] | None = None

    def count(self) -> int:
        book = self._book
        found = (
            book.open_pairs,
            book.matching.doubtful,
            book.matching.missing,
            book.unread,
            self._remarks(),
            self._both_links(),
        )
        return sum(map(len, found)) + len(book.matching.unlisted) + bool(book.missing_copies())

    def act(self, event: Event) -> None:
        book = self._book
        self._sought, joining, self._joining = None, self._joining, None
        pair = next((pair for pair in book.open_pairs if _value(pair) == event.value), None)
        key, _, place = event.value.partition(" ")
        student = next((student for student in book.students if str(student.key) == key), None)
        rows = {str(place): row for place, row in enumerate(book.matching.free)}
        if event.do == "join" and pair:
            book.join(pair)
        elif event.do == "apart" and pair:
            book.apart.add(pair.key)
        elif event.do == "is" and student:
            book.tell(student, rows.get(place))
        elif event.do == "seek":
            self._sought = student
        elif event.do == "joining" and joining is None:
            self._joining = []
        elif event.do == "same" and student and joining is not None and student not in joining:
            self._joining = None if joining else [student]
            if joining:
                book.join(Pair(joining[0], student, 0))
        elif event.do in ("go-plain", "go-supported") and student and place in book.assignments:
            book.choose_go(student, book.assignments[place], supported=event.do == "go-supported")
        elif event.do == "forget":
            book.forget_answers()

    def blocks(self) -> list[Block]:
        book, matching = self._book, self._book.matching
        doubtful = {**matching.doubtful, **({self._sought: matching.free} if self._sought else {})}
        unlisted = [
            Button(as_is(book.label(student)), "seek", str(student.key), "tab", off=not matching.free)
            for student in matching.unlisted
        ]
        missing = book.missing_copies()
        return [
            *([] if self.count() else [Text(Message("gradebook.all_clear"))]),
            *([Box("review", [Text(missing)])] if missing else []),
            *_section("both_links", self._both_links()),
            *_section("pairs", [self._pair(pair) for pair in book.open_pairs]),
            *_section("doubtful", [self._row(student, rows) for student, rows in doubtful.items()]),
            *_section("missing", [Text(as_is(row.name)) for row in matching.missing], "names"),
            *_section("unlisted", unlisted, "tabs"),
            *_section("unread", [_line(unread.where, unread.why) for unread in book.unread]),
            *_section("unmarked", self._remarks()),
            *self._join_by_hand(),
            *([] if book.rosters else [Text(Message("gradebook.no_roster"), "label")]),
            *[Box("buttons", [Button(Message("gradebook.forget"), "forget", style="quiet")])]
            * book.has_answers,
        ]

    def _remarks(self) -> list[Text]:
        book = self._book
        return [
            _line(as_is(book.label(each)), note) for each in book.students for note in report.remarks(each)
        ]

    def _both_links(self) -> list[Box]:
        book, boxes = self._book, []
        for student, assignment in product(book.students, book.assignments.values()):
            if (found := book.result(student, assignment)) and found.other:
                goes = [
                    Button(
                        assigned.described(go),
                        "go-supported" if go.supported else "go-plain",
                        f"{student.key} {assignment.id}",
                        "tab",
                        on=go is found.counted,
                    )
                    for go in sorted((found.counted, found.other), key=lambda go: go.supported)
                ]
                which = Message(
                    "assignment.which_go", name=book.label(student), title=assigned.title(assignment)
                )
                boxes.append(Box("doubt", [Text(which), Box("tabs", goes)]))
        return boxes

    def _join_by_hand(self) -> list[Block]:
        book, chosen = self._book, self._joining
        offer = Button(Message("gradebook.joining"), "joining", style="tab", on=chosen is not None)
        if chosen is None:
            return [Box("tabs", [offer])] if len(book.students) > 1 else []
        everyone = [
            Button(as_is(book.label(each)), "same", str(each.key), "tab", on=each in chosen)
            for each in book.students
        ]
        return [Box("tabs", [offer]), Text(Message("gradebook.joining_how")), Box("tabs", everyone)]

    def _pair(self, pair: Pair) -> Box:
        buttons = [
            Button(Message("gradebook.one_student"), "join", _value(pair)),
            Button(Message("gradebook.two_students"), "apart", _value(pair)),
        ]
        return Box("doubt", [
            Text(pair.question),
            *(Text(self._book.described(student)) for student in (pair.first, pair.second)),
            Box("buttons", buttons),
        ])  # fmt: skip

    def _row(self, student: Student, rows: Sequence[Listed]) -> Box:
        free = self._book.matching.free
        buttons = [
            Button(
                Message("gradebook.listed", name=row.name, file=row.roster, row=row.row + 1),
                "is",
                f"{student.key} {free.index(row)}",
            )
            for row in rows[:_MOST_SHOWN]
        ]
        buttons.append(Button(Message("gradebook.none_of_them"), "is", str(student.key), "quiet"))
        return Box("doubt", [Text(self._book.described(student)), Box("buttons", buttons)])


def _value(pair: Pair) -> str:
    return f"{pair.first.key}+{pair.second.key}"


def _line(about: Message, note: Message) -> Text:
    return Text(Message("gradebook.line", about=about, note=note))


def _section(name: str, items: Sequence[Block], style: str = "list") -> list[Block]:
    title = Text(Message(f"gradebook.title_{name}", count=len(items)), "title")
    more = Text(Message("gradebook.more", count=len(items) - _MOST_SHOWN)) if items[_MOST_SHOWN:] else None
    return [Box(f"{name} section", [title, Box(style, items[:_MOST_SHOWN]), more])] if items else []

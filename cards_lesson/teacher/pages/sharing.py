"""An assignment that has been made: its links, its QR code, its package, and a trial of it."""

import io
from collections.abc import Callable
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.course.assignments.task import Task
from cards_lesson.course.homework.handing_in import HandingIn
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.names import LANGUAGES
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.exporting.scorm import package
from cards_lesson.teacher.grading import assigned
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.teacher.projector.pages import class_game, full_screen
from cards_lesson.teacher.remembering.memory import SetWork
from cards_lesson.ui.actions import Event, Screen, do
from cards_lesson.ui.blocks import (
    FORWARD,
    Block,
    Button,
    Buttons,
    Copy,
    Download,
    Feedback,
    Group,
    Head,
    Inline,
    Outside,
    Picture,
    Stack,
    Text,
    TextBox,
    refused,
)

# Browsers take far longer links, but mail and course systems may not.
SAFE_LINK = 2000
# A longer one makes squares too small for a phone at the back of a room.
LONGEST_QR = 800
_CLASSROOM = "https://classroom.google.com/share"


class Packing(Screen):
    """A button for each SCORM package and for the assignment's file, and whichever was just made."""

    made: Download | None = None

    def before(self, event: Event) -> None:
        self.made = None

    def button(self, label: Message, name: str, assignment: Assignment | None, query: str = "") -> Button:
        which = "course" if not assignment else "supported" if assignment.supported else "all"
        return Button(label, do(self._pack, name, assignment, query).named("package", which))

    def copy_button(self, name: str, link: str) -> Button:
        return Button(Message("desk.save_copy"), do(self._copy, name, link).named("save-copy"), "quiet")

    def outcome(self) -> list[Block | None]:
        if self.made:
            about = "package_next" if self.made.name.endswith(".zip") else "keep_copy"
            return [
                Feedback(Message(f"assignment.{about}", file=self.made.name), "right"),
                Buttons([self.made]),
            ]
        return [refused(self.refusal)] if self.refusal else []

    def _copy(self, name: str, link: str) -> None:
        self.made = offer(name, f"{link}\r\n".encode())

    def _pack(self, name: str, assignment: Assignment | None, query: str) -> None:
        self.made = offer(f"{name}-scorm.zip", package.make(assignment, query))


class Sharing(Screen):
    def __init__(self, work: SetWork, page: Callable[[], str], packing: Packing) -> None:
        """`page` gives the address of the site's assignment page, if there is a site."""
        self.work, self.made, self._page, self._packing = work, work.assignment, page, packing
        self._trial: Task | None = None
        self._projecting = False

    def instead(self) -> Group | None:
        """What takes the page's place: the QR code on the projector, or a trial."""
        if self._projecting:
            picture = _qr_code(self._link(self.made))
            title = Text(assigned.title(self.made), "title", key="qr", plain=True)
            back = Button(Message("unit.leave"), do(self._stop), "primary", focus=True, keys=FORWARD)
            return class_game([Inline([title], "heading"), Stack([picture], "qr")], [*full_screen(), back])
        if not self._trial:
            return None
        stop = Button(Message("sheet.stop"), do(self._stop), "small")
        return Stack([Head([Text(Message("sheet.trial"), "label"), stop], "name"), self._trial.draw()])

    def _link(self, assignment: Assignment) -> str:
        page = self._page()
        return (f"{page}{self.work.query}#" if page else "") + to_code(assignment)

    def blocks(self, addresses: list[Block | None]) -> list[Block | None]:
        """`addresses` ask for a form or a site."""
        made, has_site = self.made, bool(self._page())
        versions = {"for_all": made} | ({"for_some": replace(made, supported=True)} if made.supports else {})
        links = {name: self._link(each) for name, each in versions.items()}
        link, stem = links["for_all"], assigned.file_stem(made)
        rows = [
            Inline(
                [
                    TextBox(name, Message(f"assignment.{name}"), None, each, each, off=True),
                    Copy(Message("assignment.copy"), as_is(each), each),
                ]
            )
            for name, each in links.items()
        ]
        classroom = urlencode({"url": link, "title": assigned.title(made).text(), "itemtype": "assignment"})
        ways: list[Block | None] = [
            Outside(Message("desk.classroom"), f"{_CLASSROOM}?{classroom}", made.id) if has_site else None,
            Button(Message("desk.project_qr"), do(self._project))
            if has_site and len(link) <= LONGEST_QR
            else None,
            Button(Message("sheet.try"), do(self._try)),
        ]
        packages = [
            self._packing.button(
                Message(f"assignment.package_{name}"),
                f"{stem}-2" if each.supported else stem,
                each,
                self.work.query,
            )
            for name, each in versions.items()
        ]
        note = "code_only" if not has_site else "long_link" if len(link) > SAFE_LINK else ""
        ready = "assignment.ready" if made.items() else "assignment.ready_no_questions"
        about = [Message(ready, total=len(made.items())), *([made.how_marked()] if made.items() else [])]
        return [
            Text(assigned.title(made), "title", key=made.id, plain=True),
            Text(as_is(about, "dotted"), "label"),
            *rows,
            Text(Message(f"assignment.{note}"), "label") if note else None,
            Buttons(ways),
            Text(Message("assignment.route_form" if made.form else "assignment.route_link"), "note"),
            *addresses,
            Buttons([*packages, self._packing.copy_button(f"{stem}.txt", link)]),
            *self._packing.outcome(),
        ]

    def _project(self) -> None:
        self._projecting = True

    def _try(self) -> None:
        """Its journal is in memory alone, and it opens no form."""
        journal = Journal()
        self._trial = Task(replace(self.made, form=""), journal, Random(), HandingIn(journal))

    def _stop(self) -> None:
        self._trial, self._projecting = None, False


def _qr_code(link: str) -> Picture:
    import segno

    out = io.BytesIO()
    segno.make_qr(link, error="l").save(out, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return Picture(dict.fromkeys(LANGUAGES, out.getvalue().decode()), Message("desk.scan"))

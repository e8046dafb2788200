"""Today: one day of the unit, and the three presses that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.words import illustration
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.own import both
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.teacher.paper import pdfs
from cards_lesson.teacher.paper.catalogue import PAPERS, Paper, Printable, of_day
from cards_lesson.teacher.remembering.memory import Memory, OpenDay, PaperSize
from cards_lesson.teacher.unit import days
from cards_lesson.teacher.unit.days import Day
from cards_lesson.teacher.unit.period import Period
from cards_lesson.ui.actions import Action, Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Download,
    Feedback,
    Grid,
    Illustration,
    Inline,
    Link,
    Projector,
    Stack,
    Tabs,
    Text,
    Tiles,
    setting,
)

# Each notebook that is not one of the desk's four places, under its heading.
_MORE = {
    "projector": ("walkthrough-la-loba", "walkthrough-hola", "se-puede", "loteria"),
    "paper": ("printables", "substitute", "notes-la-loba", "notes-hola"),
    "python": (
        "lesson-template",
        "the-rules-module",
        *(f"../rules/{name}" for name in ("piernas", "escaleras", "jokers", "hola-scoring")),
    ),
}


class Today(Screen):
    def __init__(
        self, memory: Memory, journal: Journal, rng: Random, set_homework: Callable[[Day], None]
    ) -> None:
        self._memory, self._journal, self._rng, self._set_homework = memory, journal, rng, set_homework
        self._period: Period | None = None
        self.download: Download | None = None
        # One day, or else the whole "unit", or "more".
        self.showing = "day"

    @property
    def day(self) -> Day:
        every = days.days()
        return every.get(self._memory.get(OpenDay).day) or next(iter(every.values()))

    def _open_period(self) -> Period:
        if not self._period or self._period.day is not self.day:
            self._period = Period(self.day, self._memory, self._journal, self._rng)
        return self._period

    def projected(self) -> Projector | None:
        return self._open_period().draw() if self._memory.get(OpenDay).projecting else None

    def blocks(self, news: Block | None) -> list[Block | None]:
        """`news` is of the homework that has come in."""
        views = [
            Button(Message(f"unit.show_{name}"), do(self._show, name), "quiet")
            for name in ("day", "unit", "more")
            if name != self.showing
        ]
        foot = Inline(
            [*views, Link([Text(Message("unit.inicio"))], "pointer", to="../00-inicio")], "desk-foot"
        )
        if self.showing == "more":
            return [foot, *_more()]
        if self.showing == "unit":
            return [foot, *self._whole_unit()]
        day = self.day
        numbers = [
            Button(as_is(each.number), do(self._open_day, each.name), "tab", on=each is day)
            for each in days.plans()[day.plan].days
        ]
        saved = Feedback(Message("unit.printed", file=self.download.name), "right") if self.download else None
        return [
            Tabs(numbers, "days"),
            Stack([Text(day.title, "heading", plain=True), Text(day.can_do, "label", plain=True)], "day"),
            Tiles(self._presses(day), "presses"),
            Inline([saved, self.download]) if saved else None,
            news,
            *self._outline(day),
            foot,
            Text(Message("unit.untried"), "label", plain=True),
        ]

    def _presses(self, day: Day) -> list[Block]:
        midway = self._open_period().part if self._memory.get(OpenDay).slide else None
        about = Message("unit.project_about")
        again = (
            Button(Message("unit.resume", part=midway.title), do(self._resume), "small") if midway else None
        )
        sheets = [Message("unit.sheet"), *(Message(f"paper.{name}") for name in day.paper)]
        return [
            _press("project", illustration(day.picture), do(self._project), about, again),
            _press("print", illustration("🖨️"), do_with_event(self._print, day.name), as_is(sheets, "dotted")),
            _press("homework", illustration("Tito"), do(self._homework, day.name), _homework_in_brief(day)),
        ]

    def _outline(self, day: Day) -> list[Block]:
        rows = [[part.title, Message("unit.minutes", count=part.minutes), part.about] for part in day.parts]
        notes = {"bring": day.bring, "support": day.support, "extension": day.extension}
        return [
            Stack(
                [Grid([Message("unit.the_period"), Message("unit.time"), Message("unit.what")], rows)],
                "outline",
            ),
            Stack(
                [Text(Message(f"unit.{name}", text=text), plain=True) for name, text in notes.items()],
                "scheme",
            ),
        ]

    def _whole_unit(self) -> list[Block | None]:
        day, plans = self.day, days.plans()
        rows: list[list[Message | Button]] = [
            [
                Button(each.title, do(self._open_day, each.name), "quiet"),
                each.can_do,
                _homework_in_brief(each),
            ]
            for each in plans[day.plan].days
        ]
        header = [Message(f"unit.column_{name}") for name in ("day", "can_do", "homework")]
        sizes = {paper: Message(f"paper.{paper}") for paper in PAPERS}
        return [
            setting(
                Message("unit.plan"),
                {name: plan.title for name, plan in plans.items()},
                [day.plan],
                self._plan,
            ),
            Text(Message("unit.hola_after"), "label") if plans[day.plan].after else None,
            Stack([Grid(header, rows)], "outline"),
            *(_final_task() if any("final" in each.paper for each in plans[day.plan].days) else []),
            Text(Message("unit.before_you_teach"), "title"),
            *(Text(Message(f"unit.{name}"), plain=True) for name in ("decks", "no_devices", "untried")),
            Text(both(days.source("unit")["caution"]), plain=True),
            setting(Message("paper.paper"), sizes, [self._paper()], self._paper_size),
        ]

    def _paper(self) -> Paper:
        return "a4" if self._memory.get(PaperSize).size == "a4" else "letter"

    def _paper_size(self, size: Paper) -> None:
        self._memory.put(PaperSize(size))

    def _show(self, view: str) -> None:
        self.showing = view

    def _plan(self, name: str) -> None:
        if name != self.day.plan:
            self._memory.put(OpenDay(days.plans()[name].days[0].name))

    def _open_day(self, name: str) -> None:
        self.showing = "day"
        if name != self.day.name:
            self._memory.put(OpenDay(name))

    def _project(self) -> None:
        self._open_period().start_over(projecting=True)

    def _resume(self) -> None:
        self._memory.put(replace(self._memory.get(OpenDay), projecting=True))

    def _print(self, event: Event, name: str) -> None:
        printable = Printable(of_day(name), self._paper(), event.lang)
        self.download = offer(printable.file_name, pdfs.pdf(printable))

    def _homework(self, name: str) -> None:
        self._set_homework(days.days()[name])


def _press(
    name: str, picture: Illustration, action: Action, about: Message, more: Button | None = None
) -> Stack:
    return Stack(
        [picture, Button(Message(f"unit.{name}"), action), Text(about, "label", plain=True), more], "press"
    )


def _homework_in_brief(day: Day) -> Message:
    work, lessons = day.homework, [syllabus.lessons()[name].title for name in day.homework.lessons]
    parts = {"questions": lessons, "a_round": work.game, "teach": work.teach}
    return as_is(
        [Message(f"unit.{name}", count=work.count, lessons=lessons) for name, has in parts.items() if has]
    )


def _final_task() -> list[Block]:
    final = days.task("final")
    rows = [
        [Message(f"unit.{mode}"), as_is([both(final[mode]), _levels(levels)])]
        for mode, levels in days.rubric().items()
    ]
    header = [Message("unit.mode"), Message("unit.task")]
    return [
        Text(both(final["title"]), "title", plain=True),
        Text(Message("unit.growth"), plain=True),
        Stack([Grid(header, rows)], "outline"),
    ]


def _levels(levels: Sequence[Message]) -> Message:
    return as_is([Message("unit.level", points=points, text=text) for points, text in enumerate(levels, 1)])


def _more() -> list[Block]:
    return [
        Stack(
            [
                Text(Message(f"unit.more_{heading}"), "title"),
                *(
                    Link([Text(Message(f"unit.page_{to.rpartition('/')[2]}"))], "pointer", to=to)
                    for to in pages
                ),
            ],
            "pages",
        )
        for heading, pages in _MORE.items()
    ]

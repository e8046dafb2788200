"""Inicio: a path through the course, with what is done and the one thing to do next."""

from dataclasses import replace
from itertools import islice

from cards_lesson.cards.card import Cards
from cards_lesson.cards.still import Still
from cards_lesson.course import syllabus
from cards_lesson.course.homework import identity, stars
from cards_lesson.course.homework.one_page import skill_meters
from cards_lesson.course.own import library
from cards_lesson.course.own.notebook import OwnLesson
from cards_lesson.course.words import illustration
from cards_lesson.language.messages import Message
from cards_lesson.progress import due, grades, status, summary
from cards_lesson.progress.grades import Grade
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records.events import AssignmentKept, Summary
from cards_lesson.ui import stills
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    Block,
    Bubble,
    Button,
    Buttons,
    Dock,
    Link,
    More,
    Notice,
    Panel,
    Path,
    Place,
    Places,
    Stack,
    Stop,
    Text,
)
from cards_lesson.ui.journaled import Journaled

_FOR_TEACHERS = "teacher/start"


class Home(Journaled):
    drawn_ahead = True

    def open(self) -> None:
        self._erasing = False
        self._own = library.current().lessons()

    def still(self) -> Still:
        pages = [(each.title, each.notebook) for each in (*syllabus.path(), syllabus.lessons()["repaso"])]
        pages.append((Message("course.for_teachers"), _FOR_TEACHERS))
        links = [(title.text("es"), f"{notebook}.ipynb") for title, notebook in pages]
        return replace(stills.introduced(Message("still.home"), []), links=links)

    def panel(self) -> Panel:
        if self._erasing:
            return self._asking_to_erase()
        so_far = summary.of_student(self.journal, [each for lesson in self._own for each in lesson.questions])
        ledger = Ledger(self.journal.records())
        to_review = due.due_now(so_far.to_review, int(self.journal.visit.clock() * 1000))
        now, name, notice = status.standing(ledger, so_far), self.journal.name, self.journal.store.notice
        greeting = Message("course.hello_you", name=name) if name else Message("course.hello")
        units = {unit: syllabus.unit(unit) for unit in syllabus.UNITS}
        # Repaso joins the path when there is nothing else left to do.
        if not now.following.unit:
            units[syllabus.UNITS[-1]].append(now.following)
        course = [
            _unit(
                Message(f"course.{unit}"),
                [_course_stop(each, now, status.lesson_stars(ledger, so_far, each)) for each in lessons],
            )
            for unit, lessons in units.items()
        ]
        return Panel(
            [
                Notice([Text(notice)]) if notice else None,
                Bubble([Text(greeting, plain=bool(name))], speaker="Lobo"),
                self._assignment(),
                Path([self._own_unit(ledger), *course, self._foot(so_far)]),
                _tabs(len(to_review)),
            ],
            "inicio",
        )

    def _own_unit(self, ledger: Ledger) -> Stack | None:
        if not self._own:
            return None
        stops = list(map(_own_stop, self._own, grades.of_own_lessons(ledger, self._own)))
        return _unit(Message("course.own"), stops)

    def _assignment(self) -> Link | None:
        if not (latest := self.journal.latest(AssignmentKept)):
            return None
        key = "assignment.on_inicio" if latest.title else "assignment.on_inicio_untitled"
        return Link([Text(Message(key, title=latest.title))], "pointer", to=syllabus.ASSIGNMENT)

    def _foot(self, so_far: Summary) -> Stack:
        visit, work = self.journal.visit, list[Block]()
        if (meters := skill_meters(so_far)).blocks:
            work += [meters, Text(Message("homework.skills_key"), "label")]
        # In a course system, erasing would lower the grade that the teacher has.
        if visit.is_taken(visit.student) and not self.journal.store.reporting:
            work.append(Button(Message("homework.erase"), do(self._erase), "quiet"))
        teachers = Link([Text(Message("course.for_teachers"), taught=True)], "pointer", to=_FOR_TEACHERS)
        return Stack([More(work, label=Message("homework.skills")) if work else None, teachers], "foot")

    def _asking_to_erase(self) -> Panel:
        whose = identity.described(self.journal, self.journal.visit.student)
        sure = Text(Message("homework.erase_sure", name=whose), "title", key="erase", taught=True)
        keep = Button(Message("homework.keep"), do(self.open).named("keep"), "primary", focus=True)
        really = Button(Message("homework.really"), do(self.journal.erase).named("really-erase"))
        return Panel([sure, Dock([Buttons([keep, really])])], "inicio")

    def _erase(self) -> None:
        self._erasing = True


def _unit(title: Message, stops: list[Stop]) -> Stack:
    return Stack([Text(title, "title", plain=True), Stack(stops, "stops")], "unit")


def _course_stop(lesson: syllabus.Lesson, now: status.Standing, earned: int | None) -> Stop:
    started = lesson.name in now.started
    stop = Stop([], to=lesson.notebook, title=lesson.title, picture=illustration(lesson.picture))
    if lesson == now.following:
        stop.go = Message("course.continue" if started else "course.start")
    if not started:
        return stop
    return _begun(stop, earned, done=lesson.name in now.done)


def _own_stop(lesson: OwnLesson, grade: Grade | None) -> Stop:
    shown = (
        face.card for each in lesson.questions for pile in each.felt(None).piles() for face in pile.faces
    )
    cards = str(Cards(islice(filter(None, shown), 3))) or "A♥ 2♥ 3♥"
    stop = Stop([], to=lesson.address, title=lesson.heading, picture=illustration(cards))
    return _begun(stop, status.stars(grade.value), done=grade.finished) if grade else stop


def _begun(stop: Stop, count: int | None, *, done: bool) -> Stop:
    return replace(
        stop,
        blocks=[None if count is None else stars.drawn(count)],
        state="done" if done else "started",
        told=Message("homework.lesson_done" if done else "homework.lesson_started"),
    )


def _tabs(due: int) -> Places:
    """`due` is how many questions wait in Repaso."""
    play, review = next(each for each in syllabus.path() if each.game), syllabus.lessons()["repaso"]
    return Places(
        [
            _place(syllabus.HOME, Message("course.learn")),
            _place(play.notebook, Message("course.play")),
            Place(review.notebook, review.title, Message("course.review").text("en"), due),
            _place(syllabus.ASSIGNMENT, Message("course.assignment")),
        ],
        syllabus.HOME,
    )


def _place(to: str, name: Message) -> Place:
    return Place(to, name, name.text("en"), 0)

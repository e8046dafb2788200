"""Inicio: the course, what is done, what comes next, and whose work this is."""

from itertools import groupby

from cards_lesson.course import lessons as course
from cards_lesson.course.homework import identity
from cards_lesson.course.homework.standing import RECENT, Standing, skill_meters, standing
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Felt, Link, Pile, Text, faces
from cards_lesson.ui.journaled import Journaled


class Home(Journaled):
    drawn_ahead = True

    def open(self) -> None:
        self._erasing = False

    def act(self, event: Event) -> None:
        erasing, self._erasing = self._erasing, event.do == "erase"
        if event.do == "really-erase" and erasing:
            self.journal.erase()

    def panel(self) -> Box:
        records, lessons = self.journal.records(), list(course.lessons().values())
        now = standing(records)
        onward = Message("course.continue" if now.started else "course.start", title=now.following.title)
        visit, notice = self.journal.visit, self.journal.store.notice
        blocks: list[Block | None] = [
            Box("review", [Text(notice)]) if notice else None,
            Link(now.following.notebook, [Text(onward)], "go"),
            self._assignment(),
        ]
        for game, its_lessons in groupby(lessons, key=lambda lesson: lesson.game):
            tiles = [_tile(lesson, lessons.index(lesson) + 1, now) for lesson in its_lessons]
            blocks += [Text(Message(f"course.{game}"), "title"), Box("tiles", tiles)]
        if (meters := skill_meters(records)).blocks:
            title, how = Message("homework.skills"), Message("homework.skills_how", recent=RECENT)
            blocks.append(Box("known panel", [Text(title, "title"), Text(how, "note"), meters]))
        return Box("map", [*blocks, self._housekeeping() if visit.is_taken(visit.student) else None])

    def _assignment(self) -> Link | None:
        latest = self.journal.latest("assignment-code")
        key = "assignment.on_inicio" if latest.get("title") else "assignment.on_inicio_untitled"
        return Link("tarea", [Text(Message(key, title=latest.get("title")))], "chip") if latest else None

    def _housekeeping(self) -> Box:
        if self._erasing:
            keep = Button(Message("homework.keep"), "keep", style="primary", focus=True)
            sure = Text(
                Message(
                    "homework.erase_sure", name=identity.described(self.journal, self.journal.visit.student)
                )
            )
            return Box(
                "erasing panel",
                [sure, Box("buttons", [keep, Button(Message("homework.really"), "really-erase")])],
            )
        return Box("tabs", [Button(Message("homework.erase"), "erase", style="tab")])


def _tile(lesson: course.Lesson, number: int, now: Standing) -> Link:
    picture = Box("art", [Felt([[Pile("cards", faces(parse_cards(lesson.cards)), shape="fan")]])])
    title = Message("ui.both", first=as_is(f"{number}."), second=lesson.title)
    state = "done" if lesson.name in now.done else "started" if lesson.name in now.started else ""
    stamp = Box(f"stamp {state}", [Text(Message(f"homework.lesson_{state}"))]) if state else None
    return Link(
        lesson.notebook,
        [picture, Box("words", [Box("head", [Text(title, "label"), stamp]), Text(lesson.goal)])],
        "tile",
    )

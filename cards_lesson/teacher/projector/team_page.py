"""The page of ¿Se puede?: what to ask, and then the game."""

from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.own import library
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.questions.question import Question
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.teacher.own_questions import questions_in
from cards_lesson.teacher.projector import hands
from cards_lesson.teacher.projector.kept import EVENTS
from cards_lesson.teacher.projector.team_game import TEAMS, USUAL_HANDS, USUAL_SECONDS, USUAL_TEAMS, TeamGame
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import Button, Buttons, Drop, Group, Panel, Tabs, refused, setting, setting_with
from cards_lesson.ui.journaled import Journaled

_CHOICES = {"teams": range(2, len(TEAMS) + 1), "hands": (5, 10, 15, 20), "seconds": (0, 10, 20, 40)}


class TeamGamePage(Journaled):
    about = "team_game"
    quiet = True

    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._rng = rng or Random()
        self._lessons = list(hands.recipes_by_lesson())[:2]
        self._own_lessons = [each for each in library.current().lessons() if each.questions]
        self._own: tuple[Question, ...] = ()
        self._chosen = {"teams": USUAL_TEAMS, "hands": USUAL_HANDS, "seconds": USUAL_SECONDS}
        super().__init__(journal)

    def open(self) -> None:
        self._game = TeamGame(self.journal, "se-puede")

    def concerns(self, record: Record) -> bool:
        return isinstance(record.event, EVENTS)

    def panel(self) -> Group:
        if self._game:
            return self._game.draw()
        titles = {name: syllabus.lessons()[name].title for name in hands.recipes_by_lesson()}
        own = {place: each.heading for place, each in enumerate(self._own_lessons)}
        taken = [place for place in own if self._own_lessons[place].questions == self._own]
        added = Button(
            Message("assignment.own_added", count=len(self._own)), do(self._no_own), "tab", on=True
        )
        return Panel(
            [
                Buttons([Button(Message("together.start"), do(self._start), "primary", keys=["PageDown"])]),
                refused(self.refusal),
                setting(
                    Message("assignment.lessons"), titles, () if self._own else self._lessons, self._lesson
                ),
                setting(Message("own.your_lessons"), own, taken, self._own_lesson) if own else None,
                *(self._number(name) for name in _CHOICES if not (self._own and name == "hands")),
                Tabs([added])
                if self._own
                else Drop(Message("together.drop_quiz"), do_with_event(self._drop)),
            ]
        )

    def _number(self, name: str) -> Group:
        return setting_with(
            Message(f"together.{name}"),
            {n: as_is(n) if n else Message("together.off") for n in _CHOICES[name]},
            [self._chosen[name]],
            lambda n: do(self._choose, name, n).named(name, str(n)),
        )

    def _choose(self, name: str, number: int) -> None:
        self._chosen[name] = number

    def _lesson(self, name: str) -> None:
        chosen = set(() if self._own else self._lessons) ^ {name}
        self._lessons, self._own = [each for each in hands.recipes_by_lesson() if each in chosen], ()

    def _own_lesson(self, place: int) -> None:
        self._own = self._own_lessons[place].questions

    def _no_own(self) -> None:
        self._own = ()

    def _drop(self, event: Event) -> None:
        for upload in event.files[-1:]:
            self._own = questions_in(upload).questions

    def _start(self) -> None:
        if not (self._own or self._lessons):
            raise Refusal(Message("together.choose_first"))
        questions = self._own or hands.from_lessons(self._lessons, self._chosen["hands"], self._rng)
        self._game.start(questions, self._chosen["teams"], self._chosen["seconds"])

"""One day on the projector, from its warm-up to its exit question. A clicker's two keys run all of it."""

from dataclasses import replace
from random import Random

from cards_lesson.language.messages import Message, as_is
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.projector.pages import class_game, full_screen
from cards_lesson.teacher.projector.team_game import TEAMS, USUAL_TEAMS, TeamGame
from cards_lesson.teacher.remembering.memory import Memory, OpenDay
from cards_lesson.teacher.unit import slides
from cards_lesson.teacher.unit.days import Day, Part
from cards_lesson.teacher.unit.slides import GameSlide, TextSlide
from cards_lesson.teacher.unit.wall import Wall
from cards_lesson.ui.actions import Screen, do
from cards_lesson.ui.blocks import BACKWARD, FORWARD, Block, Button, Projector, Tabs, Text, setting

# A clicker's third button sends one of the last two, to blank the screen.
_ENGLISH_KEYS = ("E", "B", ".")


class Period(Screen):
    """Slide 0 is the day's title, and the day's own follow it."""

    def __init__(self, day: Day, memory: Memory, journal: Journal, rng: Random) -> None:
        self.day, self._memory, self._rng = day, memory, rng
        self._slides = slides.of_day(day)
        self._game = TeamGame(journal, f"day {day.name}")
        self._teams, self._english = USUAL_TEAMS, False

    @property
    def _place(self) -> int:
        return min(max(0, self._memory.get(OpenDay).slide), len(self._slides))

    @property
    def part(self) -> Part | None:
        return self._slides[self._place - 1][0] if self._place else None

    @property
    def _at_the_game(self) -> bool:
        return bool(self._place) and isinstance(self._slides[self._place - 1][1], GameSlide)

    @property
    def _is_a_test(self) -> bool:
        return bool(self.part and self.part.is_a_test)

    def draw(self) -> Projector:
        place, day = self._place, self.day
        wall = Wall(f"{day.name} {place}", english=self._english and not self._is_a_test)
        if not place:
            shown = wall.blocks(TextSlide(day.title, [day.can_do], picture=day.picture))
            return class_game(shown, self._controls([]))
        if self._at_the_game and self._game:
            return class_game(self._game.shown(english=self._english), self._controls(self._game.tools()))
        if self._at_the_game:
            return class_game(self._before_the_game(wall), self._controls([]))
        slide = self._slides[place - 1][1]
        return class_game(wall.blocks(slide), self._controls([wall.speech(slide)]))

    def _before_the_game(self, wall: Wall) -> list[Block | None]:
        rules = TextSlide(Message("unit.team_game"), [Message("unit.team_game_how")], picture="🏆")
        teams = {count: as_is(count) for count in range(2, len(TEAMS) + 1)}
        return [
            *wall.blocks(rules),
            setting(Message("together.teams"), teams, [self._teams], self._choose_teams),
            Text(Message("unit.scoring"), "label"),
        ]

    def _controls(self, tools: list[Block | None]) -> list[Block | None]:
        parts = [
            Button(part.title, do(self._jump, part.name), "tab", on=part is self.part)
            for part in self.day.parts
        ]
        last = self._place == len(self._slides)
        return [
            Tabs(parts, "parts"),
            *tools,
            Button(
                Message("unit.english"),
                do(self._translate),
                "tab",
                on=self._english and not self._is_a_test,
                off=self._is_a_test,
                keys=_ENGLISH_KEYS,
            ),
            *full_screen(),
            Button(Message("unit.leave"), do(self._leave), keys=["Escape"]),
            Button(Message("unit.back"), do(self._back), off=not self._place, keys=BACKWARD),
            Button(
                Message("unit.finish" if last else "walkthrough.next"),
                do(self._next),
                "primary",
                focus=True,
                keys=FORWARD,
            ),
        ]

    def _go_to(self, place: int, *, projecting: bool = True) -> None:
        self._memory.put(OpenDay(self.day.name, place, projecting))

    def _next(self) -> None:
        if self._at_the_game and not self._game:
            self._game.start(slides.game_questions(self.day.part("game"), self._rng), self._teams)
        elif self._at_the_game and not self._game.is_over:
            self._game.turn(1)
            # With only a clicker nobody scores, and a podium would have nothing to show.
            if self._game.is_over and not self._game.has_points:
                self._game.end()
                self._go_to(self._place + 1)
        elif self._place < len(self._slides):
            self._go_to(self._place + 1)
        else:
            self.start_over(projecting=False)

    def _back(self) -> None:
        if not (self._at_the_game and self._game):
            self._go_to(self._place - 1)
        elif self._game.has_begun:
            self._game.turn(-1)
        else:
            self._game.end()

    def _jump(self, name: str) -> None:
        self._go_to(next(place for place, (part, _) in enumerate(self._slides, 1) if part.name == name))

    def start_over(self, *, projecting: bool) -> None:
        """For the next class, which gets a game of its own."""
        if self._game:
            self._game.end()
        self._english = False
        self._go_to(0, projecting=projecting)

    def _leave(self) -> None:
        self._memory.put(replace(self._memory.get(OpenDay), projecting=False))

    def _translate(self) -> None:
        self._english = not self._english

    def _choose_teams(self, count: int) -> None:
        self._teams = count

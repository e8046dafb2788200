"""¿Se puede?: every team answers each hand at once, and the teacher keeps the score."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from string import ascii_uppercase

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import Question, from_data
from cards_lesson.questions.soundness import NONSENSE, can_be_shown
from cards_lesson.records import codec
from cards_lesson.records.journal import Journal
from cards_lesson.teacher.projector import hands
from cards_lesson.teacher.projector.kept import Kept
from cards_lesson.teacher.projector.pages import class_game, full_screen, really_end
from cards_lesson.teacher.projector.slide import felt_of, in_english, in_spanish
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    BACKWARD,
    FORWARD,
    Block,
    Button,
    Confetti,
    Countdown,
    Feedback,
    Inline,
    Projector,
    Speech,
    Stack,
    Text,
    Tiles,
)
from cards_lesson.ui.looks import Look

TEAMS = ("Lobos", "Gatos", "Osos", "Tigres", "Leones", "Pumas")
USUAL_TEAMS, USUAL_HANDS, USUAL_SECONDS = 4, 10, 20
_STEPS: tuple[Look, ...] = ("gold", "silver", "bronze")


@dataclass(frozen=True)
class Point:
    """It is for the right answer, or else for the `reason`."""

    hand: int
    team: int
    reason: bool


@dataclass(frozen=True)
class TeamScores:
    """Each hand has two `scene`s, and the podium comes last. A point twice in `taps` is taken back."""

    scene: int = 0
    seconds: int = USUAL_SECONDS
    taps: tuple[Point, ...] = ()

    def has(self, point: Point) -> bool:
        return self.taps.count(point) % 2 == 1

    def score(self, team: int) -> int:
        return sum(self.has(point) for point in set(self.taps) if point.team == team)


class TeamGame:
    """It is true while a game is on."""

    def __init__(self, journal: Journal, page: str) -> None:
        self._kept = Kept(journal, page)
        self._questions: Sequence[Question] = ()
        self._teams, self._now = USUAL_TEAMS, TeamScores()
        self._ending = False
        with suppress(*NONSENSE):
            if latest := self._kept.latest():
                setup, state = latest
                questions = [from_data(each) for each in setup.questions or ()]
                self._teams, self._now = len(TEAMS[: setup.teams]), codec.convert(TeamScores, state)
                self._questions = questions if all(map(can_be_shown, questions)) else ()

    def __bool__(self) -> bool:
        return bool(self._questions)

    def start(self, questions: Sequence[Question], teams: int, seconds: int = USUAL_SECONDS) -> None:
        self._questions, self._teams = questions, teams
        self._kept.begin(questions=tuple(each.to_data() for each in questions), teams=teams)
        self._become(TeamScores(seconds=seconds))

    def draw(self) -> Projector:
        return class_game(self.shown(), self._controls())

    @property
    def has_begun(self) -> bool:
        return self._now.scene > 0

    @property
    def has_points(self) -> bool:
        return any(map(self._now.score, range(self._teams)))

    @property
    def is_over(self) -> bool:
        return self._hand_number >= len(self._questions)

    @property
    def _hand_number(self) -> int:
        return max(0, self._now.scene) // 2

    @property
    def _revealed(self) -> bool:
        return max(0, self._now.scene) % 2 == 1

    def shown(self, *, english: bool | None = None) -> list[Block | None]:
        """Whether there is `english` under the Spanish. Left to itself, only a reason has it."""
        return self._podium() if self.is_over else self._hand(english)

    def tools(self) -> list[Block | None]:
        """The controls that do not turn the scene."""
        if self.is_over:
            return []
        hand, timed = self._hand_number, bool(self._now.seconds)
        heard = hands.spoken(self._questions[hand])
        return [
            Text(as_is(f"{hand + 1} / {len(self._questions)}"), "label"),
            Speech(heard, "model", f"{self._kept.id} {hand}") if heard else None,
            Button(Message("together.timer"), do(self._timer), "tab", on=timed, keys=["T"]),
            Button(Message("table.undo"), do(self._undo), off=not self._now.taps, keys=["U", "Backspace"]),
        ]

    def _hand(self, english: bool | None) -> list[Block | None]:
        hand, revealed = self._hand_number, self._revealed
        question, key = self._questions[hand], f"{self._kept.id} {hand}"
        felt, seconds = felt_of(question, revealed=revealed), self._now.seconds
        felt = felt if english is None else in_spanish(felt)
        prompt = Text(as_is(question.prompt(), "spanish"), "title", key=key, plain=True)
        situation = question.situation()
        clock = Countdown(seconds, key, Message("together.pause"), Message("together.time_up"))
        options = [
            Stack(
                [Text(_lettered(question, place, value, text), plain=True)],
                "option",
                "right" if revealed and question.mark(value).right else "",
            )
            for place, (value, text) in enumerate(question.options().items())
        ]
        right = [each for each in options if each.tone]
        return [
            Inline([prompt, *right, clock] if seconds and not revealed else [prompt, *right], "heading"),
            in_english(question.instructions() if situation else question.prompt()) if english else None,
            Text(situation if english is None else as_is(situation, "spanish"), plain=True)
            if situation and not revealed
            else None,
            felt if felt.rows else Stack([], "wall-lines"),
            Inline(options, "options") if options and not revealed else None,
            *(_reason(question, english) if revealed else [Feedback()]),
            Tiles([self._team(hand, team, revealed=revealed) for team in range(self._teams)], "teams"),
        ]

    def _team(self, hand: int, team: int, *, revealed: bool) -> Stack:
        buttons = [
            Button(
                Message(f"together.{name}", key=team + 1),
                do(self._tap, point).named(name, str(team)),
                "tab",
                on=self._now.has(point),
                keys=[f"Shift+{team + 1}" if point.reason else str(team + 1)],
            )
            for name, point in (("point", Point(hand, team, False)), ("reason", Point(hand, team, True)))
        ]
        score = Message("together.score", team=TEAMS[team], points=self._now.score(team))
        return Stack([Text(score, plain=True), Inline(buttons) if revealed else None], "team")

    def _podium(self) -> list[Block | None]:
        scores = {TEAMS[team]: self._now.score(team) for team in range(self._teams)}
        places = {team: sum(other > score for other in scores.values()) for team, score in scores.items()}
        steps = [
            Stack(
                [
                    Text(as_is(places[team] + 1), "label"),
                    Text(Message("together.result", team=team, points=scores[team]), plain=True),
                ],
                _STEPS[places[team]] if places[team] < len(_STEPS) else "",
            )
            for team in sorted(places, key=lambda team: places[team])
        ]
        winners = Message("together.winners", teams=[f"los {team}" for team in places if not places[team]])
        title = Text(as_is(winners, "spanish"), "title", key="podium", plain=True)
        return [Inline([title], "heading"), Confetti(self._kept.id), Inline(steps, "podium")]

    def _controls(self) -> list[Block | None]:
        if self._ending:
            return really_end(do(self.end), do(self._ask_to_end, False).named("stay"))
        back = Button(
            Message("walkthrough.back"),
            do(self.turn, -1).named("back"),
            off=not self._now.scene,
            keys=BACKWARD,
        )
        if self.is_over:
            return [
                *full_screen(),
                back,
                Button(Message("together.end"), do(self.end), "primary", focus=True),
            ]
        forward = Message("walkthrough.next" if self._revealed else "walkthrough.reveal")
        return [
            *self.tools(),
            *full_screen(),
            Button(Message("together.end"), do(self._ask_to_end, True).named("leave")),
            back,
            Button(forward, do(self.turn, 1).named("next"), "primary", focus=True, keys=FORWARD),
        ]

    def _become(self, now: TeamScores) -> None:
        self._now = now
        self._kept.save(now)

    def turn(self, step: int) -> None:
        self._become(replace(self._now, scene=self._now.scene + step))

    def _tap(self, point: Point) -> None:
        self._become(replace(self._now, taps=(*self._now.taps, point)))

    def _undo(self) -> None:
        self._become(replace(self._now, taps=self._now.taps[:-1]))

    def _timer(self) -> None:
        self._become(replace(self._now, seconds=0 if self._now.seconds else USUAL_SECONDS))

    def _ask_to_end(self, asking: bool) -> None:
        self._ending = asking

    def end(self) -> None:
        self._questions, self._ending = (), False
        self._kept.end()


def _reason(question: Question, english: bool | None) -> list[Block | None]:
    """In Spanish, as the teams must say it, over its English. A teacher's words may be in only one."""
    why = question.mark(question.solution()).message
    untranslated = isinstance(question, Own) and not question.explanation_in_english
    if english is None and (untranslated or why.text("en") == why.text("es")):
        return [Feedback(why, "right")]
    usual = Text(Message("together.in_english", why=why), "note", plain=True)
    under = usual if english is None else in_english(why) if english else None
    return [Feedback(as_is(why, "spanish"), "right"), under]


def _lettered(question: Question, place: int, value: str, text: Message) -> Message:
    """Yes and no are shown with a thumb, and a teacher's options may have letters already."""
    spanish = as_is(text, "spanish")
    if value in ("yes", "no") or (isinstance(question, Own) and question.labels):
        return spanish
    return Message("together.option", letter=ascii_uppercase[place], text=spanish)

"""Repaso: what was missed comes back, with fresh cards."""

from collections.abc import Mapping
from random import Random

from cards_lesson.course.own import library
from cards_lesson.course.series import Series
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.progress import skills
from cards_lesson.progress.due import DAY, Due, fresh_question, schedule
from cards_lesson.progress.keys import Keys
from cards_lesson.progress.ledger import ledger_of
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.records.journal import Journal
from cards_lesson.ui.actions import Local, do
from cards_lesson.ui.blocks import (
    Bubble,
    Button,
    Buttons,
    Dock,
    Group,
    Panel,
    Picture,
    Text,
)
from cards_lesson.ui.svg import drawing, text

AT_A_TIME = 8
_DAYS = 7
_WIDTH, _FLOOR, _TALLEST = 420, 130, 105


class Review(Series):
    about = "review"

    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._to_come: list[Due] = []
        self._keys = Keys(library.current().questions())
        super().__init__("review", rng, journal)

    def open(self) -> None:
        self.attempt = self.new_attempt()
        self.attempt.finished = not self.attempt.resume()
        self._to_come = [] if self.attempt.finished else self._due_now(self.attempt.asked)

    def _review(self) -> None:
        self._to_come = self._due_now([])
        self.begin_again()

    def deal(self, attempt: OpenAttempt) -> Asked | None:
        if not self._to_come:
            return None
        due = self._to_come.pop(0)
        return Asked(fresh_question(due.slip, due.question, self.rng), about=tuple(due.slip))

    def panel(self) -> Group:
        if self.attempt.finished:
            return self._overview()
        number = len(self.attempt.asked)
        total = number + len(self._to_come)
        label = Message("homework.review_of", number=number, total=total)
        return Panel(self.attempt.blocks(label, total))

    @property
    def _now(self) -> int:
        return int(self.journal.visit.clock() * 1000)

    def _first_tries(self) -> list[Answer]:
        """A teacher's question comes back as it is now."""
        tried = ledger_of(self.journal).first_tries()
        return [self._keys.regraded(each) or each for each in tried]

    def _due_now(self, asked: list[Asked]) -> list[Due]:
        done = [each.about for each in asked]
        waiting = schedule(self._first_tries())
        due = [each for each in waiting if not each.wait(self._now) and each.slip not in done]
        return due[: max(0, AT_A_TIME - len(asked))]

    def _overview(self) -> Group:
        tried = self._first_tries()
        waiting = schedule(tried)
        title, buttons = (
            Message("homework.none_due"),
            [Button(Message("homework.my_work"), Local.READ_ON, "primary")],
        )
        if due := [each for each in waiting if not each.wait(self._now)]:
            title, more = (
                Message("homework.due", count=len(due)),
                Message("homework.due_in", skill=Message(f"skill.{due[0].slip.skill}")),
            )
            button = Button(
                Message("homework.review", count=min(len(due), AT_A_TIME)), do(self._review), "primary"
            )
            buttons = [button, Button(Message("homework.my_work"), Local.READ_ON, "quiet")]
        elif waiting:
            more = Message("homework.come_back", days=max(1, round(waiting[0].wait(self._now) / DAY)))
        else:
            more = Message("homework.all_learned" if tried else "homework.no_work")
        chart = _daily_chart(skills.by_day(each for each in tried if each.record.time < self._now + DAY))
        said = Text(title, "title", key="overview"), Bubble([Text(more, taught=True)], speaker="Lobo")
        return Panel([*said, chart, Dock([Buttons(buttons)])], "daily")


def _daily_chart(days: Mapping[tuple[int, ...], list[bool]]) -> Picture | None:
    """One day has nothing to be compared with."""
    if len(days) < 2:
        return None
    shown = dict(list(days.items())[-_DAYS:])
    latest = list(shown.values())[-1]
    says = Message("homework.chart", right=sum(latest), total=len(latest))
    return Picture({lang: _svg(shown, lang) for lang in LANGUAGES}, says)


def _svg(days: dict[tuple[int, ...], list[bool]], lang: Lang) -> str:
    parts, step = [], _WIDTH // _DAYS
    for place, ((_, month, day), results) in enumerate(days.items()):
        middle = _WIDTH // 2 + step * place - step * (len(days) - 1) // 2
        share = sum(results) / len(results)
        for height, colour in ((_TALLEST, "#ece6d8"), (round(_TALLEST * share), "#1d6b4c")):
            bar = f'x="{middle - 20}" y="{_FLOOR - height}" width="40" height="{height}"'
            parts.append(f'<rect {bar} rx="5" fill="{colour}"/>')
        parts.append(text(middle, _FLOOR - _TALLEST - 7, f"{share:.0%}", "middle"))
        date = Message(
            "homework.date", month=Message("homework.months").text(lang).split()[month - 1], day=day
        )
        parts.append(text(middle, _FLOOR + 20, date.text(lang), "middle"))
    return drawing(_WIDTH, _FLOOR + 28, parts)

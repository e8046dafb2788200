"""Repaso: what was missed comes back, with fresh cards."""

from collections.abc import Mapping
from datetime import date
from random import Random

from cards_lesson.course.own import library
from cards_lesson.course.series import Series
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES, Lang
from cards_lesson.progress import due, skills, summary
from cards_lesson.progress.due import DAY
from cards_lesson.progress.keys import Keys
from cards_lesson.questions.answers import Answer, marked
from cards_lesson.questions.open_attempt import Asked, OpenAttempt
from cards_lesson.records.events import Summary, ToReview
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
        self._to_come: list[ToReview] = []
        self._own_questions = library.current().questions()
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
        coming = self._to_come.pop(0)
        return Asked(due.review_question(coming, self._missed(coming), self.rng), about=due.about(coming))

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

    def _summary(self) -> Summary:
        return summary.of_student(self.journal, self._own_questions)

    def _missed(self, coming: ToReview) -> Answer:
        """A teacher's question comes back as it is now."""
        answer = marked(next(each for each in self.journal.records() if each.id == coming.missed))
        assert answer
        return Keys(self._own_questions).regraded(answer) or answer

    def _due_now(self, asked: list[Asked]) -> list[ToReview]:
        done, waiting = [each.about for each in asked], self._summary().to_review
        left = [each for each in due.due_now(waiting, self._now) if due.about(each) not in done]
        return left[: max(0, AT_A_TIME - len(asked))]

    def _overview(self) -> Group:
        so_far = self._summary()
        waiting = so_far.to_review
        title, buttons = (
            Message("homework.none_due"),
            [Button(Message("homework.my_work"), Local.READ_ON, "primary")],
        )
        if ready := due.due_now(waiting, self._now):
            title, more = (
                Message("homework.due", count=len(ready)),
                Message("homework.due_in", skill=Message(f"skill.{ready[0].skill}")),
            )
            button = Button(
                Message("homework.review", count=min(len(ready), AT_A_TIME)), do(self._review), "primary"
            )
            buttons = [button, Button(Message("homework.my_work"), Local.READ_ON, "quiet")]
        elif waiting:
            more = Message("homework.come_back", days=max(1, round(due.wait(waiting[0], self._now) / DAY)))
        else:
            more = Message("homework.all_learned" if so_far.days else "homework.no_work")
        tomorrow = skills.date_of(self._now + DAY)
        chart = _daily_chart({day: tally for day, tally in so_far.days.items() if day <= tomorrow})
        said = Text(title, "title", key="overview"), Bubble([Text(more, taught=True)], speaker="Lobo")
        return Panel([*said, chart, Dock([Buttons(buttons)])], "daily")


def _daily_chart(days: Mapping[str, skills.Tally]) -> Picture | None:
    """One day has nothing to be compared with."""
    if len(days) < 2:
        return None
    shown = dict(list(days.items())[-_DAYS:])
    right, total = list(shown.values())[-1]
    says = Message("homework.chart", right=right, total=total)
    return Picture({lang: _svg(shown, lang) for lang in LANGUAGES}, says)


def _svg(days: Mapping[str, skills.Tally], lang: Lang) -> str:
    parts, step = [], _WIDTH // _DAYS
    for place, (day, (right, total)) in enumerate(days.items()):
        middle = _WIDTH // 2 + step * place - step * (len(days) - 1) // 2
        share = right / total
        for height, colour in ((_TALLEST, "#ece6d8"), (round(_TALLEST * share), "#1d6b4c")):
            bar = f'x="{middle - 20}" y="{_FLOOR - height}" width="40" height="{height}"'
            parts.append(f'<rect {bar} rx="5" fill="{colour}"/>')
        parts.append(text(middle, _FLOOR - _TALLEST - 7, f"{share:.0%}", "middle"))
        parts.append(text(middle, _FLOOR + 20, _in_words(date.fromisoformat(day), lang), "middle"))
    return drawing(_WIDTH, _FLOOR + 28, parts)


def _in_words(day: date, lang: Lang) -> str:
    month = Message("homework.months").text(lang).split()[day.month - 1]
    return Message("homework.date", month=month, day=day.day).text(lang)

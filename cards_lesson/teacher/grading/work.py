"""What one student's records come to, once the rules have marked every answer again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cards_lesson.activities.attempts import Attempt, attempts
from cards_lesson.activities.reflection import LONGEST_ANSWER, QUESTIONS, WHO
from cards_lesson.records.record import Record

RUN = 10
# A longer gap between two records is a break.
_LONGEST_GAP_MS = 120_000


@dataclass(frozen=True)
class Effort:
    """`hinted` and `questions` count questions, however many tries each took."""

    questions: int
    hinted: int
    quizzes: int
    games: int
    minutes: int


@dataclass(frozen=True)
class Work:
    """`first_time` is by quiz and question. `mistakes` has one example for each skill and mistake."""

    first_time: Mapping[tuple[str, int], bool]
    best_runs: Mapping[str, int]
    mistakes: Mapping[tuple[str, str], Attempt]
    effort: Effort
    reflection: Mapping[str, str]
    unmarked: int

    @classmethod
    def of(cls, records: Sequence[Record]) -> Work:
        answers = [record for record in records if record.type == "answer"]
        # Marking takes most of a gradebook's time, and no retry can change a mark.
        first_tries = [record for record in answers if not record.data.get("tries")]
        marked = attempts(first_tries)
        first_time: dict[tuple[str, int], bool] = {}
        results = defaultdict(list)
        mistakes = {}
        for attempt in (each for each in marked if each.graded):
            earned = attempt.unaided and attempt.marking.right
            results[attempt.skill].append(earned)
            if place := _quiz_place(attempt):
                first_time.setdefault(place, earned)
            if not attempt.marking.right:
                mistakes[attempt.skill, attempt.marking.mistake] = attempt
        return cls(
            first_time,
            {skill: _best_run(earned) for skill, earned in results.items()},
            mistakes,
            _effort(records, len(marked)),
            _reflection(records),
            len(first_tries) - len(marked),
        )


def _quiz_place(attempt: Attempt) -> tuple[str, int] | None:
    kind, _, name = attempt.source.partition("/")
    return (name, attempt.record.data["n"]) if kind == "quiz" else None


def _best_run(earned: Sequence[bool]) -> int:
    return max(sum(earned[start : start + RUN]) for start in range(len(earned)))


def _effort(records: Sequence[Record], questions: int) -> Effort:
    hinted = [record.data for record in records if record.type == "answer" and record.data.get("hints")]
    gaps = (after.at - before.at for before, after in pairwise(records))
    return Effort(
        questions=questions,
        hinted=len({(str(data.get("run")), str(data.get("n"))) for data in hinted}),
        quizzes=sum(record.type == "finished" for record in records),
        games=len({str(r.data.get("id")) for r in records if r.type == "game-end" and r.data.get("over")}),
        minutes=round(sum(gap for gap in gaps if gap <= _LONGEST_GAP_MS) / 60_000),
    )


def _reflection(records: Sequence[Record]) -> dict[str, str]:
    data = next((record.data for record in reversed(records) if record.type == "reflection"), {})
    written = {name: data[name][:LONGEST_ANSWER] for name in QUESTIONS if isinstance(data.get(name), str)}
    return written | ({"who": data["who"]} if data.get("who") in WHO else {})

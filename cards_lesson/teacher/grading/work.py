"""What one student's records come to, once the rules have marked every answer again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import ACCENTS
from cards_lesson.course.editions import Edition
from cards_lesson.course.own import keys
from cards_lesson.course.reflection import answers_in
from cards_lesson.questions.attempts import Attempt, attempts
from cards_lesson.questions.own import Own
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
    """`first_time` is by quiz and question. `mistakes` has one example for each skill and mistake.

    `begun_in` is the edition in which each quiz was begun, and under "" that of the student's first answer.
    """

    begun_in: Mapping[str, Edition]
    first_time: Mapping[tuple[str, int], bool]
    best_runs: Mapping[str, int]
    mistakes: Mapping[tuple[str, str], Attempt]
    effort: Effort
    reflection: Mapping[str, str]
    unmarked: int
    own_titles: Sequence[str]

    @classmethod
    def of(cls, records: Sequence[Record]) -> Work:
        # Marking takes most of a gradebook's time, and no retry can change a mark.
        marked = [each for each in attempts(records, first_only=True) if editions.named_in(each.record.data)]
        retried = {_question_of(record) for record in records if record.data.get("tries")}
        begun_in: dict[str, Edition] = {}
        first_time: dict[tuple[str, int], bool] = {}
        results: dict[str, list[bool]] = defaultdict(list)
        passages = set[str]()
        mistakes = {}
        for attempt in marked:
            edition = editions.named_in(attempt.record.data) or editions.latest()
            begun_in.setdefault("", edition)
            if not attempt.graded:
                continue
            earned = attempt.unaided and attempt.marking.right
            # A story can be learned by heart, so each passage counts once.
            passage = attempt.question.topic if attempt.skill == "stories" else ""
            if not (passage and passage in passages):
                results[attempt.skill].append(earned)
            passages.add(passage)
            kind, _, quiz = attempt.source.partition("/")
            if kind == "quiz" and quiz in edition.quizzes and begun_in.setdefault(quiz, edition) is edition:
                first_time.setdefault((quiz, attempt.record.data["n"]), earned)
            if not attempt.marking.right and not _forgiven(attempt, retried):
                mistakes[attempt.skill, _what_went_wrong(attempt)] = attempt
        first_tries = {_question_of(r) for r in records if r.type == "answer" and not r.data.get("tries")}
        return cls(
            begun_in,
            first_time,
            {skill: _best_run(earned) for skill, earned in results.items()},
            mistakes,
            _effort(records, len(marked)),
            answers_in(records),
            len(first_tries - {_question_of(attempt.record) for attempt in marked}),
            list(dict.fromkeys(keys.title_in(each.record) for each in marked if keys.is_own(each.record))),
        )

    def edition_of(self, quiz: str) -> Edition:
        """A quiz that was never begun weighs what it did when the student started the course."""
        started = self.begun_in[""].number if self.begun_in else 1
        having = [edition for edition in editions.every().values() if quiz in edition.quizzes]
        return self.begun_in.get(quiz) or next(
            (each for each in having if each.number >= started), having[-1]
        )


def _question_of(record: Record) -> str:
    return repr((record.data.get("run"), record.data.get("n")))


def _forgiven(attempt: Attempt, retried: set[str]) -> bool:
    """On a link with supports, an accent that needed no second try was forgiven."""
    supported = attempt.source.endswith("/supported")
    return supported and attempt.marking.mistake in ACCENTS and _question_of(attempt.record) not in retried


def _what_went_wrong(attempt: Attempt) -> str:
    """A teacher's own questions have no rule in common, so each is a mistake of its own."""
    return attempt.question.topic if isinstance(attempt.question, Own) else attempt.marking.mistake


def _best_run(earned: Sequence[bool]) -> int:
    return max(sum(earned[start : start + RUN]) for start in range(len(earned)))


def _effort(records: Sequence[Record], questions: int) -> Effort:
    hinted = {_question_of(each) for each in records if each.type == "answer" and each.data.get("hints")}
    gaps = (after.time - before.time for before, after in pairwise(records))
    return Effort(
        questions=questions,
        hinted=len(hinted),
        quizzes=sum(record.type == "finished" for record in records),
        games=len({str(r.data.get("id")) for r in records if r.type == "game-end" and r.data.get("over")}),
        minutes=round(sum(gap for gap in gaps if 0 <= gap <= _LONGEST_GAP_MS) / 60_000),
    )

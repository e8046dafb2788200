"""How far a student has come, worked out from their records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards_lesson.course import editions, syllabus
from cards_lesson.course.reflection import answers_in
from cards_lesson.course.writing import QUESTIONS
from cards_lesson.language.messages import Message, catalogue
from cards_lesson.questions.attempts import attempts, mark
from cards_lesson.questions.question import from_data
from cards_lesson.records.record import Record
from cards_lesson.ui.blocks import (
    Group,
    Inline,
    Progress,
    Stride,
    Text,
    Tiles,
)

RECENT = 5
# Enough to hold the latest first tries in every skill, however long the log has grown.
_PER_SOURCE = 40


class Standing(NamedTuple):
    """`records` are the work on each lesson that was started."""

    done: set[str]
    started: set[str]
    following: syllabus.Lesson
    records: Mapping[str, Sequence[Record]]


def _worked(records: Sequence[Record]) -> list[tuple[Record, str]]:
    """Each record that is work on a lesson, with that lesson's name."""
    owners = {activity: name for name, lesson in syllabus.lessons().items() for activity in lesson.activities}
    return [(record, name) for record in records if (name := owners.get(_activity_of(record)))]


def _activity_of(record: Record) -> str:
    data = record.data
    if record.type == "answer":
        return str(data.get("from"))
    if record.type in ("game", "game-end"):
        return f"play/{data.get('game')}"
    if record.type == "finished":
        return f"quiz/{data.get('quiz')}"
    return "reflection" if record.type in ("reflection", "written", "teaching", "taught") else ""


def latest_lesson(records: Sequence[Record]) -> syllabus.Lesson | None:
    worked = _worked(records)
    return syllabus.lessons()[worked[-1][1]] if worked else None


def standing(records: Sequence[Record]) -> Standing:
    lessons, worked = syllabus.lessons(), _worked(records)
    by_lesson: dict[str, list[Record]] = {}
    for record, name in worked:
        by_lesson.setdefault(name, []).append(record)
    done = {name for name, its_records in by_lesson.items() if _is_done(lessons[name], its_records)}
    order = list(lessons)
    latest = order.index(worked[-1][1]) if worked else 0
    following = next(
        (name for name in order[latest:] + order[:latest] if name not in done and name != "repaso"), "repaso"
    )
    return Standing(done, set(by_lesson), lessons[following], by_lesson)


def _is_done(lesson: syllabus.Lesson, records: Sequence[Record]) -> bool:
    """A lesson is done once the last thing in it is: its quiz, a whole game, or the reflection."""
    types = {record.type for record in records if record.data.get("over", True)}
    if lesson.activities[-1] != "reflection":
        return bool(types & {"finished", "game-end"})
    from cards_lesson.course.teaching import taught

    if taught.finished(records, ""):
        return True
    # Any "reflection" record earned the tick in the release that wrote those, and a tick is never taken back.
    written = answers_in(records).keys() & set(QUESTIONS)
    return "reflection" in types or bool(written and ("finished" in types or _rehearsed(lesson, records)))


def _rehearsed(lesson: syllabus.Lesson, records: Sequence[Record]) -> bool:
    hands = syllabus.content("practice")[lesson.activities[0].removeprefix("practice/")]["fixed"]
    solved = [attempt.question for attempt in attempts(records) if attempt.marking.right]
    return all(from_data(hand) in solved for hand in hands)


def recent_tries(records: Sequence[Record]) -> dict[str, list[bool]]:
    """For each skill, whether its latest first tries were right with no hint."""
    seen, full = Counter[str](), set[str]()
    in_order = (recipe["skill"] for quiz in editions.latest().quizzes.values() for recipe in quiz)
    tries: dict[str, list[bool]] = {skill: [] for skill in (*in_order, *catalogue("skill"))}
    for record in reversed(records):
        if record.type != "answer" or record.data.get("tries"):
            continue
        seen[source := str(record.data.get("from"))] += 1
        attempt = mark(record, skipping=full) if seen[source] <= _PER_SOURCE else None
        if attempt and attempt.skill in tries:
            tries[attempt.skill].insert(0, attempt.unaided and attempt.marking.right)
            if len(tries[attempt.skill]) == RECENT:
                full.add(attempt.skill)
    return {skill: results for skill, results in tries.items() if results}


def skill_meters(records: Sequence[Record]) -> Group:
    rows = []
    for skill, results in recent_tries(records).items():
        label = Message("homework.skill_score", right=sum(results), total=len(results))
        steps: list[Stride] = ["right" if right else "helped" for right in results]
        steps.extend("" for _ in range(RECENT - len(results)))
        rows.append(
            Inline(
                [Text(Message(f"skill.{skill}"), plain=True), Progress(steps, label), Text(label, "label")],
                "skill",
            )
        )
    return Tiles(rows, "skills")

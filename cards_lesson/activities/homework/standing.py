"""How far a student has come, worked out from their records."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards_lesson.activities import course
from cards_lesson.activities.attempts import mark
from cards_lesson.activities.view import Box, Progress, Text
from cards_lesson.language.messages import Message, catalogue
from cards_lesson.records.record import Record

RECENT = 5
# Enough to hold the latest first tries in every skill, however long the log has grown.
_PER_SOURCE = 40


class Standing(NamedTuple):
    done: set[str]
    started: set[str]
    following: course.Lesson


def _lesson_of(record: Record, owners: dict[str, str]) -> str | None:
    data = record.data
    if record.type == "answer":
        return owners.get(str(data.get("from")))
    if record.type in ("game", "game-end"):
        return owners.get(f"play/{data.get('game')}")
    return owners.get(f"quiz/{data.get('quiz')}" if record.type == "finished" else record.type)


def standing(records: Sequence[Record]) -> Standing:
    """A lesson is done once the last thing in it is: its quiz, a whole game, or the reflection."""
    lessons = course.lessons()
    owners = {activity: name for name, lesson in lessons.items() for activity in lesson.activities}
    worked = [(record, name) for record in records if (name := _lesson_of(record, owners))]
    endings = {"quiz": "finished", "play": "game-end", "reflection": "reflection"}
    done = {
        name
        for record, name in worked
        if record.type == endings.get(lessons[name].activities[-1].split("/")[0])
        and record.data.get("over", True)
    }
    order = list(lessons)
    latest = order.index(worked[-1][1]) if worked else 0
    following = next(
        (name for name in order[latest:] + order[:latest] if name not in done and name != "repaso"), "repaso"
    )
    return Standing(done, {name for _, name in worked}, lessons[following])


def recent_tries(records: Sequence[Record]) -> dict[str, list[bool]]:
    """For each skill, whether its latest first tries were right with no hint."""
    seen, full = Counter[str](), set[str]()
    # The skills stand in the order of their file, which is the course's.
    tries: dict[str, list[bool]] = {skill: [] for skill in catalogue("skill")}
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


def skill_meters(records: Sequence[Record]) -> Box:
    rows = []
    for skill, results in recent_tries(records).items():
        label = Message("homework.skill_score", right=sum(results), total=len(results))
        steps = ["right" if right else "helped" for right in results] + [""] * (RECENT - len(results))
        rows.append(
            Box(
                "skill",
                [Text(Message(f"skill.{skill}"), plain=True), Progress(steps, label), Text(label, "label")],
            )
        )
    return Box("skills", rows)

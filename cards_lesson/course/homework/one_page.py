"""One page about a student's work, to print or to take a picture of, and the meters of their skills."""

from cards_lesson.course import syllabus
from cards_lesson.course.reflection import in_words
from cards_lesson.language.messages import Message, as_is
from cards_lesson.progress import skills, status, summary, teaching
from cards_lesson.progress.ledger import Ledger
from cards_lesson.records.events import Summary
from cards_lesson.ui.blocks import Group, Inline, Progress, Stack, StepState, Text, Tiles


def one_page(name: str, period: str, ledger: Ledger) -> Group:
    heading = Message("homework.sheet_period" if period else "homework.sheet", name=name, period=period)
    so_far = summary.of_whole(ledger.records)
    done = status.standing(ledger, so_far).done
    titles = [_with_grade(lesson, so_far) for lesson in syllabus.lessons().values() if lesson.name in done]
    taught = [
        Message("teach.summary", name=each.name, sentences=each.sentences)
        for each in teaching.rounds(ledger)
        if each.played
    ]
    return Stack(
        [
            Text(heading, "title"),
            Text(
                Message("homework.lessons_done" if titles else "homework.no_lessons", titles=titles),
                plain=True,
            ),
            Text(Message("homework.effort", answered=ledger.effort.questions, hinted=ledger.effort.hinted)),
            Text(Message("homework.skills_how", recent=skills.RECENT), "label"),
            skill_meters(so_far),
            *(Text(line, "label", plain=True) for line in taught),
            *(Text(as_is(line), "label") for line in in_words(ledger.reflection)),
        ],
        "summary",
    )


def skill_meters(so_far: Summary) -> Group:
    rows = []
    for skill, results in so_far.recent.items():
        label = Message("homework.skill_score", right=sum(results), total=len(results))
        steps: list[StepState] = ["right" if right else "helped" for right in results]
        steps.extend("" for _ in range(skills.RECENT - len(results)))
        name = Text(Message(f"skill.{skill}"), plain=True)
        rows.append(Inline([name, Progress(steps, label), Text(label, "label")], "skill"))
    return Tiles(rows, "skills")


def _with_grade(lesson: syllabus.Lesson, so_far: Summary) -> Message:
    grade = so_far.grades.get(lesson.name)
    return (
        Message("homework.with_grade", title=lesson.title, grade=grade) if grade is not None else lesson.title
    )

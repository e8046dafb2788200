"""An assignment's questions, for the teacher to read before the link is made."""

from random import Random

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions import dealing
from cards_lesson.questions.question import SPANISH_SKILLS, Question
from cards_lesson.ui.blocks import Block, Grid, Stack, Text


def preview(assignment: Assignment) -> list[Block]:
    rng, dealt = Random(0), list[Question]()
    for item in assignment.items():
        if not isinstance(item, Question):
            dealt.append(dealing.generate_new(item, rng, dealt))
    spanish = sum(question.skill in SPANISH_SKILLS for question in dealt)
    header = [Message(f"assignment.preview_{name}") for name in ("number", "skill", "example")]
    rows = [[as_is(n), Message(f"skill.{each.skill}"), _in_brief(each)] for n, each in enumerate(dealt, 1)]
    summary = Text(Message("assignment.preview", spanish=spanish, total=len(dealt)), "note")
    return [Stack([summary, Grid(header, rows)], "listed")]


def _in_brief(question: Question) -> Message:
    said = question.heard() or " ".join(line.text.text("es") for line in question.lines()[-1:])
    heard = Message("assignment.preview_heard", said=said) if said else None
    piles = [] if question.face_down else question.felt(None).piles()
    cards = [face.card for pile in piles[-1:] for face in pile.faces if face.card]
    return as_is([part for part in (heard, question.prompt(), cards) if part])

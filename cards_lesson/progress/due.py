"""What to review, and when. A mistake comes back at once, then after one, three and seven days."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from cards_lesson.course import syllabus
from cards_lesson.questions import dealing
from cards_lesson.questions.answers import Answer, is_small
from cards_lesson.questions.own import visible_text
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import NAMED, SentenceQuestion, read
from cards_lesson.questions.verbs import MendSentence
from cards_lesson.records.events import ToReview

DAY = 86_400_000
# Four hours short of whole days, so that tomorrow's homework need not start later than today's.
WAITS = (0, *(days * DAY - DAY // 6 for days in (1, 3, 7)))
_DEALS = 60
# Two computers never quite agree on the time.
_SKEW = DAY // 24


def wait(due: ToReview, now: int) -> int:
    """How long until it is due. A date in the future comes of a wrong clock, and is not waited for."""
    return 0 if due.since > now + _SKEW else max(0, min(due.since - now, 0) + WAITS[due.box])


def due_now(waiting: Iterable[ToReview], now: int) -> list[ToReview]:
    return [each for each in waiting if not wait(each, now)]


def about(due: ToReview) -> tuple[str, ...]:
    """What a question of a review says that it brings back."""
    return due.skill, due.mistake


def schedule(first_tries: Iterable[Answer], before: Iterable[ToReview] = ()) -> list[ToReview]:
    """Every mistake that is not yet learned, the soonest first."""
    boxes = {about(each): each for each in before}
    for answer in first_tries:
        # An assignment's own questions stay out, as only the teacher has their latest answers.
        if answer.skill == "own" and answer.given.source.startswith("assignment/"):
            continue
        time, reviewed = answer.record.time, boxes.get(answer.given.about or ())
        if not answer.unaided:
            skill, mistake = about(reviewed) if reviewed else (answer.skill, _mistake_in(answer))
            boxes[skill, mistake] = ToReview(skill, mistake, answer.record.id, box=0, since=time)
        elif reviewed and not wait(reviewed, time):
            del boxes[about(reviewed)]
            if reviewed.box + 1 < len(WAITS):
                boxes[about(reviewed)] = replace(reviewed, box=reviewed.box + 1, since=time)
    return sorted(boxes.values(), key=lambda due: (due.since + WAITS[due.box], about(due)))


def _mistake_in(answer: Answer) -> str:
    mistake = str(answer.marking.mistake)
    return mistake if _to_mend(answer) else answer.question.topic or mistake


def _to_mend(answer: Answer) -> MendSentence | None:
    """A mistake of Spanish that has a name comes back in the student's own sentence."""
    if not isinstance(answer.question, SentenceQuestion) or isinstance(answer.question, MendSentence):
        return None
    question = MendSentence(visible_text(answer.text))
    is_named = answer.marking.mistake.startswith(NAMED) and read(answer.text).outcome in ("mistake", "accent")
    return question if is_named and is_small(question.to_data()) else None


def review_question(due: ToReview, missed: Answer, rng: Random) -> Question:
    return fresh_question(_to_mend(missed) or missed.question, due.skill, due.mistake, rng)


def fresh_question(missed: Question, skill: str, mistake: str, rng: Random) -> Question:
    """New cards on which the same mistake can be made, or failing that, on the same skill."""
    if missed.topic:
        return missed.again(rng)
    recipes = [recipe for recipe in syllabus.recipes() if recipe["kind"] == missed.kind]
    best = None
    for _ in range(_DEALS):
        question = dealing.generate(rng.choice(recipes), rng)
        if question.skill == skill:
            if _invites(question, mistake):
                return question
            best = question
    return best or question


def _invites(question: Question, mistake: str) -> bool:
    if not mistake or question.form not in ("tap", "cards", "number"):
        return True
    return any(question.mark(answer).mistake == mistake for answer in question.guesses())

"""What to review, and when. A mistake comes back at once, then after one, three and seven days."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cards_lesson.course import syllabus
from cards_lesson.questions import dealing
from cards_lesson.questions.answers import Answer, is_small
from cards_lesson.questions.own import visible_text
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import NAMED, SentenceQuestion, read
from cards_lesson.questions.verbs import MendSentence

DAY = 86_400_000
# Four hours short of whole days, so that tomorrow's homework need not start later than today's.
WAITS = (0, *(days * DAY - DAY // 6 for days in (1, 3, 7)))
_DEALS = 60
# Two computers never quite agree on the time.
_SKEW = DAY // 24


class Weakness(NamedTuple):
    """A kind of mistake, or a word or passage.

    `mistake` is empty when the answer was right only with a hint.
    """

    skill: str
    mistake: str


class Due(NamedTuple):
    """`since` is when it was put in its `box`. The `question` is the one missed, or a sentence to mend."""

    slip: Weakness
    question: Question
    box: int
    since: int

    def wait(self, now: int) -> int:
        """How long until it is due. A date in the future comes of a wrong clock, and is not waited for."""
        return 0 if self.since > now + _SKEW else max(0, min(self.since - now, 0) + WAITS[self.box])


def schedule(first_tries: Iterable[Answer]) -> list[Due]:
    """Every slip that is not yet learned, the soonest first."""
    boxes: dict[Weakness, Due] = {}
    for answer in first_tries:
        # An assignment's own questions stay out, as only the teacher has their latest answers.
        if answer.skill == "own" and answer.given.source.startswith("assignment/"):
            continue
        time = answer.record.time
        reviewed = next((slip for slip in boxes if slip == answer.given.about), None)
        if not answer.unaided:
            to_mend, mistake = _to_mend(answer), str(answer.marking.mistake)
            slip = reviewed or Weakness(
                answer.skill, mistake if to_mend else answer.question.topic or mistake
            )
            boxes[slip] = Due(slip, to_mend or answer.question, 0, time)
        elif reviewed and not (due := boxes[reviewed]).wait(time):
            del boxes[reviewed]
            if due.box + 1 < len(WAITS):
                boxes[reviewed] = Due(reviewed, due.question, due.box + 1, time)
    return sorted(boxes.values(), key=lambda due: due.since + WAITS[due.box])


def _to_mend(answer: Answer) -> MendSentence | None:
    """A mistake of Spanish that has a name comes back in the student's own sentence."""
    if not isinstance(answer.question, SentenceQuestion) or isinstance(answer.question, MendSentence):
        return None
    question = MendSentence(visible_text(answer.text))
    is_named = answer.marking.mistake.startswith(NAMED) and read(answer.text).outcome in ("mistake", "accent")
    return question if is_named and is_small(question.to_data()) else None


def fresh_question(slip: Weakness, missed: Question, rng: Random) -> Question:
    """New cards on which the same mistake can be made, or failing that, on the same skill."""
    if missed.topic:
        return missed.again(rng)
    recipes = [recipe for recipe in syllabus.recipes() if recipe["kind"] == missed.kind]
    best = None
    for _ in range(_DEALS):
        question = dealing.generate(rng.choice(recipes), rng)
        if question.skill == slip.skill:
            if _invites(question, slip.mistake):
                return question
            best = question
    return best or question


def _invites(question: Question, mistake: str) -> bool:
    if not mistake or question.form not in ("tap", "cards", "number"):
        return True
    return any(question.mark(answer).mistake == mistake for answer in question.guesses())

"""The mistakes that the most students made, each with a question that one of them missed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cards_lesson.activities.attempts import Attempt
from cards_lesson.activities.view_json import as_json
from cards_lesson.language.messages import Message
from cards_lesson.language.names import LANGUAGES
from cards_lesson.teacher.grading.work import Work

MOST = 8


@dataclass(frozen=True)
class Mistake:
    students: int
    example: Attempt


def commonest(works: Sequence[Work]) -> list[Mistake]:
    """A student counts once for a mistake, so that one who practises a lot does not speak for the class."""
    examples = defaultdict(list)
    for work in works:
        for kind, attempt in work.mistakes.items():
            examples[kind].append(attempt)
    found: list[Mistake] = []
    for kind in sorted(examples, key=lambda kind: (-len(examples[kind]), kind)):
        best_first = sorted(examples[kind], key=_suits_a_projector, reverse=True)
        if len(found) < MOST and (example := next(filter(_can_be_shown, best_first), None)):
            found.append(Mistake(len(best_first), example))
    return found


def _can_be_shown(attempt: Attempt) -> bool:
    """An edited hand-in can hold a question that the rules mark, but that has no answer or no wording."""
    question = attempt.question
    try:
        right = question.mark(question.solution())
        words = [question.prompt(), question.situation(), *question.options().values(), question.heard()]
        words += [Message(f"skill.{attempt.skill}"), right.message, attempt.marking.message]
        for lang in LANGUAGES:
            as_json([question.felt(None), words], lang)
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, StopIteration):
        return False
    return True


def _suits_a_projector(attempt: Attempt) -> tuple[bool, bool, str]:
    """Cards to point at, and nothing that a student typed. The id settles ties, whatever the files' order."""
    return bool(attempt.marking.cards), attempt.question.form != "text", attempt.record.id

"""A stored question may have been edited into one that can be marked, but has no answer or no wording."""

from cards_lesson.language.names import LANGUAGES
from cards_lesson.questions.question import Marking, Question
from cards_lesson.ui.view_json import as_json

# A hand-in is anyone's file, and a question that makes no sense can fail anywhere in the rules.
NONSENSE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    StopIteration,
)


def can_be_shown(question: Question, *markings: Marking) -> bool:
    """Whether it can be asked, hinted at and solved, and these markings of it put into words."""
    try:
        solution = question.solution()
        right = question.mark(solution)
        parts: list[object] = [question.prompt(), question.situation(), question.heard(), question.tiles()]
        parts += [question.felt(None), question.felt(solution), question.rule(), question.clue().message]
        parts += [*(marking.message for marking in markings), right.message, *question.options().values()]
        parts += [question.mark(answer).message for answer in question.answers() if question.form == "tap"]
        parts += [line.text for line in question.lines()]
        for lang in LANGUAGES:
            as_json(parts, lang)
    except NONSENSE:
        return False
    return right.right

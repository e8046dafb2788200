"""A question on the wall, before and after its answer."""

from cards_lesson.questions.question import Question
from cards_lesson.ui.felt import Felt, Mark, Remark, highlight

_MARKS: dict[str, Mark] = {"yes": "right", "no": "wrong"}


def felt_of(question: Question, *, revealed: bool) -> Felt:
    felt, solution = question.felt(None).still(), question.solution()
    if not revealed:
        return felt
    remark = Remark(cards=question.mark(solution).cards, tone="right", place=solution)
    return highlight(felt, remark, "right" if question.form == "cards" else _MARKS.get(solution, "hint"))

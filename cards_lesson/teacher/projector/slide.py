"""A question on the wall, before and after its answer."""

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Question
from cards_lesson.ui.blocks import Text
from cards_lesson.ui.felt import Felt, Mark, Remark, highlight

_MARKS: dict[str, Mark] = {"yes": "right", "no": "wrong"}


def felt_of(question: Question, *, revealed: bool) -> Felt:
    felt, solution = question.felt(None).still(), question.solution()
    if not revealed:
        return felt
    remark = Remark(cards=question.mark(solution).cards, tone="right", place=solution)
    return highlight(felt, remark, "right" if question.form == "cards" else _MARKS.get(solution, "hint"))


def in_english(said: Message) -> Text | None:
    """To go under its Spanish, unless the two are the same."""
    english = said.text("en")
    return Text(as_is(english, "english"), "note", plain=True) if english != said.text("es") else None

"""A question on the wall, before and after its answer."""

from dataclasses import replace

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.question import Question
from cards_lesson.ui.blocks import Text
from cards_lesson.ui.felt import Felt, Pile, Remark, Tone, highlight

_TONES: dict[str, Tone] = {"yes": "right", "no": "wrong"}


def felt_of(question: Question, *, revealed: bool) -> Felt:
    felt, solution = question.felt(None).still(), question.solution()
    if not revealed:
        return felt
    remark = Remark(cards=question.mark(solution).cards, tone="right", place=solution)
    return highlight(felt, remark, "right" if question.form == "cards" else _TONES.get(solution, "hint"))


def in_english(said: Message) -> Text | None:
    """To go under its Spanish, unless the two are the same."""
    english = said.text("en")
    return Text(as_is(english, "english"), "note", plain=True) if english != said.text("es") else None


def in_spanish(felt: Felt) -> Felt:
    """With its captions in Spanish, whatever the page's language."""

    def spanish(caption: Message | None) -> Message | None:
        return caption and as_is(caption.text("es"))

    def pile(each: Pile) -> Pile:
        faces = [replace(face, note=spanish(face.note), tag=spanish(face.tag)) for face in each.faces]
        return replace(each, label=spanish(each.label), short=spanish(each.short), faces=faces)

    return replace(felt, rows=[[pile(each) for each in row] for row in felt.rows])

"""Help for a student who needs it: two choices, a word bank, accents forgiven, and reading aloud."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.questions.asking import Asking
from cards_lesson.questions.own import Own
from cards_lesson.questions.question import HowMany, Question
from cards_lesson.records.events import SupportsChosen
from cards_lesson.records.journal import Journal

# None of these changes how many questions there are, so any attempt can gain or lose them halfway.
COURSE_WIDE = ("two_choices", "word_bank", "accents", "aloud")
_DECOYS = {
    "numbers": "dos seis doce quince veinte sesenta setenta ciento quinientos y".split(),
    "card_names": "el la rey reina seis siete picas tréboles corazones diamantes".split(),
    "own": ["la mesa", "el turno", "ganar"],
}


def course_wide(journal: Journal) -> tuple[str, ...]:
    """Those that the student's latest link turned on."""
    chosen = journal.latest(SupportsChosen)
    return tuple(name for name in COURSE_WIDE if chosen and name in chosen.supports)


def eased(question: Question, supports: Collection[str]) -> Question:
    """With two choices, a number is picked and not typed."""
    if not ("two_choices" in supports and isinstance(question, HowMany)) or question.choices:
        return question
    total, rng = question.total(), Random(str(question.to_data()))
    lower = rng.random() < 0.5 and total > 10
    slips = [number for number in question.slips() if (number < total) == lower]
    wrong = slips or [total - 10 if lower else total + 10]
    return replace(question, choices=tuple(sorted((total, rng.choice(wrong)))))


def support(asking: Asking, supports: Collection[str], own: Sequence[Question] = ()) -> None:
    """The answers to a teacher's `own` questions fill each other's word banks."""
    question = asking.question
    # The same question gets the same help, so a reload gives nothing away.
    rng = Random(str(question.to_data()))
    asking.aloud = "aloud" in supports
    # An option such as "Both A and B" needs the others.
    lettered = isinstance(question, Own) and question.labels
    if "two_choices" in supports and not lettered and list(question.options()) == question.answers():
        wrong = [option for option in question.options() if not question.mark(option).right]
        asking.withheld = shuffled(wrong, rng)[1:]
    if "word_bank" in supports and question.form == "text":
        asking.tiles = question.tiles() or _word_bank(question, own, rng)


def _word_bank(question: Question, own: Sequence[Question], rng: Random) -> list[str]:
    if isinstance(question, Own):
        needed = [question.solution()]
        answers = [each.solution() for each in own if isinstance(each, Own)]
        others = answers if len(answers) > 1 else _DECOYS["own"]
    else:
        needed = question.solution().rstrip(".").split(" ")
        others = _DECOYS.get(question.skill, [])
    decoys = shuffled(dict.fromkeys(word for word in others if word not in needed), rng)[:3]
    return shuffled([*dict.fromkeys(needed), *decoys], rng)

"""The questions on paper. The quizzes' recipes deal them from fixed seeds, and the rules answer them."""

from collections.abc import Sequence
from functools import cache
from random import Random

from cards_lesson.course import editions
from cards_lesson.course import lessons as course
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.question import Question

GAMES = ("loba", "hola")
VERSIONS = ("A", "B")

# Each is the start of a recipe in quizzes.toml. Neighbours on a sheet take up about as much room.
_SHEETS: dict[str, list[editions.Recipe]] = {
    "loba-worksheet": [
        {"kind": "find-card"},
        {"kind": "type-card"},
        {"kind": "judge", "topic": "pierna"},
        {"kind": "judge", "topic": "joker"},
        {"kind": "find", "topic": "escalera"},
        {"kind": "why-not", "topic": "escalera"},
        {"kind": "extend", "topic": "pierna"},
        {"kind": "allowed", "topic": "take"},
        {"kind": "count", "options": None},
        {"kind": "loba-winner"},
    ],
    "hola-worksheet": [
        {"kind": "wild"},
        {"kind": "write-score"},
        {"kind": "trick"},
        {"kind": "trick"},
        {"kind": "trick", "players": 2},
        {"kind": "pile-points"},
        {"kind": "round-score"},
        {"kind": "round-score", "all_cards": True},
        {"kind": "next-dealer"},
        {"kind": "hola-winner"},
    ],
    "loba-ticket": [
        {"kind": "why-not", "topic": "pierna"},
        {"kind": "judge", "topic": "escalera"},
        {"kind": "count", "options": None},
    ],
    "hola-ticket": [{"kind": "trick"}, {"kind": "pile-points"}, {"kind": "next-dealer"}],
    "speaking": [
        {"kind": "judge", "topic": "pierna"},
        {"kind": "judge", "topic": "escalera"},
        {"kind": "judge", "topic": "joker"},
    ],
}
# On a screen, these say to tap or to type.
_REWORDED = ("find-card", "type-card", "find", "wild", "trick")


@cache
def versions(sheet: str) -> dict[str, list[Question]]:
    """No number has the same answer in both versions, so copying from a neighbour earns nothing."""
    rng = Random(sheet)
    while True:
        first: list[Question] = []
        second: list[Question] = []
        for recipe in map(_recipe, _SHEETS[sheet]):
            first.append(course.generate_new(recipe, rng, first))
            while (other := course.generate_new(recipe, rng, second)).solution() == first[-1].solution():
                pass
            second.append(other)
        if not _one_guess_pays(first):
            return dict(zip(VERSIONS, (first, second), strict=True))


def prompt(question: Question) -> Message:
    asked = question.prompt()
    return Message(f"paper_text.ask-{question.kind}", **asked.facts) if question.kind in _REWORDED else asked


def answer(question: Question) -> Message:
    solution = question.solution()
    if option := question.options().get(solution):
        return option
    if question.form == "cards":
        return Message("paper_text.for_example", cards=parse_cards(solution))
    return as_is(solution)


def reason(question: Question) -> Message:
    return question.mark(question.solution()).message


def _recipe(wanted: editions.Recipe) -> editions.Recipe:
    """Only a quiz's recipe is sure not to hinge on a ruling."""
    quizzed: list[editions.Recipe] = [each for quiz in editions.latest().quizzes.values() for each in quiz]
    return next(each for each in quizzed if all(each.get(name) == value for name, value in wanted.items()))


def _one_guess_pays(questions: Sequence[Question]) -> bool:
    answers = [question.solution() for question in questions if "yes" in question.options()]
    return len(answers) > 1 and len(set(answers)) == 1

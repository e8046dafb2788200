"""The questions on paper. The quizzes' recipes deal them from fixed seeds, and the rules answer them."""

from collections.abc import Sequence
from functools import cache
from random import Random

from cards_lesson.course import editions
from cards_lesson.games import GAMES
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions import dealing
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.table.handout import Handout

VERSIONS = ("A", "B")

# On a screen, these say to tap, to type or to listen.
_REWORDED = (
    "find-suit",
    "find-card",
    "type-card",
    "find",
    "wild",
    "trick",
    "hear-trick",
    "hear-score",
    "hear-add",
)

# These are answered by tapping a place on the table.
SCREEN_ONLY = ("find-place", "place-joker", "hear-card")


def handouts() -> dict[str, Handout]:
    return {name: handout for name, game in GAMES.items() if (handout := game.handout())}


def _recipes() -> dict[str, Sequence[dealing.Recipe]]:
    """Neighbours on a sheet take up about as much room."""
    worksheets = {f"{game}-worksheet": handout.worksheet for game, handout in handouts().items()}
    tickets = {f"{game}-ticket": handout.ticket for game, handout in handouts().items()}
    speaking = [recipe for handout in handouts().values() for recipe in handout.speaking]
    return {**worksheets, **tickets, "speaking": speaking}


@cache
def versions(sheet: str) -> dict[str, list[Question]]:
    """No number has the same answer in both versions, so copying from a neighbour earns nothing."""
    rng = Random(sheet)
    while True:
        first: list[Question] = []
        second: list[Question] = []
        for recipe in map(_recipe, _recipes()[sheet]):
            first.append(dealing.generate_new(recipe, rng, first))
            while (other := dealing.generate_new(recipe, rng, second)).solution() == first[-1].solution():
                pass
            second.append(other)
        if not one_guess_pays(first):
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
    # Other words may do, and sometimes another card.
    if isinstance(question, SentenceQuestion):
        return Message("unit.for_example", model=solution)
    return as_is(solution)


def reason(question: Question) -> Message:
    return question.mark(question.solution()).message


def _recipe(wanted: dealing.Recipe) -> dealing.Recipe:
    """Only a quiz's recipe is sure not to hinge on a ruling."""
    quizzed: list[dealing.Recipe] = [
        each
        for edition in reversed(editions.every().values())
        for quiz in edition.quizzes.values()
        for each in quiz
    ]
    return next(each for each in quizzed if all(each.get(name) == value for name, value in wanted.items()))


def one_guess_pays(questions: Sequence[Question]) -> bool:
    answers = [question.solution() for question in questions if "yes" in question.options()]
    return len(answers) > 1 and len(set(answers)) == 1

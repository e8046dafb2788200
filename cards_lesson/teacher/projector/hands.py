"""Fresh hands that a whole room can answer at once: they can be heard, and have a few options."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import cycle, islice
from random import Random

from cards_lesson.cards.card import Cards
from cards_lesson.cards.deck import shuffled
from cards_lesson.course import editions
from cards_lesson.progress.due import fresh_question
from cards_lesson.questions import dealing
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.dealing import Recipe
from cards_lesson.questions.listening import holding
from cards_lesson.questions.question import Question

_MOST_SPOKEN = 7
_SAMPLES = 4


def spoken(question: Question) -> str:
    """What the question has to be heard, or else its hand. One card alone, or too many, are not said."""
    hand = question.felt(None).pile("hand")
    cards = Cards(face.card for face in hand.faces if face.card) if hand else Cards()
    return question.heard() or (holding(cards).text("es") if 1 < len(cards) <= _MOST_SPOKEN else "")


def _suits_a_room(question: Question) -> bool:
    has_cards = any(pile.faces for pile in question.felt(None).piles())
    options = list(question.options())
    return bool(has_cards and options and options == question.answers() and spoken(question))


@cache
def recipes_by_lesson() -> dict[str, list[Recipe]]:
    rng = Random(0)

    def always_suits(recipe: Recipe) -> bool:
        return all(_suits_a_room(dealing.generate(recipe, rng)) for _ in range(_SAMPLES))

    quizzes = editions.latest().quizzes
    found = {lesson: list(filter(always_suits, recipes)) for lesson, recipes in quizzes.items()}
    return {lesson: recipes for lesson, recipes in found.items() if recipes}


def from_lessons(lessons: Sequence[str], count: int, rng: Random) -> list[Question]:
    dealt: list[Question] = []
    turns = {lesson: cycle(shuffled(recipes_by_lesson()[lesson], rng)) for lesson in lessons}
    for lesson in islice(cycle(lessons), count):
        recipe = next(turns[lesson])
        dealt.append(dealing.until(partial(dealing.generate_new, recipe, rng, dealt), _suits_a_room))
    return shuffled(dealt, rng)


def from_mistakes(examples: Sequence[Answer], count: int, rng: Random) -> list[Question]:
    """Each mistake in turn, on new cards. One that has none to deal, such as a teacher's own, comes once."""
    dealable = [each for each in examples if not each.question.lines()]
    in_turn = islice(cycle(dealable), count)
    fresh = (fresh_question(each.question, each.skill, each.marking.mistake, rng) for each in in_turn)
    return list(dict.fromkeys(fresh))

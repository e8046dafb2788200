"""A day's steps as slides. A step is a table with one of these keys:

lesson   All the steps that teaching.toml has for it.
words    A list of vocabulary.toml. `more` gives the words themselves.
rule     A skill's rule, over some `cards`.
walk     A game's walkthrough, or only some of its `steps`.
story    A line at a time, with its questions: all of it, or only some `passages`.
talk     The `cues` of a conversation, each with an example of a reply.
say      An instruction, with `lines` to use, `cards` or a `picture`, and a `timer` for the whole part.
hand     One question, as it is stored.
deal     A question from this recipe.
choose   A question with these `options`, of which the first is right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from random import Random

from cards_lesson.course import syllabus
from cards_lesson.course.stories import Passage
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.reading import parse_cards
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions import dealing
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.own import Own, both, halves
from cards_lesson.questions.question import Line, Question, from_data
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.table.stage import Scene
from cards_lesson.teacher.projector import playing
from cards_lesson.teacher.unit import days
from cards_lesson.teacher.unit.days import Day, Part, Step
from cards_lesson.ui.felt import Felt, Pile, faces

_MOST_WORDS = 6
_FRIEND = "tito"


@dataclass(frozen=True)
class WordsSlide:
    words: Sequence[Word]


@dataclass(frozen=True)
class TextSlide:
    """A rule has its `skill`. With `minutes`, a clock runs."""

    title: Message
    lines: Sequence[Message]
    felt: Felt | None = None
    picture: str = ""
    skill: str = ""
    minutes: int = 0


@dataclass(frozen=True)
class QuestionSlide:
    question: Question
    revealed: bool = False


@dataclass(frozen=True)
class GameSlide:
    """It stands for the whole team game, which is dealt afresh for each class."""


Slide = WordsSlide | TextSlide | QuestionSlide | GameSlide | Line | Scene


def of_day(day: Day) -> list[tuple[Part, Slide]]:
    """They are the same each time, so that the day's paper agrees with them."""
    return _of_day(day.name)


@cache
def _of_day(name: str) -> list[tuple[Part, Slide]]:
    return [
        (part, slide)
        for part in days.days()[name].parts
        for slide in of_part(part, Random(f"{name} {part.name}"))
    ]


def of_part(part: Part, rng: Random) -> list[Slide]:
    if part.name == "game":
        return [GameSlide()]
    return [slide for step in part.steps for slide in of_step(step, part, rng)]


def game_questions(part: Part, rng: Random) -> list[Question]:
    """About one for each minute, and each that is written out only once."""
    dealt: list[Question] = []
    written = any("deal" not in step for step in part.steps)
    for step in part.steps if written else islice(cycle(part.steps), part.minutes):
        dealt.append(_question(step, rng, dealt))
    return dealt


def of_step(step: Step, part: Part, rng: Random) -> Iterator[Slide]:
    match step:
        case {"lesson": lesson}:
            for inner in days.source("teaching")[lesson]:
                yield from of_step(inner, part, rng)
        case {"words": name}:
            yield from _words(vocabulary.by_name()[name])
        case {"more": words}:
            yield from _words([Word(*word) for word in words])
        case {"rule": skill}:
            rule = Message(f"skill.{skill}_rule")
            lines = [line for line in (rule.line(), rule.more()) if line]
            yield TextSlide(Message(f"skill.{skill}"), lines, _felt(step), skill=skill)
        case {"walk": game}:
            yield from _walk(game, step.get("steps"))
        case {"story": _}:
            for passage in passages(step):
                yield from passage.lines()
                yield from _asked(passage)[: 1 if part.is_a_test else 2]
        case {"talk": conversation, "cues": cues}:
            for cue in cues:
                yield from _asked(Reply.to(conversation, cue, _FRIEND, rng))
        case {"say": title, "lines": lines}:
            minutes = part.minutes if step.get("timer") else 0
            yield TextSlide(
                both(title), list(map(both, lines)), _felt(step), step.get("picture", ""), minutes=minutes
            )
        case _:
            yield from _asked(_question(step, rng, []))


def passages(step: Step) -> list[Passage]:
    story = step["story"]
    rng, numbers = Random(story), step.get("passages", range(len(syllabus.content("stories")[story])))
    return [Passage.generate(rng, story, number) for number in numbers]


def answer_to(question: Question) -> Message:
    """With its reason, or for a sentence of the student's own, one example."""
    if isinstance(question, SentenceQuestion):
        return Message("unit.for_example", model=question.solution())
    if question.form == "text":
        return as_is(question.solution(), "phrase")
    return question.mark(question.solution()).message


def _words(words: Sequence[Word]) -> Iterator[WordsSlide]:
    """On as few slides as will hold them, evenly filled."""
    count = -(-len(words) // _MOST_WORDS)
    for number in range(count):
        yield WordsSlide(words[len(words) * number // count : len(words) * (number + 1) // count])


def _felt(step: Step) -> Felt | None:
    return Felt([[Pile("cards", faces(parse_cards(step["cards"])))]]) if "cards" in step else None


def _walk(game: str, names: Sequence[str] | None) -> Iterator[Scene]:
    stage = playing.stage_of(game)
    for step, beat in zip(stage.script.steps, playing.play(stage), strict=True):
        if names is None or step.name in names:
            yield from beat.scenes


def _asked(question: Question) -> list[QuestionSlide]:
    return [QuestionSlide(question), QuestionSlide(question, revealed=True)]


def _question(step: Step, rng: Random, earlier: Sequence[Question]) -> Question:
    if "deal" in step:
        return dealing.generate_new(step["deal"], rng, earlier)
    if "hand" in step:
        return from_data(step["hand"])
    (spanish, english), (right, *wrong) = (
        halves(step["choose"]),
        (each.rstrip(".") for each in step["options"]),
    )
    return Own(spanish, (right,), tuple(wrong), question_in_english=english)

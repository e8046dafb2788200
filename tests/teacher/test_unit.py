"""The unit asks for nothing that it has not taught, and every day fills its period."""

import re
from random import Random

import pytest

from cards_lesson.cards.faces import RANKS
from cards_lesson.course import editions, syllabus
from cards_lesson.language import glossary
from cards_lesson.language.messages import Message
from cards_lesson.language.names import rank_name, rank_plural
from cards_lesson.questions import dealing
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.question import SPANISH_SKILLS, Line
from cards_lesson.table.stage import Scene
from cards_lesson.teacher.unit import days, slides
from cards_lesson.teacher.unit.slides import QuestionSlide, TextSlide, WordsSlide

DEALS = 25
SINGULAR = {rank_plural(rank, "es"): rank_name(rank, "es") for rank in RANKS}
NAMES = set("ana beto caro dani eva fede tito lobo abuela loba".split())


def headwords(*texts):
    """A word is known in all of its forms. A number that is made of others needs no teaching of its own."""
    found = set()
    for word in re.findall(r"[^\W\d_]{2,}", " ".join(texts).lower()):
        meaning = glossary.meanings().get(word := SINGULAR.get(word, word))
        if word not in NAMES and not re.match("dieci|veinti|ciento|.*cientos", word):
            found.add(meaning.headword if meaning else word)
    return found


def reasons_in(message):
    """The rules of the games that a message gives."""
    inner = (
        fact
        for each in message.facts.values()
        for fact in (each if isinstance(each, list | tuple) else [each])
    )
    found = {key for fact in inner if isinstance(fact, Message) for key in reasons_in(fact)}
    return found | ({message.key} if message.key.startswith("reason.") else set())


class Knowledge:
    def __init__(self):
        # Nobody needs telling that they cannot play a card that they do not have.
        self.words, self.rules = set(), {"reason.not_in_hand"}

    def learn(self, slide):
        """Only what the class is shown with its English counts as taught."""
        match slide:
            case WordsSlide():
                self.words |= headwords(*(word.spanish for word in slide.words))
            case TextSlide():
                self.words |= headwords(*(each.text("es") for each in (slide.title, *slide.lines)))
                self.rules.add(slide.skill)
            case Line():
                self.words |= headwords(slide.text.text("es"))
            case Scene():
                self.words |= headwords(*(each.text("es") for each in (slide.title, *slide.lines)))
                self.rules |= {key for line in slide.lines for key in reasons_in(line)}
            case QuestionSlide(question=question, revealed=True) if not isinstance(question, Reply):
                answer = slides.answer_to(question)
                self.rules |= reasons_in(answer)
                if answer.text("es") != answer.text("en"):
                    self.words |= headwords(answer.text("es"))

    def lacks_for(self, question):
        """An instruction has its English at hand, unless its words are what the question tests."""
        texts = [question.heard(), *(line.text.text("es") for line in question.lines())]
        texts += (
            [question.prompt().text("es")] if question.names_what_it_tests and question.kind != "word" else []
        )
        if question.kind == "word" or question.form == "text":
            texts.append(question.solution())
        elif question.skill in (*SPANISH_SKILLS, "own"):
            texts += [option.text("es") for option in question.options().values()]
        rules = set() if question.skill in (*SPANISH_SKILLS, "own") else {question.skill}
        if question.form != "turn":
            rules |= reasons_in(question.mark(question.solution()).message)
        return (headwords(*texts) - self.words) | (rules - self.rules)


def questions_of(homework):
    for seed in range(DEALS):
        rng, before = Random(seed), None
        for recipe in homework.items():
            question = dealing.generate(recipe, rng)
            before = question.going_on_from(before, before.solution()) if before else question
            yield before


def rules_of(game):
    recipes = (
        recipe for lesson in syllabus.unit(game) for recipe in editions.latest().quizzes.get(lesson.name, ())
    )
    return {recipe["skill"] for recipe in recipes} - {*SPANISH_SKILLS, "spotting"}


def untaught(plan_days, known):
    """By day and part: each word and rule that is needed before it has been taught."""
    found = {}
    for day in plan_days:
        for part, slide in slides.of_day(day):
            teaches = any("lesson" in step for step in part.steps) or (
                part.name == "teaching" and "final" not in day.paper
            )
            lacks = found.setdefault(f"{day.name} {part.name}", set())
            if teaches:
                known.learn(slide)
            elif part.name == "game":
                dealt = (each for seed in range(DEALS) for each in slides.game_questions(part, Random(seed)))
                lacks.update(*map(known.lacks_for, dealt))
            elif isinstance(slide, QuestionSlide):
                lacks |= known.lacks_for(slide.question)
            elif isinstance(slide, Line):
                lacks |= headwords(slide.text.text("es")) - known.words
            elif part.name != "warm_up":
                lacks |= headwords(*(line.text("es") for line in slide.lines)) - known.words
        homework = found.setdefault(f"{day.name} homework", set())
        homework.update(*map(known.lacks_for, questions_of(day.homework)))
        if game := day.homework.game or (day.homework.teach and "loba"):
            homework |= rules_of(game) - known.rules
    return {where: sorted(lacks) for where, lacks in found.items() if lacks}


@pytest.mark.parametrize("name", days.plans())
def test_no_day_or_homework_needs_a_word_or_rule_that_has_not_been_taught(name):
    plan = days.plans()[name]
    earlier = days.plans()[plan.after].days if plan.after else []
    assert untaught([*earlier, *plan.days], Knowledge()) == {}


def test_hola_may_also_follow_day_5():
    assert untaught([*days.plans()["ten"].days[:5], *days.plans()["hola"].days], Knowledge()) == {}


def test_a_day_that_comes_too_early_is_found_out():
    first, _, third, *_ = days.plans()["ten"].days
    assert {"pierna", "necesitar"} <= set(untaught([first, third], Knowledge())["3 warm_up"])


@pytest.mark.parametrize("name", days.days())
def test_a_day_is_fifty_minutes(name):
    assert sum(part.minutes for part in days.days()[name].parts) == 50


def test_the_plans_have_ten_days_three_one_and_two_of_hola():
    assert [len(plan.days) for plan in days.plans().values()] == [10, 3, 1, 2]


@pytest.mark.parametrize("day", days.days().values(), ids=days.days())
def test_no_homework_tells_a_passage_twice(day):
    told = [str(each) for each in day.homework.items() if each["kind"] == "story"]
    assert len(told) == len(set(told))

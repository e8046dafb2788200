import json
from collections import Counter
from itertools import combinations

import pytest

from cards_lesson import parse_cards
from cards_lesson.cards.card import JOKER, Cards
from cards_lesson.course import syllabus
from cards_lesson.games.hola.questions.scores import RoundScore
from cards_lesson.games.hola.questions.tricks import TrickWinner
from cards_lesson.games.loba.questions.melds import Find, PlaceJoker
from cards_lesson.games.loba.questions.scores import Count
from cards_lesson.language.names import LANGUAGES
from cards_lesson.questions import index
from cards_lesson.questions.facts import every_fact
from cards_lesson.questions.question import from_data, kind_named
from cards_lesson.rules import loba
from cards_lesson.rules.hola import is_wild
from cards_lesson.rules.moves import read_move
from cards_lesson.rules.verdict import Reason
from tests.activities.student import dealt, fixed_questions, quiz_recipes, recipes


def possible_answers(question):
    if question.form == "cards":
        return [str(Cards(cards)) for size in (2, 3, 4) for cards in combinations(question.hand, size)]
    if question.form == "number":
        return [str(number) for number in (*question.slips(), question.total(), 999)]
    if question.form == "text":
        return [question.solution(), "el la de", question.solution().replace("e", "é")]
    if question.form == "move":
        return [question.solution(), "draw", "take", f"discard {question.hand[0]}", f"meld {question.hand}"]
    if question.form == "turn":
        first = question.hand[0]
        return [question.solution(), "take", f"discard {first}", f"draw; discard {first}", "draw; draw"]
    return question.answers()


def check(question):
    markings = [question.mark(answer) for answer in possible_answers(question)]
    assert question.mark(question.solution()).right
    assert not all(marking.right for marking in markings) or question.kind == "place-joker"
    assert from_data(json.loads(json.dumps(question.to_data()))) == question
    said = [question.prompt(), question.rule(), question.clue().message, *(m.message for m in markings)]
    assert all(message.text(lang).strip() for message in said for lang in LANGUAGES)
    shown = [face.card for row in question.felt(None).rows for pile in row for face in pile.faces]
    assert all(count <= (4 if card is JOKER else 2) for card, count in Counter(shown).items() if card)
    if question.kind not in ("turn", "place-joker", "obey"):
        assert all(card in shown for marking in markings for card in marking.cards)


@pytest.mark.parametrize("recipe", recipes(), ids=str)
def test_a_dealt_question_can_be_solved_stored_and_explained_in_both_languages(recipe, how_many):
    costly = recipe["kind"] in ("find", "turn")
    for question in dealt(recipe, how_many(12, quick=4) if costly else how_many(80, quick=25)):
        check(question)


@pytest.mark.parametrize("question", fixed_questions(), ids=lambda question: question.kind)
def test_so_can_a_fixed_one(question):
    check(question)


def test_every_kind_and_every_fact_is_asked_somewhere():
    asked = [question for recipe in recipes() for question in dealt(recipe, 20)]
    assert {question.kind for question in asked} == set(index.listed("kinds")) - {"own", "open"}
    assert {question.name for question in asked if question.kind == "fact"} == set(every_fact())


def test_any_pierna_in_the_hand_is_right_and_not_just_the_planted_one():
    question = Find("pierna", parse_cards("Q♦ Q♣ Q♥ Q♠ Q♠ 4♦ 5♦ 6♦"))
    assert all(question.mark(cards).right for cards in ("Q♦ Q♣ Q♥", "Q♠ Q♥ Q♦", "Q♠ Q♠ Q♥ Q♣"))
    assert question.mark("Q♦ Q♣ Q♥ Q♠").mistake == "fourth_suit"
    assert question.mark("4♦ 5♦ 6♦").mistake == "other_meld"


def test_a_joker_may_go_at_either_end_unless_the_ace_blocks_it():
    def right(cards):
        question = PlaceJoker(parse_cards(cards))
        return [answer for answer in question.answers() if question.mark(answer).right]

    assert right("9♥ 10♥") == ["Joker 9♥ 10♥", "9♥ 10♥ Joker"]
    assert right("K♣ A♣") == ["Joker K♣ A♣"]
    assert right("A♣ 2♣") == ["A♣ 2♣ Joker"]


@pytest.mark.parametrize(
    ("question", "answer", "mistake", "cards"),
    [
        (Count(parse_cards("A♠ 4♦ Q♦")), "15", "ace_is_ten", "A♠"),
        (Count(parse_cards("A♠ 4♦ Q♦")), "25", "ace_is_ten", "A♠"),
        (Count(parse_cards("A♠ 4♦ Q♦")), "26", "faces_are_ten", "Q♦"),
        (TrickWinner(parse_cards("9♠ A♥ 9♦ 7♣")), "Beto", "no_ranking", "A♥"),
        (TrickWinner(parse_cards("9♠ A♥ 9♦ 7♣")), "Caro", "last_match_wins", "9♦"),
        (RoundScore(parse_cards("A♠ 10♥ K♦ 3♣"), 0), "20", "last_trick_counts", ""),
        (RoundScore(parse_cards("A♠ A♥ A♣ A♦ 10♠ 10♥ 10♣ 10♦"), 0), "90", "all_the_points", ""),
        (RoundScore(parse_cards("A♠ A♥ A♣ A♦ 10♠ 10♥ 10♣ 10♦"), 1), "170", "not_all_the_points", ""),
    ],
)
def test_a_wrong_answer_is_traced_to_the_mistake_behind_it(question, answer, mistake, cards):
    marking = question.mark(answer)
    assert marking.mistake == mistake
    assert Cards(marking.cards) == parse_cards(cards)


RULINGS = {Reason.JOKER_KEEPS_PLACE, Reason.TAKE_ONLY_TO_ADD, Reason.MUST_PLAY_TAKEN, Reason.CANNOT_FIGHT}
# These refuse a call that no tap can make. A third copy can be typed into the sandbox, as its test shows.
UNTAPPABLE = {
    *(Reason.UNKNOWN_MOVE, Reason.NOT_IN_HAND, Reason.NO_SUCH_MELD, Reason.TOO_MANY_COPIES),
    *(Reason.ROUND_OVER, Reason.MATCH_OVER),
}


def test_a_real_exercise_can_produce_each_reason_code():
    questions = [question for recipe in quiz_recipes() for question in dealt(recipe, 15)]
    met = {question.mark(answer).mistake for question in questions for answer in possible_answers(question)}
    turn = from_data(syllabus.content("practice")["turno"]["fixed"][0])
    met.add(turn.mark("draw; meld 2♣ K♥ 4♦").mistake)
    assert set(Reason) - RULINGS - UNTAPPABLE - met == set()


@pytest.mark.parametrize("recipe", quiz_recipes(), ids=str)
def test_no_quiz_question_hinges_on_a_ruling(recipe, how_many):
    count = how_many(10, quick=3) if recipe["kind"] == "find" else how_many(100, quick=30)
    for question in dealt(recipe, count):
        assert question.form != "turn"
        assert not RULINGS & {question.mark(answer).mistake for answer in possible_answers(question)}
        if trick := getattr(question, "trick", None):
            assert not is_wild(trick[0])
        if question.kind == "allowed":
            printed, move = question.after(), read_move(question.move)
            printed.take_only_to_add = True
            assert bool(printed.check(move)) == question.truth().right
        if question.kind == "loba-winner":
            assert len(loba.winners(question.scores)) <= 1


def fixed_guesses(question):
    """What each fixed way of guessing would answer."""
    answers = question.answers()
    ways = {f"place {place}": answer for place, answer in enumerate(answers)} | {"last": answers[-1]}
    for lang in LANGUAGES:
        lengths = {value: len(text.text(lang)) for value, text in question.options().items()}
        if len(lengths) == len(answers):
            ways |= {f"longest {lang}": max(answers, key=lengths.get)}
            ways |= {f"shortest {lang}": min(answers, key=lengths.get)}
    return ways | {
        word: word for word in ("yes", "no", "nobody", "nowhere", "stop", "170") if word in answers
    }


TAPPED = [recipe for recipe in recipes() if dealt(recipe, 1)[0].form == "tap" and recipe["kind"] != "story"]


@pytest.mark.slow
@pytest.mark.parametrize("recipe", TAPPED, ids=str)
def test_no_fixed_guess_beats_chance(recipe):
    scored, expected, variance = Counter(), Counter(), Counter()
    for question in dealt(recipe, 500):
        right = [answer for answer in question.answers() if question.mark(answer).right]
        chance = len(right) / len(question.answers())
        for way, answer in fixed_guesses(question).items():
            scored[way] += answer in right
            expected[way] += chance
            variance[way] += chance * (1 - chance)
    # With some hundreds of guesses tried in all, luck alone reaches about three standard deviations.
    lucky = {way: (scored[way], round(expected[way])) for way in scored}
    assert not {way: lucky[way] for way in scored if scored[way] > expected[way] + 3.5 * variance[way] ** 0.5}


def test_nor_does_one_across_the_stories():
    passages = [
        question for recipe in recipes() if recipe["kind"] == "story" for question in dealt(recipe, 30)
    ]
    scored = Counter(
        way for each in passages for way, answer in fixed_guesses(each).items() if each.mark(answer).right
    )
    assert max(scored.values()) <= 0.45 * len(passages)


@pytest.mark.parametrize(
    ("data", "answer", "mark"),
    [
        ({"kind": "judge", "want": "pierna", "cards": "5♦ 5♥ 5♣"}, "no", "hint"),
        ({"kind": "judge", "want": "pierna", "cards": "5♦ 5♥ 5♥"}, "yes", "wrong"),
        ({"kind": "which-meld", "card": "7♥", "table": ["4♥ 5♥ 6♥"]}, "nowhere", "hint"),
        ({"kind": "fight", "trick": "10♠ 10♥", "hand": "K♦ 10♣ 4♥"}, "stop", "hint"),
        ({"kind": "pile-points", "pile": "A♠ 10♥ K♦"}, "10", "hint"),
    ],
)
def test_only_a_card_at_fault_gets_a_cross(data, answer, mark):
    marking = from_data(data).mark(answer)
    assert (marking.right, marking.cards_tone) == (False, mark)


def test_the_index_lists_each_kind_under_the_name_that_it_is_stored_by():
    assert [name for name in index.listed("kinds") if kind_named(name).kind != name] == []

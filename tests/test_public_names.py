"""Teachers' notebooks are never overwritten, so each of these calls has to keep working. Only add to them."""

import inspect
from dataclasses import fields

import cards_lesson
from cards_lesson import hola, loba, teacher

PROMISED = """
assignment()
bots.choose(view, level='medium', rng=None)
bots.hint(view)
chart(name)
check_answer(typed, right)
check_sentence(sentence)
conversation(name=None, *, questions=None)
copy_work()
course_map()
guide()
hand_in()
hola.Game(players=2, seed=None, rules=Rules())
hola.Rules(*, target=None, rounds=None, fight_with_any_card=False, winner_draws_first=False)
hola.points(cards)
hola.score_round(piles, last_trick, players=2)
hola.trick_winner(cards, players=None)
lesson(name=None, *, title=None, goal='')
loba.Game(players=2, seed=None, rules=Rules())
loba.Rules(*, limit=200, rounds=None, take_only_to_add=False, stuck_joker_ends_match=False)
loba.check_lay_off(meld, card)
loba.check_meld(cards)
loba.penalty(cards)
parse_cards(text, lang='en')
play(game, way=None, *, hand='')
practice(name=None, *, hands=None, tricks=None, piles=None, players=4)
quiz(name=None, *, questions=None, file=None)
reflection()
review()
sandbox(game='loba')
scorekeeper(game)
show(cards, label='name')
show_melds(*cases)
show_table()
show_tricks(*cases, players=4)
story(name)
teach()
understand(sentence)
words(lesson)
teacher.any_cards(game)
teacher.assign()
teacher.desk(place='today')
teacher.exports()
teacher.gradebook()
teacher.loteria()
teacher.own_quiz()
teacher.printables()
teacher.sample_class(folder, students=30, seed=1)
teacher.team_game()
teacher.top_bar(*, home=False, printable=False)
teacher.walkthrough(game)
teacher.walkthrough_notes(game)
"""
MATCH = set("to_move legal_moves check play view scores rounds over winners players rules still".split())


def shown(name, call):
    """The call as a teacher would write it, without its types."""
    usual = (loba.Rules(), hola.Rules())
    parameters = [p.replace(annotation=p.empty) for p in inspect.signature(call).parameters.values()]
    parameters = [p.replace(default=...) if p.default in usual else p for p in parameters]
    return f"{name}{inspect.Signature(parameters)}".replace("Ellipsis", "Rules()")


def calls(module, prefix=""):
    for name in module.__all__:
        thing = getattr(module, name)
        yield from calls(thing, f"{name}.") if inspect.ismodule(thing) else [shown(prefix + name, thing)]


def test_the_public_calls_are_the_promised_ones():
    assert [*calls(cards_lesson), *calls(teacher, "teacher.")] == PROMISED.strip().splitlines()


def test_both_games_have_the_promised_members():
    for game in (loba.Game(), hola.Game()):
        assert {name for name in dir(game) if not name.startswith("_")} == MATCH
        methods = [shown(name, getattr(game, name)) for name in ("legal_moves", "check", "play", "view")]
        assert methods == ["legal_moves()", "check(move)", "play(move)", "view(seat)"]
    both = {"hand", "stock_size", "moves"}
    assert {field.name for field in fields(loba.Game().view(0))} >= both | {"table", "top_discard"}
    assert {field.name for field in fields(hola.Game().view(0))} >= both | {"trick", "leader", "dealer"}

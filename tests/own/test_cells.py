"""The calls that take a teacher's own cards, questions, words and stories."""

import re
from pathlib import Path

import pytest
from ipywidgets import VBox, Widget, interactive

import cards_lesson
from cards_lesson.cli.main import main
from cards_lesson.course import syllabus
from cards_lesson.course.own import library
from cards_lesson.course.own.notebook import code_in
from cards_lesson.questions.question import from_data
from tests.activities.student import answer, blocks, feedback, offered, send, solve, text
from tests.tab import Tab
from tests.teacher.classroom import workbook

ROOT = Path(__file__).parents[2]
SHEET = workbook([["question", "answer"], ["¿Dos y dos?", "cuatro"]])


def run(line, tab=None):
    return (tab or Tab()).run(
        lambda: eval(line, {name: getattr(cards_lesson, name) for name in cards_lesson.__all__})
    )


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mi-prueba.xlsx").write_bytes(SHEET)


def test_every_example_of_the_manual_gives_a_widget_that_fits_in_a_box(sheet):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/notebooks.md").read_text(encoding="utf-8"), re.DOTALL
    )
    names = {}
    exec(examples[0], names)
    widgets = [eval(example.split("\n\n")[-1], names) for example in examples]
    assert len(VBox(widgets).children) == 11


def test_cards_can_be_shown_from_a_generator():
    figure = Tab().show(card for card in ("5♦", "K♠"))
    assert [face["card"]["text"] for face in blocks(figure.view(), "Face")] == ["5♦", "K♠"]


def test_a_call_works_inside_interact():
    menu = interactive(lambda hand: cards_lesson.practice(hands=[hand]), hand=["K♠ K♥ K♣", "2♦ 3♦ 4♦"])
    menu.children[0].value = "2♦ 3♦ 4♦"
    assert isinstance(menu.result, Widget) and "escalera" in menu.result.views


@pytest.mark.parametrize(
    ("line", "wrong", "right"),
    [
        ('practice("K♠ 4♦ K♥ K♣")', "K♠ 4♦ K♥", "K♠ K♥ K♣"),
        ('practice(["ks 4d kh kc"])', "K♠ 4♦ K♥", "K♠ K♥ K♣"),
        ('practice(hands="4♥ 5♥ 6♥ + 8♥")', "yes", "no"),
        ('practice(hands=["6♥ 4♥ 5♥ + 8♥ 3♥"])', "8♥", "3♥"),
        ('practice(tricks=["9♠ A♥ 9♦ K♣"], players=4)', "Beto", "Caro"),
        ('practice(tricks=["9♠ A♥ 9♦ 2♣"], players=2)', "Ana", "Beto"),
        ('practice(piles=["A♥ 10♠ K♦ 7♣"])', "30", "20"),
        ('practice(piles="K♦ 7♣")', "10", "0"),
        ('practice(piles=["A♥ A♥ 10♠"], players=6)', "20", "30"),
        ('quiz([{"question": "¿Qué es?", "answer": "sí", "wrong": "no"}])', "no", "sí"),
        ('quiz(questions={"question": "¿2 + 2?", "answer": 4, "wrong": [3, 5]})', "5", "4"),
        (
            'quiz(questions=[{"question": "¿Quieres?", "answer": ["Sí, quiero.", "Claro"]}])',
            "si quiero",
            "claro",
        ),
        ('quiz(questions=[{"cards": "K♠ A♠ 2♠"}])', "yes", "no"),
        ('quiz("mi-prueba.xlsx")', "tres", "Cuatro"),
        ('quiz(file="mi-prueba.xlsx")', "tres", "Cuatro"),
    ],
)
def test_a_call_asks_its_question_and_marks_it(line, wrong, right, sheet):
    activity = run(line)
    answer(activity, wrong)
    assert feedback(activity)[0] == "wrong"
    answer(activity, right)
    assert feedback(activity)[0] == "right"
    send(activity, "next")
    assert "0 of 1" in text(activity)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ('lesson("mi-leccion")', 'write: lesson(title="mi-leccion")'),
        ('lesson("pierna")', "did you mean “piernas”"),
        ("lesson()", 'lesson(title="El sábado"'),
        ('practice(hands=["K♠ K♥ K♣", "2♠ 9♥ K♦ 4♣"])', "Hand 2: 2♠ 9♥ K♦ 4♣ holds no pierna or escalera"),
        ('practice(hands=["5♥ 5♥ 5♥ 6♥ 7♥"])', "no more 5♥: this game has 2"),
        ('practice(hands=["5♥ 5♥ 5♦ 5♣ + 5♥"])', "no more 5♥: this game has 2"),
        ('practice(hands=["4♥ 5♥ 7♥ + 8♥"])', "before the + must be a meld"),
        ('practice(hands=["4♥ 5♥ 6♥ + 8♥ 9♥"])', "None of the cards"),
        ('practice("K♠ K♥ Z♣")', "Hand 1: "),
        ('practice(tricks=["9♠ A♥ 9♦"])', "This has 3"),
        ('practice(tricks=["9♠ 9♠ 2♦ 3♦"])', "no more 9♠: this game has 1"),
        ('practice(piles=["A♥ 10♠", "A♥ A♥"])', "Pile 2: There can be no more A♥: this game has 1"),
        ('practice(piles=["A♥ A♥ A♥"], players=6)', "no more A♥: this game has 2"),
        ('practice(piles=["A♥ Joker"])', "no jokers"),
        ('practice(piles=[""])', "1 to 16 cards. This has 0"),
        ('practice(piles=["A♥"], players=3)', "players"),
        ("practice(hands=[])", "practice(hands=["),
        ('practice(hand="K♠ K♥ K♣")', "practice(hands=["),
        ('quiz(question="¿Sí?", answer="sí")', 'quiz(questions=[{"question"'),
        ('lesson(titel="El sábado")', 'lesson(title="El sábado"'),
        ('quiz([{"question": "¿Sí?"}])', "Question 1: The answer is missing"),
        ('quiz([{"question": "¿Sí?", "anwser": "sí"}])', 'Write "answer"'),
        ('quiz([{"question": "¿Sí?", "answer": "Sí", "wrong": ["sí."]}])', "both the answer and a wrong"),
        ('quiz([{"question": "¿Sí?", "answer": True}])', "True must be text"),
        ('quiz([{"cards": "5♥ 5♥ 5♥"}])', "no more 5♥: this game has 2"),
        ('quiz(["¿Quieres jugar?"])', 'quiz(questions=[{"question"'),
        ('quiz("missing.xlsx")', "There is no missing.xlsx"),
        ('words(["ganar"])', 'words({"ganar": "to win"})'),
        ('story("Lobo: Hola | Hi\\nAdiós")', "Start the line “Adiós” with who says it"),
        ('story("Lobo (angry): ¡No!")', "Try sad, triste"),
        ('play("loba", hand="5♥ 5♥ 5♥")', "no more 5♥: this game has 2"),
        ('play("hola", hand="2♥ 3♥ 4♥ 5♥ 6♥")', "at most 4 cards"),
    ],
)
def test_a_slip_is_a_value_error_of_one_line_that_says_what_to_change(line, said):
    with pytest.raises(ValueError, match=re.escape(said)) as raised:
        run(line)
    (shown,) = raised.value._render_traceback_()
    assert "\n" not in shown


@pytest.mark.parametrize(("game", "hand"), [("loba", "K♠ K♥ K♦ 3♣ 4♣ 5♣ 9♦ 9♥ 2♠"), ("hola", "7♦ A♠")])
def test_a_game_starts_with_the_teachers_hand_and_is_saved_apart_from_others(game, hand):
    tab = Tab()
    send(tab.play(game, hand=hand), "play")
    view = Tab(tab.store).play(game, hand=hand).live_game.match.view(0)
    assert str(view.hand).startswith(hand) and view.to_move == 0
    assert sum(view.hand_sizes) + view.stock_size == {"loba": 107, "hola": 52}[game]
    assert not Tab(tab.store).play(game).live_game


def test_a_story_is_told_a_line_at_a_time_by_anyone():
    story = run('story("Lobo: ¿A las 4:00? | At 4:00?\\n\\n  Sra. Ruiz (sad): No <b>puedo</b>.")')
    assert text(story, "es") == "¿A las 4:00?"
    send(story, "tell")
    assert text(story) == "At 4:00? | No <b>puedo</b>."
    assert [(each["speaker"], each.get("mood")) for each in blocks(story.view(), "Bubble")][1] == (
        "Sra. Ruiz",
        "sad",
    )
    assert "tell" not in offered(story)


def test_own_words_lend_their_meanings_and_one_that_is_not_known_comes_back_in_repaso():
    tab = Tab()
    words = tab.words({"la playa": "beach"})
    assert blocks(words.view(), "Glossary")[0]["entries"] == [["playas", "beach"], ["playa", "beach"]]
    for step in ("flashcards", "flip", "not-yet"):
        send(words, step)
    send(review := tab.review(), "review")
    assert "How do you say “beach” in Spanish?" in text(review)
    answer(review, "la playa")
    assert feedback(review)[0] == "right"


def test_a_question_about_a_meaning_gives_no_meanings_until_it_is_answered():
    quiz = Tab().quiz([{"question": "¿Qué significa ganar?", "answer": "to win", "wrong": "to lose"}])
    assert [
        each.get("plain") for each in blocks(quiz.view("es"), "Text") if each.get("style") == "title"
    ] == [True]


def test_a_changed_hand_in_a_lesson_of_the_course_replaces_the_one_that_was_open():
    tab = Tab()
    answer(tab.practice("piernas"), "9♣ 4♦ 9♥")
    practice = Tab(tab.store).practice("piernas", hands=["2♠ 2♥ 2♦ 3♦ 4♦"])
    answer(practice, "2♠ 2♥ 2♦")
    assert feedback(practice)[0] == "right"


@pytest.mark.parametrize("lesson", ["02-piernas", "03-escaleras", "04-comodines", "08-hola-las-bazas"])
def test_the_hands_in_a_lessons_cell_ask_what_its_named_practice_does(lesson):
    cells = code_in((ROOT / f"notebooks/{lesson}.ipynb").read_bytes())
    (cell,) = [cell for cell in cells if re.search("hands=|tricks=", cell)]
    practice = run(cell)
    for data in syllabus.content("practice")[practice.source.removeprefix("practice/")]["fixed"]:
        assert practice.asking.question == from_data(data)
        solve(practice)
        send(practice, "next")


def test_the_command_starts_a_lesson_from_the_template_and_overwrites_nothing(tmp_path, capsys):
    command = ["new", '¿"Mañana" jugamos?', "--folder", str(tmp_path)]
    assert main(command) == 0
    (lesson,) = library.WorkFolder(tmp_path).lessons()
    assert (lesson.notebook, lesson.title) == ("manana-jugamos.ipynb", '¿"Mañana" jugamos?')
    assert (len(lesson.questions), lesson.problems) == (6, [])
    assert main(command) == 1
    assert "is taken" in capsys.readouterr().err

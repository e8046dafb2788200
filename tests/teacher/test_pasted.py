"""Text as teachers paste it reads as clean text does, or the line at fault is named."""

import pytest

from cards_lesson.language.messages import Refusal
from cards_lesson.teacher.pasted.dialogue import read_dialogue
from cards_lesson.teacher.pasted.open_questions import read_open_questions
from cards_lesson.teacher.pasted.word_list import read_word_list

WORDS = [
    ("el perro", "the dog"),
    ("nadar", "to swim"),
    ("¿Qué tal?", "How are you?"),
    ("la piña", "pineapple"),
]
TURNS = [("Ana", "¿Quieres jugar?", "Do you want to play?"), ("Sr. Paz", "Sí, a las 3:30.", "Yes, at 3:30.")]
ASKED = [("¿Qué te gusta comer?", "What do you like to eat?"), ("Describe tu casa.", "Describe your house.")]
SEPARATORS = [
    "\t",
    "\t\t",
    " - ",
    " – ",
    "—",
    " -- ",
    "=",
    " = ",
    " → ",
    ": ",
    ":",
    ",",
    ", ",
    ";",
    " | ",
    " / ",
]
SEPARATORS += ["-", "- ", "    ", " ....... ", "\xa0-\xa0"]
STARTS = [
    "{n}. ",
    "{n}) ",
    "({n}) ",
    "{n}.",
    "{n}.\t",
    "{n}\t",
    "{n} ",
    "{n} - ",
    "• ",
    "•\t",
    "- ",
    "-",
    "* ",
]
STARTS += ["  ", "\uf0b7\t", "\ufeff", "a) "]
ENDS = ["\r\n", "\r", "\n\n", " \n", "\t\n", "\n---\n"]
LAYOUTS = [*((start, "\n") for start in STARTS), *(("", end) for end in ENDS)]


def laid_out(lines, start="", end="\n"):
    return "".join(start.format(n=n) + line + end for n, line in enumerate(lines, 1))


def pairs(text, **how):
    return [(word.spanish, word.meaning) for word in read_word_list(text, **how).words]


def notes(found):
    return [note.text() for note in found.notes]


def asked(text):
    return [(each.question, each.question_in_english) for each in read_open_questions(text).questions]


@pytest.mark.parametrize("separator", SEPARATORS)
def test_a_word_list_takes_any_separator_with_either_language_first(separator):
    for order in (1, -1):
        lines = [separator.join(word[::order]) for word in WORDS]
        for start, end in [("", "\n"), *LAYOUTS]:
            text = laid_out(lines, start, end)
            assert (pairs(text), notes(read_word_list(text))) == (WORDS, []), text


@pytest.mark.parametrize(
    "text",
    [
        laid_out(f"{es} ({en})" for es, en in WORDS),
        laid_out(f'"{es}","{en}"' for es, en in WORDS),
        laid_out(f"**{es}** – {en}" for es, en in WORDS),
        laid_out(f"{es}\n{en}\n" for es, en in WORDS),
        ";".join(f"{es},{en}" for es, en in WORDS),
        "| English | Spanish |\n|---|---|\n" + laid_out(f"| {en} | {es} |" for es, en in WORDS),
        "Term\tDefinition\n" + laid_out(f"{es}\t{en}" for es, en in WORDS),
        "el perro - the dog\nnadar = to swim\n¿Qué tal?\tHow are you?\nla piña: pineapple",
    ],
)
def test_other_shapes_of_a_word_list(text):
    assert pairs(text) == WORDS


@pytest.mark.parametrize(
    "title", ["Mis palabras", "Unit 3: Food", "Capítulo 2A - La comida", "# Food", "Food:"]
)
def test_a_heading_becomes_the_title_and_is_named(title):
    found = read_word_list(laid_out([title, *(f"{es} - {en}" for es, en in WORDS)]))
    assert ([word[:2] for word in found.words], found.title) == (WORDS, title.strip("#: "))
    assert notes(found) == [f"Line 1: “{found.title}” is left out, as a heading."]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 - uno\n2 - dos\n3 - tres", [("uno", "1"), ("dos", "2"), ("tres", "3")]),
        (
            "la camiseta - T-shirt\nser - to be, to exist",
            [("la camiseta", "T-shirt"), ("ser", "to be, to exist")],
        ),
        (
            "es la una - it is 1:00\nMe llamo... - My name is...",
            [("es la una", "it is 1:00"), ("Me llamo...", "My name is...")],
        ),
        ("poder (o→ue) - to be able", [("poder (o→ue)", "to be able")]),
        ("Name: ______\nel sol - sun", [("el sol", "sun")]),
        ("el as|as - ace", [("el as", "ace")]),
        ("el sol - sun\nel sol - sun", [("el sol", "sun")]),
    ],
)
def test_what_only_looks_like_a_separator_or_a_number_stays(text, words):
    assert pairs(text) == words


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("el sol - sun\nla luna - moon\nthe sky - el cielo\nir - to go", "Line 3: It may be the other way"),
        ("alto/a - tall\nel sol - the sun", "Line 1: Students must type all of “alto/a”"),
        (
            "el sol, sun\nLos verbos: presente\nir, to go",
            "Line 2: “Los verbos: presente” is taken for a word",
        ),
        ("el perro (m.)\nla casa (f.)", "Line 1: From here on, what is in parentheses"),
        ("hotel - hotel\nanimal - animal", "It is not clear which side is Spanish."),
    ],
)
def test_a_doubt_about_a_word_list_is_told(text, note):
    assert notes(read_word_list(text))[0].startswith(note)


def test_the_teacher_can_swap_the_languages():
    assert pairs("red - net", swapped=True) == [pairs("red - net")[0][::-1]]


def test_two_words_with_one_meaning_are_two_cards_and_one_question():
    found = read_word_list("el coche - the car\nel carro - the car")
    assert (len(found.words), [each.accepted for each in found.questions]) == (2, [("el coche", "el carro")])


@pytest.mark.parametrize(("start", "end"), LAYOUTS)
def test_a_dialogue_and_open_questions_take_any_layout(start, end):
    lines = [f"{who}: {es} | {en}" for who, es, en in TURNS]
    assert read_dialogue(laid_out(lines, start, end)).lines == lines
    assert asked(laid_out(map(" | ".join, ASKED), start, end)) == ASKED


@pytest.mark.parametrize("form", ["{es}\t{en}", "{es} - {en}", "{es} = {en}", "{es} ({en})", "{en} | {es}"])
def test_the_english_of_a_sentence_is_found_however_it_is_set_off(form):
    assert asked(laid_out(form.format(es=es, en=en) for es, en in ASKED)) == ASKED
    found = read_dialogue(laid_out(f"{who}: {form.format(es=es, en=en)}" for who, es, en in TURNS))
    assert (found.lines, found.notes) == ([f"{who}: {es} | {en}" for who, es, en in TURNS], [])


@pytest.mark.parametrize(
    "form", ["{}:{}", "{} : {}", "**{}:** {}", "{}\t{}", "{} - {}", "{} – {}", "{}:\n{}"]
)
def test_a_speaker_is_found_however_the_name_is_set_off(form):
    text = laid_out(["En el parque", *(form.format(who, es) for who, es, _ in TURNS)])
    assert read_dialogue(text).lines == ["Ana: ¿Quieres jugar?", "Sr. Paz: Sí, a las 3:30."]


def test_a_stage_direction_or_a_second_speaker_is_pointed_out():
    found = read_dialogue("Ana: Hola (sonríe)\nLeo: Adiós (se va)\nAna: Ven. Leo: No.")
    assert found.lines[0] == "Ana: Hola (sonríe)"
    assert [note[:6] for note in notes(found)] == ["Line 1", "Line 2", "Line 3"]


def test_directions_are_left_out_and_a_translation_needs_no_separator():
    text = "Answer in complete sentences.\n¿Qué comes? What do you eat?\n¿Dónde vives? Explica."
    assert asked(text) == [("¿Qué comes?", "What do you eat?"), ("¿Dónde vives? Explica.", "")]


@pytest.mark.parametrize("dash", ["—", "– ", "- ", "-"])
def test_a_dialogue_of_dashes_gets_two_speakers(dash):
    found = read_dialogue(laid_out(["Hola.", "¿Qué tal?", "Bien."], dash))
    assert found.lines == ["Lobo: Hola.", "Tito: ¿Qué tal?", "Lobo: Bien."]
    assert notes(found) == ["Line 1: No one is named, so Lobo and Tito take turns."]


def test_a_dash_inside_the_spanish_stays_and_is_pointed_out():
    found = read_open_questions("Preguntas\n¿Qué prefieres - el té o el café? ______\n¿Dónde vives?")
    assert [each.question for each in found.questions] == [
        "¿Qué prefieres - el té o el café?",
        "¿Dónde vives?",
    ]
    assert [note[:6] for note in notes(found)] == ["Line 1", "Line 2"]


@pytest.mark.parametrize(
    ("read", "text", "fault"),
    [
        (read_word_list, "el sol - sun\n\nla luna\nir - to go", "Line 3: “la luna” needs a dash"),
        (read_word_list, "el sol - sun\nla luna -\nir - to go", "Line 2: "),
        (read_word_list, "el sol, sun\nalto, alta, tall", "Line 2: It has more than two parts"),
        (read_word_list, "el sol\nla luna\nel cielo\nla mesa", "Line 1: “el sol” needs a dash"),
        (read_word_list, "el sol - sun\nla luna - " + "moon " * 90, "Line 2: .* Shorten it to 400"),
        (read_word_list, laid_out(f"el sol{n} - sun{n}" for n in range(101)), "Line 101: The most is 100"),
        (read_word_list, "el sol - sun\tir - to go", "Line 1: It has more than two parts"),
        (read_open_questions, "1. ¿Qué comes? 2. ¿Dónde vives?", "Line 1: Put each question"),
        (read_word_list, " \n", "nothing to use"),
        (read_word_list, "a" * 100_000, "too long"),
        (read_dialogue, "Ana: Quiero jugar\ncon mis amigos.", "Line 2: Start “con mis amigos.” with who"),
        (read_dialogue, "Ana: Hola.\nLeo (riendo): Hola.", "Line 2: Delete what is in parentheses"),
        (read_dialogue, "Ana: Hola.\nLeo:", "Line 2: "),
        (read_open_questions, "¿Dónde vives?\n¿Qué te gusta\ncomer?", "Line 2: .* no closing question mark"),
    ],
    ids=lambda given: str(given)[:30],
)
def test_a_line_that_cannot_be_read_is_named(read, text, fault):
    with pytest.raises(Refusal, match=fault):
        read(text)

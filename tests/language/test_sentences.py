from random import Random

import pytest

from cards_lesson.language.sentences import read_sentence


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("Robo del mazo.", "draw"),
        ("yo saco una carta del mazo", "draw"),
        ("tomo del mazo", "draw"),
        ("Robo del pozo", "take"),
        ("Tomo la dama de espadas de la pila de descarte", "take Q♠"),
        ("¡Bajo una pierna de cincos!", "meld pierna 5"),
        ("bajo una pierna de jotas", "meld pierna 11"),
        ("Bajo una escalera de tréboles", "meld escalera ♣"),
        ("Añado un comodín a tu escalera de picas", "add Joker escalera ♠"),
        ("agrego el 10 de corazones a la pierna de dieces", "add 10♥ pierna 10"),
        ("BOTO EL REY DE PICAS", "discard K♠"),
        ("Salgo con el as de diamantes", "lead A♦"),
        ("Sigo con el siete de picas", "fight 7♠"),
        ("me planto", "stop"),
    ],
)
def test_a_correct_sentence_is_understood(typed, meaning):
    said = read_sentence(typed)
    assert (
        " ".join(str(part) for part in (said.verb, said.card, said.kind, said.rank, said.suit) if part)
        == meaning
    )
    assert said.remark is None


def test_a_missing_accent_is_pointed_out_but_does_not_stop_the_move():
    said = read_sentence("descarto el dos de treboles")
    assert (str(said.card), "é" in said.remark.text()) == ("2♣", True)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Roba del mazo", "yo form: robo"),
        ("I draw", "don't know “i”"),
        ("Robo de el mazo", "join into del"),
        ("No descarto el rey de picas", "Descarto el rey de picas"),
        ("Descarto el reina de picas", "reina is feminine"),
        ("Descarto rey de picas", "needs the article"),
        ("Descarto el rey", "rank and its suit"),
        ("Descarto el rey de picas y el as de picas", "one card at a time"),
        ("Bajo un pierna de cincos", "pierna is feminine"),
        ("Bajo una pierna de seis", "Bajo una pierna de seises"),
        ("Bajo", "Say what you lay down"),
        ("Salgo el as de picas", "Salgo con el as de picas"),
        ("", "Start with"),
    ],
)
def test_a_mistake_of_language_is_explained(typed, says):
    with pytest.raises(ValueError, match=says):
        read_sentence(typed)


def test_any_run_of_words_is_understood_or_refused():
    rng, understood = Random(1), 0
    words = "robo tomo bajo agrego descarto me planto con el la una de del a mazo pozo pierna as cincos picas"
    for _ in range(3000):
        typed = " ".join(rng.choices([*words.split(), "comodín", "7", "´"], k=rng.randint(1, 6)))
        try:
            understood += bool(read_sentence(typed))
        except ValueError as refusal:
            assert refusal.message.text("es")
    assert 0 < understood < 3000

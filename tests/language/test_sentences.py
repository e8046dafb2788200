import pytest

from cards_lesson.games.hola.board import HolaBoard
from cards_lesson.language.sentences import read_sentence
from tests.bots.positions import hola_view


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
        ("Me toca. Ahora jalo otra carta de la baraja", "draw"),
        ("agarro una carta", "draw"),
        ("Levanto la carta de arriba del descarte", "take"),
        ("robo el rey de picas", "take K♠"),
        ("Pongo otra pierna de ases", "meld pierna 1"),
        ("Pongo el rey de picas en esa escalera", "add K♠ escalera"),
        ("Pongo el rey de picas en el pozo", "discard K♠"),
        ("Pongo el rey de picas", "play K♠"),
        ("Le agrego mi rey de picas a la escalera de Ana.", "add K♠ escalera"),
        ("Bajo una escalera de Tréboles", "meld escalera ♣"),
        ("desecho el dos de picas", "discard 2♠"),
        ("bajo tres cincos", "meld pierna 5"),
        ("Pongo mis 3 treses", "meld pierna 3"),
        ("Bajo las tres damas", "meld pierna 12"),
        ("Bajo una pierna de tres reyes", "meld pierna 13"),
        ("voy a robar", "draw"),
        ("Ahora quiero añadir el dos de picas", "add 2♠"),
        ("Voy a agregarle el comodín a tu escalera", "add Joker escalera"),
        ("Voy a salir con el as de picas", "lead A♠"),
        ("Me voy a plantar", "stop"),
        ("Voy a plantarme", "stop"),
    ],
)
def test_a_correct_sentence_is_understood(typed, meaning):
    said = read_sentence(typed)
    assert (
        " ".join(str(part) for part in (said.verb, said.card, said.kind, said.rank, said.suit) if part)
        == meaning
    )
    assert said.remark is None


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Tiro el siete de picas", "play 7♠"),
        ("Tiro el siete de picas al pozo", "discard 7♠"),
        ("Descarto el siete de picas", "discard 7♠"),
    ],
)
def test_in_hola_to_throw_a_card_is_to_play_it(typed, move):
    (said,) = HolaBoard(hola_view("7♠ 4♦ 5♣ 9♥", "K♥"), ()).moves_said(read_sentence(typed))
    assert str(said) == move


@pytest.mark.parametrize(
    ("suit", "card", "plural"),
    [("corazón", "K♥", "corazones"), ("trebol", "K♣", "tréboles"), ("espada", "K♠", "espadas")],
)
def test_a_suit_in_the_singular_is_understood_and_its_plural_is_given(suit, card, plural):
    said = read_sentence(f"Descarto el rey de {suit}")
    assert (str(said.card), said.remark.text()) == (
        card,
        f"Understood. A suit is usually plural: de {plural}.",
    )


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
        ("bajo siete ocho comodin de picas", "Bajo una escalera de picas"),
        ("Bajo los reinas", "reinas is feminine"),
        ("Voy a descartar el reina de picas", "reina is feminine"),
        ("Voy a robo", "Start with a verb"),
        ("Bajo dos cincos y un comodín", "Say what you lay down"),
        ("Voy a coger del mazo", "rude in much of Latin America"),
        ("Bajo", "Say what you lay down"),
        ("Salgo el as de picas", "Salgo con el as de picas"),
        ("", "Start with"),
        ("Cojo del mazo", "rude in much of Latin America"),
        ("Descarto la Q de corazones", "Descarto la reina de corazones"),
        ("Agrego el joker", "Agrego el comodín"),
        ("Agrego el rey de picas a la escalera de picos", "In Spanish it is"),
    ],
)
def test_a_mistake_of_language_is_explained(typed, says):
    with pytest.raises(ValueError, match=says):
        read_sentence(typed)

from pathlib import Path
from random import Random

import pytest

from cards_lesson import loba, understand
from cards_lesson.games.hola.board import HolaBoard
from cards_lesson.games.loba.board import LobaBoard
from cards_lesson.language.messages import Refusal
from cards_lesson.language.phrases import SpanishMistake
from cards_lesson.language.reading import parse_cards
from tests.bots.positions import hola_view, loba_view


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("Robo del mazo.", "draw"),
        ("yo saco una carta del mazo", "draw"),
        ("tomo del mazo", "draw"),
        ("Robo del pozo", "take"),
        ("Tomo la dama de espadas de la pila de descarte", "take Q♠"),
        ("Tomo del pozo el seis de tréboles", "take 6♣"),
        ("Del pozo tomo el seis de tréboles", "take 6♣"),
        ("Robo la carta de arriba del mazo", "draw"),
        ("Levanto la última carta del pozo", "take"),
        ("Saco una carta del montón", "draw"),
        ("Robo del montón de descartes", "take"),
        ("Robo de la pila", "draw"),
        ("Tomo el descarte", "take"),
        ("Quiero una carta", "draw"),
        ("Es mi turno. Robo del mazo", "draw"),
        ("Me toca. Ahora jalo otra carta de la baraja", "draw"),
        ("Levanto la carta de arriba del descarte", "take"),
        ("robo el rey de picas", "take K♠"),
        ("voy a robar", "draw"),
        ("¡Bajo una pierna de cincos!", "meld pierna 5"),
        ("bajo una pierna de jotas", "meld pierna 11"),
        ("Bajo una escalera de Tréboles", "meld escalera ♣"),
        ("Bajo una pierna de ochos a la mesa", "meld pierna 8"),
        ("Bajo una escalera de tréboles con comodín", "meld escalera ♣"),
        ("Bajo una escalera del dos al cuatro de corazones", "meld 2♥ 3♥ 4♥ escalera"),
        ("Bajo una escalera de picas de la reina al as", "meld Q♠ K♠ A♠ escalera ♠"),
        ("Bajo el cuatro, el cinco y el seis de corazones", "meld 4♥ 5♥ 6♥"),
        ("bajo siete ocho comodín de picas", "meld Joker 7♠ 8♠"),
        ("Bajo el cinco de picas, el de corazones y el de tréboles", "meld 5♠ 5♥ 5♣"),
        ("Bajo una tercia de cincos", "meld pierna 5"),
        ("Bajo una pierna de 5", "meld pierna 5"),
        ("Hago una pierna de nueves", "meld pierna 9"),
        ("Pongo otra pierna de ases", "meld pierna 1"),
        ("bajo tres cincos", "meld pierna 5"),
        ("Pongo mis 3 treses", "meld pierna 3"),
        ("Bajo las tres damas", "meld pierna 12"),
        ("Bajo una pierna de tres reyes", "meld pierna 13"),
        ("Añado un comodín a tu escalera de picas", "add Joker escalera ♠"),
        ("agrego el 10 de corazones a la pierna de dieces", "add 10♥ pierna 10"),
        ("A la escalera de corazones le agrego el dos de picas", "add 2♠ escalera ♥"),
        ("Coloco el tres de diamantes en la escalera", "add 3♦ escalera"),
        ("Agrego el jóker a la escalera de corazones", "add Joker escalera ♥"),
        ("Pongo el rey de picas en esa escalera", "add K♠ escalera"),
        ("Le agrego mi rey de picas a la escalera de Ana.", "add K♠ escalera"),
        ("Ahora quiero añadir el dos de picas", "add 2♠"),
        ("Voy a agregarle el comodín a tu escalera", "add Joker escalera"),
        ("BOTO EL REY DE PICAS", "discard K♠"),
        ("Pongo el nueve de diamantes sobre el pozo", "discard 9♦"),
        ("Me descarto del cuatro de corazones", "discard 4♥"),
        ("Descarto el seis de rombos", "discard 6♦"),
        ("Descarto el seis de tréboles. Te toca.", "discard 6♣"),
        ("Descarto la jota de picas", "discard J♠"),
        ("Descarto el 5♥", "discard 5♥"),
        ("Pongo el rey de picas", "play K♠"),
        ("Salgo con el as de diamantes", "play A♦"),
        ("Sigo con el siete de picas", "play 7♠"),
        ("Voy a salir con el as de picas", "play A♠"),
        ("me planto", "stop"),
        ("Me voy a plantar", "stop"),
        ("Voy a plantarme", "stop"),
        ("Paso", "stop"),
    ],
)
def test_a_correct_sentence_is_understood(typed, meaning):
    said = understand(typed)
    parts = (said.verb, said.cards, said.details.kind, said.details.rank, said.details.suit)
    assert " ".join(str(part) for part in parts if part) == meaning
    assert said.details.remark is None


@pytest.mark.parametrize(
    ("typed", "card", "remark"),
    [
        ("Descarto el rey de corazón", "K♥", "plural: de corazones."),
        ("Descarto el rey de espada", "K♠", "plural: de espadas."),
        ("descarto el dos de treboles", "2♣", "tréboles is written with an accent"),
        ("Descarto rey de picas", "K♠", "needs an article here: el rey"),
        ("Descarto la Q de corazones", "Q♥", "is reina"),
        ("Descarto el réy de picas", "K♠", "rey has no accent"),
        ("Robo del maso", "", "Check the spelling: mazo"),
        ("Robo del deck", "", "“deck” is English"),
        ("Cojo el rey de picas", "K♠", "rude in much of Latin America"),
        ("Descarto tranquilamente el rey de picas", "K♠", "passed over “tranquilamente”"),
    ],
)
def test_a_slip_that_hides_no_meaning_is_pointed_out_and_stops_no_move(typed, card, remark):
    said = understand(typed)
    assert str(said.cards) == card
    assert remark in said.details.remark.text()


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Roba del mazo", "verb matches who does it: yo goes with robo"),
        ("Robamos del mazo", "yo goes with robo"),
        ("Robar del mazo", "Change the verb to match who does it: yo goes with robo"),
        ("Jugo el rey de picas", "jugar is not regular here: juego"),
        ("Bajo el reyes", "reyes is more than one, so it takes los"),
        ("Robo de el mazo", "join into del"),
        ("Robo el mazo", "Robo del mazo"),
        ("Descarto el reina de picas", "reina is feminine"),
        ("Descarto la siete de picas", "siete is masculine"),
        ("Descarto los rey de picas", "rey is just one, so it takes el"),
        ("Descarto el rey picas", "de picas"),
        ("Bajo un pierna de cincos", "pierna is feminine"),
        ("Bajo los reinas", "reinas is feminine"),
        ("Voy a descartar el reina de picas", "reina is feminine"),
        ("Salgo el as de picas", "Salgo con"),
    ],
)
def test_a_mistake_of_language_is_named(typed, says):
    with pytest.raises(Refusal, match=says) as refused:
        understand(typed)
    assert isinstance(refused.value, SpanishMistake)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("I draw", "don't know the word “i”"),
        ("No descarto el rey de picas", "don't know that wording"),
        ("Agrego el rey de picas a la escalera de picos", "don't know the word “picos”"),
        ("Descarto el rey", "rank and its suit"),
        ("Descarto el rey de picas y el as de picas", "one card at a time"),
        ("Robo del mazo y descarto el rey de picas", "one move at a time"),
        ("Descarto el rey de picas del pozo", "don't know that wording"),
        ("Pongo el rey de picas en el mazo", "don't know that wording"),
        ("Robo del mazo o del pozo", "don't know that wording"),
        ("Robo dos cartas", "one move at a time"),
        ("Robo del poso", "don't know the word “poso”"),
        ("Voy a robo", "don't know that wording"),
        ("Bajo", "Say what you lay down"),
        ("", "Start with"),
        ("robo " * 200, "too long"),
    ],
)
def test_any_other_refusal_does_not_call_the_spanish_wrong(typed, says):
    with pytest.raises(Refusal, match=says) as refused:
        understand(typed)
    assert not isinstance(refused.value, SpanishMistake)


def test_a_move_is_found_in_what_is_said_around_a_table():
    """The phrasings are model-written, with the verbs and nouns of published rules of these games."""
    lines = Path(__file__).with_name("phrasings.tsv").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 160
    for typed, verb, *cards in (line.split("\t") for line in lines):
        said = understand(typed)
        in_hola = "play" if said.details.manner == "thrown" else ""
        assert verb in (said.verb, in_hola), typed
        assert said.cards.by_suit() == parse_cards("".join(cards)).by_suit(), typed


def test_in_hola_to_throw_a_card_is_to_play_it_and_no_move_of_la_loba_is_made():
    board = HolaBoard(hola_view("7♠ 4♦ 5♣ 9♥", "K♥"), ())
    assert list(map(str, board.moves_said(understand("Tiro el siete de picas")))) == ["play 7♠"]
    for typed in ("Descarto el siete de picas", "Robo del mazo", "Bajo una pierna"):
        with pytest.raises(Refusal, match=r"^In Hola you play a card, or stop"):
            board.moves_said(understand(typed))


@pytest.mark.parametrize(("top", "moves"), [("5♦", ["draw", "take"]), ("K♦", ["draw"])])
def test_a_sentence_with_no_pile_asks_which_only_if_either_would_do(top, moves):
    board = LobaBoard(loba_view("5♠ 5♥ 9♣ 2♦", discards=top, drew=False), ())
    meant = board.moves_said(understand("Robo una carta"))
    assert list(map(str, meant)) == moves
    assert len(meant) == 1 or board.choice(meant)[0].text("es") == "¿Del mazo o del pozo?"


@pytest.mark.parametrize("seed", ["2CVHV", *range(5)])
def test_every_legal_move_is_given_by_its_model_sentence(seed):
    game, rng = loba.Game(2, seed=seed, rules=loba.Rules(rounds=1)), Random(1)
    while not game.over:
        board = LobaBoard(game.view(game.to_move), ())
        for move in board.view.moves:
            assert move in board.moves_said(understand(board.model(move).text("es")))
        laying = [move for move in board.view.moves if move.verb in ("meld", "add")]
        game.play(rng.choice(laying if laying and rng.random() < 0.5 else board.view.moves))


def test_too_few_or_too_many_cards_are_answered_in_the_terms_of_the_game():
    board = LobaBoard(loba_view("2♠ 5♥ 9♣ 2♦"), ())
    assert "three" in board.moves_said(understand("Bajo el dos de picas")).text()
    with pytest.raises(Refusal, match="one card at a time"):
        understand("Juego el dos de picas y el tres de picas")


def test_a_card_that_is_named_only_as_a_reason_is_not_the_one_discarded():
    with pytest.raises(ValueError, match="Name the card"):
        understand("Descarto una carta porque quiero el nueve de picas")

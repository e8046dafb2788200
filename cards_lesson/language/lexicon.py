"""The words that a move can be said with, as families and published rules use them."""

import unicodedata
from functools import cache
from typing import NamedTuple

from cards_lesson.cards.faces import CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, RANKS, SPADES
from cards_lesson.language.answers import unaccented
from cards_lesson.language.names import SUIT_NAMES, rank_name, rank_plural


class Token(NamedTuple):
    """A word's `part` of speech, what it stands for, and its gender and number: "m", "f", "mp" or "fp"."""

    part: str
    spelling: str = ""
    sense: str | int = ""
    agrees: str = ""


# What each verb does, then the verb as "I" say it, its infinitive, and any past or irregular forms.
# What "put" and "throw" do depends on where the card goes.
_VERBS = {
    "draw": "robo robar robé, saco sacar saqué, jalo jalar jalé, pido pedir pide pides, pesco pescar",
    "take": "tomo tomar tomé, agarro agarrar agarré, levanto levantar levanté, alzo alzar, llevo llevar, "
    "recojo recoger recogí recogo, quedo quedar, elijo elegir elige eliges, escojo escoger",
    "meld": "bajo bajar bajé, hago hacer hice haz, formo formar formé, armo armar armé, abro abrir, "
    "expongo exponer, muestro mostrar muestra, tiendo tender tiende, combino combinar, ligo ligar",
    "add": "agrego agregar agregué, añado añadir añadí, sumo sumar, pego pegar, completo completar, "
    "extiendo extender extiende, alargo alargar, amplío ampliar amplía, engancho enganchar, "
    "incorporo incorporar, adiciono adicionar, sopo sopar, continúo continuar continúa",
    "put": "pongo poner puse pon pono, coloco colocar coloqué, meto meter, uso usar, acomodo acomodar, "
    "juego jugar jugué juega juegas jugo, sirvo servir sirve, respondo responder, mato matar",
    "discard": "descarto descartar descarté, boto botar boté, desecho desechar, deshago deshacer",
    "throw": "tiro tirar tiré, echo echar, dejo dejar, suelto soltar suelta, lanzo lanzar, arrojo arrojar, "
    "aviento aventar avienta",
    "lead": "salgo salir salí sal salo, empiezo empezar empieza, comienzo comenzar comienza, inicio iniciar",
    "fight": "sigo seguir sigue sigues, peleo pelear",
    "stop": "planto plantar planté plántate, paso pasar, paro parar, detengo detener, retiro retirar",
}
# Each noun is its singular, its plural if it is used, and its gender.
_NOUNS: dict[tuple[str, str | int], str] = {
    ("pile", "mazo"): "mazo m, baraja f, maso m, talón m, monte m, paquete m",
    ("pile", "pozo"): "pozo m, descarte descartes m, basura f, basurero m",
    ("pile", ""): "montón m, pila f",
    ("place", "mesa"): "mesa f, centro m, tapete m",
    ("place", "baza"): "baza f",
    ("kind", "pierna"): "pierna f, tercia f, trío m, terna f, tripleta f, grupo m",
    ("kind", "escalera"): "escalera f, corrida f, escala f, secuencia f, seguidilla f, serie f",
    ("kind", ""): "combinación f, juego m",
    ("card", ""): "carta cartas f, naipe naipes m",
    ("joker", ""): "comodín comodines m, jóker m, joker m, mono m, mona f",
    ("rank", JACK): "jota jotas f, jack jacks m, j f",
    ("rank", QUEEN): "dama damas f, q f",
    ("rank", KING): "k f, ka f",
}
_SUITS = {
    SPADES: "picas pica, espadas espada, piques pique",
    HEARTS: "corazones corazón",
    CLUBS: "tréboles trébol",
    DIAMONDS: "diamantes diamante, rombos rombo",
}
DETERMINERS = (
    ("el", "la", "los", "las"),
    ("un", "una", "unos", "unas"),
    ("otro", "otra", "otros", "otras"),
    ("este", "esta", "estos", "estas"),
    ("ese", "esa", "esos", "esas"),
    ("mi", "mi", "mis", "mis"),
    ("tu", "tu", "tus", "tus"),
    ("su", "su", "sus", "sus"),
)
AGREEMENTS = ("m", "f", "mp", "fp")
_SMALL_WORDS = {
    "link": "de del a al en sobre con desde hasta para y e",
    "pronoun": "me le lo se",
    "wish": "voy quiero puedo necesito tengo debo decido prefiero que quisiera gustaría dame toca",
    "adjective": "última último primera primer nueva nuevo superior siguiente iguales seguidas seguidos "
    "diferentes distintos consecutivas mismo palo palos más misma propia",
    "coger": "cojo cogo coge coges coger cogí",
}
# What is said around a move, and changes nothing in it. It is matched without accents.
TABLE_TALK = "|".join(
    [
        r"(?:a ti )?te toca(?: a ti)?",
        r"(?:a mi )?me toca(?: a mi)?(?! \w+r\b)",
        r"(?:es|en) (?:mi|tu|este) turno|(?:mi|tu) turno|(?:te )?paso el turno|sigues tu|vas tu",
        r"(?:para|y) (?:terminar|termino|acabar|acabo|cerrar|cierro)(?: (?:mi|el|la) (?:turno|ronda))?",
        r"para empezar|por favor|que suerte|a ver|creo que|esta vez|al final(?! de)|por ultimo|otra vez",
        r"(?:y )?(?:gano|gane)(?: la (?:baza|ronda|partida))?|y ya|eso es todo|muy bien",
        r"(?:de|en) (?:mi|la) mano|boca arriba|boca abajo",
        r"(?:que esta )?(?:en la parte )?de (?:arriba|encima)",
        r"de la parte superior(?= de)|de robo|(?<=pila )(?:de|para) robar|(?<=monton )(?:de|para) robar",
        r"ahora|bueno|pues|entonces|primero|luego|despues|ya|yo|gracias|listo|ok|vale|mira|hola|si",
        r"tambien|aqui|ahi|solo|mejor|finalmente|bien|amigo|amiga|perfecto",
    ]
)


def plain(word: str) -> str:
    """As it is looked up: with no accent, though ñ stays."""
    return unaccented(unicodedata.normalize("NFD", word).replace("n\u0303", "ñ"))


@cache
def entries() -> dict[str, Token]:
    found = [Token(part, word, word) for part, words in _SMALL_WORDS.items() for word in words.split()]
    found += [Token("determiner", word, word) for family in DETERMINERS for word in family]
    for (part, sense), nouns in _NOUNS.items():
        for *forms, gender in map(str.split, nouns.split(", ")):
            found += [Token(part, form, sense, gender + "p" * place) for place, form in enumerate(forms)]
    for rank in RANKS:
        gender = "f" if rank in (JACK, QUEEN) else "m"
        found.append(Token("rank", rank_name(rank, "es"), rank, gender))
        found.append(Token("rank", rank_plural(rank, "es"), rank, f"{gender}p"))
    for suit, names in _SUITS.items():
        found.append(Token("suit", SUIT_NAMES["es"][suit], suit, "p"))
        for plural, singular in map(str.split, names.split(", ")):
            found += [Token("suit", plural, suit, "p"), Token("suit", singular, suit, plural)]
    return {plain(entry.spelling): entry for entry in found}


@cache
def verbs() -> dict[str, Token]:
    """Each form is "mine", an "infinitive" or an "other" person's. `agrees` holds the form for "I"."""
    found: dict[str, Token] = {}
    for sense, listed in _VERBS.items():
        for mine, infinitive, *irregular in map(str.split, listed.split(", ")):
            third = infinitive[:-2] + ("a" if infinitive.endswith("ar") else "e")
            past = [form for form in irregular if form[-1] in "éí" or form in ("hice", "puse")]
            forms = {
                "other": [third, f"{third}s", *irregular],
                "infinitive": [infinitive + pronoun for pronoun in ("", "me", "le", "la", "lo", "se")],
                "mine": [mine, *past],
            }
            for part, spellings in forms.items():
                found |= {plain(form): Token(part, form, sense, mine) for form in spellings}
    return found

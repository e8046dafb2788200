"""What the monkey types, and the files that it drops."""

from dataclasses import replace
from functools import cache
from itertools import count
from unittest.mock import patch

from cards_lesson.course import editions
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.records.hand_in import to_file, to_text
from cards_lesson.table.sandbox import MOST_CARDS
from cards_lesson.teacher.pages.gradebook import GradebookPage
from tests.activities.test_assignments import SET
from tests.teacher import classroom, quiz_sheets
from tests.teacher.classroom import hand_in, quiz, record, tries, workbook, zipped

TODAY = 1_800_000_000
# The half of an emoji is what a box's limit on length can leave behind.
_ANYWHERE = ["", " ", "²", "-1", "9" * 5000, "♠", "{x}**[", "=1+1", "Ana \ud83d", "a\0b", "<b>\n\u202e", "ñ"]
_NUMBERS = ["", "", "0", "0", "10", "20", "40", "70", "90", "100", "170", "1", "veinte"]
_NAMES = ["Ana", "Leo", "Muñoz", "Bo", "Cy", "Di", "Eva", "Flor", "Gus", "ana"]
_SENTENCES = """Robo del mazo, Tomo del pozo, Tomo el as de picas, Bajo una escalera, Bajo una pierna,
Bajo tres cincos, Me planto, Juego el as de picas, Sigo con el comodín, Salgo con el siete de picas,
Agrego el comodín, Agrego el dos de picas a la pierna, Tiro el dos de picas, Voy a robar""".split(",")
_CARDS = ["4h 5h 6h", "5d 5h 5c 5s", "7♠ K♠ 2♦ A♥", "joker joker 3♣", "Q♠ K♠ A♠ 2♠", "5♥ " * MOST_CARDS]
_PASTED = {
    "words": ["el perro - dog\nnadar - to swim", "Unit 1\nthe sun\tel sol", "el perro - dog\nla playa"],
    "dialogue": ["Ana: ¿Qué tal? | How are you?\nLeo: Bien.", "—Hola.\n—Adiós.", "Ana: Hola\nAdiós"],
    "questions": ["1. ¿Qué comes?\n2. ¿Dónde vives?", "¿Qué lees? | What do you read?", "¿Qué"],
}
_FORM = "https://docs.google.com/forms/d/e/abc/viewform?entry.1=work"
_SITES = ["", "school.example/es/", "https://school.example/teacher/assignment.html"]


@cache
def _codes():
    short = replace(SET, id="5", count=5)
    assignments = [
        short,
        replace(short, supported=True, game="hola"),
        Assignment("1", lessons=tuple(editions.latest().quizzes), count=15),
        Assignment("3", lessons=("piernas",), count=2, scheme="best", form=_FORM),
        replace(short, id="6", words=(("el as", "ace"),), dialogue=("Ana: ¡Hola! | Hi!", "Leo: Hola.")),
        Assignment("7", dialogue=("Ana: ¡Hola!",)),
        Assignment("4", teach=True, scheme="done"),
        Assignment("2", "Dilo", game="loba", way="say", house_rules=("take_only_to_add",)),
    ]
    return [*map(to_code, assignments), to_code(SET)[:40], "apoyos1-cwar0", "apoyos1-0"]


def addresses():
    return [*_SITES, *(f"https://school.example/tarea.html#{code}" for code in _codes())]


def _from_serial(start):
    """The classroom's cards follow a count that other tests also advance."""
    return patch.object(classroom, "_serial", count(start))


@cache
@_from_serial(10**6)
def earlier_work():
    return [r for name in list(editions.latest().quizzes)[::3] for r in quiz(name, miss=(0, 2, 3))]


@cache
@_from_serial(2 * 10**6)
def _hand_ins():
    assigned = [record("assignment", id=SET.id, title=SET.title, supported=False)]
    assigned += tries(SET.source, SET.items()[0], miss=True)
    people = [("Ana Muñoz", "3"), ("Ana Munoz", "P3"), ("Ana Muñoz", "4"), ("Ben", "4"), ("=Cy", "")]
    works = [
        hand_in(name, [record("name", name=name, period=period), *quiz(lesson, miss=(0, 1))], period)
        for (name, period), lesson in zip(people, editions.latest().quizzes, strict=False)
    ]
    return [*works, hand_in("Di", assigned), hand_in("", [])]


def typing(entry, rng):
    if rng.random() < 0.1:
        return rng.choice(_ANYWHERE)
    if entry.get("numeric"):
        return rng.choice(_NUMBERS)
    if entry["id"] in _PASTED:
        # What is left as it was can be tried, played or set.
        return (
            entry["value"] if entry.get("value") and rng.random() < 0.7 else rng.choice(_PASTED[entry["id"]])
        )
    if entry["id"] == "pasted":
        return to_text(rng.choice(_hand_ins()))
    if entry["id"] == "code":
        return rng.choice(_codes() if entry["do"] == "open" else ["", "", "", "2KMPT", "4bcdf", "6ZZZZ"])
    if entry.get("spanish") or entry["type"] == "Builder":
        return rng.choice(_SENTENCES)
    return rng.choice(
        {"cards": _CARDS, "site": _SITES, "form": ["", "", "", _FORM, "forms.gle/x"]}.get(entry["id"], _NAMES)
    )


def drafts(students, rng):
    """What the browser kept of pages that closed in mid-sentence, and of what is no longer there."""
    address = f"{rng.choice([*students, 'erased', ''])} {rng.choice(('used', 'hard', 'who', ''))}"
    return {address: "\0".join(rng.choices([*_NAMES, *_ANYWHERE], k=rng.choice((1, 2, 2, 2))))}


@cache
def files(kind):
    """Every page gets every file, and more of those that it is for."""
    work = [(f"{place}.txt", to_file(each)) for place, each in enumerate(_hand_ins())]
    rosters = [
        ("roster.csv", "Name,ID\nAna Muñoz García,1\nBenjamin,2\nZoe,3\n".encode()),
        ("roster.xlsx", workbook([["First", "Last"], ["Ana", "Muñoz"], ["Di", "Paz"]])),
    ]
    sheets = [
        ("quiz.csv", quiz_sheets.CLEAN),
        ("quiz\ud83d.xlsx", quiz_sheets.as_workbook([[*quiz_sheets.HEADINGS, "unit"], *quiz_sheets.QUIZ])),
    ]
    others = [
        ("class.zip", zipped(dict(work[:3]))),
        ("tarea.txt", to_code(SET).encode()),
        ("cut.txt", work[0][1][:200]),
        ("empty", b""),
        ("photo.png", b"\x89PNG" + bytes(range(256))),
    ]
    return [*work, *others, *(rosters * 2 + sheets if kind is GradebookPage else rosters + sheets * 5)]

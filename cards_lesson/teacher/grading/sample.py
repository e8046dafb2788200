"""Simulated students, so that a teacher can try the gradebook before any work comes in."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from cards_lesson.course import editions, syllabus
from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.files import sheet_writing
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions import dealing
from cards_lesson.questions.question import SPANISH_SKILLS, Question
from cards_lesson.records.hand_in import HandIn, file_name, to_file
from cards_lesson.records.record import Record

MOST_STUDENTS = 1600
LESSONS = ("las-cartas", "piernas", "escaleras", "comodines", "un-turno", "los-puntos")

_FIRST_NAMES = """
    Ana Ben Camila Darius Elena Finn Grace Hiro Inés Jamal Kayla Luis Maya Noah Olivia Priya Quinn Rosa
    Sam Tomás Uma Víctor Wren Ximena Yusuf Zoe Aiden Bianca Caleb Dalia Ethan Fátima Gabe Hana Isaac Jada
    Kofi Leah Mateo Nora
""".split()
_SURNAMES = """
    Muñoz Baker Chen Díaz Evans Farah García Hall Ito Jones Kim López Miller Nguyen O'Brien Peña Quiroga
    Reed Singh Torres Usman Vega Walker Xu Young Zamora Adams Brooks Cruz Davis Ellis Flores Green Haddad
    Ibarra Jackson Khan Lee Moore Novak
""".split()
_MONDAY_EVENING_MS = 1_788_822_000_000
_DAY_MS = 86_400_000
# How much harder than the rest the class finds these, so that there is something to reteach.
_HARD = {"pierna_add": 0.2, "take": 0.25, "numbers": 0.15, "joker": 0.1}
_CONVERSATION = "me-gusta"
# What students write to a question of it: with a mistake, and in words that the grammar does not know.
_SLIPS = {
    "me-gusta hacer": ["Yo gusta nadar.", "Me gusta juego."],
    "me-gusta con-quien": ["Con mi amigos."],
    "me-gusta no-te-gusta": ["Me no gusta estudiar.", "Yo no gusta leer."],
    "me-gusta comer": ["Me gusta los tacos.", "Me gusta pizza."],
}
_UNKNOWN = {
    "me-gusta hacer": ["Me late echar la cascarita.", "me late echar la cascarita"],
    "me-gusta comer": ["Me fascinan los chilaquiles de mi jefa.", "Me gusta asdf."],
}


def write(folder: Path, students: int, seed: int) -> list[Path]:
    made = hand_ins(students, seed)
    paths = [folder / file_name(hand_in) for hand_in in made]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, hand_in in zip(paths, made, strict=True):
            path.write_bytes(to_file(hand_in))
    except OSError as error:
        raise Refusal(Message("gradebook.sample_folder", folder=str(folder))) from error
    return paths


def hand_ins(students: int, seed: int) -> list[HandIn]:
    if type(students) is not int or not 1 <= students <= MOST_STUDENTS:
        raise Refusal(Message("gradebook.sample_size", most=MOST_STUDENTS))
    return [
        HandIn(
            f"{first} {last} (simulated)",
            str(place // 30 + 1),
            SimulatedStudent(Random(f"{seed} {place}")).work(),
        )
        for place, (first, last) in enumerate(names(students))
    ]


def roster(students: int) -> bytes:
    """It has one more student, who handed in nothing, and lists the first with both of her surnames."""
    rows = [
        [f"{last}{'' if place else ' Ríos'}, {first} (simulated)", f"{place + 1:05}"]
        for place, (first, last) in enumerate(names(students + 1))
    ]
    return sheet_writing.as_csv([["Student", "ID"], *rows])


def names(count: int) -> list[tuple[str, str]]:
    pairs = product(range(len(_SURNAMES)), enumerate(_FIRST_NAMES))
    return [(first, _SURNAMES[(place + turn) % len(_SURNAMES)]) for turn, (place, first) in pairs][:count]


class SimulatedStudent:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._records: list[Record] = []
        self._now = _MONDAY_EVENING_MS
        self._rules = rng.triangular(0.5, 1.05, 0.95)
        self._spanish = self._rules + rng.uniform(-0.2, 0.15)

    def work(self) -> tuple[Record, ...]:
        rng = self._rng
        for lesson in LESSONS[: rng.choice([6] * 10 + [4, 5])]:
            self._now += _DAY_MS
            for source in syllabus.lessons()[lesson].activities[:-1]:
                recipes = syllabus.content("practice")[source.removeprefix("practice/")]["then"]
                self._run(source, [rng.choice(recipes) for _ in range(rng.randint(1, 4))])
            for _ in range(rng.choice([1, 1, 1, 2])):
                run = self._run(f"quiz/{lesson}", editions.latest().quizzes[lesson])
                self._write("finished", quiz=lesson, run=run)
        self._run(f"quiz/{_CONVERSATION}", editions.latest().quizzes[_CONVERSATION])
        return tuple(self._records)

    def homework(self, assignment: Assignment) -> tuple[Record, ...]:
        """One attempt, as it is handed in."""
        self._now += _DAY_MS
        self._records = []
        self._write("assignment", id=assignment.id, title=assignment.title)
        self._run(assignment.source, [each for each in assignment.items() if not isinstance(each, Question)])
        return tuple(self._records)

    def _run(self, source: str, recipes: Sequence[dealing.Recipe]) -> str:
        run = self._rng.randbytes(6).hex()
        for number, recipe in enumerate(recipes):
            question = dealing.generate(recipe, self._rng)
            asked = {
                "from": source,
                "run": run,
                "n": number,
                "edition": editions.latest().number,
                "question": question.to_data(),
            }
            hints = int(self._rng.random() < 0.04)
            if question.topic in _UNKNOWN and self._rng.random() < 0.2:
                self._write(
                    "unknown",
                    **asked,
                    sentence=self._rng.choice(_UNKNOWN[question.topic]),
                    hints=0,
                    fixed=False,
                )
            for tries, answer in enumerate(self._answers(question) if question.form != "turn" else ()):
                self._write("answer", **asked, answer=answer, tries=tries, hints=hints, fixed=False)
        return run

    def _answers(self, question: Question) -> Iterator[str]:
        chance = self._spanish if question.skill in SPANISH_SKILLS else self._rules
        missed = self._rng.random() > chance - _HARD.get(question.skill, 0)
        if missed and (slips := _SLIPS.get(question.topic) or wrong_answers(question)):
            yield self._rng.choice(slips)
        yield question.solution()

    def _write(self, type: str, /, **data: Any) -> None:
        self._now += self._rng.randint(5_000, 40_000)
        self._records.append(Record(self._rng.randbytes(6).hex(), self._now, type, data))


def wrong_answers(question: Question) -> list[str]:
    return [answer for answer in question.guesses() if not question.mark(answer).right]

"""What a teacher wrote in a cell, as questions, words or lines.

Running the cell and reading it without running it both come here, so the two cannot disagree.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from os import PathLike, fspath
from typing import TYPE_CHECKING

from cards_lesson.cards.card import Cards
from cards_lesson.course import editions, stories, syllabus
from cards_lesson.games import GAMES, game_named
from cards_lesson.language import answers, vocabulary
from cards_lesson.language.messages import Message, Refusal, named
from cards_lesson.language.reading import CardsLike, parse_cards
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions.own import MOST_QUESTIONS, Own, halves, visible_text
from cards_lesson.questions.own_faults import faults_in, too_long
from cards_lesson.questions.question import Line, Question
from cards_lesson.table.card_game import Asker

if TYPE_CHECKING:
    from cards_lesson.table.settings import Settings

LONGEST_TITLE = 60
_FIELDS = ("question", "cards", "answer", "wrong", "explanation")
_SHEET = re.compile(r".*\.(xlsx?|csv|tsv|txt|ods)", re.IGNORECASE)

EXAMPLES = {
    "conversation": 'conversation(questions=["¿Qué te gusta comer? | What do you like to eat?"])',
    "lesson": 'lesson(title="El sábado", goal="I can invite a friend to play")',
    "practice": 'practice(hands=["K♠ 4♦ K♥ K♣"])',
    "quiz": 'quiz(questions=[{"question": "¿Quieres jugar?", "answer": "Sí, quiero."}])',
    "words": 'words({"ganar": "to win"})',
}


def write_it_so(call: str) -> Refusal:
    return Refusal(Message("own.write_it_so", line=EXAMPLES[call]))


def heading_in(name: object = None, *, title: object = None, goal: object = "") -> tuple[str, str] | None:
    """The title and the goal. None for one of the course's own lessons."""
    if name is not None and title is None and not goal:
        line = f"lesson(title={json.dumps(str(name), ensure_ascii=False)})"
        require_name(name, ["inicio", "tarea", *syllabus.lessons()], line)
        return None
    if name is not None or not isinstance(title, str) or not isinstance(goal, str) or not visible_text(title):
        raise write_it_so("lesson")
    if fault := too_long(max(halves(title), key=len), LONGEST_TITLE):
        raise Refusal(fault)
    return _text(title), _text(goal)


def practice_in(
    name: object = None,
    *,
    hands: object = None,
    tricks: object = None,
    piles: object = None,
    players: int = 4,
) -> tuple[str, list[Question]]:
    """The name of one of the course's practices, or none, and the teacher's questions."""
    if hands is None and (isinstance(name, list | tuple) or _are_cards(name)):
        name, hands = None, name
    questions, topic = [], syllabus.topic_of(name)
    for what, given in (("hands", hands), ("tricks", tricks), ("piles", piles)):
        for number, text in enumerate(_several(given), 1):
            with _about(what, number):
                questions.append(_asker(what)(_text(text), players, topic))
    if not (isinstance(name, str) or (name is None and questions)):
        raise write_it_so("practice")
    if name or not questions:
        require_name(name, syllabus.content("practice"), EXAMPLES["practice"])
    return name or "", _distinct(questions)


def quiz_in(
    name: object = None, *, questions: object = None, file: object = None
) -> tuple[str, list[Question], str]:
    """The name of one of the course's quizzes, the teacher's questions, or the name of their sheet."""
    if sum(each is not None for each in (name, questions, file)) != 1:
        raise write_it_so("quiz")
    if isinstance(name, PathLike) or (isinstance(name, str) and _SHEET.fullmatch(name)):
        name, file = None, name
    if isinstance(name, str):
        require_name(name, editions.latest().quizzes, EXAMPLES["quiz"])
        return name, [], ""
    if isinstance(file, str | PathLike) and fspath(file):
        return "", [], fspath(file)
    found = []
    for number, entry in enumerate(_several(questions if name is None else name), 1):
        with _about("questions", number):
            found.append(_question(entry))
    if not found:
        raise write_it_so("quiz")
    return "", _distinct(found), ""


def conversation_in(name: object = None, *, questions: object = None) -> tuple[str, list[Question]]:
    """The name of one of the course's conversations, or the teacher's questions, one to a line or a text."""
    if (name is None) == (questions is None):
        raise write_it_so("conversation")
    if isinstance(name, str) and not re.search(r"[¿?|]", name):
        from cards_lesson.questions.conversation.script import conversations

        require_name(name, conversations(), EXAMPLES["conversation"])
        return name, []
    # It brings the whole of the conversations with it, which most pages never need.
    from cards_lesson.questions.conversation.open import OpenQuestion

    found = []
    for number, text in enumerate(_several(questions if name is None else name), 1):
        with _about("questions", number):
            if not isinstance(text, str):
                raise Refusal(Message("own.not_text", given=repr(text)[:40]))
            found += [OpenQuestion(*halves(_text(line))) for line in visible_text(text).splitlines()]
    if not found or not all(answers.words_in(each.question) for each in found):
        raise write_it_so("conversation")
    return "", _distinct(found)


def words_in(lesson: object) -> str | list[Word]:
    """The name of one of the course's lessons, or the teacher's words."""
    if isinstance(lesson, str):
        require_name(lesson, vocabulary.by_name(), EXAMPLES["words"])
        return lesson
    if not isinstance(lesson, Mapping) or not lesson:
        raise write_it_so("words")
    found = [Word(_text(spanish), _text(english)) for spanish, english in lesson.items()]
    if not all(answers.words_in(word.spanish) and word.meaning for word in found):
        raise write_it_so("words")
    _at_most(MOST_QUESTIONS, found)
    return found


def story_in(name: object) -> list[Line]:
    """The teacher's lines, or none for one of the course's stories."""
    texts = visible_text(name).splitlines() if isinstance(name, str) and re.search(r"[:|\n]", name) else []
    if not texts:
        require_name(name, syllabus.content("stories"), f'story("{stories.EXAMPLE}")')
    _at_most(MOST_QUESTIONS, texts)
    return [stories.line(_text(text)) for text in texts]


def game_in(game: str, way: str | None = None, *, hand: CardsLike = "") -> "Settings":
    from cards_lesson.table.settings import APART, Settings

    chosen = game_named(game)
    named(way or chosen.ways[0], dict.fromkeys(chosen.ways))
    settings = Settings(chosen.name, way=way or chosen.ways[0], hand=parse_cards(hand))
    if settings.hand and way == APART:
        raise Refusal(Message("apart.no_hand"))
    # A hand that cannot be dealt is refused now, and not when a student taps Play.
    settings.new_match(chosen, "")
    return settings


def require_name(name: object, names: Collection[str], line: str) -> None:
    """`line` is how to write one's own."""
    if not isinstance(name, str) or name not in names:
        near = get_close_matches(str(name), names, 1)
        known = (
            Message("own.perhaps", name=near[0]) if near else Message("own.the_course_has", names=list(names))
        )
        raise Refusal(Message("own.no_such_name", name=str(name)[:60], line=line, known=known))


def _question(entry: object) -> Question:
    entry = {"cards": entry} if _are_cards(entry) else entry
    if not isinstance(entry, Mapping):
        raise write_it_so("quiz")
    for field in entry:
        if field not in _FIELDS:
            likely = get_close_matches(str(field).lower(), _FIELDS, 1) or _FIELDS
            raise Refusal(Message("own.no_such_field", field=field, fields=[f'"{each}"' for each in likely]))
    if set(entry) == {"cards"}:
        return _asker("cards")(_text(entry["cards"]), 0, "")
    question, english = halves(_text(entry.get("question", "")))
    accepted = [part.strip() for text in _several(entry.get("answer")) for part in _text(text).split("|")]
    wrong = tuple(map(_text, _several(entry.get("wrong"))))
    cards = parse_cards(_text(entry.get("cards", "")))
    explanation, explained = halves(_text(entry.get("explanation", "")))
    own = Own(question, tuple(filter(None, accepted)), wrong, cards, explanation, english, explained)
    if fault := next(faults_in(own), None):
        raise Refusal(fault.cause)
    return own


def _asker(what: str) -> Asker:
    return next(askers[what] for game in GAMES.values() if what in (askers := game.askers()))


def _distinct(questions: Sequence[Question]) -> list[Question]:
    _at_most(MOST_QUESTIONS, questions)
    return list(dict.fromkeys(questions))


def _at_most(most: int, given: Sequence[object]) -> None:
    if len(given) > most:
        raise Refusal(Message("own.too_many", most=most))


def _several(given: object) -> Sequence[object]:
    if given is None:
        return []
    return given if isinstance(given, list | tuple) and not isinstance(given, Cards) else [given]


def _text(given: object) -> str:
    if isinstance(given, bool) or not isinstance(given, str | int | Cards):
        raise Refusal(Message("own.not_text", given=repr(given)[:40]))
    if fault := too_long(text := visible_text(str(given))):
        raise Refusal(fault)
    return text


def _are_cards(given: object) -> bool:
    """Whether it starts as cards do, so that a slip further on is explained as one."""
    if not isinstance(given, str):
        return isinstance(given, Cards)
    if re.search("[♠♥♦♣]", given):
        return True
    try:
        return len(parse_cards(given.partition("+")[0])) > 1
    except Refusal:
        return False


@contextmanager
def _about(what: str, number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(Message(f"own.in_{what}", number=number, why=refusal.message)) from None

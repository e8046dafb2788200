"""An assignment as text that fits in a link, a message or a file. docs/formats.md describes it."""

import base64
import json
import re
import zlib
from dataclasses import replace
from typing import Any

from cards_lesson.course import editions, stories
from cards_lesson.course.assignments import google_form
from cards_lesson.course.assignments.assignment import (
    COUNTS,
    GOALS,
    LONGEST_TITLE,
    SCHEMES,
    SUPPORTS,
    Assignment,
)
from cards_lesson.games import GAMES
from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.answers import is_small
from cards_lesson.questions.own import LONGEST_TEXT, MOST_QUESTIONS, Own, visible_text
from cards_lesson.questions.question import Question, from_data
from cards_lesson.questions.soundness import can_be_shown
from cards_lesson.records import codec, plain_json

VERSION = 3
# A code with neither of these is written as version 2, which a site that has not been built again can open.
_SINCE_VERSION_3 = ("words", "dialogue")
MOST_CHARACTERS = 1_000_000
# Base 32 has no 0, so a 0 marks the end, and a code that was cut short can be told from a damaged one.
_CODE = re.compile(r"tarea([0-9]{1,3})-([a-z2-7]+)(0?)")


def to_code(assignment: Assignment) -> str:
    usual = editions.every()[assignment.edition].assignment
    data = codec.to_data(assignment) | {"own": [question.to_data() for question in assignment.own]}
    data = {name: value for name, value in data.items() if name not in usual or value != usual[name]}
    data = {name: value for name, value in data.items() if value or name not in _SINCE_VERSION_3}
    version = VERSION if assignment.to_study else 2
    packed = zlib.compress(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), 9)
    return f"tarea{version}-{base64.b32encode(packed).decode().rstrip('=').lower()}0"


def squeezed(text: str | bytes) -> str:
    """Without what mail and word processors do to a code."""
    if isinstance(text, bytes):
        # A code is plain ASCII, so dropping all else reads it in any encoding.
        text = text[:MOST_CHARACTERS].decode("ascii", "ignore").replace("\0", "")
    return re.sub(r"[\s\u200b\u00ad]|%20", "", text[:MOST_CHARACTERS]).lower().replace("–", "-")


def _find(text: str | bytes) -> re.Match[str] | None:
    return _CODE.search(squeezed(text))


def query_in(link: bytes) -> str:
    """The part of a link that fixes the language, if it has one."""
    found = re.search(rb"\?lang=(both|es|en)#", link)
    return f"?lang={found[1].decode()}" if found else ""


def holds_code(text: str | bytes) -> bool:
    return bool((found := _find(text)) and len(found[2]) > 15)


def read_code(text: str | bytes) -> Assignment:
    """Find the code in a link, a file or a message, whatever spaces and line breaks it has gained."""
    if not (found := _find(text)):
        raise Refusal(Message("assignment.no_code"))
    if int(found[1]) > VERSION:
        raise Refusal(Message("assignment.newer"))
    if not found[3]:
        raise Refusal(Message("assignment.cut_short"))
    try:
        inflater = zlib.decompressobj()
        packed = base64.b32decode(found[2].upper() + "=" * (-len(found[2]) % 8))
        data = plain_json.loads(inflater.decompress(packed, MOST_CHARACTERS))
        if not inflater.eof:
            raise ValueError
        return _checked(data)
    except Refusal:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
        raise Refusal(Message("assignment.damaged")) from None


def _checked(data: dict[str, Any]) -> Assignment:
    if not (edition := editions.named_in(data)):
        raise Refusal(Message("assignment.newer"))
    data = {**edition.assignment, **data, "edition": edition.number}
    try:
        own = tuple(from_data({"kind": Own.kind, **each}) for each in data["own"][: MOST_QUESTIONS + 1])
        given = replace(codec.from_data(Assignment, data | {"own": []}), own=own)
    except Refusal as refusal:
        raise ValueError from refusal
    sound = (
        re.fullmatch(r"[0-9a-f]{1,32}", given.id) and len(given.title) <= LONGEST_TITLE,
        set(given.lessons) <= set(edition.quizzes) and len(set(given.lessons)) == len(given.lessons),
        1 <= given.count <= max(COUNTS)
        and set(given.supports) <= set(SUPPORTS)
        and given.way in ("tap", "say", "apart"),
        set(given.house_rules) <= set(GAMES[given.game].house_rules() if given.game else ()),
        len(own) <= MOST_QUESTIONS and all(map(_can_be_solved, own)),
        given.focus in edition.focus or not edition.focus,
        given.scheme in SCHEMES and given.goal in GOALS,
        not given.form or google_form.is_allowed(given.form),
        given.has_work,
        _can_be_studied(given),
    )
    if not all(sound):
        raise ValueError
    return given


def _can_be_studied(given: Assignment) -> bool:
    texts = [*given.dialogue, *(text for word in given.words for text in word)]
    if max(len(given.words), len(given.dialogue)) > MOST_QUESTIONS:
        return False
    if not all(0 < len(text) <= LONGEST_TEXT and text == visible_text(text) for text in texts):
        return False
    try:
        return all(map(stories.line, given.dialogue)) and all(words_in(spanish) for spanish, _ in given.words)
    except Refusal:
        return False


def _can_be_solved(question: Question) -> bool:
    if not isinstance(question, Own):
        return is_small(question.to_data()) and can_be_shown(question)
    return bool(question.accepted) and all(question.accepted) and question.mark(question.solution()).right

"""Finds a two-column list of words and their meanings. Students see the English, and type the Spanish."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_lesson.files.quizzes.headings import Headings, letter, role_of
from cards_lesson.files.sheets import Sheet
from cards_lesson.language.messages import Message
from cards_lesson.language.names import fold
from cards_lesson.questions.own import Own, likeness, visible_text

_HEADINGS = {
    "es": re.compile(r"((in|en) )?(spanish|espanol|castellano)( (word|term|phrase|translation)s?)?"),
    "en": re.compile(r"((in|en) )?(english|ingles)( (word|term|phrase|meaning|translation)s?)?"),
    "word": re.compile(r"(word|term|phrase|palabra|termino|frase)s?|vocab(ulary|ulario)?|front"),
    "meaning": re.compile(
        r"(meaning|definition|translation|significado)s?|(definicion|traduccion)(es)?|back"
    ),
}
_SIGNS_OF_SPANISH = re.compile(
    r"[¿¡áéíóúñ]|\b(el|la|los|las|una?|de|es|yo|mi|tu|y)\b|^\w{2,}([aei]r(se)?|[ao]s?)$", re.IGNORECASE
)
_SIGNS_OF_ENGLISH = re.compile(
    r"\b(the|to|an|of|is|it|I|you|my|your)\b"
    r"|[kw]|th|sh|gh|ee|oo|ou|ea[^r]|ss|tt|[^aeiou ]y\b|[bcfghmpt]\b|[nr]d\b",
    re.IGNORECASE,
)
_LIKE_A_HEADING = re.compile(
    r"\d|\b(spanish|espanol|english|ingles|palabras?|words?|vocab\w*|meanings?|significados?)\b"
)
_ARTICLE = re.compile(r"(the|to|an?|el|la|los|las|una?) ", re.IGNORECASE)


def columns(sheet: Sheet) -> Headings | None:
    """None unless the headings or the words themselves show which column to ask."""
    filled = {
        place: cells
        for place, row in enumerate(sheet.rows)
        if (cells := {column: text for column, text in enumerate(map(visible_text, row)) if text})
    }
    pairs = {place: cells for place, cells in filled.items() if len(cells) > 1}
    # The wrong delimiter cuts only a few rows in two.
    if not pairs or len(pairs) * 2 < len(filled):
        return None
    top, first = next(iter(pairs.items()))
    kinds = headed(first)
    used = sorted(kinds or {column for cells in pairs.values() for column in cells})
    if len(used) == 3 and all(cells.get(used[0], "0").rstrip(".").isdigit() for cells in pairs.values()):
        del used[0]
    if len(used) != 2 or _heads_a_quiz(first):
        return None
    left, right = used
    rows = [(cells.get(left, ""), cells.get(right, "")) for cells in pairs.values()][bool(kinds) :]
    side = lean(rows)
    if kinds.get(left) == "es" or kinds.get(right) == "en":
        asked, typed, translated = right, left, True
    elif kinds.get(left) == "en" or kinds.get(right) == "es":
        asked, typed, translated = left, right, True
    elif not kinds and _are_questions(rows):
        asked, typed, translated = left, right, False
    elif side and (kinds or not _may_be_people(rows)):
        asked, typed, translated = (right, left, True) if side > 0 else (left, right, True)
    elif kinds:
        asked, typed, translated = (right, left, False) if kinds[left] == "word" else (left, right, False)
    else:
        return None
    unused = {column: text[:60] for column, text in first.items() if kinds and column not in used}
    roles = {asked: "question", typed: "answer"}
    return Headings(top if kinds else top - 1, "en", roles, unused, {}, word_list=True, translated=translated)


def notes(by_row: dict[int, Own], found: Headings) -> Iterator[Message]:
    """Which way the list asks, and the rows that may not be what the teacher meant."""
    (asked,), (typed,) = found.of("question"), found.of("answer")
    yield Message("sheet.word_list", asked=letter(asked), typed=letter(typed))
    for place, (row, entry) in enumerate(by_row.items()):
        answer = entry.accepted[0]
        if not place and _LIKE_A_HEADING.search(fold(f"{entry.question} {answer}")):
            yield Message("sheet.first_word", row=row, text=answer)
        elif found.translated and spanishness(entry.question) > 0 > spanishness(answer):
            yield Message("sheet.turned_round", row=row, text=answer)
        elif "," in answer:
            yield Message("sheet.alternatives", row=row, text=answer)


def asked(by_row: dict[int, Own], *, translated: bool) -> dict[int, Own]:
    """A student cannot tell which of two words with one meaning is wanted, so either is right."""
    firsts: dict[str, int] = {}
    questions: dict[int, Own] = {}
    for row, entry in by_row.items():
        first = firsts.setdefault(likeness(entry.question), row)
        earlier = questions.get(first, entry)
        questions[first] = replace(earlier, accepted=tuple(dict.fromkeys(earlier.accepted + entry.accepted)))
    return {row: _how_to_say(each) if translated else each for row, each in questions.items()}


def _how_to_say(entry: Own) -> Own:
    wording = Message("spanish.how_say_this", meaning=entry.question)
    return replace(entry, question=wording.text("es"), question_in_english=wording.text("en"))


def headed(row: dict[int, str]) -> dict[int, str]:
    """Two cells of one kind, such as "palabra" and "word", are an entry of the list."""
    kinds = {
        column: kind
        for column, text in row.items()
        for kind, heading in _HEADINGS.items()
        if heading.fullmatch(fold(text).strip(" :"))
    }
    return kinds if len(kinds) == len(set(kinds.values())) == 2 else {}


def _heads_a_quiz(row: dict[int, str]) -> bool:
    roles = set(map(role_of, row.values()))
    return len(roles) > 1 and bool(roles & {"question", "answer"})


def lean(rows: Sequence[tuple[str, str]]) -> int:
    """1 if the Spanish is on the left, -1 if on the right, and 0 if too few rows show it."""
    votes = [spanishness(left) - spanishness(right) for left, right in rows]
    margin = sum(vote > 0 for vote in votes) - sum(vote < 0 for vote in votes)
    return 0 if abs(margin) * 2 < len(rows) else (margin > 0) - (margin < 0)


def spanishness(text: str) -> int:
    """1 if it looks Spanish, -1 if English, and otherwise 0."""
    return bool(_SIGNS_OF_SPANISH.search(text)) - bool(_SIGNS_OF_ENGLISH.search(text))


def _are_questions(rows: Sequence[tuple[str, str]]) -> bool:
    return sum("?" in left and "?" not in right for left, right in rows) * 2 > len(rows)


def _may_be_people(rows: Sequence[tuple[str, str]]) -> bool:
    """The gradebook asks whether a sheet is a quiz, and must not lose a roster that way."""
    people = ["@" in left + right or (_is_personal(left) and _is_personal(right)) for left, right in rows]
    return sum(people) * 2 > len(rows)


def _is_personal(text: str) -> bool:
    """A name, or a student's number or period."""
    named = text[:1].isupper() and text.split()[-1][:1].isupper() and not _ARTICLE.match(text)
    return named or bool(re.search(r"[\d_]", text))

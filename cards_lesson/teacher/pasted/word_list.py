"""A pasted list of words and their meanings, as Quizlet, a textbook or a table gives it."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.course.own import arguments
from cards_lesson.files.quizzes import word_lists
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions.own import Own, likeness, visible_text
from cards_lesson.questions.own_faults import faults_in
from cards_lesson.teacher.pasted.lines import (
    DASH,
    EQUALS,
    Numbered,
    Remarks,
    is_a_heading,
    lines_of,
    without_bare_numbers,
)

# The surest come first. Those of the second group also stand inside entries, as in "alto, alta".
_COLON = r" ?(?<!\d): ?| ?:(?!\d) ?"
_BRACKET = r" ?\(([^()]+)\)$"
_SURE = (r"\t", EQUALS, DASH, _COLON)
_UNSURE = (r" ?\| ?", r" ?\.(?: ?\.){3,} ?", ";", ",", " / ", r"- | -", "-", "/", _BRACKET)
_SEVERAL_FORMS = re.compile(r"[,/(]")
_WRONG_OPTIONS = 3


@dataclass(frozen=True)
class WordList:
    """`questions` show the English, and take the Spanish."""

    words: list[Word]
    questions: list[Own]
    notes: list[Message]
    title: str

    def with_options(self, rng: Random) -> list[Own]:
        """For a room that answers at once. The wrong options are other words of the list."""
        found = []
        for question in self.questions:
            right = set(map(likeness, question.accepted))
            others = {likeness(word.spanish): word.spanish for word in self.words}
            wrong = shuffled([text for like, text in others.items() if like not in right], rng)
            found.append(replace(question, wrong=tuple(wrong[:_WRONG_OPTIONS])))
        return found


def read_word_list(text: str, *, swapped: bool = False) -> WordList:
    """`swapped` takes the other side for the Spanish than the one that the list suggests."""
    remarks = Remarks()
    pairs = _pairs(_entries(text, remarks), remarks)
    lean = _lean_by_headings(pairs) or word_lists.lean(list(pairs.values())) or _lean_by_digits(pairs)
    if (lean < 0) != swapped:
        pairs = {line: (right, left) for line, (left, right) in pairs.items()}
    entries = remarks.read_each(pairs, lambda line: _entry(*pairs[line]))
    for line, (spanish, english) in pairs.items():
        if word_lists.spanishness(english) > 0 > word_lists.spanishness(spanish):
            remarks.note(line, Message("pasted.turned_round", text=spanish))
        elif _SEVERAL_FORMS.search(spanish):
            remarks.note(line, Message("pasted.several_forms", text=spanish))
    notes = remarks.conclude(entries)
    if not lean and not swapped:
        notes.insert(0, Message("pasted.which_is_spanish"))
    words = dict.fromkeys(Word(entry.accepted[0], entry.question) for entry in entries.values())
    asked = word_lists.asked(dict(enumerate(entries.values())), translated=True)
    return WordList(list(words), list(asked.values()), notes, remarks.title)


def _entries(text: str, remarks: Remarks) -> list[Numbered]:
    # Columns that were lined up with spaces would be lost once the spaces are tidied.
    lines = lines_of(text)
    if not _usual_separator(without_bare_numbers(lines), _SURE):
        lines = lines_of(re.sub(r"(?<=[^\s,;.)])[ \xa0]{2,}(?=\S)", "\t", text))
    # Quizlet can put a semicolon between cards, and then the list is one line.
    if len(lines) == 1 and len(cards := lines_of(lines[0].text.replace(";", "\n"))) > 1:
        lines = cards if all(_usual_separator([card]) for card in cards) else lines
    entries = []
    for line in lines:
        if is_a_heading(line) or (line.text.endswith(":") and not _usual_separator([line], _SURE)):
            remarks.heading(line)
        else:
            entries.append(line)
    # In a list of numbers, such as "1 - uno", they are no numbering.
    unnumbered = without_bare_numbers(entries)
    return unnumbered if _usual_separator(unnumbered) else entries


def _parts(text: str, separator: str) -> list[str]:
    if separator in (",", ";") and '"' in text:
        parts = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    else:
        # What stands in brackets is kept whole, as in "poder (o→ue)".
        parts = re.split(rf"(?:{separator})(?![^()]*\))", text)
    return list(filter(None, map(visible_text, parts)))


def _usual_separator(lines: Sequence[Numbered], among: Sequence[str] = (*_SURE, *_UNSURE)) -> str | None:
    """The surest that parts most of the lines. The first line may be a title."""
    for separator in among:
        parted = [len(_parts(line.text, separator)) > 1 for line in lines]
        if any(parted) and sum(parted) * 2 > len(lines) - (not parted[0]):
            return separator
    return None


def _pairs(lines: list[Numbered], remarks: Remarks) -> dict[Numbered, tuple[str, str]]:
    usual = _usual_separator(lines, _SURE) or _usual_separator(lines, ["|".join(_SURE)])
    if not usual and (alternating := _alternating(lines, remarks)):
        return alternating
    usual = usual or _usual_separator(lines, _UNSURE)
    has_small_letters = not all(line.text.isupper() for line in lines)
    pairs: dict[Numbered, tuple[str, str]] = {}
    for line in lines:
        tried = (_parts(line.text, separator) for separator in filter(None, (usual, *_SURE)))
        match next((parts for parts in tried if len(parts) > 1), None):
            case [left, right] if not all(re.search(f"{DASH}|=", side) for side in (left, right)):
                pairs[line] = left, right
                if usual != _COLON and _parts(line.text, _COLON) == [left, right]:
                    remarks.note(line, Message("pasted.may_be_a_heading", text=line.text[:60]))
                elif usual == _BRACKET and len(pairs) == 1:
                    remarks.note(line, Message("pasted.in_brackets"))
            case None if usual and (line == lines[0] or (line.text.isupper() and has_small_letters)):
                remarks.heading(line)
            case None:
                remarks.fault(line, Message("pasted.no_meaning", text=line.text[:60]))
            case _:
                remarks.fault(line, Message("pasted.many_parts"))
    return pairs


def _alternating(lines: list[Numbered], remarks: Remarks) -> dict[Numbered, tuple[str, str]]:
    """Copied from Quizlet's page, each meaning is on the line under its word."""
    if not lines or len(lines) % 2 or _usual_separator(lines, _UNSURE):
        return {}
    pairs = {word: (word.text, under.text) for word, under in zip(lines[::2], lines[1::2], strict=True)}
    sides = [sum(word_lists.spanishness(pair[side]) for pair in pairs.values()) for side in (0, 1)]
    if not word_lists.lean(list(pairs.values())) or sides[0] * sides[1] >= 0:
        return {}
    remarks.note(lines[0], Message("pasted.alternating"))
    return {line: (visible_text(word), visible_text(under)) for line, (word, under) in pairs.items()}


def _lean_by_headings(pairs: dict[Numbered, tuple[str, str]]) -> int:
    """As `word_lists.lean`. Headings such as "Spanish" and "English" are taken out of the pairs."""
    first = next(iter(pairs), None)
    if not (first and (kinds := word_lists.headed(dict(enumerate(pairs[first]))))):
        return 0
    del pairs[first]
    return (kinds[0] == "es" or kinds[1] == "en") - (kinds[0] == "en" or kinds[1] == "es")


def _lean_by_digits(pairs: dict[Numbered, tuple[str, str]]) -> int:
    """In a list of numbers, the words are the Spanish."""
    left, right = (all(pair[side].isdigit() for pair in pairs.values()) for side in (0, 1))
    return right - left


def _entry(spanish: str, english: str) -> Own:
    accepted = tuple(filter(None, map(str.strip, spanish.split("|"))))
    entry = Own(english, accepted)
    if not re.search(r"[^\W_]", english):
        raise Refusal(Message("pasted.no_meaning", text=spanish[:60]))
    if fault := next(faults_in(entry), None):
        raise Refusal(fault.cause)
    arguments.words_in(dict.fromkeys(accepted, english))
    return entry

"""Pasted text as numbered lines, without the bullets, numbers and headings that came along."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from cards_lesson.course.assignments.assignment import LONGEST_TITLE
from cards_lesson.files.quizzes.faults import Faults
from cards_lesson.files.quizzes.word_lists import lean, spanishness
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import fold
from cards_lesson.questions.own import MOST_QUESTIONS, visible_text
from cards_lesson.questions.own_faults import too_long

T = TypeVar("T")

# More than the most lines can hold, so text that a box has cut short is refused, and never read in part.
MOST_CHARACTERS = 100_000
DASH = r" [-‐‑−]{1,3} | ?[–—] ?"
EQUALS = r" ?(?:=>|-+>|[=→⇒]) ?"
_FINAL_BRACKET = r" ?[(\[]([^()\[\]]+)[)\]]$"
_AFTER_A_QUESTION = r"(?<=\?):? (?=[A-Z][^¿?]*\?$)"
# Word's bullets arrive as private characters, or as an "o" before a tab.
_BULLET = r"[•·◦▪▫■□●○‣⁃➢➤►✓✔☐\ue000-\uf8ff]\s*|[-*+>]\s+|o\t"
_NUMBER = r"\(?\d{1,3}(?:\.-|\.?\)|\.(?![\d.]))\s*|\(?[a-z]\)\s+|[a-z]\.\s+"
_MARKER = re.compile(rf"(?:{_BULLET})?(?:{_NUMBER})?")
_BARE_NUMBER = re.compile(r"(\d{1,3})(?:\s*[-–:,;]\s*|\s+)(?=\D)")
_HEADING = re.compile(
    r"#|(unit|unidad|chapter|capitulo|lesson|leccion|section|seccion|list|lista|tema|week|semana|page|pagina"
    r"|part|parte|scene|escena|dialog(ue|o)?|activity|actividad|spanish|espanol|vocab\w*) \d+[a-z]?\b"
    r"|(title|titulo|dialog(ue|o)?|vocab\w*|instructions|directions|instrucciones|personajes) ?:"
    r"|(name|nombre|date|fecha) ?: ?_|terms in this set"
)


class Numbered(NamedTuple):
    """`number` counts blank lines too, as the teacher would."""

    number: int
    text: str


@dataclass
class Remarks:
    """What a reader has to say of some lines. A fault stops the reading, and a note does not."""

    title: str = ""
    _notes: list[tuple[int, Message]] = field(default_factory=list)
    _faults: list[tuple[int, Message]] = field(default_factory=list)

    def note(self, line: Numbered, why: Message) -> None:
        self._notes.append((line.number, why))

    def fault(self, line: Numbered, why: Message) -> None:
        self._faults.append((line.number, why))

    def heading(self, line: Numbered) -> None:
        text = visible_text(line.text).strip("#: ")[:LONGEST_TITLE]
        self.title = self.title or text
        self.note(line, Message("pasted.heading", text=text))

    def read_each(self, lines: Iterable[Numbered], read: Callable[[Numbered], T]) -> dict[Numbered, T]:
        """A line that is refused becomes a fault, so that all can be mended in one go."""
        found = {}
        for line in lines:
            try:
                found[line] = read(line)
            except Refusal as refusal:
                self.fault(line, refusal.message)
        return found

    def conclude(self, entries: Iterable[Numbered]) -> list[Message]:
        """The notes, unless there is a fault, or there are too few or too many entries."""
        lines = list(entries)
        for line in lines[MOST_QUESTIONS : MOST_QUESTIONS + 1]:
            self.fault(line, Message("pasted.too_many", most=MOST_QUESTIONS))
        if self._faults:
            raise Faults(_by_line(self._faults))
        if not lines:
            raise Refusal(Message("pasted.nothing"))
        return _by_line(self._notes)


def _by_line(remarks: list[tuple[int, Message]]) -> list[Message]:
    in_order = sorted(remarks, key=lambda remark: remark[0])
    return [Message("pasted.in_line", number=number, why=why) for number, why in in_order]


def lines_of(text: str) -> list[Numbered]:
    """A tab stands for any gap between columns. A line with no letter or digit, such as a rule, is blank."""
    if len(text) >= MOST_CHARACTERS:
        raise Refusal(Message("pasted.too_long", most=MOST_QUESTIONS))
    found = []
    for number, written in enumerate(text.splitlines(), 1):
        line = written.replace("**", "").strip()
        if line.startswith("|") and line.endswith("|"):
            line = line.replace("|", "\t")
        line = "\t".join(filter(None, map(visible_text, line.split("\t"))))
        line = _MARKER.sub("", line, count=1)
        if re.search(r"[^\W_]", line):
            found.append(Numbered(number, line))
    # Without a space, a dash is a bullet only if the others have one too: "-ar" is a word.
    if len(found) > 1 and all(line.text[0] in "-*" for line in found[1:]):
        return [line._replace(text=line.text.lstrip("-* ")) for line in found]
    return found


def without_bare_numbers(lines: Sequence[Numbered]) -> list[Numbered]:
    """Numbers with no full stop after them are numbering only if most lines have one, and they count up."""
    found = {line: start for line in lines if (start := _BARE_NUMBER.match(line.text))}
    numbers = [int(start[1]) for start in found.values()]
    if len(found) < 2 or len(found) * 2 <= len(lines) or numbers != sorted(set(numbers)):
        return list(lines)
    return [line._replace(text=line.text[found[line].end() :]) if line in found else line for line in lines]


def is_a_heading(line: Numbered) -> bool:
    return bool(_HEADING.match(fold(line.text)))


def short(text: str) -> str:
    if fault := too_long(text):
        raise Refusal(fault)
    return text


def with_english(said: dict[Numbered, str], remarks: Remarks) -> dict[Numbered, str]:
    """Each sentence as a cell takes it: "the Spanish | its English", or the Spanish alone.

    A dash or a bracket may belong to the Spanish, so it parts the two only where their languages differ.
    """
    halves = {line: _halves(text, r"\t| ?\| ?") for line, text in said.items()}
    for separator in (f"{DASH}|{EQUALS}| / ", _FINAL_BRACKET, _AFTER_A_QUESTION):
        parted = {line: _halves(said[line], separator) for line in said if len(halves[line]) == 1}
        pairs = {line: (parts[0], parts[1]) for line, parts in parted.items() if len(parts) == 2}
        differ = [line for line, (one, other) in pairs.items() if spanishness(one) * spanishness(other) < 0]
        may_be_spanish = separator == _AFTER_A_QUESTION
        are_translated = differ and len(pairs) * 2 > len(said) and not may_be_spanish
        for line, pair in pairs.items():
            if are_translated or line in differ:
                halves[line] = list(pair)
            elif not may_be_spanish:
                remarks.note(line, Message("pasted.all_spanish", text=pair[1]))
    english_first = lean([(parts[0], parts[1]) for parts in halves.values() if len(parts) == 2]) < 0
    found = {}
    for line, parts in halves.items():
        spanish, *english = parts[::-1] if english_first else parts
        if len(english) > 1:
            remarks.fault(line, Message("pasted.many_parts"))
        elif spanishness(spanish) < 0:
            remarks.note(line, Message("pasted.looks_english", text=spanish))
        elif english and re.search("[¿¡áéíóúñ]", english[0]) and spanishness(english[0]) > 0:
            remarks.note(line, Message("pasted.looks_spanish", text=english[0]))
        found[line] = " | ".join([spanish, *english[:1]])
    return found


def _halves(text: str, separator: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text) if part.strip()] or [text]

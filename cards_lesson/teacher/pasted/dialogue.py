"""A pasted dialogue, as the lines that `story` takes."""

import re
from dataclasses import dataclass
from itertools import cycle

from cards_lesson.course import stories
from cards_lesson.language.messages import Message, NoSuchName, Refusal
from cards_lesson.teacher.pasted.lines import (
    DASH,
    Numbered,
    Remarks,
    is_a_heading,
    lines_of,
    short,
    with_english,
    without_bare_numbers,
)

_NAME = r"[^\W\d_][\w.' ]{0,29}?(?: ?\([^()]{1,30}\))?"
_WITH_A_COLON = re.compile(rf"({_NAME}) ?(?!(?<=\d):\d|://):\s*(.*)")
_WITHOUT = re.compile(rf"({_NAME})(?:\t|\.?(?:{DASH})| = )(.+)")
_DASHES = "—–―"
_UNNAMED = ("Lobo", "Tito")


@dataclass(frozen=True)
class Dialogue:
    lines: list[str]
    notes: list[Message]
    title: str


def read_dialogue(text: str) -> Dialogue:
    remarks = Remarks()
    # With no names, a hyphen opens each turn, and is no bullet.
    if not any(
        _WITH_A_COLON.fullmatch(line.text) or _WITHOUT.fullmatch(line.text) for line in lines_of(text)
    ):
        text = re.sub(r"(?m)^[ \t]*-(?!-)", "—", text)
    turns = _turns(without_bare_numbers(lines_of(text)), remarks)
    for line, (_, words) in turns.items():
        if other := re.search(r"[.?!] ([A-Z]\w+): ", words):
            remarks.note(line, Message("pasted.second_speaker", name=other[1]))
    said = with_english({line: words for line, (_, words) in turns.items()}, remarks)
    lines = remarks.read_each(turns, lambda line: _checked(f"{turns[line][0]}: {said[line]}"))
    return Dialogue(list(lines.values()), remarks.conclude(lines), remarks.title)


def _turns(lines: list[Numbered], remarks: Remarks) -> dict[Numbered, tuple[str, str]]:
    """Who speaks, and what they say."""
    has_colons = any(_WITH_A_COLON.fullmatch(line.text) for line in lines if not is_a_heading(line))
    form, unnamed = _WITH_A_COLON if has_colons else _WITHOUT, cycle(_UNNAMED)
    turns: dict[Numbered, tuple[str, str]] = {}
    waiting = list(lines)
    while waiting:
        line = waiting.pop(0)
        found = form.fullmatch(line.text) or _WITH_A_COLON.fullmatch(line.text)
        if is_a_heading(line):
            remarks.heading(line)
        elif line.text[0] in _DASHES:
            if not turns:
                remarks.note(line, Message("pasted.unnamed", names=_UNNAMED))
            turns[line] = next(unnamed), line.text.lstrip(f"{_DASHES} \t")
        elif found and found[2]:
            turns[line] = found[1], found[2].lstrip(f"{_DASHES} ")
        elif found and waiting and not form.fullmatch(waiting[0].text):
            # A script puts the name on a line of its own.
            turns[line] = found[1], waiting.pop(0).text
        elif line == lines[0] and waiting and not re.search(r"[¿¡?!]", line.text):
            remarks.heading(line)
        else:
            remarks.fault(line, Message("pasted.no_speaker", text=line.text[:40]))
    return turns


def _checked(line: str) -> str:
    try:
        stories.line(short(line))
    except NoSuchName:
        raise Refusal(Message("pasted.no_such_mood")) from None
    return line

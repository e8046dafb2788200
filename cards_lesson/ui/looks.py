"""The styles that a group can ask for. Each is a class `cl-NAME` in static/*.css, and no script reads one."""

from typing import Literal

_Anywhere = Literal["", "bar", "who", "figure", "named", "examples", "example", "chart", "chip", "home"]
_Course = Literal[
    "lesson-title",
    "shortcuts",
    "shortcut",
    "go",
    "tile",
    "stamp",
    "skills",
    "skill",
    "summary",
    "phrases",
    "phrase",
    "flashcard",
    "name",
    "daily",
]
_Table = Literal[
    "seats",
    "company",
    "talk",
    "replies",
    "turn",
    "say",
    "results",
    "result",
    "coach",
    "keeper",
    "points",
    "sandbox",
    "outcome",
    "rivals",
    "mine",
]
_Teacher = Literal[
    "teacher-bar",
    "handout",
    "gradebook",
    "welcome",
    "intake",
    "toolbar",
    "doubt",
    "names",
    "scheme",
    "mistakes",
    "mistake",
    "projected",
    "assigning",
    "exports",
    "preview",
    "listed",
    "understood",
    "printable",
]
_Projector = Literal["scene", "heading", "controls", "any-cards", "cue"]

Look = _Anywhere | _Course | _Table | _Teacher | _Projector

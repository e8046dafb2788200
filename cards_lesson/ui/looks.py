"""The styles that a group can ask for. Each is a class `cl-NAME` in static/*.css, and no script reads one."""

from typing import Literal

_Anywhere = Literal["", "bar", "who", "figure", "named", "examples", "example", "chart", "pointer", "home"]
_Course = Literal[
    "lesson-title",
    "inicio",
    "unit",
    "stops",
    "foot",
    "desk",
    "task",
    "skills",
    "skill",
    "summary",
    "phrase",
    "flashcard",
    "name",
    "daily",
    "aloud",
    "known",
    "instead",
    "chat",
    "replying",
    "illustrated",
]
_Table = Literal[
    "seats",
    "company",
    "talk",
    "replies",
    "turn",
    "lobby",
    "ending",
    "results",
    "result",
    "coach",
    "keeper",
    "points",
    "sandbox",
    "outcome",
    "rivals",
    "sitters",
    "unwritten",
]
_Apart = Literal["shared-code", "cues", "move", "password", "listening", "pad", "pictures", "repairs"]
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
    "taught",
    "understood",
    "printable",
]
_Projector = Literal[
    "scene",
    "heading",
    "controls",
    "any-cards",
    "cue",
    "class-game",
    "options",
    "option",
    "teams",
    "team",
    "podium",
    "gold",
    "silver",
    "bronze",
    "calling",
    "claim",
]
_Own = Literal["make-own", "pasted", "two-sides", "support", "way-home"]

Look = _Anywhere | _Course | _Table | _Apart | _Teacher | _Projector | _Own

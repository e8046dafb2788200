"""Everything that the voice says, in packs. The site fetches a pack at a time, as a lesson needs it."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from random import Random

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK
from cards_lesson.cards.faces import RANKS
from cards_lesson.course import invitation, stories, syllabus
from cards_lesson.course.teaching import explaining, guide
from cards_lesson.games import GAMES
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message
from cards_lesson.language.voice import NARRATOR, Clip, clips, recorded_prompts
from cards_lesson.progress import teaching
from cards_lesson.questions.conversation import reply
from cards_lesson.questions.question import NAMES, Line
from cards_lesson.questions.spanish import HEARD_SCORES
from cards_lesson.table import chat
from cards_lesson.table.guided import Explain

_TEACHER = "lobo"


def packs(course: Mapping[str, bytes]) -> dict[str, list[Clip]]:
    """`course` has each notebook by its file's name. No clip is in two packs."""
    found = {
        "cards": _narrated([*_card_lists(), *(f"{name}:" for name in NAMES[:4])]),
        "numbers": _narrated(Message("spanish.i_have", points=points).text("es") for points in HEARD_SCORES),
        "words": _narrated(word.spanish for words in vocabulary.by_name().values() for word in words),
        **{pack: _narrated(texts) for game in GAMES.values() for pack, texts in game.spoken().items()},
        "guide": _narrated(phrase.text("es") for phrase in (*guide.phrases(), *_explanations())),
        "chat": _acted(chat.every_line()),
        "stories": _acted([*_story_lines(), *_invitation_lines()]),
        "friends": _acted(reply.every_line()),
    }
    for lesson in syllabus.lessons().values():
        if lines := bubbles(course[f"{lesson.notebook}.ipynb"]):
            found[f"lesson-{lesson.name}"] = [clip for line in lines for clip in clips(line, _TEACHER)]
    found["prompts"] = _narrated(recorded_prompts())
    seen: dict[str, tuple[str, Clip]] = {}
    for pack, its_clips in found.items():
        for clip in its_clips:
            seen.setdefault(clip.name, (pack, clip))
    return {pack: [clip for its_pack, clip in seen.values() if its_pack == pack] for pack in found}


def bubbles(notebook: bytes) -> list[str]:
    """The plain Spanish of each Markdown cell, but for the opening note, the title and the closing link."""
    cells = [
        "".join(cell["source"]) for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "markdown"
    ]
    spanish = (re.sub(r"^[#>].*|\*", "", cell, flags=re.MULTILINE).split() for cell in cells[2:-1])
    return [" ".join(words) for words in spanish if words]


def _narrated(texts: Iterable[str]) -> list[Clip]:
    return [clip for text in texts for clip in clips(text, NARRATOR)]


def _acted(lines: Iterable[Line]) -> list[Clip]:
    return [clip for line in lines for clip in clips(line.heard, line.speaker)]


def _card_lists() -> list[str]:
    """Each card at the start, in the middle and at the end of a list, and each rank at the first two."""
    lists = [[named, named, JOKER] for named in (*DECK, JOKER, *RANKS)] + [[JOKER, card] for card in DECK]
    return [Message("spanish.i_hold", cards=cards).text("es") for cards in lists]


def _explanations() -> list[Message]:
    return [explaining.model(step.topic) for step in teaching.ROUND.steps if isinstance(step, Explain)]


def _story_lines() -> list[Line]:
    passages = (passage for story in syllabus.content("stories").values() for passage in story)
    return stories.lines_of_the_cast(text for passage in passages for text in passage["lines"])


def _invitation_lines() -> list[Line]:
    lists, any_one = syllabus.content("invitation"), invitation.Invitation.generate(Random(0), "invite")
    ways = product(invitation.STEPS, invitation.CAST, range(len(lists["days"])), range(len(lists["excuses"])))
    return [
        line
        for step, friend, day, excuse in ways
        for line in replace(any_one, step=step, friend=friend, days=(day, day), excuse=excuse).lines()
    ]

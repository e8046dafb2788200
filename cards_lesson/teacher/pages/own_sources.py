"""What a teacher can bring to Make your own: something pasted, or a quiz sheet."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import PurePath
from random import Random
from typing import ClassVar

from cards_lesson.course import stories
from cards_lesson.course.assignments.assignment import LONGEST_TITLE, Assignment
from cards_lesson.files.quizzes.faults import Faults
from cards_lesson.files.quizzes.reading import QuizSheet, read_sheet, understood
from cards_lesson.files.quizzes.template import template
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.questions.own import visible_text
from cards_lesson.questions.question import Line, Question
from cards_lesson.teacher.exporting.questions import file_name, own_export
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.teacher.pasted.dialogue import read_dialogue
from cards_lesson.teacher.pasted.lines import MOST_CHARACTERS
from cards_lesson.teacher.pasted.open_questions import read_open_questions
from cards_lesson.teacher.pasted.word_list import WordList, read_word_list
from cards_lesson.teacher.projector.team_game import USUAL_HANDS
from cards_lesson.ui.actions import Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Download,
    Drop,
    Feedback,
    Grid,
    Notice,
    Stack,
    Text,
    TextBox,
    Tiles,
    refused,
)

_MOST_FAULTS = 8


def _lines_of(refusal: Refusal) -> list[Message]:
    return refusal.lines if isinstance(refusal, Faults) else [refusal.message]


class Source(Screen, ABC):
    """`made` is what it would set as homework, and has no work in it until something has been understood."""

    name: ClassVar[str]
    made = Assignment()

    @abstractmethod
    def intake(self) -> list[Block | None]:
        """Where it is pasted or dropped, and how that went."""

    @abstractmethod
    def preview(self) -> list[Block | None]: ...

    def for_teams(self, rng: Random) -> Sequence[Question]:
        return ()

    def keep(self, event: Event) -> bool:
        """Take in what is typed. Gives whether it differs from what the page shows as understood."""
        return False


class Pasted(Source):
    def __init__(self) -> None:
        self._text = ""
        self._notes: Sequence[Message] = ()
        self._faults: Sequence[Message] = ()

    @abstractmethod
    def _read(self, text: str) -> tuple[Assignment, Sequence[Message]]: ...

    @abstractmethod
    def _table(self) -> Grid: ...

    def before(self, event: Event) -> None:
        self.keep(event)

    def keep(self, event: Event) -> bool:
        text = event.typed.get(self.name, self._text)
        if changed := text != self._text:
            self._text = text
            self._understand()
        return changed

    def _understand(self) -> None:
        self.made, self._notes, self._faults = Assignment(), (), ()
        try:
            self.made, self._notes = self._read(self._text)
        except Refusal as refusal:
            self._faults = _lines_of(refusal)

    def intake(self) -> list[Block | None]:
        read, count = do(self._understand).named("read"), len(self._table().rows) if self.made.has_work else 0
        box = TextBox(
            self.name,
            Message(f"pasted.paste_{self.name}"),
            read,
            self.name,
            self._text,
            Message(f"pasted.example_{self.name}"),
            long=True,
            most=MOST_CHARACTERS,
        )
        button = Button(
            Message("pasted.read_again" if count else "pasted.read"), read, "" if count else "primary"
        )
        ready = Feedback(Message(f"pasted.ready_{self.name}", count=count), "right") if count else Feedback()
        faults = [refused(fault) for fault in self._faults[:_MOST_FAULTS]]
        more = len(self._faults) - len(faults)
        return [
            Stack([box], "pasted"),
            None if count else Text(Message(f"pasted.help_{self.name}"), "note"),
            Buttons([button]),
            *(faults or [ready]),
            Text(Message("pasted.more_faults"), "note") if more else None,
            Notice([Text(note, plain=True) for note in self._notes]) if self._notes else None,
        ]

    def preview(self) -> list[Block | None]:
        return [self._table()]


def _grid(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Grid:
    """A column with nothing in it is left out."""
    used = [place for place in range(len(headings)) if any(row[place] for row in rows)]
    header = [Message(f"pasted.column_{headings[place]}") for place in used]
    return Grid(header, [[as_is(row[place]) for place in used] for row in rows])


def _both_languages(line: Line) -> list[str]:
    spanish, english = line.text.text("es"), line.text.text("en")
    return [spanish, "" if english == spanish else english]


class PastedWords(Pasted):
    name = "words"
    _swapped = False
    _list: WordList

    def _read(self, text: str) -> tuple[Assignment, Sequence[Message]]:
        self._list = found = read_word_list(text, swapped=self._swapped)
        words = tuple((word.spanish, word.meaning) for word in found.words)
        return Assignment(title=found.title, own=tuple(found.questions), words=words), found.notes

    def keep(self, event: Event) -> bool:
        """A swap lasts through corrections, but not into another list."""
        text = event.typed.get(self.name, self._text)
        self._swapped &= bool(set(text.splitlines()) & set(self._text.splitlines()) - {""})
        return super().keep(event)

    def _table(self) -> Grid:
        return _grid(("spanish", "english"), self.made.words)

    def preview(self) -> list[Block | None]:
        return [*super().preview(), Buttons([Button(Message("pasted.swap"), do(self._swap), "quiet")])]

    def _swap(self) -> None:
        self._swapped = not self._swapped
        self._understand()

    def for_teams(self, rng: Random) -> Sequence[Question]:
        questions = self._list.with_options(rng)
        return rng.sample(questions, min(len(questions), USUAL_HANDS))


class PastedDialogue(Pasted):
    name = "dialogue"

    def _read(self, text: str) -> tuple[Assignment, Sequence[Message]]:
        found = read_dialogue(text)
        return Assignment(title=found.title, dialogue=tuple(found.lines), scheme="done"), found.notes

    def _table(self) -> Grid:
        lines = map(stories.line, self.made.dialogue)
        return _grid(
            ("speaker", "spanish", "english"), [[line.speaker, *_both_languages(line)] for line in lines]
        )


class PastedQuestions(Pasted):
    name = "questions"

    def _read(self, text: str) -> tuple[Assignment, Sequence[Message]]:
        found = read_open_questions(text)
        return Assignment(title=found.title, own=tuple(found.questions), scheme="done"), found.notes

    def _table(self) -> Grid:
        return _grid(("spanish", "english"), [_both_languages(each.lines()[0]) for each in self.made.own])


class DroppedSheet(Source):
    name = "sheet"

    def __init__(self) -> None:
        self._file = ""
        self._sheet = QuizSheet({}, [])
        self._download: Download | None = None
        self._problems: list[Message] = []
        self._about_export: list[Message] = []

    def before(self, event: Event) -> None:
        self.keep(event)

    def keep(self, event: Event) -> bool:
        self._download, self._about_export = None, []
        return False

    def for_teams(self, rng: Random) -> Sequence[Question]:
        return self.made.own

    def intake(self) -> list[Block | None]:
        count = len(self._sheet.questions)
        ready = Message("sheet.file_ready", file=self._file, ready=Message("sheet.ready", count=count))
        drop = Drop(
            Message("sheet.drop_again" if self._file else "sheet.drop"),
            do_with_event(self._take).named("sheet"),
        )
        outcome = Feedback(ready, "right") if count else Feedback()
        said = [refused(problem) for problem in self._problems] or [outcome]
        if count:
            return [drop, *said]
        get_template = Button(Message("sheet.template"), do_with_event(self._template), "primary")
        how = [
            Text(Message(f"pasted.sheet_{step}"), "note") for step in ("rows", "options", "cards", "google")
        ]
        return [Buttons([get_template, self._download]), drop, *said, Stack(how)]

    def preview(self) -> list[Block | None]:
        exports = [
            Button(Message("sheet.gift"), do_with_event(self._export, "moodle").named("gift"), "quiet"),
            Button(Message("sheet.kahoot"), do_with_event(self._export, "kahoot").named("kahoot"), "quiet"),
            Button(
                Message("sheet.blooket"), do_with_event(self._export, "blooket").named("blooket"), "quiet"
            ),
        ]
        listed = [
            Stack([
                Text(Message("sheet.place", number=number, row=row), "label"),
                Text(Message("sheet.asked", text=question.question), plain=True),
                question.felt(None) if question.cards else None,
                *(Text(line, plain=True) for line in understood(question)),
            ], "understood")
            for number, (row, question) in enumerate(self._sheet.questions.items(), 1)
        ]  # fmt: skip
        return [
            Buttons([*exports, self._download]),
            Notice([Text(line) for line in self._about_export]) if self._about_export else None,
            *(Notice([Text(note)]) for note in self._sheet.notes),
            Tiles(listed, "preview"),
        ]

    def _take(self, event: Event) -> None:
        for upload in event.files[-1:]:
            # The earlier sheet goes even if this one is refused, so that it cannot be taken for this one.
            self._file, self._sheet, self._problems = upload.name, QuizSheet({}, []), []
            try:
                if upload.content is None:
                    raise Refusal(Message("sheet.too_large"))
                self._sheet = read_sheet(upload.content)
            except Refusal as refusal:
                first, *rest = _lines_of(refusal)
                self._problems = [Message("sheet.refused", file=upload.name, why=first), *rest]
            title = visible_text(PurePath(self._file).stem)[:LONGEST_TITLE]
            self.made = Assignment(title=title, own=tuple(self._sheet.questions.values()))

    def _template(self, event: Event) -> None:
        self._download = offer(Message("sheet.template_file").text(event.lang), template(event.lang))

    def _export(self, event: Event, tool: str) -> None:
        title = PurePath(self._file).stem
        made, name = own_export(tool, title, self._sheet.questions, event.lang), file_name(title, tool)
        said = Message(f"exports.{tool}_next", count=made.count, file=name)
        self._about_export = [said if made.count else Message("exports.none_fit"), *made.notes]
        if made.count:
            self._download = offer(name, made.content)

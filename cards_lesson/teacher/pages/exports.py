"""The page where a teacher takes the words to Anki or Quizlet, and the quizzes to Moodle or a game."""

from collections.abc import Sequence
from random import Random

from cards_lesson.course import editions, syllabus
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.exporting import questions, words
from cards_lesson.teacher.exporting.game_shows import GAME_SHOWS
from cards_lesson.teacher.pages.downloads import offer
from cards_lesson.ui.actions import Event, do_with_event
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import Button, Buttons, Copy, Download, Feedback, Notice, Panel, Text, setting

_TOOLS = (*words.TOOLS, "moodle", *GAME_SHOWS)


class ExportsPage(Activity):
    about = "exports"
    drawn_ahead = True

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self._chosen: set[str] = set()
        self._said: Message | None = None
        self._made: Download | Copy | None = None
        self._notes: Sequence[Message] = ()

    def before(self, event: Event) -> None:
        self._said, self._made, self._notes = None, None, ()

    def draw(self) -> Panel:
        options = {"": Message("exports.all"), **_lessons()}
        buttons = [
            Button(Message(f"exports.{tool}"), do_with_event(self._export, tool).named(tool), "primary")
            for tool in _TOOLS
        ]
        return Panel(
            [
                setting(Message("exports.lessons"), options, self._chosen or [""], self._lesson),
                Buttons(buttons),
                Feedback(self._said, "right" if self._made else "hint" if self._said else ""),
                *(Notice([Text(note)]) for note in self._notes),
                Buttons([self._made]) if self._made else Text(Message("exports.language"), "label"),
            ],
            "exports",
        )

    def _lesson(self, name: str) -> None:
        self._chosen = self._chosen ^ {name} if name else set()

    def _export(self, event: Event, tool: str) -> None:
        lessons = list(self._chosen or _lessons())
        if tool in words.TOOLS:
            made = words.export(tool, lessons)
        else:
            made = questions.course_export(tool, lessons, self._rng, event.lang)
        name, self._notes = questions.file_name("la-loba", tool), made.notes
        if not made.count:
            nothing = "exports.no_words" if tool in words.TOOLS else "exports.no_quiz"
            self._said = Message("exports.none_fit" if made.notes else nothing)
            return
        self._said = Message(f"exports.{tool}_next", count=made.count, file=name)
        self._made = (
            Copy(Message("exports.copy"), as_is(made.content.decode()), str(self.revision))
            if tool == "quizlet"
            else offer(name, made.content)
        )


def _lessons() -> dict[str, Message]:
    with_something = {*vocabulary.by_lesson(), *editions.latest().quizzes}
    return {name: lesson.title for name, lesson in syllabus.lessons().items() if name in with_something}

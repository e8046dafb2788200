"""The page where a teacher takes the words to Anki or Quizlet, and the quizzes to Moodle."""

from random import Random

from cards_lesson.course import editions, syllabus
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is
from cards_lesson.teacher.exporting import questions, words
from cards_lesson.ui.actions import Event, reading
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Button,
    Buttons,
    Copy,
    Download,
    Feedback,
    Panel,
    Text,
    setting,
)

_TOOLS = ("anki", "quizlet", "moodle")


class ExportsPage(Activity):
    drawn_ahead = True

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self._chosen: set[str] = set()
        self._said: Message | None = None
        self._made: Download | Copy | None = None

    def before(self, event: Event) -> None:
        self._said, self._made = None, None

    def draw(self) -> Panel:
        options = {"": Message("exports.all"), **_lessons()}
        buttons = [
            Button(Message(f"exports.{tool}"), reading(self._export, tool).named(tool), "primary")
            for tool in _TOOLS
        ]
        return Panel(
            [
                setting(Message("exports.lessons"), options, self._chosen or [""], self._lesson),
                Buttons(buttons),
                Feedback(self._said, "right" if self._made else "hint" if self._said else ""),
                Buttons([self._made]) if self._made else Text(Message("exports.language"), "label"),
            ],
            "exports",
        )

    def _lesson(self, name: str) -> None:
        self._chosen = self._chosen ^ {name} if name else set()

    def _export(self, event: Event, tool: str) -> None:
        lessons, lang = list(self._chosen or _lessons()), event.lang
        if tool == "moodle":
            quizzes = questions.deal(lessons, self._rng)
            count, text = sum(map(len, quizzes.values())), questions.course_gift(quizzes, lang)
        else:
            write = words.for_anki if tool == "anki" else words.for_quizlet
            count, text = len(list(words.words(lessons))), write(lessons)
        name, key = f"la-loba-{tool}.txt", str(self.revision)
        if not count:
            self._said = Message("exports.no_quiz" if tool == "moodle" else "exports.no_words")
            return
        self._said = Message(f"exports.{tool}_next", count=count, file=name)
        self._made = (
            Copy(Message("exports.copy"), as_is(text), key)
            if tool == "quizlet"
            else Download(Message("gradebook.again", name=name), name, text.encode(), key)
        )


def _lessons() -> dict[str, Message]:
    with_something = {*vocabulary.by_lesson(), *editions.latest().quizzes}
    return {name: lesson.title for name, lesson in syllabus.lessons().items() if name in with_something}

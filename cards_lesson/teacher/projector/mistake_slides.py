"""The commonest mistakes on the projector, one at a time, in none of a student's words."""

from collections.abc import Sequence

from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.answers import Answer
from cards_lesson.questions.conversation.reply import Conversational
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import with_changes_marked
from cards_lesson.teacher.grading import mistakes
from cards_lesson.teacher.grading.mistakes import Mistake
from cards_lesson.teacher.grading.spanish_examples import SpanishExample
from cards_lesson.teacher.projector.pages import class_game, full_screen
from cards_lesson.teacher.projector.slide import felt_of
from cards_lesson.ui.actions import do
from cards_lesson.ui.blocks import (
    BACKWARD,
    FORWARD,
    Block,
    Button,
    Feedback,
    Inline,
    Projector,
    Speech,
    Stack,
    Text,
)
from cards_lesson.ui.felt import Tone

Shown = Mistake | SpanishExample


class MistakeSlides:
    """It is true while one is on the wall."""

    def __init__(self) -> None:
        self._slides: Sequence[Shown] = ()
        self._place, self._revealed = 0, False

    def __bool__(self) -> bool:
        return bool(self._slides)

    def draw(self) -> Projector:
        mistake, place, revealed = self._slides[self._place], self._place, self._revealed
        before, after = ((place + step) % len(self._slides) for step in (-1, 1))
        controls: list[Block | None] = [
            Text(as_is(f"{place + 1} / {len(self._slides)}"), "label"),
            *full_screen(),
            Button(Message("gradebook.back"), do(self.show, (), 0).named("back")),
            Button(Message("walkthrough.back"), do(self._turn_to, before).named("previous"), keys=BACKWARD),
            Button(
                Message("gradebook.next_mistake"),
                do(self._turn_to, after).named("next"),
                "primary",
                focus=True,
                keys=FORWARD,
            )
            if revealed
            else Button(Message("gradebook.reveal"), do(self._reveal), "primary", focus=True, keys=FORWARD),
        ]
        shown = (
            self._sentence(mistake)
            if isinstance(mistake, SpanishExample)
            else self._question(mistake.example)
        )
        return class_game(shown, controls)

    def _title(self, title: Message) -> Inline:
        return Inline([Text(title, "title", key=f"slide {self._place}", plain=True)], "heading")

    def _sentence(self, mistake: SpanishExample) -> list[Block | None]:
        right = Text(
            Message("desk.better", better=with_changes_marked(mistake.right, mistake.wrong)), plain=True
        )
        lines = [Text(as_is(mistake.wrong, "phrase"), plain=True), right if self._revealed else None]
        return [
            self._title(Message("desk.find_the_mistake")),
            Stack(lines, "wall-lines"),
            Feedback(mistake.rule, "hint") if self._revealed else Feedback(),
        ]

    def _question(self, example: Answer) -> list[Block | None]:
        question, revealed = mistakes.without_the_student(example.question), self._revealed
        right, felt = question.mark(question.solution()), felt_of(question, revealed=revealed)
        # What a student typed never goes on the wall.
        why = right.message if question.form == "text" else example.marking.message
        if why.text() != right.message.text():
            why = Message("gradebook.answer_and_mistake", answer=right.message, mistake=why)
        options = [
            Stack([Text(text, plain=True)], "option", _tone(example, value) if revealed else "")
            for value, text in question.options().items()
        ]
        return [
            self._title(asked(question)),
            Text(situation, plain=True) if (situation := question.situation()) else None,
            Speech(heard, "question", str(self._place)) if (heard := question.heard()) else None,
            felt if felt.rows else Stack([], "wall-lines"),
            Inline(options, "options") if options else None,
            Feedback(why, "hint") if revealed else Feedback(),
        ]

    def show(self, slides: Sequence[Shown], place: int) -> None:
        self._slides = slides
        self._turn_to(place)

    def _turn_to(self, place: int) -> None:
        self._place, self._revealed = place, False

    def _reveal(self) -> None:
        self._revealed = True


def asked(question: Question) -> Message:
    """In a conversation it is what the friend said."""
    if isinstance(question, Conversational):
        return as_is(mistakes.without_the_student(question).lines()[0].text, "spanish")
    return question.prompt()


def _tone(example: Answer, option: str) -> Tone:
    if example.question.mark(option).right:
        return "right"
    return "wrong" if option == example.text else ""

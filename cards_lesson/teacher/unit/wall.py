"""A slide as the class sees it: in Spanish, with its English under it when that is asked for."""

from collections.abc import Sequence
from string import ascii_uppercase

from cards_lesson.course.words import illustration
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.conversation.reply import Reply
from cards_lesson.questions.question import Line, Question
from cards_lesson.table.stage import Scene
from cards_lesson.teacher.projector.slide import felt_of, in_english, in_spanish
from cards_lesson.teacher.unit import slides
from cards_lesson.teacher.unit.slides import QuestionSlide, Slide, TextSlide, WordsSlide
from cards_lesson.ui.blocks import Block, Bubble, Countdown, Feedback, Inline, Speech, Stack, Text, Tiles


class Wall:
    """`key` tells this slide from any other, so that it is said once and its clock starts once."""

    def __init__(self, key: str, *, english: bool) -> None:
        self._key, self._english = key, english

    def blocks(self, slide: Slide) -> list[Block | None]:
        match slide:
            case WordsSlide():
                return self._words(slide)
            case TextSlide():
                return self._text(slide)
            case QuestionSlide():
                return self._question(slide.question, revealed=slide.revealed)
            case Line():
                return [self._line(slide)]
            case Scene():
                said = as_is([part for part in (slide.speech, *slide.lines) if part])
                return [*self.heading(slide.title), in_spanish(slide.felt), *self._remark(said)]
        return []

    def speech(self, slide: Slide) -> Speech | None:
        match slide:
            case Line():
                return Speech(slide.heard, "model", self._key, speaker=slide.speaker.lower())
            case Scene() if slide.heard:
                return Speech(slide.heard, "model", self._key)
            case QuestionSlide(question=Reply() as reply, revealed=False):
                return self.speech(reply.lines()[0])
            case QuestionSlide(question=question, revealed=False) if question.heard():
                return Speech(question.heard(), "model", self._key)
        return None

    def heading(self, title: Message, beside: Block | None = None) -> list[Block | None]:
        spanish = Text(as_is(title, "spanish"), "title", key=self._key, plain=True)
        return [Inline([spanish, beside], "heading"), self._under(title)]

    def _under(self, spanish: Message) -> Text | None:
        return in_english(spanish) if self._english else None

    def _both(self, said: Message) -> list[Block | None]:
        return [Text(as_is(said, "spanish"), plain=True), self._under(said)]

    def _remark(self, said: Message) -> list[Block | None]:
        return [Feedback(as_is(said, "spanish"), "hint"), self._under(said)]

    def _words(self, slide: WordsSlide) -> list[Block | None]:
        tiles = [
            Stack(
                [
                    illustration(word.picture),
                    Text(as_is(word.spanish, "phrase"), plain=True),
                    Text(as_is(word.meaning, "english"), "note") if self._english else None,
                    Speech(word.spanish, "model"),
                ]
            )
            for word in slide.words
        ]
        return [*self.heading(Message("unit.listen_and_repeat")), Tiles(tiles, "wall-words")]

    def _text(self, slide: TextSlide) -> list[Block | None]:
        clock = Countdown(
            slide.minutes * 60, self._key, Message("together.pause"), Message("together.time_up")
        )
        lines = [block for line in slide.lines for block in self._both(line)]
        return [
            *self.heading(slide.title, clock if slide.minutes else None),
            slide.felt,
            Stack([illustration(slide.picture) if slide.picture else None, *lines], "wall-lines"),
        ]

    def _line(self, line: Line, after: Sequence[Block | None] = ()) -> Stack:
        return Stack(
            [Bubble(self._both(line.text), speaker=line.speaker, mood=line.mood), *after], "wall-lines"
        )

    def _question(self, question: Question, *, revealed: bool) -> list[Block | None]:
        answer = slides.answer_to(question)
        if isinstance(question, Reply):
            example = Bubble(self._both(answer), speaker="") if revealed else None
            return [*self.heading(question.prompt()), self._line(question.lines()[0], [example])]
        felt, situation = in_spanish(felt_of(question, revealed=revealed)), question.situation()
        options = [
            Stack(
                [Text(_option(place, value, text), plain=True)],
                "option",
                "right" if revealed and question.mark(value).right else "",
            )
            for place, (value, text) in enumerate(question.options().items())
        ]
        return [
            *self.heading(question.prompt()),
            *(self._both(situation) if situation else []),
            Text(as_is(question.heard(), "phrase"), plain=True) if question.heard() else None,
            self._line(question.lines()[-1])
            if question.lines()
            else felt
            if felt.rows
            else Stack([], "wall-lines"),
            Inline(options, "options") if options else None,
            *(self._remark(answer) if revealed else []),
        ]


def _option(place: int, value: str, text: Message) -> Message:
    spanish = as_is(text, "spanish")
    return (
        spanish
        if value in ("yes", "no")
        else Message("together.option", letter=ascii_uppercase[place], text=spanish)
    )

"""A conversation on the screen: what has been said, the student's sentence recast, and words that fade."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cards_lesson.language.answers import words_in
from cards_lesson.language.messages import Message, as_is
from cards_lesson.questions.answers import Marker
from cards_lesson.questions.asking import LAST_HINT, Asking, sheet
from cards_lesson.questions.conversation.reply import SHORT, Conversational, Reply
from cards_lesson.questions.question import Question
from cards_lesson.questions.sentence import with_changes_marked
from cards_lesson.records.events import AnswerGiven
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import do_with_event
from cards_lesson.ui.blocks import Block, Bubble, Button, Buttons, Dock, ReadAloud, Stack, Text, TextBox
from cards_lesson.ui.felt import Remark, Tone

# After so many replies of one conversation that were right at once, its words give way to how a reply
# starts, and then to nothing.
_WITH_WORDS, _WITH_A_START = 4, 10


def _own_bubble(text: Message, tone: Tone) -> Bubble:
    return Bubble([Text(text, plain=True)], speaker="", tone=tone)


class Talking(Asking):
    question: Conversational

    def __init__(self, question: Conversational, number: int) -> None:
        super().__init__(question, number)
        self._before: list[tuple[Conversational, str]] = []
        self._last_try, self._practice, self._name = "", 0, ""

    def follow(self, earlier: Sequence[tuple[Question, str]], records: Sequence[Record], name: str) -> None:
        later: Question = self.question
        for question, answer in reversed(earlier):
            if not (isinstance(question, Conversational) and question.leads_to(later)):
                break
            self._before.insert(0, (question, answer))
            later = question
        self._name = "".join(name.split()[:1])
        if isinstance(self.question, Reply):
            self._practice = _right_at_once(self.question.conversation, records)

    def blocks(self, onward: Sequence[Button]) -> list[Block | None]:
        send = Button(Message("conversation.send"), do_with_event(self._check), "primary")
        task = (
            Text(self.question.prompt(), taught=not self._remark.message)
            if self.question.sets_a_task
            else None
        )
        return [
            Stack(self._bubbles(), "chat"),
            ReadAloud(self.question.instructions()) if self.aloud and not self.done else None,
            None if self.done else Stack([task, self._box()], "replying"),
            Dock(
                [
                    sheet(self._remark),
                    self._ways_out(),
                    Buttons(onward if self.done else [send, self._hint_button()]),
                ],
                tone=self._remark.tone,
            ),
        ]

    def _bubbles(self) -> list[Block]:
        bubbles: list[Block] = []
        for question, answer in self._before:
            bubbles += [line.bubble("") for line in question.lines()]
            if answer:
                bubbles += [_tidied(question, answer), question.reaction(answer).bubble("")]
        is_taught = self.first_met and not self.question.sets_a_task
        (line,) = self.question.lines()
        asked = line.bubble(self.key, taught=is_taught)
        title = Text(line.text, "title", key=self.key, taught=is_taught)
        said = [replace(asked, blocks=[title, *asked.blocks[1:]])]
        if self._last_try:
            mended = self.question.written(self._last_try)
            said.append(_own_bubble(with_changes_marked(self._last_try, mended), "wrong"))
        if self.solved:
            said.append(_tidied(self.question, self.solved))
            said.append(self.question.reaction(self.solved).bubble(f"{self.key} reaction"))
        return [*bubbles, *said]

    def _tiles_shown(self) -> list[str]:
        if not (self.tiles or self.hints or self._practice < _WITH_WORDS):
            return []
        question = self.question
        if isinstance(question, Reply) and self._name and not question.name:
            question = replace(question, name=self._name)
        return question.tiles()

    def _box(self) -> TextBox:
        """It is emptied after a mistake, so that the sentence is said again. An accent is only put in."""
        emptied = sum(not each.mistake.endswith("accent") for each in self.mistakes)
        tiles, start = self._tiles_shown(), self.question.start()
        return TextBox(
            "answer",
            Message("conversation.reply") if self.question.sets_a_task else self.question.prompt(),
            do_with_event(self._check),
            f"{self.key} {emptied}",
            placeholder=as_is(start) if start and not tiles and self._practice < _WITH_A_START else None,
            spanish=True,
            tiles=tiles,
            leads=not tiles,
        )

    def _check_text(self, typed: str) -> None:
        marking = self.question.mark(typed)
        repeats = any(words_in(typed) == words_in(answer) for _, answer in self._before)
        if marking.mistake == SHORT:
            self._remark = Remark(marking.message, tone="hint")
        elif repeats and marking.right and not isinstance(self.question, Reply) and self.hints < LAST_HINT:
            self._remark = Remark(Message("conversation.said_already"), tone="hint")
        else:
            super()._check_text(typed)

    def _mark(self, answer: str, picked: Sequence[int] = ()) -> None:
        super()._mark(answer, picked)
        if self.solved:
            # The sentence is in its bubble already.
            self._remark = replace(self._remark, message=self._praise())
        else:
            self._last_try = answer


def _tidied(question: Conversational, answer: str) -> Bubble:
    return _own_bubble(as_is(question.written(answer), "phrase"), "right")


def _right_at_once(conversation: str, records: Sequence[Record]) -> int:
    marker, count = Marker(records), 0
    for record in reversed(records):
        given = record.event if record.type == "answer" else None
        if isinstance(given, AnswerGiven) and given.question.get("conversation") == conversation:
            count += bool((answer := marker.answer(record)) and answer.unaided)
            if count >= _WITH_A_START:
                break
    return count

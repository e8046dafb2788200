"""A lesson's new words: a list to read and hear, and flashcards that go both ways."""

from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.course import lessons as course
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.vocabulary import Word
from cards_lesson.ui.activity import Activity, Event
from cards_lesson.ui.blocks import Box, Button, Feedback, Speech, Text


def phrase(spanish: str, meaning: Message) -> Box:
    """Some Spanish, a button that says it, and what it means."""
    return Box(
        "phrase",
        [Speech(spanish, short=True), Text(as_is(spanish, "phrase"), plain=True), Text(meaning, "label")],
    )


class Words(Activity):
    def __init__(self, lesson: str, rng: Random | None = None) -> None:
        self._words = course.named(lesson, vocabulary.by_lesson())
        self._rng = rng or Random()
        # Each card is a word, and whether its Spanish side is up.
        self._deck: list[tuple[Word, bool]] = []
        self._turned = self._finished = False

    def act(self, event: Event) -> None:
        if event.do == "flashcards":
            self._deck = [(word, up) for up in (True, False) for word in shuffled(self._words, self._rng)]
        elif event.do == "list":
            self._deck = []
        elif event.do in ("knew", "not-yet") and self._turned:
            self._deck = self._deck[1:] + self._deck[: event.do == "not-yet"]
        self._finished = event.do == "knew" and self._turned and not self._deck
        self._turned = event.do == "flip" and bool(self._deck)

    def draw(self) -> Box:
        if not self._deck:
            rows = [phrase(word.spanish, _meaning(word)) for word in self._words]
            return Box(
                "panel",
                [
                    Text(Message("spanish.new_words"), "title", key="list"),
                    Box("phrases", rows),
                    Feedback(Message("spanish.all_known") if self._finished else None, "right"),
                    Box("buttons", [Button(Message("spanish.flashcards"), "flashcards")]),
                ],
            )
        word, spanish_up = self._deck[0]
        sides = [as_is(word.spanish, "phrase"), _meaning(word)]
        question = Message("spanish.what_means" if spanish_up else "spanish.how_say")
        front, back = sides if spanish_up else sides[::-1]
        buttons = [Button(Message("spanish.flip"), "flip", style="primary", focus=True)]
        if self._turned:
            buttons = [Button(Message("spanish.knew"), "knew", style="primary", focus=True)]
            buttons += [Button(Message("spanish.not_yet"), "not-yet")]
        return Box(
            "panel",
            [
                Text(Message("spanish.cards_left", left=len(self._deck)), "label"),
                Text(question, "title", key=f"{word.spanish} {spanish_up}"),
                Box("flashcard", [Text(front, plain=True)]),
                Feedback(back if self._turned else None, "hint"),
                Box("buttons", [*buttons, Button(Message("spanish.to_list"), "list", style="quiet")]),
            ],
        )


def _meaning(word: Word) -> Message:
    return Message("spanish.either", en=word.meaning["en"], es=word.meaning["es"])

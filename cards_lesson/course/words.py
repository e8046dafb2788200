"""A lesson's new words: a list to read and hear, and flashcards that go both ways."""

from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.language.vocabulary import Word
from cards_lesson.ui.actions import Event, do
from cards_lesson.ui.activity import Activity
from cards_lesson.ui.blocks import (
    Button,
    Buttons,
    Feedback,
    Group,
    Panel,
    Speech,
    Stack,
    Text,
    Tiles,
)


def phrase(spanish: str, meaning: Message) -> Group:
    """Some Spanish, a button that says it, and what it means."""
    return Stack(
        [Speech(spanish, short=True), Text(as_is(spanish, "phrase"), plain=True), Text(meaning, "label")],
        "phrase",
    )


class Words(Activity):
    def __init__(self, lesson: str, rng: Random | None = None) -> None:
        self._words = named(lesson, vocabulary.by_lesson())
        self._rng = rng or Random()
        # Each card is a word, and whether its Spanish side is up.
        self._deck: list[tuple[Word, bool]] = []
        self._turned = self._finished = False

    def before(self, event: Event) -> None:
        self._turned = self._finished = False

    def _flashcards(self) -> None:
        self._deck = [(word, up) for up in (True, False) for word in shuffled(self._words, self._rng)]

    def _list(self) -> None:
        self._deck = []

    def _flip(self) -> None:
        self._turned = True

    def _knew(self) -> None:
        del self._deck[0]
        self._finished = not self._deck

    def _not_yet(self) -> None:
        self._deck.append(self._deck.pop(0))

    def draw(self) -> Group:
        if not self._deck:
            rows = [phrase(word.spanish, _meaning(word)) for word in self._words]
            return Panel(
                [
                    Text(Message("spanish.new_words"), "title", key="list"),
                    Tiles(rows, "phrases"),
                    Feedback(Message("spanish.all_known") if self._finished else None, "right"),
                    Buttons([Button(Message("spanish.flashcards"), do(self._flashcards))]),
                ],
            )
        word, spanish_up = self._deck[0]
        sides = [as_is(word.spanish, "phrase"), _meaning(word)]
        question = Message("spanish.what_means" if spanish_up else "spanish.how_say")
        front, back = sides if spanish_up else sides[::-1]
        buttons = [Button(Message("spanish.flip"), do(self._flip), style="primary", focus=True)]
        if self._turned:
            buttons = [Button(Message("spanish.knew"), do(self._knew), style="primary", focus=True)]
            buttons += [Button(Message("spanish.not_yet"), do(self._not_yet))]
        return Panel(
            [
                Text(Message("spanish.cards_left", left=len(self._deck)), "label"),
                Text(question, "title", key=f"{word.spanish} {spanish_up}"),
                Stack([Text(front, plain=True)], "flashcard"),
                Feedback(back if self._turned else None, "hint"),
                Buttons([*buttons, Button(Message("spanish.to_list"), do(self._list), style="quiet")]),
            ],
        )


def _meaning(word: Word) -> Message:
    return Message("spanish.either", en=word.meaning["en"], es=word.meaning["es"])

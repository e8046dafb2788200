"""A lesson's new words: a list to read and hear, and flashcards that go both ways."""

from random import Random

from cards_lesson.cards.deck import shuffled
from cards_lesson.course import editions
from cards_lesson.language import vocabulary
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions.meanings import NOT_YET, WordMeaning
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.ui.actions import Event, do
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
from cards_lesson.ui.journaled import Journaled


def phrase(spanish: str, english: str) -> Group:
    """Some Spanish, what it means, and buttons to hear it and to say it."""
    texts = [Text(as_is(spanish, "phrase"), plain=True), Text(as_is(english, "english"), "label")]
    return Stack([*texts, Speech(spanish, "model")], "phrase")


class Words(Journaled):
    quiet = True

    def __init__(self, lesson: str, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._words = named(lesson, vocabulary.by_lesson())
        self._lesson, self._rng = lesson, rng or Random()
        super().__init__(journal)

    def open(self) -> None:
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
        """The word then comes back in Repaso."""
        question = WordMeaning.about(self._deck[0][0].spanish, self._rng)
        place = {"from": f"words/{self._lesson}", "run": new_id(), "n": 0, "fixed": True}
        asked = {"edition": editions.latest().number, "question": question.to_data()}
        self.journal.write("answer", **place, **asked, answer=NOT_YET, tries=0, hints=0)
        self._deck.append(self._deck.pop(0))

    def panel(self) -> Group:
        if not self._deck:
            rows = [phrase(*word) for word in self._words]
            return Panel(
                [
                    Text(Message("spanish.new_words"), "title", key="list"),
                    Tiles(rows, "phrases"),
                    Feedback(Message("spanish.all_known") if self._finished else None, "right"),
                    Buttons([Button(Message("spanish.flashcards"), do(self._flashcards))]),
                ],
            )
        word, spanish_up = self._deck[0]
        sides = [as_is(word.spanish, "phrase"), as_is(word.meaning, "english")]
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
                Stack(
                    [
                        Text(front, plain=True),
                        Speech(word.spanish, "model", word.spanish) if spanish_up or self._turned else None,
                    ],
                    "flashcard",
                ),
                Feedback(back if self._turned else None, "hint"),
                Buttons([*buttons, Button(Message("spanish.to_list"), do(self._list), style="quiet")]),
            ],
        )

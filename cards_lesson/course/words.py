"""A lesson's new words: pictures to tap and hear, and flashcards that go both ways."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from cards_lesson.cards.card import JOKER
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.cards.faces import SUITS
from cards_lesson.cards.still import Still
from cards_lesson.course import editions
from cards_lesson.language import glossary, vocabulary
from cards_lesson.language.messages import Message, as_is, named
from cards_lesson.language.numbers import in_spanish
from cards_lesson.language.vocabulary import Word
from cards_lesson.questions.meanings import NOT_YET, WordMeaning
from cards_lesson.questions.own import Own
from cards_lesson.records.events import AnswerGiven
from cards_lesson.records.journal import Journal
from cards_lesson.records.visit import new_id
from cards_lesson.table.settings import CHARACTERS
from cards_lesson.ui import stills
from cards_lesson.ui.actions import Event, Screen, do
from cards_lesson.ui.blocks import (
    Block,
    Button,
    Buttons,
    Dock,
    Feedback,
    Glossary,
    Group,
    Head,
    Illustration,
    Panel,
    Progress,
    Speech,
    Stack,
    Text,
    WordTile,
    WordTiles,
    step_states,
)
from cards_lesson.ui.journaled import Journaled

# What fits a small phone: so many tiles, three across if no word has more letters, and so many words in all.
_MOST_TILES, _MOST_WIDE_TILES, _NARROW, _MOST_WORDS = 6, 4, 10, 24
_CARDS = {*map(str, DECK.plus(JOKER)), "back", "?", "oros", "copas", "espadas", "bastos"}


def illustration(picture: str) -> Illustration:
    """`picture` is written as in vocabulary.toml."""
    parts = picture.split()
    if picture in CHARACTERS.values():
        return Illustration(face=picture)
    if _CARDS.issuperset(parts):
        return Illustration(cards=[part.strip("?") for part in parts])
    return Illustration(signs=parts)


def _is_a_number(word: Word) -> bool:
    """Its picture says all that its English would."""
    number = word.picture.rstrip("".join(SUITS))
    return number.isdecimal() and word.spanish.removeprefix("el ") == in_spanish(int(number))


def _fits(words: Sequence[Word]) -> bool:
    narrow = all(len(word.spanish) <= _NARROW for word in words)
    written = sum(len(f"{word.spanish} {word.meaning}".split()) + word.picture.isdigit() for word in words)
    return len(words) <= (_MOST_TILES if narrow else _MOST_WIDE_TILES) and written <= _MOST_WORDS


def _screen_ends(words: Sequence[Word]) -> list[int]:
    """As few screens as will hold the words, evenly filled."""
    for screens in range(1, len(words)):
        ends = [-(-len(words) * screen // screens) for screen in range(1, screens + 1)]
        if all(_fits(words[start:end]) for start, end in pairwise([0, *ends])):
            return ends
    return list(range(1, len(words) + 1))


def phrase(spanish: str, english: str) -> Group:
    """Some Spanish, what it means, and buttons to hear it and to say it."""
    texts = [Text(as_is(spanish, "phrase"), plain=True), Text(as_is(english, "english"), "label")]
    return Stack([*texts, Speech(spanish, "model")], "phrase")


def _how_to_say(word: Word) -> Own:
    asked = Message("spanish.how_say_this", meaning=word.meaning)
    return Own(asked.text("es"), (word.spanish,), question_in_english=asked.text("en"))


def own_glossary(words: Sequence[Word]) -> Glossary:
    return Glossary(glossary.entries_for((word.spanish, word.meaning) for word in words))


class Flashcards(Screen):
    """Each word comes up both ways. A teacher's own words have no `lesson`."""

    def __init__(
        self,
        words: Sequence[Word],
        rng: Random,
        journal: Journal,
        on_done: Callable[[], None],
        lesson: str = "",
    ) -> None:
        self._words, self._rng, self._journal = words, rng, journal
        self._on_done, self._lesson = on_done, lesson
        # Each card is a word, and whether its Spanish side is up.
        self._deck = [(word, up) for up in (True, False) for word in shuffled(words, rng)]
        self._turned = False

    def before(self, event: Event) -> None:
        self._turned = False

    def _flip(self) -> None:
        self._turned = True

    def _knew(self) -> None:
        del self._deck[0]
        if not self._deck:
            self._on_done()

    def _not_yet(self) -> None:
        """The word then comes back in Repaso."""
        word = self._deck[0][0]
        question = WordMeaning.about(word.spanish, self._rng) if self._lesson else _how_to_say(word)
        missed = AnswerGiven(
            source=f"words/{self._lesson}",
            attempt=new_id(),
            number=0,
            fixed=True,
            edition=editions.latest().number,
            question=question.to_data(),
            answer=NOT_YET,
            tries=0,
            hints=0,
        )
        self._journal.write(missed)
        self._deck.append(self._deck.pop(0))

    def blocks(self, leave: Button | None) -> list[Block | None]:
        word, spanish_up = self._deck[0]
        sides = [as_is(word.spanish, "phrase"), as_is(word.meaning, "english")]
        question = Message("spanish.what_means" if spanish_up else "spanish.how_say")
        front, back = sides if spanish_up else sides[::-1]
        buttons = [Button(Message("spanish.flip"), do(self._flip), style="primary", focus=True)]
        if self._turned:
            buttons = [Button(Message("spanish.knew"), do(self._knew), style="primary", focus=True)]
            buttons += [Button(Message("spanish.not_yet"), do(self._not_yet))]
        left, total = Message("spanish.cards_left", left=len(self._deck)), 2 * len(self._words)
        known = total - len(self._deck)
        face = [
            illustration(word.picture) if word.picture and (self._turned or not spanish_up) else None,
            Text(front, plain=True),
            Speech(word.spanish, "model", word.spanish) if spanish_up or self._turned else None,
        ]
        return [
            Head([Text(left, "label"), Progress(step_states(known, known, total), left)]),
            Text(question, "title", key=f"{word.spanish} {spanish_up}", taught=True),
            Stack(face, "flashcard"),
            Dock([Feedback(back if self._turned else None), Buttons([*buttons, leave])]),
        ]


class Words(Journaled):
    quiet = True

    def __init__(
        self, lesson: str | Sequence[Word], rng: Random | None = None, journal: Journal | None = None
    ) -> None:
        """`lesson` is the name of one, or a teacher's own words."""
        self._lesson = lesson if isinstance(lesson, str) else ""
        self._words = named(lesson, vocabulary.by_name()) if isinstance(lesson, str) else lesson
        self._rng = rng or Random()
        super().__init__(journal)

    def open(self) -> None:
        self._cards: Flashcards | None = None
        self._finished = False

    def _flashcards(self) -> None:
        self._cards = Flashcards(self._words, self._rng, self.journal, self._finish, self._lesson)

    def _list(self) -> None:
        self._cards, self._finished = None, False

    def _finish(self) -> None:
        self._cards, self._finished = None, True

    def still(self) -> Still:
        heading = [Message("still.spanish").text("es"), Message("still.english").text()]
        table = [heading, *([word.spanish, word.meaning] for word in self._words)]
        return replace(stills.introduced(Message("still.words"), []), table=table)

    def panel(self) -> Group:
        to_list = Button(Message("spanish.to_list"), do(self._list), style="quiet")
        panel = Panel(self._cards.blocks(to_list)) if self._cards else self._listing()
        return panel if self._lesson else Panel([*panel.blocks, own_glossary(self._words)])

    def _listing(self) -> Group:
        tiles = [
            WordTile(
                [Speech(word.spanish, "model")],
                spanish=word.spanish,
                english=word.meaning,
                evident=_is_a_number(word),
                picture=illustration(word.picture),
            )
            for word in self._words
        ]
        flashcards = Button(Message("spanish.flashcards"), do(self._flashcards), "small")
        return Panel(
            [
                Text(Message("course.tap_and_hear"), "title", key="list", taught=True),
                Feedback(Message("spanish.all_known") if self._finished else None, "right"),
                WordTiles(
                    tiles, ends=_screen_ends(self._words), onward=Message("ui.read_on"), extra=flashcards
                ),
            ],
        )

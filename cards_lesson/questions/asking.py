"""One question while it is being answered: its tries, its hints, and what is marked on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from cards_lesson.cards.card import Cards
from cards_lesson.language.answers import MAX_LENGTH, words_in
from cards_lesson.language.messages import Message, as_is
from cards_lesson.language.numbers import read_number
from cards_lesson.questions import index
from cards_lesson.questions.question import Clue, Line, Marking, Question
from cards_lesson.questions.sentence import SentenceQuestion
from cards_lesson.records.record import Record
from cards_lesson.ui.actions import Event, Screen, do, do_with_event
from cards_lesson.ui.blocks import (
    Block,
    Bubble,
    Button,
    Buttons,
    Choices,
    Dock,
    Feedback,
    ReadAloud,
    Speech,
    Stack,
    Text,
    TextBox,
)
from cards_lesson.ui.felt import Felt, Remark, Tone, highlight, show_gap

LAST_HINT = 3
_PRAISE = 4
_MOST_TILES = 11
# After so many unknown sentences, the student is offered a way out.
_ENOUGH_UNKNOWN = 2


def ask(question: Question, number: int) -> Asking:
    """On the screen that the index lists for its form of answer, or else on the usual one."""
    form = question.asked_as or question.form
    screen: type[Asking] = index.load("screens", form) if form in index.listed("screens") else Asking
    return screen(question.on_screen(), number)


def sheet(remark: Remark) -> Feedback:
    said = remark.message
    return Feedback(said.line(), remark.tone, said.more()) if said else Feedback(tone=remark.tone)


def _few_tiles(question: Question) -> list[str]:
    """Those of the model answer, and as many others as there is room for."""
    tiles = question.tiles()
    if len(tiles) <= _MOST_TILES:
        return tiles
    needed = set(words_in(question.solution()))
    others = [tile for tile in tiles if not set(words_in(tile)) <= needed]
    spare = Random(repr(question)).sample(others, min(len(others), len(tiles) - _MOST_TILES))
    return [tile for tile in tiles if tile not in spare]


class Asking(Screen):
    def __init__(self, question: Question, number: int) -> None:
        self.question = question
        self.number = number
        # The page keeps a selection and typed text for as long as this stays the same.
        self.key = str(number)
        self.on_answer: Callable[[str], None] = lambda answer: None
        self.on_hint: Callable[[], None] = lambda: None
        self.on_solved: Callable[[], None] = lambda: None
        self.on_unknown: Callable[[str], None] = lambda sentence: None
        # None where there is nothing to go on to.
        self.on_pass: Callable[[], None] | None = None
        # What supports change.
        self.judge: Callable[[Marking], Marking] = lambda marking: marking
        self.withheld: Sequence[str] = ()
        # A sentence is in the student's own words, so its tiles come with the first hint.
        self.tiles = [] if isinstance(question, SentenceQuestion) else question.tiles()
        self.aloud = False
        # The first question of a kind comes with its English.
        self.first_met = False
        self._told = 1
        self.hints = 0
        self.solved: str | None = None
        self.passed = False
        # How many sentences could not be marked.
        self.unknown = 0
        self.mistakes: list[Marking] = []
        self._tried: set[str] = set()
        self._remark = Remark()
        self._marking: Marking | None = None
        self._times_pointed = 0

    @property
    def unaided(self) -> bool:
        """Right at the first try, with no hint. Only that says what the student knows."""
        return bool(self.solved) and not self.mistakes and not self.hints

    @property
    def done(self) -> bool:
        return bool(self.solved) or self.passed

    def follow(self, earlier: Sequence[tuple[Question, str]], records: Sequence[Record], name: str) -> None:
        """Take in the attempt's earlier questions with their answers, and the student's records and name."""

    def guide(self) -> None:
        """Show each thing to do before it is done. Only a question of several moves has any."""

    def replay(self, tries: Sequence[tuple[str, int]], hints: int) -> None:
        """Take the answers that were given before the page was closed, each with the hints had by then."""
        self._told = len(self.question.lines()) if tries or hints or self.unknown else 1
        for answer, had in tries:
            self.hints = min(had, LAST_HINT)
            self._mark(answer)
        if min(hints, LAST_HINT) > self.hints:
            self.hints = min(hints, LAST_HINT)
            self._show_hint()

    def blocks(self, onward: Sequence[Button]) -> list[Block | None]:
        """`onward` are the buttons to show once the question is done."""
        lines = [self._bubble(place, line) for place, line in enumerate(self.question.lines()[: self._told])]
        if self._told < len(self.question.lines()):
            go_on = Button(Message("spanish.go_on"), do(self._tell), "primary", focus=True, steady=True)
            picture = self.question.picture()
            return [
                Stack([picture], "illustrated") if picture else None,
                Stack(lines),
                Dock([Buttons([go_on])]),
            ]
        situation, heard = self.question.situation(), self.question.heard()
        return [
            Stack(lines) if lines else None,
            Text(
                self.question.prompt(),
                "title",
                key=self.key,
                plain=self._names_what_it_tests,
                taught=self.question.always_taught or self._taught(self.question.prompt()),
            ),
            Text(situation, "note", taught=self._taught(situation)) if situation else None,
            ReadAloud(self.question.instructions()) if self.aloud else None,
            Speech(heard, "question", self.key, plain=not self.solved) if heard else None,
            felt if (felt := self._marked(self._felt())).rows else None,
            self._controls(),
            Dock(
                [
                    sheet(self._remark),
                    self._ways_out(),
                    Buttons(onward if self.done else [*self._buttons(), self._hint_button()]),
                ],
                tone=self._remark.tone,
            ),
        ]

    @property
    def _names_what_it_tests(self) -> bool:
        return not self.solved and self.question.names_what_it_tests

    def _taught(self, text: Message) -> bool:
        """Not a text that holds its own English, nor where a hint's tiles need the room."""
        has_english = any(span.get("en") for span in text.spans("es"))
        return self.first_met and not has_english and not (self.hints and self._tiles_shown())

    def _bubble(self, place: int, line: Line) -> Bubble:
        """The English of the line that is asked about is a hint."""
        last = place == len(self.question.lines()) - 1
        tested = last and self.question.face_down and not self.solved
        return line.bubble(f"{self.key} {place}", tested=tested, taught=self.first_met and not last)

    def _tell(self) -> None:
        self._told += 1

    def _felt(self) -> Felt:
        begun = self.solved or self.mistakes or self.hints == LAST_HINT
        felt = self.question.felt(self.solved) if begun else self.question.unanswered_felt()
        felt.on_tap = do_with_event(self._tap)
        return felt

    def _tap(self, event: Event) -> None:
        pile = self._felt().pile(event.pile)
        if pile and event.place is not None:
            face = pile.faces[event.place]
            self._answer(face.value or str(face.card), picked=[event.place])
        else:
            self._answer(event.pile)

    def _check(self, event: Event) -> None:
        """An empty or unreadable answer gets a reminder, and uses up no try."""
        typed = event.typed.get("answer", "")[:MAX_LENGTH].strip()
        if self.question.form == "cards":
            hand = self._felt().pile("hand")
            cards = event.cards_from(Cards(face.card for face in hand.faces if face.card)) if hand else None
            if cards:
                self._answer(str(cards), picked=event.picked)
            else:
                self._remind(Message("ui.pick_first"))
        elif self.question.form == "number":
            self._check_number(typed[:100])
        elif words_in(typed):
            self._check_text(typed)
        else:
            self._remind(Message("answers.empty"))

    def _check_text(self, typed: str) -> None:
        marking = self.question.mark(typed)
        if not marking.unknown:
            self._answer(typed)
            return
        self.on_unknown(typed)
        self.unknown += 1
        may_pass = self.on_pass and self.unknown >= _ENOUGH_UNKNOWN
        cost = Message("spanish.may_pass" if may_pass else "spanish.no_try_lost")
        self._remark = Remark(Message("ui.and_more", line=marking.message, more=cost), tone="hint")

    def _ways_out(self) -> Buttons | None:
        if self.done or self.unknown < _ENOUGH_UNKNOWN:
            return None
        take = Button(Message("spanish.take_tiles"), do(self._hint).named("take-tiles"), "small")
        go_on = Button(Message("spanish.pass"), do(self._pass), "small")
        offered = [None if self._tiles_shown() else take, go_on if self.on_pass else None]
        return Buttons(offered) if any(offered) else None

    def _tiles_shown(self) -> list[str]:
        return self.tiles or (_few_tiles(self.question) if self.hints else [])

    def _pass(self) -> None:
        assert self.on_pass
        self.on_pass()
        self.passed = True
        self._remind(Message("spanish.passed", model=self.question.solution()))

    def _check_number(self, typed: str) -> None:
        try:
            number = read_number(typed)
        except ValueError:
            self._remind(Message("reading.number", piece=typed) if typed else Message("ui.type_first"))
        else:
            self._answer(str(number))

    def _remind(self, message: Message) -> None:
        self._remark = Remark(message)

    def _answer(self, answer: str, *, picked: Sequence[int] = ()) -> None:
        self.on_answer(answer)
        self._mark(answer, picked)
        if self.solved:
            self.on_solved()

    def _mark(self, answer: str, picked: Sequence[int] = ()) -> None:
        marking = self.judge(self.question.mark(answer))
        said, self._marking = marking.message, marking
        if marking.right:
            said = Message("ui.both", first=self._praise(), second=said)
            self.solved = answer
            # A card that was tapped may since have left the hand.
            moved = self.question.form != "cards"
            self._remark = Remark(
                said, marking.cards, "right", answer, answer if moved else "hand", () if moved else picked
            )
        else:
            if self.question.nearly(answer, marking):
                # A line that is all Spanish must not get a second one under it for this one word.
                has_english = said.line().text("en") != said.line().text("es")
                nearly = Message("ui.nearly") if has_english else as_is(Message("ui.nearly"), "spanish")
                said = Message("ui.both", first=nearly, second=said)
            self.mistakes.append(marking)
            self._tried.add(answer)
            self._remark = Remark(said, marking.cards, "wrong", answer, picked=picked)

    def _hint_button(self) -> Button:
        label = Message(f"ui.hint_button_{min(self.hints + 1, LAST_HINT)}")
        return Button(label, do(self._hint), "quiet", steady=True)

    def _praise(self) -> Message:
        return Message(f"ui.right_{self.number % _PRAISE}")

    def _hint(self) -> None:
        if self.hints < LAST_HINT:
            self.hints += 1
            self.on_hint()
        self._show_hint()

    def _show_hint(self) -> None:
        if self.hints == LAST_HINT:
            clue, place = self._answer_hint()
        elif self.hints == 1:
            clue, place = Clue(self.question.rule()), ""
        else:
            clue, place = self._clue(), ""
        self._remark = Remark(clue.message, clue.cards, "hint", place)
        if clue.cards:
            # This puts raised cards down, so that tapping those pointed at selects them and no others.
            self._times_pointed += 1

    def _clue(self) -> Clue:
        return self.question.clue()

    def _answer_hint(self) -> tuple[Clue, str]:
        solution = self.question.solution()
        marking = self.question.mark(solution)
        what = Message(f"ui.now_{self.question.form}", answer=solution, why=marking.message)
        return Clue(what, marking.cards), solution

    def _marked(self, felt: Felt) -> Felt:
        for pile in felt.piles():
            pile.key = f"{self.key} {self._times_pointed} {pile.key}"
        marking = self._marking if self._remark.tone in ("right", "wrong") else None
        highlight(
            felt.still() if self.solved else felt, self._remark, marking.cards_tone if marking else None
        )
        show_gap(felt, marking.missing if marking else ())
        return felt

    def _controls(self) -> Block | None:
        check, done = do_with_event(self._check), self.done
        if self.question.form == "number":
            return TextBox(
                "answer", Message("ui.your_answer"), check, self.key, numeric=True, off=done, leads=True
            )
        if self.question.form == "text":
            tiles = self._tiles_shown()
            label = Message("spanish.your_sentence" if tiles else "spanish.your_answer")
            return TextBox(
                "answer",
                label,
                check,
                self.key,
                off=done,
                spanish=True,
                tiles=tiles,
                leads=not tiles,
            )
        options = [
            Button(text, do(self._answer, value), "choice", self._option_tone(value), off=done)
            for value, text in self.question.options().items()
            if value not in self.withheld
        ]
        return Choices(options) if options else None

    def _option_tone(self, value: str) -> Tone:
        return self._remark.tone if value == self._remark.place else "wrong" if value in self._tried else ""

    def _buttons(self) -> list[Button]:
        if self.question.form != "tap":
            return [Button(Message("ui.check"), do_with_event(self._check), "primary")]
        again = Button(Message("ui.try_again"), do(self._try_again), "primary")
        return [again] if self._remark.tone == "wrong" else []

    def _try_again(self) -> None:
        self._remark = Remark()

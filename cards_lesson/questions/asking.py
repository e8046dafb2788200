"""One question while it is being answered: its tries, its hints, and what is marked on the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cards_lesson.cards.card import Cards
from cards_lesson.language.answers import MAX_LENGTH, words_in
from cards_lesson.language.messages import Message
from cards_lesson.language.numbers import read_number
from cards_lesson.questions.question import SPANISH_SKILLS, Clue, Marking, Question
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import (
    Block,
    Box,
    Button,
    Entry,
    Feedback,
    Felt,
    Mark,
    ReadAloud,
    Speech,
    Text,
    mark_cards,
    mark_place,
)

LAST_HINT = 3
_PRAISE = 4


class Asking:
    def __init__(self, question: Question, number: int) -> None:
        self.question = question
        self.number = number
        # The page keeps a selection and typed text for as long as this stays the same.
        self.key = str(number)
        self.on_answer: Callable[[str], None] = lambda answer: None
        self.on_hint: Callable[[], None] = lambda: None
        # Supports that an assignment may give.
        self.judge: Callable[[Marking], Marking] = lambda marking: marking
        self.withheld: Sequence[str] = ()
        self.tiles = question.tiles()
        self.aloud = False
        self.hints = 0
        self.solved: str | None = None
        self.mistakes: list[Marking] = []
        self._tried: set[str] = set()
        self._said: Clue | None = None
        self._tone: Mark = ""
        self._pointed = ""
        self._picked: Sequence[int] = ()

    @property
    def unaided(self) -> bool:
        """Right at the first try, with no hint. Only that says what the student knows."""
        return bool(self.solved) and not self.mistakes and not self.hints

    def act(self, event: Event) -> None:
        if self.solved:
            return
        if event.do == "hint":
            if self.hints < LAST_HINT:
                self.hints += 1
                self.on_hint()
            self._hint()
        elif answer := self._answer_in(event):
            self.on_answer(answer)
            self._submit(answer)

    def replay(self, tries: Sequence[tuple[str, int]], hints: int) -> None:
        """Take the answers that were given before the page was closed, each with the hints had by then."""
        for answer, had in tries:
            self.hints = min(had, LAST_HINT)
            self._submit(answer)
        if min(hints, LAST_HINT) > self.hints:
            self.hints = min(hints, LAST_HINT)
            self._hint()

    def blocks(self, onward: Sequence[Button]) -> list[Block | None]:
        """`onward` are the buttons to show once the question is solved."""
        situation = self.question.situation()
        testing = self.question.skill in SPANISH_SKILLS and not self.solved
        return [
            Text(self.question.prompt(), "title", key=self.key, plain=testing),
            Text(situation, "note") if situation else None,
            ReadAloud(self.question.instructions()) if self.aloud else None,
            Speech(heard) if (heard := self.question.heard()) else None,
            felt if (felt := self._marked(self._felt())).rows else None,
            self._controls(),
            Feedback(self._said.message if self._said else None, self._tone),
            Box("buttons", onward if self.solved else [*self._buttons(), self._hint_button()]),
        ]

    def _felt(self) -> Felt:
        return self.question.felt(self.solved)

    def _hand(self) -> Cards:
        hand = next(pile for pile in self._felt().piles() if pile.id == "hand")
        return Cards(face.card for face in hand.faces if face.card)

    def _answer_in(self, event: Event) -> str | None:
        """The answer that an event gives. An empty or unreadable one gets a reminder, and uses up no try."""
        match self.question.form, event.do:
            case "cards", "check" if cards := event.cards_from(self._hand()):
                self._picked = event.picked
                return str(cards)
            case "cards", "check":
                self._say(Clue(Message("ui.pick_first")))
            case "number", "check":
                typed = event.typed.get("answer", "").strip()[:100]
                try:
                    return str(read_number(typed))
                except ValueError:
                    self._say(
                        Clue(Message("reading.number", piece=typed) if typed else Message("ui.type_first"))
                    )
            case "text", "check" if words_in(typed := event.typed.get("answer", "")[:MAX_LENGTH]):
                return typed.strip()
            case "text", "check":
                self._say(Clue(Message("answers.empty")))
            case "tap", "pile" | "answer" if event.value in self.question.answers():
                return event.value
            case "tap", "card" if (place := event.place(len(self.question.answers()))) is not None:
                self._picked = [place]
                return self.question.answers()[place]
        return None

    def _submit(self, answer: str) -> None:
        marking = self.judge(self.question.mark(answer))
        if marking.right:
            self.solved = answer
        else:
            self.mistakes.append(marking)
            self._tried.add(answer)
        opening = Message(f"ui.right_{self.number % _PRAISE}" if marking.right else "ui.wrong")
        said = Message("ui.both", first=opening, second=marking.message)
        self._say(Clue(said, marking.cards), "right" if marking.right else "wrong", answer)

    def _hint(self) -> None:
        if self.hints == LAST_HINT:
            clue, pointed = self._answer_hint()
        else:
            clue, pointed = Clue(self.question.rule()) if self.hints == 1 else self._clue(), ""
        self._picked = ()
        said = Message("ui.both", first=Message(f"ui.hint_{self.hints}"), second=clue.message)
        self._say(Clue(said, clue.cards), "hint", pointed)

    def _clue(self) -> Clue:
        return self.question.clue()

    def _answer_hint(self) -> tuple[Clue, str]:
        solution = self.question.solution()
        marking = self.question.mark(solution)
        what = Message(f"ui.now_{self.question.form}", answer=solution)
        return Clue(Message("ui.both", first=marking.message, second=what), marking.cards), solution

    def _say(self, clue: Clue, tone: Mark = "", pointed: str = "") -> None:
        self._said, self._tone, self._pointed = clue, tone, pointed

    def _marked(self, felt: Felt) -> Felt:
        piles = felt.piles()
        picked = [
            face
            for pile in piles
            if pile.id == "hand"
            for p, face in enumerate(pile.faces)
            if p in self._picked
        ]
        for pile in piles:
            pile.key = f"{self.key} {pile.key}"
            if self.solved:
                pile.tap = ""
        mark_place(piles, self._pointed, self._tone)
        # Twins are told apart by where a beginner would look: what they tapped, then their hand.
        order = sorted(
            piles, key=lambda pile: (pile.id != "hand" or self._tone == "right", pile.id != self._pointed)
        )
        moved = self.solved and self.question.form == "tap"
        mark = self.mistakes[-1].cards_mark if self._tone == "wrong" else self._tone
        mark_cards(order, self._said.cards if self._said else (), mark, () if moved else picked)
        return felt

    def _controls(self) -> Block | None:
        if self.question.form == "number":
            label = Message("ui.your_answer")
            return Entry("answer", label, "check", key=self.key, numeric=True, off=bool(self.solved))
        if self.question.form == "text":
            tiles = self.tiles
            label = Message("spanish.your_sentence" if tiles else "spanish.your_answer")
            return Entry("answer", label, "check", self.key, off=bool(self.solved), spanish=True, tiles=tiles)
        options = [
            Button(text, "answer", value, "choice", self._option_mark(value), off=bool(self.solved))
            for value, text in self.question.options().items()
            if value not in self.withheld
        ]
        return Box("choices", options) if options else None

    def _option_mark(self, value: str) -> Mark:
        return self._tone if value == self._pointed else "wrong" if value in self._tried else ""

    def _buttons(self) -> list[Button]:
        return [] if self.question.form == "tap" else [Button(Message("ui.check"), "check", style="primary")]

    def _hint_button(self) -> Button:
        return Button(Message(f"ui.hint_button_{min(self.hints + 1, LAST_HINT)}"), "hint", style="quiet")

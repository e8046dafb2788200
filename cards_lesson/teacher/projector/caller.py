"""The caller of Lotería: each card by sound alone, then with its picture."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from cards_lesson.cards.card import Card, Cards
from cards_lesson.cards.deck import DECK, shuffled
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.language.numbers import read_number
from cards_lesson.language.reading import parse_cards
from cards_lesson.questions.soundness import NONSENSE
from cards_lesson.records import codec
from cards_lesson.records.journal import Journal
from cards_lesson.records.record import Record
from cards_lesson.teacher import loteria_boards
from cards_lesson.teacher.projector.kept import EVENTS, Kept
from cards_lesson.teacher.projector.pages import class_game, full_screen, really_end
from cards_lesson.ui.actions import Event, do, do_with_event
from cards_lesson.ui.blocks import (
    BACKWARD,
    FORWARD,
    Block,
    Button,
    Buttons,
    Confetti,
    Feedback,
    Group,
    Inline,
    Panel,
    Speech,
    Stack,
    Text,
    TextBox,
    refused,
    setting,
)
from cards_lesson.ui.felt import Face, Felt, Pile, faces
from cards_lesson.ui.journaled import Journaled


@dataclass(frozen=True)
class Calling:
    """Each card has two `scene`s. It takes the `whole` board to win, or else a line."""

    scene: int = 0
    whole: bool = False


class Caller(Journaled):
    about = "loteria"
    quiet = True

    def __init__(self, rng: Random | None = None, journal: Journal | None = None) -> None:
        self._rng = rng or Random()
        super().__init__(journal)

    def open(self) -> None:
        self._kept, self._deck, self._now = Kept(self.journal, "loteria"), Cards(), Calling()
        self.before(Event())
        with suppress(*NONSENSE):
            if latest := self._kept.latest():
                setup, state = latest
                self._now, self._deck = codec.convert(Calling, state), parse_cards(setup.deck or "")

    def concerns(self, record: Record) -> bool:
        return isinstance(record.event, EVENTS)

    def before(self, event: Event) -> None:
        self._claim, self._ending = 0, False

    @property
    def called(self) -> Cards:
        return Cards(self._deck[: max(0, self._now.scene) // 2 + 1])

    def panel(self) -> Group:
        if not self._deck:
            goals = {False: Message("together.a_line"), True: Message("together.whole_board")}
            start = Button(Message("together.start"), do(self._start), "primary", keys=["PageDown"])
            return Panel(
                [Buttons([start]), setting(Message("together.to_win"), goals, [self._now.whole], self._goal)]
            )
        return class_game(self._checked() if self._claim else self._card(), self._controls())

    def _card(self) -> list[Block | None]:
        called, pictured = self.called, self._now.scene % 2
        name, key = as_is(called[-1], "spanish"), f"{self._kept.id} {len(called)}"
        title = Text(name if pictured else Message("together.listen"), "title", key="calling", plain=True)
        earlier = Cards(called if pictured else called[:-1]).by_suit()
        felt = Felt(
            [
                [Pile("calling", faces([called[-1] if pictured else None]))],
                [Pile("called", faces(earlier), Message("together.called"))] if earlier else [],
            ]
        )
        heard = Speech(name.text("es"), "model" if pictured else "question", key, plain=not pictured)
        return [Inline([title, heard], "heading"), Stack([felt], "calling"), refused(self.refusal)]

    def _checked(self) -> list[Block | None]:
        called, number = self.called, self._claim
        missing = loteria_boards.missing(number, called, whole=self._now.whole)

        def face(card: Card) -> Face:
            if card in called:
                return Face(card, mark="right")
            return Face(card, mark="wrong" if card in missing else "")

        board = loteria_boards.board(number)
        rows = [[Pile(f"row-{place}", list(map(face, row)))] for place, row in enumerate(board)]
        title = Message("together.not_yet" if missing else "together.loteria")
        said = Message(
            "together.lacks" if missing else "together.wins", number=number, cards=missing, count=len(missing)
        )
        return [
            Inline([Text(title, "title", key="calling", plain=True)], "heading"),
            None if missing else Confetti(f"{self._kept.id} {number}"),
            Stack([Felt(rows)], "claim"),
            Feedback(said, "wrong" if missing else "right"),
        ]

    def _controls(self) -> list[Block | None]:
        if self._ending:
            return really_end(do(self._end), do(self._stay))
        go_on = Button(Message("together.go_on"), do(self._stay), "primary", keys=FORWARD)
        scene, check = self._now.scene, do_with_event(self._check)
        forward = Message("together.next_card" if scene % 2 else "together.show_card")
        last = scene >= 2 * len(self._deck) - 1
        return [
            Text(as_is(f"{len(self.called)} / {len(self._deck)}"), "label"),
            TextBox("board", Message("together.board"), check, f"{scene} {self._claim}", numeric=True),
            Button(Message("ui.check"), check),
            *full_screen(),
            Button(Message("together.end"), do(self._leave)),
            Button(
                Message("walkthrough.back"), do(self._turn, -1).named("back"), off=not scene, keys=BACKWARD
            ),
            go_on
            if self._claim
            else Button(
                forward, do(self._turn, 1).named("next"), "primary", off=last, focus=True, keys=FORWARD
            ),
        ]

    def _goal(self, whole: bool) -> None:
        self._now = Calling(whole=whole)

    def _start(self) -> None:
        self._deck, self._now = Cards(shuffled(DECK, self._rng)), replace(self._now, scene=0)
        self._kept.begin(deck=str(self._deck))
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._now = replace(self._now, scene=self._now.scene + step)
        self._kept.save(self._now)

    def _check(self, event: Event) -> None:
        with suppress(ValueError):
            self._claim = read_number(event.typed.get("board", "")[:100].strip(" #"))
        if not 1 <= self._claim <= loteria_boards.BOARDS:
            self._claim = 0
            raise Refusal(Message("together.no_such_board", most=loteria_boards.BOARDS))

    def _stay(self) -> None:
        """A claim, or the question of ending, lasts for one view."""

    def _leave(self) -> None:
        self._ending = True

    def _end(self) -> None:
        self._deck = Cards()
        self._kept.end()

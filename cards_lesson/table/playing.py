"""The screen while a round is being played."""

from collections.abc import Sequence

from cards_lesson import bots
from cards_lesson.language.messages import Message, Refusal, as_is
from cards_lesson.questions.question import Clue
from cards_lesson.rules import hola
from cards_lesson.rules.hola import side_of
from cards_lesson.rules.moves import Move
from cards_lesson.table import talk
from cards_lesson.table.settings import PERSON
from cards_lesson.table.sitting import Sitting, View
from cards_lesson.table.ways import WAYS
from cards_lesson.ui.activity import Event
from cards_lesson.ui.blocks import Block, Box, Button, Feedback, Felt, Mark, Text, Timer, mark_cards, setting

# Milliseconds before each move that the table makes.
PACES = {"slow": 2400, "normal": 1300, "fast": 200}


class Playing:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.pace = "normal"
        self._way = WAYS[sitting.settings.way](sitting)
        people = sitting.settings.people
        self._holder = people[0] if len(people) == 1 else None
        self._choices: list[Move] = []
        self._remark: Clue | None = None
        self._tone: Mark = ""
        self._pointed = ""
        self._picked: Sequence[int] = ()

    @property
    def _playing(self) -> bool:
        """The person who holds the screen is to move."""
        return self.sitting.game.to_move == self._holder and not self.sitting.automatic()

    @property
    def _view(self) -> View:
        return self.sitting.game.view(self._holder or 0)

    def act(self, event: Event) -> None:
        sitting = self.sitting
        if event.do == "pace" and event.value in PACES:
            self.pace = event.value
            return
        choices, self._choices, self._picked = self._choices, [], event.picked
        self._say(None)
        if sitting.automatic():
            if event.do == "tick":
                sitting.play_automatically()
        elif not self._playing:
            self._holder = sitting.game.to_move if event.do == "reveal" else None
        elif event.do == "undo" and sitting.can_undo:
            sitting.undo()
        elif event.do == "hint":
            self._hint()
        elif event.do == "choose" and (place := event.place(len(choices))) is not None:
            self._attempt([choices[place]])
        else:
            self._way.remark = None
            try:
                self._attempt(self._way.moves_meant(event, self._view))
            except Refusal as refusal:
                self._say(Clue(Message("sentences.language", why=refusal.message)), "wrong")
        if len(sitting.settings.people) > 1 and (
            sitting.between_rounds or sitting.game.to_move != self._holder
        ):
            self._holder = None

    def _hint(self) -> None:
        view, self._picked = self._view, ()
        hint = bots.hint(view)
        said = Message("ui.both", first=Message("table.hint"), second=self._way.hint(view, hint))
        if self._way.private:
            self._say(Clue(self._way.prompt(view)))
        else:
            self._say(Clue(said, hint.move.cards), "hint", self._way.board(view).pointed_at(hint.move))

    def _attempt(self, meant: list[Move] | Message) -> None:
        if isinstance(meant, Message):
            self._say(Clue(meant))
        elif meant and not (verdict := self.sitting.game.check(meant[0])):
            pointed = self._way.board(self._view).pointed_at(meant[0])
            self._say(Clue(self._way.refusal(verdict.message), verdict.cards), "wrong", pointed)
        elif len(meant) > 1:
            self._choices = meant
            self._say(Clue(self._way.choices(self._view, meant)[0]))
        elif meant:
            self.sitting.play(meant[0])
            self._way.moved(meant[0])

    def _say(self, remark: Clue | None, tone: Mark = "", pointed: str = "") -> None:
        self._remark, self._tone, self._pointed = remark, tone, pointed

    def draw(self) -> list[Block | None]:
        sitting, view, way = self.sitting, self._view, self._way
        name = sitting.names[sitting.game.to_move]
        title = Message("table.your_turn" if name.key == "ui.you" else "table.their_turn", name=name)
        remark = self._remark.message if self._remark else self._commentary()
        paces = {pace: Message(f"table.{pace}") for pace in PACES}
        sorts = [
            Button(Message(f"table.sort_{by}"), "sort", str(n), "tab")
            for n, by in enumerate(("suit", "rank"))
        ]
        side: list[Block | None] = [
            Box("turn", [Text(title, "title", key="playing"), way.board(view).step()]),
            Feedback(remark, self._tone),
            Box("choices", way.choices(view, self._choices)[1]) if self._choices else None,
            Box("buttons", self._buttons(view)),
            Box(
                "extras",
                [
                    Box("setting", [Text(Message("table.sort"), "label"), Box("tabs", sorts)]),
                    setting(Message("table.pace"), "pace", paces, [self.pace]),
                ],
            ),
        ]
        seats = Box("seats", [self._seat(seat) for seat in range(len(sitting.names))])
        timer = Timer(PACES[self.pace]) if sitting.automatic() else None
        main = Box("main", [seats, self._felt(view), way.under_felt(view, playing=self._playing)])
        return [Box("columns", [main, Box("side", side)]), timer]

    def _felt(self, view: View) -> Felt:
        felt = self._way.felt(view, hidden=self._holder is None)
        piles = [pile for row in reversed(felt.rows) for pile in row]
        picked = [face for place, face in enumerate(piles[0].faces) if place in self._picked]
        for pile in piles:
            pile.mark = self._tone if pile.id == self._pointed else ""
        piles.sort(key=lambda pile: pile.id != ("pozo" if self._pointed == "pozo" else "hand"))
        mark_cards(piles, self._remark.cards if self._remark else (), self._tone, picked)
        return felt

    def _buttons(self, view: View) -> list[Button]:
        sitting = self.sitting
        if not (self._playing or sitting.automatic()):
            reveal = Message("table.reveal", name=sitting.names[sitting.game.to_move])
            return [Button(reveal, "reveal", style="primary", focus=True)]
        buttons = [*self._way.buttons(view), Button(Message("ui.hint_button_1"), "hint", style="quiet")]
        if sitting.settings.game == "loba":
            buttons.append(Button(Message("table.undo"), "undo", off=not sitting.can_undo))
        for button in buttons:
            button.mark = "hint" if (button.do, self._tone) == (self._pointed, "hint") else ""
            if not self._playing:
                button.off, button.style = True, ""
        return buttons

    def _seat(self, seat: int) -> Box:
        sitting = self.sitting
        view = sitting.game.view(seat)
        score = view.scores[side_of(seat) if isinstance(view, hola.View) else seat]
        line = Message("table.seat_line", name=sitting.names[seat], cards=view.hand_sizes[seat], score=score)
        said = [] if sitting.settings.people == [seat] else sitting.said_by(seat)
        team = f" team-{side_of(seat)}" * (isinstance(view, hola.View) and len(sitting.names) > 2)
        style = f"seat{' now' * (seat == view.to_move)}{team}"
        return Box(style, [Text(line, "label"), Text(as_is(said)) if said else None])

    def _commentary(self) -> Message:
        """What has just happened, and what to do about it."""
        sitting, said = self.sitting, [self._way.remark] if self._way.remark else []
        mover = sitting.game.to_move
        if sitting.steps:
            view, move = sitting.steps[-1]
            if isinstance(after := sitting.game.view(mover), hola.View) and move.verb == "stop":
                trick = after.tricks[-1]
                wording = "you_take" if sitting.names[trick.winner].key == "ui.you" else "takes"
                said.append(
                    Message(
                        f"table.{wording}", name=sitting.names[trick.winner], points=hola.points(trick.cards)
                    )
                )
            elif view.seat != self._holder:
                said.append(talk.told(view, move, sitting.names[view.seat]))
        if self._playing:
            said.append(self._way.prompt(self._view))
        elif not sitting.automatic():
            said.append(Message("table.hand_over", name=sitting.names[mover]))
        elif sitting.settings.seats[mover] == PERSON:
            said.append(Message(f"table.forced_{sitting.game.legal_moves()[0].verb}"))
        return as_is(said) if said else Message("table.waiting", name=sitting.names[mover])
